import QuartzCore
import Testing

struct TimingCurveTests {
    /// The durations are those that Core Animation gives for the springs of alerts and of segmented controls.
    @Test(arguments: [(522.35, 45.71, 0.404), (503.55, 44.88, 0.412)])
    func springsSettleWhenThoseOfIOSDo(stiffness: Double, damping: Double, duration: Double) {
        #expect(abs(TimingCurve.spring(stiffness: stiffness, damping: damping).duration - duration) < 0.001)
    }

    @Test(arguments: [5.0, 20, 60]) func aSpringStartsAtItsVelocityAndComesToRest(damping: Double) {
        let curve = TimingCurve.spring(stiffness: 100, damping: damping, initialVelocity: 3, allowsOverdamping: true)
        #expect(abs(curve.progress(at: 1e-5) / 1e-5 - 3) < 0.01)
        #expect(abs(curve.progress(at: curve.duration.nextDown) - 1) < 0.0011)
        #expect((curve.progress(at: 0.3) > 1) == (damping == 5))
    }

    @Test func easingIsSlowAtTheEnds() {
        let curve = TimingCurve.easeInOut(duration: 2)
        #expect(abs(curve.progress(at: 0.5) - 0.1292) < 0.001)
        #expect(abs(curve.progress(at: 1) - 0.5) < 0.001)
    }

    @Test func nonsenseTakesNoTime() {
        #expect(TimingCurve.spring(mass: 0, stiffness: -1, damping: .nan).duration == 0)
        #expect(TimingCurve.linear(duration: .nan).progress(at: 0) == 1)
    }
}
