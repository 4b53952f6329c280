/// Images shown in turn, from the moment that the sequence is made.
struct ImageSequence {
    private static let defaultFrameDuration: TimeInterval = 1.0 / 30

    private let frames: [UIImage]
    private let frameDuration: TimeInterval
    private let repeatCount: Int
    private let start: TimeInterval = AppClock.now

    init?(frames: [UIImage], duration: TimeInterval, repeatCount: Int) {
        guard !frames.isEmpty else { return nil }
        self.frames = frames
        self.repeatCount = repeatCount
        frameDuration = duration > 0.001 ? duration / Double(frames.count) : Self.defaultFrameDuration
    }

    /// Nil once the last round is over.
    func frame(at time: TimeInterval) -> UIImage? {
        let index = Int(max(0, time - start) / frameDuration)
        return repeatCount > 0 && index / frames.count >= repeatCount ? nil : frames[index % frames.count]
    }
}
