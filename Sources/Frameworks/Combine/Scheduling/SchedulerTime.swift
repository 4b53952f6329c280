import RingoRuntime

extension DispatchQueue {
    /// A moment on the app's clock, which is virtual when there is no window.
    public struct SchedulerTimeType: Strideable, Hashable, Sendable {
        let seconds: TimeInterval

        public func distance(to other: Self) -> Stride {
            .seconds(other.seconds - seconds)
        }

        public func advanced(by n: Stride) -> Self {
            Self(seconds: seconds + n.magnitude)
        }

        /// A length of time. Literals are seconds.
        public struct Stride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, ExpressibleByFloatLiteral,
            Sendable
        {
            /// Seconds, with their sign.
            public var magnitude: TimeInterval

            public init(_ timeInterval: TimeInterval) { magnitude = timeInterval }
            public init(floatLiteral value: Double) { magnitude = value }
            public init(integerLiteral value: Int) { magnitude = Double(value) }

            public init?(exactly source: some BinaryInteger) {
                guard let value = Double(exactly: source) else { return nil }
                magnitude = value
            }

            public static func seconds(_ s: Int) -> Self { Self(Double(s)) }
            public static func seconds(_ s: Double) -> Self { Self(s) }
            public static func milliseconds(_ ms: Int) -> Self { Self(Double(ms) / 1e3) }
            public static func microseconds(_ us: Int) -> Self { Self(Double(us) / 1e6) }
            public static func nanoseconds(_ ns: Int) -> Self { Self(Double(ns) / 1e9) }

            public static func < (lhs: Self, rhs: Self) -> Bool { lhs.magnitude < rhs.magnitude }
            public static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.magnitude + rhs.magnitude) }
            public static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.magnitude - rhs.magnitude) }
            public static func * (lhs: Self, rhs: Self) -> Self { Self(lhs.magnitude * rhs.magnitude) }
            public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }
        }
    }
}
