/// Moves a property through a series of values, or a point along a path.
@preconcurrency @MainActor open class CAKeyframeAnimation: CAPropertyAnimation {
    open var values: [Any]?
    /// Takes the place of ``values``, and is travelled at an even speed.
    open var path: CGPath?
    /// For each value, the fraction of the duration at which it is reached.
    open var keyTimes: [NSNumber]?
    /// For each step between two values, its pacing.
    open var timingFunctions: [CAMediaTimingFunction]?
    open var calculationMode: CAAnimationCalculationMode = .linear

    override func values(of property: LayerProperty, from presented: LayerState, duration: TimeInterval)
        -> ((TimeInterval, [CGFloat]) -> [CGFloat])?
    {
        if let path = path?.copy(), components(of: path.currentPoint, for: property) != nil {
            return { time, _ in path.trimmed(from: 0, to: max(time / duration, 1e-9)).currentPoint.components }
        }
        let frames = (values ?? []).compactMap { components(of: $0, for: property) }
        guard !frames.isEmpty else { return nil }
        let times = times(of: frames).map { $0 * duration }
        let isDiscrete = calculationMode == .discrete
        let pacings = (timingFunctions ?? []).map { $0.curve(duration: 1) }
        return { time, _ in
            guard let index = frames.indices.last(where: { times[$0] <= time }) else { return frames[0] }
            guard !isDiscrete, index + 1 < frames.count else { return frames[index] }
            let fraction = (time - times[index]) / (times[index + 1] - times[index])
            return property.align(frames[index], frames[index + 1]).interpolated(
                to: frames[index + 1],
                fraction: index < pacings.count ? pacings[index].progress(at: fraction) : fraction)
        }
    }

    private func times(of frames: [[CGFloat]]) -> [Double] {
        if calculationMode == .paced {
            var distances: [Double] = [0]
            for (start, end) in zip(frames, frames.dropFirst()) {
                distances.append(distances[distances.count - 1] + end.adding(start, times: -1).reduce(0, hypot))
            }
            return distances.map { $0 / distances[distances.count - 1] }
        }
        if let keyTimes, keyTimes.count >= frames.count {
            return keyTimes.map(\.doubleValue)
        }
        let steps = calculationMode == .discrete ? frames.count : max(1, frames.count - 1)
        return frames.indices.map { Double($0) / Double(steps) }
    }
}
