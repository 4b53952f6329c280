import QuartzCore
import RingoPixels

/// A picture of a page, curled by pulling a point on its free edge towards the spine.
final class CurledPageView: UIView {
    // Chosen by eye.
    private static let largestRadius: CGFloat = 42
    private static let radiusPerPull: CGFloat = 0.2
    private static let steepestSlant: CGFloat = 0.9
    private static let cornerLift: CGFloat = 0.7

    private let picture: Bitmap
    private let scale: CGFloat
    private let axis: ScrollAxis
    /// 1 where the free edge is at the right or the bottom, and -1 where it is opposite.
    private let sign: CGFloat
    /// Where along the free edge it is held, from 0 to 1.
    private let grip: CGFloat

    /// How far the held point has been pulled towards the spine.
    var pull: CGFloat = 0 { didSet { setNeedsDisplay() } }
    /// How far it has been moved along the edge.
    var drift: CGFloat = 0 { didSet { setNeedsDisplay() } }

    /// The pull at which the page and its shadow have left the view.
    var fullPull: CGFloat { 2 * bounds.size[axis] + 1.5 * Self.largestRadius }

    init(page: UIView, axis: ScrollAxis, sign: CGFloat, grip: CGFloat) {
        scale = page.traitCollection.pixelScale
        self.axis = axis
        self.sign = sign
        self.grip = grip
        page.layoutIfNeeded()
        let context = CGContext.canvas(size: page.bounds.size, scale: scale)
        if let context {
            context.setFillColor(UIColor.systemBackground.cgColor(for: page.traitCollection))
            context.fill(CGRect(origin: .zero, size: page.bounds.size))
            context.translateBy(x: -page.bounds.minX, y: -page.bounds.minY)
            page.layer.render(in: context)
        }
        picture = context?.makeImage()?.bitmap ?? Bitmap()
        super.init(frame: page.frame)
        isUserInteractionEnabled = false
    }

    required init?(coder: NSCoder) { nil }

    /// Called only when a frame is wanted, so a turn that nobody watches warps no pixels.
    override func display(_ layer: CALayer) {
        let paper = Pixel(premultiplied: traitCollection.userInterfaceStyle == .dark ? 0xFF3A_3A3C : 0xFFF7_F7F5)
        layer.contentsScale = scale
        layer.contents = CGImage(curl.apply(to: picture, paper: paper))
    }

    private var curl: PageCurl {
        let length = bounds.size[axis]
        let breadth = axis == .horizontal ? bounds.height : bounds.width
        let pull = max(pull, 0.01)
        // A page held near a corner lifts there first. The spine straightens it as the turn completes.
        let freedom = max(1 - pull / fullPull, 0)
        let limit = Self.steepestSlant * freedom
        let slant = min(max((grip - 0.5) * Self.cornerLift * freedom - drift / pull, -limit), limit)
        let stretch = hypot(1, slant)
        let radius = min(pull * stretch * Self.radiusPerPull, Self.largestRadius)
        // The held point goes half way round the cylinder and then back, so the fold lies this far from it.
        let depth = (pull * stretch + .pi * radius) / 2
        let (along, across) = (sign / stretch, slant / stretch)
        let edge = sign > 0 ? length : 0
        return PageCurl(
            origin: vector(along: edge - along * depth, across: grip * breadth - across * depth) * Float(scale),
            normal: vector(along: along, across: across), radius: Float(radius * scale))
    }

    private func vector(along: CGFloat, across: CGFloat) -> SIMD2<Float> {
        axis == .horizontal ? SIMD2(Float(along), Float(across)) : SIMD2(Float(across), Float(along))
    }
}
