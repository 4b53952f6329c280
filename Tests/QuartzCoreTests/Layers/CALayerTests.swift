import QuartzCore
import Testing

@MainActor struct CALayerTests {
    final class CountingLayer: CALayer {
        var layoutCount = 0
        var drawCount = 0

        override init() {
            super.init()
        }

        override init(layer: Any) {
            super.init(layer: layer)
            layoutCount = (layer as? CountingLayer)?.layoutCount ?? 0
        }

        required init?(coder: NSCoder) { nil }

        override func layoutSublayers() {
            layoutCount += 1
        }

        override func draw(in ctx: CGContext) {
            drawCount += 1
            ctx.setFillColor(.red)
            ctx.fill(bounds)
        }
    }

    let stage = Stage()

    @Test func theFrameFollowsTheAnchorAndTheTransform() {
        let layer = stage.add(CALayer(), 10, 20, 40, 20)
        #expect(layer.position == CGPoint(x: 30, y: 30))
        layer.anchorPoint = .zero
        layer.setAffineTransform(CGAffineTransform(scaleX: 2, y: 2))
        #expect(layer.frame == CGRect(x: 30, y: 30, width: 80, height: 40))
        layer.frame = CGRect(x: 0, y: 0, width: 20, height: 20)
        #expect(layer.bounds.size == CGSize(width: 10, height: 10) && layer.position == .zero)
    }

    @Test func pointsConvertThroughScrolledAndScaledLayers() {
        let scroller = stage.add(CALayer(), 10, 10, 50, 50)
        scroller.bounds.origin.y = 100
        let inner = stage.add(CALayer(), 0, 100, 20, 20, to: scroller)
        inner.transform = CATransform3DMakeScale(2, 2, 1)
        let other = stage.add(CALayer(), 50, 50, 10, 10)
        #expect(inner.convert(CGPoint.zero, to: other) == CGPoint(x: -50, y: -50))
        #expect(inner.convert(CGPoint(x: 20, y: 20), from: nil) == CGPoint(x: 10, y: 10))
    }

    @Test func hitTestingRespectsDepthAndClipping() {
        let first = stage.add(CALayer(), 0, 0, 50, 50)
        let second = stage.add(CALayer(), 0, 0, 50, 50)
        let overhang = stage.add(CALayer(), 50, 0, 20, 20, to: second)
        #expect(stage.root.hitTest(CGPoint(x: 10, y: 10)) === second)
        #expect(stage.root.hitTest(CGPoint(x: 60, y: 10)) === overhang)
        first.zPosition = 1
        second.masksToBounds = true
        #expect(stage.root.hitTest(CGPoint(x: 10, y: 10)) === first)
        #expect(stage.root.hitTest(CGPoint(x: 60, y: 10)) === stage.root)
    }

    @Test func insertingAChildAgainMovesIt() {
        let layers = (0..<3).map { _ in stage.add(CALayer(), 0, 0, 1, 1) }
        stage.root.insertSublayer(layers[0], above: layers[1])
        #expect(stage.root.sublayers == [layers[1], layers[0], layers[2]])
        stage.root.sublayers = [layers[2]]
        #expect(layers[0].superlayer == nil && layers[2].superlayer === stage.root)
    }

    @Test func onlyDirtyLayersAreLaidOut() {
        let parent = stage.add(CountingLayer(), 0, 0, 50, 50)
        let children = (0..<2).map { _ in stage.add(CountingLayer(), 0, 0, 10, 10, to: parent) }
        stage.root.layoutIfNeeded()
        children[1].setNeedsLayout()
        children[0].position.x += 1
        stage.root.layoutIfNeeded()
        stage.root.layoutIfNeeded()
        #expect(([parent] + children).map(\.layoutCount) == [1, 1, 2])
    }

    @Test func aLayerDrawsOnlyWhenItIsFirstSeen() {
        let layer = stage.add(CountingLayer(), 0, 200, 50, 50)
        layer.setNeedsDisplay()
        stage.compositor.render()
        #expect(layer.drawCount == 0)
        for y in [25.0, 30] {
            layer.position.y = y
            #expect(stage.pixel(10, 10) == .pureRed)
        }
        #expect(layer.drawCount == 1)
    }

    @Test func aFrameThatIsNotANumberIsRefused() {
        let layer = stage.add(CALayer(), 1, 2, 3, 4)
        let warnings = Log.capture { layer.frame.size.width = .nan }
        #expect(warnings.count == 1)
        #expect(layer.frame == CGRect(x: 1, y: 2, width: 3, height: 4))
    }

    @Test func subclassesAreMadeAndCopiedByTheirOwnInitialisers() throws {
        let type: CALayer.Type = CountingLayer.self
        let layer = try #require(type.make() as? CountingLayer)
        layer.layoutCount = 7
        #expect(layer.presentation()?.layoutCount == 7)
        #expect(layer.presentation()?.model() === layer)
        #expect(CAShapeLayer.make() is CAShapeLayer)
    }
}
