import QuartzCore

/// What a custom detent works its height out from.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDetentResolutionContext: NSObjectProtocol {
    var containerTraitCollection: UITraitCollection { get }
    /// The greatest height. Like every detent's, it leaves out the bottom safe area.
    var maximumDetentValue: CGFloat { get }
}

final class DetentContext: NSObject, UISheetPresentationControllerDetentResolutionContext {
    let containerTraitCollection: UITraitCollection
    let maximumDetentValue: CGFloat

    init(traits: UITraitCollection, maximum: CGFloat) {
        containerTraitCollection = traits
        maximumDetentValue = maximum
    }
}

extension UISheetPresentationController {
    /// A height at which a sheet can rest.
    @preconcurrency @MainActor
    open class Detent: NSObject {
        public struct Identifier: Hashable, RawRepresentable, Sendable {
            public let rawValue: String

            public init(rawValue: String) {
                self.rawValue = rawValue
            }

            public init(_ rawValue: String) {
                self.rawValue = rawValue
            }

            public static let medium: Identifier = Identifier("medium")
            public static let large: Identifier = Identifier("large")
        }

        private typealias Resolver = (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?

        private static var unnamedCount: Int = 0

        public let identifier: Identifier
        private let resolver: Resolver

        private init(identifier: Identifier, resolver: @escaping Resolver) {
            self.identifier = identifier
            self.resolver = resolver
        }

        open class func large() -> Detent {
            Detent(identifier: .large) { $0.maximumDetentValue }
        }

        open class func medium() -> Detent {
            Detent(identifier: .medium) { context in
                let isActive = context.containerTraitCollection.verticalSizeClass != .compact
                return isActive ? context.maximumDetentValue * SheetMetrics.mediumHeightFraction : nil
            }
        }

        /// A resolver that returns nil turns its detent off.
        public static func custom(
            identifier: Identifier? = nil,
            resolver: @escaping (_ context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
        ) -> Detent {
            unnamedCount += 1
            return Detent(identifier: identifier ?? Identifier("custom.\(unnamedCount)"), resolver: resolver)
        }

        public func resolvedValue(in context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat? {
            resolver(context)
        }
    }
}
