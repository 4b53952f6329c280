/// The frame rates that a display link may run at.
public struct CAFrameRateRange: Equatable, Sendable {
    public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

    public var minimum: Float
    public var maximum: Float
    public var preferred: Float?

    public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
        self.minimum = minimum
        self.maximum = maximum
        self.preferred = preferred
    }
}

/// Calls a method at the start of every frame.
@preconcurrency @MainActor open class CADisplayLink: NSObject {
    private static let frameLength: TimeInterval = 1 / 60

    private var target: AnyObject?
    private let selector: Selector
    private var modes: Set<RunLoop.Mode> = []
    private var ticker: FrameTicker?

    open private(set) var timestamp: CFTimeInterval = 0
    open var preferredFrameRateRange: CAFrameRateRange = .default
    /// Zero means every frame.
    open var preferredFramesPerSecond: Int = 0

    open var isPaused: Bool = false {
        didSet { updateTicker() }
    }

    open var duration: CFTimeInterval { Self.frameLength }
    open var targetTimestamp: CFTimeInterval { timestamp + interval }

    /// The link holds `target` until it is invalidated.
    public init(target: Any, selector sel: Selector) {
        self.target = target as AnyObject
        selector = sel
    }

    open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
        modes.insert(mode)
        updateTicker()
    }

    open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) {
        modes.remove(mode)
        updateTicker()
    }

    open func invalidate() {
        target = nil
        updateTicker()
    }

    private var interval: TimeInterval {
        let range = preferredFrameRateRange
        let rate = range == .default ? Double(preferredFramesPerSecond) : Double(range.preferred ?? range.maximum)
        return rate > 0 ? max(1 / rate, Self.frameLength) : Self.frameLength
    }

    private func updateTicker() {
        ticker?.invalidate()
        ticker = nil
        guard target != nil, !isPaused, !modes.isEmpty else { return }
        ticker = FrameLoop.addTicker(.endless) { [self] now in
            guard timestamp == 0 || now >= targetTimestamp - Self.frameLength / 2 else { return }
            timestamp = now
            if !selector.perform(on: target, with: self) {
                stop("The target of a CADisplayLink has no method \(selector).")
            }
        }
    }
}
