import Testing

@testable import UIKit

struct ScrollPhysicsTests {
    private let track = AxisMotion.Track(limits: 0...10_000)

    private func path(of motion: AxisMotion, on track: AxisMotion.Track, frame: Double = 1.0 / 60) -> [CGFloat] {
        var motion = motion
        var positions: [CGFloat] = []
        while !motion.isResting, positions.count < 10_000 {
            motion.advance(to: Double(positions.count + 1) * frame, on: track)
            positions.append(motion.position)
        }
        return positions
    }

    @Test(arguments: [500.0, 3000, -1200]) func aFlingTravelsAsFarAsOnIOS(velocity: CGFloat) {
        let travel = Deceleration(velocity: velocity, rate: 0.998).travel
        #expect(abs(abs(travel) / (abs(velocity) - 10) - 0.499) < 0.001)
        #expect(travel * velocity > 0)
    }

    @Test func speedFallsByTheRateEachMillisecond() {
        #expect(abs(Deceleration(velocity: 1000, rate: 0.99).velocity(at: 0.002) - 980.1) < 0.001)
    }

    @Test func theRubberBandFollowsTheMeasuredCurveAndCanBeUndone() {
        let band = RubberBand(limits: 0...100, viewport: 800)
        #expect(band.resisted(50) == 50)
        #expect(abs(band.resisted(-200) + 96.7) < 0.05)
        #expect(band.resisted(1_000_000) < 900)
        #expect(abs(band.unresisted(band.resisted(450)) - 450) < 0.001)
    }

    @Test(arguments: [1.0 / 60, 1.0 / 240]) func hittingTheEdgeOvershootsAsOnIOS(frame: Double) throws {
        let positions = path(of: AxisMotion(position: 1, velocity: -3005, on: track, at: 0), on: track, frame: frame)
        #expect(abs(try #require(positions.min()) + 99.7) < 1)
        #expect(positions.last == 0)
    }

    @Test func stretchedContentReturnsWithoutPassingTheEdge() {
        let positions = path(of: AxisMotion(position: -120, velocity: 0, on: track, at: 0), on: track)
        #expect(positions == positions.sorted())
        #expect(positions.last == 0)
        #expect((30...55).contains(positions.count))
    }

    @Test func withoutBouncingItStopsAtTheEdge() {
        let track = AxisMotion.Track(limits: 0...100, bounces: false)
        #expect(path(of: AxisMotion(position: 0, velocity: 3000, on: track, at: 0), on: track).max() == 100)
    }

    @Test(arguments: [900.0, 20, -300]) func itEndsOnAChosenTarget(target: CGFloat) throws {
        let motion = AxisMotion(position: 1000, velocity: 1500, target: 1000 + target, on: track, at: 0)
        #expect(abs(try #require(path(of: motion, on: track).last) - 1000 - target) < 0.01)
    }

    @Test func contentAddedDuringABounceLetsItCarryOn() {
        let short = AxisMotion.Track(limits: 0...10)
        var motion = AxisMotion(position: 0, velocity: 3000, on: short, at: 0)
        motion.advance(to: 0.02, on: short)
        motion.advance(to: 5, on: track)
        #expect(motion.position > 500)
    }

    @Test func repeatedFlingsBuildSpeedButASlowerOrLaterOneDoesNot() {
        func secondFling(_ velocity: CGFloat, after delay: Double) -> CGFloat {
            var momentum = FlingMomentum()
            _ = momentum.release(velocity: 2000, at: 0)
            momentum.catchContent(velocity: 1200, at: 1)
            return momentum.release(velocity: velocity, at: 1 + delay)
        }
        #expect(secondFling(2000, after: 0.1) == 3200)
        #expect(secondFling(800, after: 0.1) == 800)
        #expect(secondFling(-2000, after: 0.1) == -2000)
        #expect(secondFling(2000, after: 1) == 2000)
    }

    @Test func theIndicatorKeepsItsLeastLengthUntilSqueezed() {
        func length(at position: CGFloat) -> CGFloat? {
            IndicatorSpan(track: 800, viewport: 800, position: position, limits: 0...1_000_000)?.length
        }
        #expect(length(at: 0) == 36)
        #expect(length(at: -100) == 8)
    }
}
