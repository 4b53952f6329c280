public struct TapGesture: Gesture, PrimitiveGesture {
    public typealias Value = Void
    public typealias Body = Never

    public var count: Int

    public init(count: Int = 1) {
        self.count = count
    }

    var primitiveRecipe: GestureRecipe<Void> {
        GestureRecipe(
            makeRecognizer: { UITapGestureRecognizer(handler: $0) },
            configure: { ($0 as? UITapGestureRecognizer)?.numberOfTapsRequired = count }, value: { _ in () })
    }
}

public struct LongPressGesture: Gesture, PrimitiveGesture {
    public typealias Value = Bool
    public typealias Body = Never

    public var minimumDuration: Double
    public var maximumDistance: CGFloat

    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        self.minimumDuration = minimumDuration
        self.maximumDistance = maximumDistance
    }

    var primitiveRecipe: GestureRecipe<Bool> {
        GestureRecipe(
            makeRecognizer: { UILongPressGestureRecognizer(handler: $0) },
            configure: { recognizer in
                (recognizer as? UILongPressGestureRecognizer)?.minimumPressDuration = minimumDuration
                (recognizer as? UILongPressGestureRecognizer)?.allowableMovement = maximumDistance
            }, value: { _ in true }, endsOnRecognition: true)
    }
}

public struct DragGesture: Gesture, PrimitiveGesture {
    public typealias Body = Never

    public struct Value: Equatable, Sendable {
        /// How long the finger is taken to coast, in seconds, for a prediction.
        private static let coastingTime: CGFloat = 0.25

        public var time: Date
        public var location: CGPoint
        public var startLocation: CGPoint
        public var velocity: CGSize

        public var translation: CGSize {
            CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y)
        }

        public var predictedEndLocation: CGPoint {
            CGPoint(
                x: location.x + velocity.width * Self.coastingTime, y: location.y + velocity.height * Self.coastingTime)
        }

        public var predictedEndTranslation: CGSize {
            CGSize(width: predictedEndLocation.x - startLocation.x, height: predictedEndLocation.y - startLocation.y)
        }
    }

    public var minimumDistance: CGFloat
    public var coordinateSpace: CoordinateSpace

    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace
    }

    var primitiveRecipe: GestureRecipe<Value> {
        GestureRecipe(
            makeRecognizer: { DragRecognizer(handler: $0) },
            configure: { recognizer in
                (recognizer as? DragRecognizer)?.minimumDistance = minimumDistance
                (recognizer as? DragRecognizer)?.space = coordinateSpace
            }, value: { ($0 as? DragRecognizer)?.value })
    }
}

/// Follows one finger. Unlike a pan it can begin at any distance, and counts the movement before it began.
private final class DragRecognizer: UIGestureRecognizer {
    var minimumDistance: CGFloat = 0
    var space: CoordinateSpace = .local
    private(set) var value: DragGesture.Value?
    private var velocityTracker: VelocityTracker = VelocityTracker()
    private weak var finger: UITouch?

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        finger = finger ?? touches.first
        follow(touches)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        follow(touches)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard record(touches) else { return }
        state = state == .possible ? .failed : .ended
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
        state = state == .possible ? .failed : .cancelled
    }

    override func reset() {
        (value, finger, velocityTracker) = (nil, nil, VelocityTracker())
    }

    private func follow(_ touches: Set<UITouch>) {
        guard record(touches), let translation = value?.translation else { return }
        if state != .possible {
            state = .changed
        } else if hypot(translation.width, translation.height) >= minimumDistance {
            state = .began
        }
    }

    private func record(_ touches: Set<UITouch>) -> Bool {
        guard let finger, touches.contains(finger), let view else { return false }
        let location = finger.location(in: space.view(for: view))
        velocityTracker.add(finger.location(in: nil), at: finger.timestamp)
        let velocity = velocityTracker.velocity
        value = DragGesture.Value(
            time: Date(), location: location, startLocation: value?.startLocation ?? location,
            velocity: CGSize(width: velocity.x, height: velocity.y))
        return true
    }
}
