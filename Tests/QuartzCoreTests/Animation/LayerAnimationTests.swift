import QuartzCore
import Testing

@MainActor struct LayerAnimationTests {
    final class Observer: CAAnimationDelegate, CALayerDelegate {
        var events: [String] = []

        func animationDidStart(_ anim: CAAnimation) { events.append("start") }
        func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { events.append("stop \(flag)") }
        func step() { events.append("step") }
    }

    let stage = Stage()
    let layer: CALayer
    let observer = Observer()

    init() {
        layer = stage.add(CALayer(), -5, -5, 10, 10)
    }

    var shown: CALayer { layer.presentation() ?? layer }

    @Test func theModelJumpsAndThePresentationFollows() {
        var results: [Bool] = []
        CATransaction.animate(
            curve: .linear(duration: 1), delay: 0.5, changes: { layer.position.x = 100 },
            completion: { results.append($0) })
        MainLoop.advance(by: 0.25)
        #expect(layer.position.x == 100 && shown.position.x == 0)
        MainLoop.advance(by: 0.75)
        #expect(abs(shown.position.x - 50) < 0.01)
        MainLoop.advance(by: 0.48)
        #expect(results.isEmpty)
        MainLoop.advance(by: 0.04)
        #expect(results == [true] && layer.animationKeys() == nil)
    }

    @Test func aRetargetedSpringKeepsItsPositionAndVelocity() {
        let spring = TimingCurve.spring(stiffness: 100, damping: 20)
        func distanceInAMoment() -> CGFloat {
            let start = shown.position.x
            MainLoop.advance(by: 0.0001)
            return shown.position.x - start
        }
        CATransaction.animate(curve: spring, changes: { layer.position.x = 100 })
        MainLoop.advance(by: 0.1)
        let (before, position) = (distanceInAMoment(), shown.position.x)
        CATransaction.animate(curve: spring, changes: { layer.position.x = -100 })
        #expect(abs(shown.position.x - position) < 1e-6)
        #expect(abs(distanceInAMoment() / before - 1) < 0.01)
        MainLoop.settle()
        #expect(shown.position.x == -100)
    }

    @Test func removingAnimationsReportsThemUnfinished() {
        var results: [Bool] = []
        CATransaction.animate(
            curve: .linear(duration: 1), repeats: true, changes: { layer.opacity = 0 },
            completion: { results.append($0) })
        layer.removeAllAnimations()
        #expect(shown.opacity == 0)
        MainLoop.settle()
        #expect(results == [false])
    }

    @Test func anEmptyBlockCompletesSoonButNotAtOnce() {
        var results: [Bool] = []
        CATransaction.animate(curve: .linear(duration: 1), changes: {}, completion: { results.append($0) })
        #expect(results.isEmpty)
        MainLoop.advance(by: 0.02)
        #expect(results == [true])
    }

    @Test func aRotationTurnsTheShortWayWithoutShrinking() {
        layer.setAffineTransform(CGAffineTransform(rotationAngle: 2))
        CATransaction.animate(
            curve: .linear(duration: 1), changes: { layer.setAffineTransform(CGAffineTransform(rotationAngle: -2)) })
        MainLoop.advance(by: 0.5)
        #expect(abs(shown.transform.m11 + 1) < 1e-6)
    }

    @Test func onlyShownLayersWithNoDelegateAnimateByDefault() {
        layer.opacity = 0.5
        #expect(layer.animationKeys() == nil)
        MainLoop.settle()
        CATransaction.withoutAnimation { layer.cornerRadius = 2 }
        layer.opacity = 1
        layer.delegate = observer
        layer.position.x = 30
        #expect(layer.animationKeys() == ["opacity"])
    }

    @Test func anEndlessSpinDoesNotHoldUpSettling() {
        let spin = CABasicAnimation(keyPath: "transform.rotation.z")
        spin.toValue = 2 * Double.pi
        spin.duration = 1
        spin.repeatCount = .greatestFiniteMagnitude
        layer.add(spin, forKey: "spin")
        let start = CACurrentMediaTime()
        MainLoop.settle()
        #expect(CACurrentMediaTime() - start < 0.1)
        MainLoop.advance(by: start + 2.25 - CACurrentMediaTime())
        #expect(abs(shown.transform.m12 - 1) < 1e-6)
    }

    @Test func aGroupCanHoldItsLastValues() {
        let fade = CABasicAnimation(keyPath: "opacity")
        fade.toValue = 0
        let path = CAKeyframeAnimation(keyPath: "position.x")
        path.values = [0, 80, 40]
        path.keyTimes = [0, 0.25, 1]
        let group = CAAnimationGroup()
        group.animations = [fade, path]
        group.duration = 2
        group.fillMode = .forwards
        group.isRemovedOnCompletion = false
        group.delegate = observer
        layer.add(group, forKey: "group")
        MainLoop.advance(by: 0.5)
        #expect(abs(shown.position.x - 80) < 0.01 && abs(shown.opacity - 0.75) < 0.01)
        MainLoop.advance(by: 3)
        #expect(abs(shown.position.x - 40) < 0.01 && shown.opacity < 0.01)
        #expect(observer.events == ["start", "stop true"])
        layer.removeAnimation(forKey: "group")
        #expect(shown.opacity == 1)
    }

    @Test func aReversingAnimationComesBack() {
        let pulse = CABasicAnimation(keyPath: "transform.scale")
        pulse.toValue = 3
        pulse.duration = 1
        pulse.autoreverses = true
        layer.add(pulse, forKey: nil)
        MainLoop.advance(by: 1.75)
        #expect(abs(shown.frame.width - 15) < 0.01)
    }

    @Test func aValueOfTheWrongTypeIsNamed() {
        let animation = CABasicAnimation(keyPath: "position")
        animation.toValue = "left"
        let warnings = Log.capture { layer.add(animation, forKey: nil) }
        #expect(warnings.count == 1 && warnings[0].contains("String"))
    }

    @Test func aDisplayLinkTicksAtItsRateUntilInvalidated() {
        let link = CADisplayLink(target: observer, selector: Selector(_name: "step", _method: Observer.step))
        link.preferredFramesPerSecond = 30
        link.add(to: .main, forMode: .common)
        MainLoop.advance(by: 1)
        link.invalidate()
        MainLoop.advance(by: 1)
        #expect((30...31).contains(observer.events.count))
    }
}
