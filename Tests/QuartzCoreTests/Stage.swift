import QuartzCore

/// A white root layer of 100 by 100 points, with a compositor at 2x.
@MainActor struct Stage {
    let root = CALayer()
    let compositor: Compositor

    init() {
        MainLoop.reset()
        root.frame = CGRect(x: 0, y: 0, width: 100, height: 100)
        root.backgroundColor = .white
        compositor = Compositor(root: root, scale: 2)
    }

    @discardableResult
    func add<Layer: CALayer>(
        _ layer: Layer = CALayer(), _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat,
        _ color: CGColor? = nil, to parent: CALayer? = nil
    ) -> Layer {
        layer.frame = CGRect(x: x, y: y, width: width, height: height)
        layer.backgroundColor = color
        (parent ?? root).addSublayer(layer)
        return layer
    }

    func pixel(_ x: Int, _ y: Int) -> Pixel {
        compositor.snapshot().pixel(x: 2 * x, y: 2 * y)
    }
}

extension CGColor {
    static let white = CGColor(gray: 1, alpha: 1)
    static let black = CGColor(gray: 0, alpha: 1)
    static let red = CGColor(red: 1, green: 0, blue: 0, alpha: 1)
    static let blue = CGColor(red: 0, green: 0, blue: 1, alpha: 1)
}

extension Pixel {
    static let white = CGColor.white.rgba.pixel
    static let black = CGColor.black.rgba.pixel
    static let pureRed = CGColor.red.rgba.pixel
    static let pureBlue = CGColor.blue.rgba.pixel
}
