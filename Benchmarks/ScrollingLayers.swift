import QuartzCore

extension Measure {
    /// The compositor alone, on layers arranged like an inset list between a navigation bar and a tab bar.
    static let scrollingLayers: Measure = Measure(
        name: "a frame of scrolling bare layers under two blurred bars at 2x", target: ScrollingFrames.target
    ) {
        let scene = LayerList()
        return try ScrollingFrames.meanCost(compositor: Compositor(root: scene.root, scale: 2)) { offset in
            CATransaction.withoutAnimation { scene.list.bounds.origin.y = offset }
        }
    }
}

@MainActor private struct LayerList {
    let root: CALayer = CALayer()
    let list: CALayer = CALayer()

    init() {
        root.frame = CGRect(x: 0, y: 0, width: 393, height: 852)
        list.frame = root.bounds
        list.backgroundColor = CGColor(gray: 0.95, alpha: 1)
        list.masksToBounds = true
        root.addSublayer(list)
        let text = Self.lineOfMarks()
        for section in 0..<32 {
            let card = add(CGRect(x: 20, y: section * 255, width: 353, height: 220), gray: 1, to: list)
            card.cornerRadius = 10
            card.cornerCurve = .continuous
            card.masksToBounds = true
            for row in 0..<5 {
                let cell = add(CGRect(x: 0, y: row * 44, width: 353, height: 44), gray: 1, to: card)
                add(CGRect(x: 20, y: 7, width: 30, height: 30), gray: 0.5, to: cell).cornerRadius = 7
                add(CGRect(x: 64, y: 43.5, width: 289, height: 0.5), gray: 0.8, to: cell)
                let label = add(CGRect(x: 64, y: 11, width: 200, height: 22), gray: nil, to: cell)
                label.contents = text
                label.contentsTint = CGColor(gray: 0, alpha: 1)
            }
        }
        let tint = Backdrop.Tint(color: CGColor(gray: 0.97, alpha: 0.8))
        for frame in [CGRect(x: 0, y: 0, width: 393, height: 98), CGRect(x: 0, y: 769, width: 393, height: 83)] {
            add(frame, gray: nil, to: root).backdrop = Backdrop(blurRadius: 20, saturation: 1.8, tints: [tint])
        }
    }

    @discardableResult private func add(_ frame: CGRect, gray: CGFloat?, to parent: CALayer) -> CALayer {
        let layer = CALayer()
        layer.frame = frame
        layer.backgroundColor = gray.map { CGColor(gray: $0, alpha: 1) }
        parent.addSublayer(layer)
        return layer
    }

    /// Stands in for a line of text.
    private static func lineOfMarks() -> CGImage? {
        let context = CGContext(pixelWidth: 400, pixelHeight: 44, scale: 2)
        for index in 0..<20 {
            context?.strokeEllipse(in: CGRect(x: index * 10 + 1, y: 5, width: 8, height: 12))
        }
        return context?.makeImage()
    }
}
