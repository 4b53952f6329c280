import QuartzCore
import Testing

/// Changes a tree at random, and checks after every change that repainting the damage gives what a full redraw gives.
@MainActor struct DamageTests {
    /// A linear congruential generator, so that a failure can be repeated from its seed.
    struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return state ^ (state >> 32)
        }
    }

    @MainActor final class Scene {
        let stage = Stage()
        var generator: Generator
        var layers: [CALayer] = []

        init(seed: UInt64) {
            generator = Generator(state: seed)
            for index in 0..<14 {
                let layer = [CALayer.self, CALayer.self, CAShapeLayer.self, CAGradientLayer.self][index % 4].make()
                layer.frame = rect()
                layer.backgroundColor = color()
                layers.append(layer)
                reparent(index)
            }
        }

        func number(_ range: ClosedRange<CGFloat>) -> CGFloat { .random(in: range, using: &generator) }
        func flag() -> Bool { .random(using: &generator) }

        func rect() -> CGRect {
            CGRect(x: number(-15...50), y: number(-15...50), width: number(1...80), height: number(1...80))
        }

        func color() -> CGColor {
            CGColor(red: number(0...1), green: number(0...1), blue: number(0...1), alpha: min(1, number(0...2)))
        }

        /// A layer goes only under an earlier one, so there are no cycles.
        func reparent(_ index: Int) {
            let parent = flag() ? stage.root : layers[..<index].randomElement(using: &generator) ?? stage.root
            parent.insertSublayer(layers[index], at: UInt32(number(0...5)))
        }

        func change() {
            let index = Int.random(in: layers.indices, using: &generator)
            let layer = layers[index]
            switch Int.random(in: 0..<18, using: &generator) {
            case 0: layer.frame = rect()
            case 1: layer.bounds.origin.y = number(-10...10)
            case 2: layer.backgroundColor = flag() ? color() : nil
            case 3: layer.opacity = Float(min(1, number(0...1.5)))
            case 4: layer.isHidden = flag() && flag()
            case 5: layer.masksToBounds.toggle()
            case 6: (layer.cornerRadius, layer.cornerCurve) = (number(0...20), flag() ? .continuous : .circular)
            case 7: (layer.borderWidth, layer.borderColor) = (number(0...4), color())
            case 8: (layer.shadowOpacity, layer.shadowRadius) = (flag() ? 0.7 : 0, number(0...6))
            case 9: layer.transform = CATransform3DMakeRotation(flag() ? number(-1...1) : 0, 0, 0, 1)
            case 10: layer.transform = CATransform3DMakeScale(number(0.5...1.5), number(0.5...1.5), 1)
            case 11: layer.zPosition = number(-1...1).rounded()
            case 12: reparent(index)
            case 13: layer.backdrop = flag() ? Backdrop(blurRadius: number(0...12), saturation: 1.5) : nil
            case 14:
                let mask = CAShapeLayer()
                mask.path = CGPath(ellipseIn: rect(), transform: nil)
                layer.mask = flag() ? mask : nil
            case 15:
                layer.contents = stage.compositor.snapshot().cropping(to: rect())
                (layer.contentsScale, layer.contentsGravity) = (2, flag() ? .center : .resize)
            case 16: stage.root.backgroundColor = color()
            default:
                (layer as? CAShapeLayer)?.path = CGPath(ellipseIn: rect(), transform: nil)
                (layer as? CAGradientLayer)?.colors = [color(), color()]
            }
        }
    }

    @Test(arguments: 1...12 as ClosedRange<UInt64>) func incrementalFramesEqualFullRedraws(seed: UInt64) throws {
        let scene = Scene(seed: seed)
        var partialFrames = 0
        for step in 0..<120 {
            if step.isMultiple(of: 10) {
                CATransaction.animate(curve: .linear(duration: 0.05), changes: scene.change)
            } else {
                CATransaction.withoutAnimation(scene.change)
            }
            MainLoop.advance(by: 0.02)
            let damaged = scene.stage.compositor.render().reduce(0) { $0 + $1.width * $1.height }
            partialFrames += damaged > 0 && damaged < 200 * 200 ? 1 : 0
            let full = Compositor(root: scene.stage.root, scale: 2).snapshot()
            let isSame = scene.stage.compositor.snapshot().bitmap.hasSamePixels(as: full.bitmap)
            try #require(isSame, "step \(step)")
        }
        #expect(partialFrames > 10)
    }
}
