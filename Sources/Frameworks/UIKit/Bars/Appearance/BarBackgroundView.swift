import QuartzCore

/// Draws a bar's background as a mix of surfaces, so that one can fade into another.
final class BarBackgroundView: UIView {
    @MainActor struct Share: @MainActor Equatable {
        var surface: BarSurface
        var weight: CGFloat
    }

    /// How far content scrolls under a bar, in points, before the standard surface has fully replaced the edge one.
    static let fadeDistance: CGFloat = 10

    private let isAtTop: Bool
    private var surfaceViews: [SurfaceView] = []
    private var imposedStyle: UIUserInterfaceStyle = .unspecified

    init(isAtTop: Bool) {
        self.isAtTop = isAtTop
        super.init(frame: .zero)
        isUserInteractionEnabled = false
    }

    required init?(coder: NSCoder) { nil }

    /// The mix for a bar that has `overlap` points of content beneath it.
    static func shares(standard: BarSurface, edge: BarSurface, overlap: CGFloat) -> [Share] {
        let progress = min(max(overlap / fadeDistance, 0), 1)
        guard standard != edge || standard == .transparent else { return [Share(surface: standard, weight: 1)] }
        return [
            Share(surface: edge, weight: 1 - progress), Share(surface: standard, weight: progress),
        ].filter { $0.weight > 0 && $0.surface != .transparent }
    }

    /// Shows the surfaces back to front. Their weights add up to one at most.
    func show(_ shares: [Share]) {
        imposeStyle(shares.first { $0.weight > 0.5 }?.surface.contentStyle ?? .unspecified)
        while surfaceViews.count < shares.count {
            let view = SurfaceView(isAtTop: isAtTop)
            surfaceViews.append(view)
            addSubview(view)
        }
        // An opaque surface hides part of those behind it, which make up for that so the whole stays opaque.
        var uncovered: CGFloat = 1
        for (index, view) in surfaceViews.enumerated().reversed() {
            view.isHidden = index >= shares.count
            guard index < shares.count else { continue }
            view.frame = bounds
            view.surface = shares[index].surface
            view.alpha = uncovered > 0 ? min(shares[index].weight / uncovered, 1) : 0
            if view.surface.isOpaque(in: traitCollection) {
                uncovered -= shares[index].weight
            }
        }
    }

    /// Of a bar's backgrounds, the hindmost decides.
    private func imposeStyle(_ style: UIUserInterfaceStyle) {
        guard style != imposedStyle, let bar = superview, bar.subviews.first === self else { return }
        imposedStyle = style
        bar.overrideUserInterfaceStyle = style
    }
}

private final class SurfaceView: UIView {
    private let isAtTop: Bool
    private let effectView: UIVisualEffectView = UIVisualEffectView(effect: nil)
    private let fill: UIImageView = UIImageView(frame: .zero)
    private let shadow: UIImageView = UIImageView(frame: .zero)

    var surface: BarSurface = .transparent {
        didSet {
            guard surface != oldValue else { return }
            effectView.effect = surface.effect
            effectView.isHidden = surface.effect == nil
            fill.backgroundColor = surface.color
            fill.image = surface.image
            fill.contentMode = surface.imageContentMode
            shadow.image = surface.shadowImage
            shadow.backgroundColor = surface.shadowImage == nil ? surface.shadowColor : nil
            shadow.tintColor = surface.shadowColor
            setNeedsLayout()
        }
    }

    init(isAtTop: Bool) {
        self.isAtTop = isAtTop
        super.init(frame: .zero)
        accessibilityElementsHidden = true
        fill.clipsToBounds = true
        addSubview(effectView)
        addSubview(fill)
        addSubview(shadow)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        effectView.frame = bounds
        fill.frame = bounds
        let height = surface.shadowImage?.size.height ?? 1 / System.configuration.device.scale
        shadow.frame = CGRect(x: 0, y: isAtTop ? bounds.maxY : -height, width: bounds.width, height: height)
    }
}
