import QuartzCore

/// A popover's material, shape and shadow.
@MainActor
final class PopoverChrome {
    private final class ShapeView: UIView {
        override class var layerClass: AnyClass { CAShapeLayer.self }
    }

    private let background: UIVisualEffectView = UIVisualEffectView(material: .alert)
    private let shape: ShapeView = ShapeView()
    /// Apart from the content, whose mask would cut it away.
    private let shadow: UIView = UIView()

    func install(around content: PresentedContentView, over backdrop: UIView) {
        content.insertSubview(background, at: 0)
        content.background = background
        content.mask = shape
        shadow.isUserInteractionEnabled = false
        shadow.layer.shadowOpacity = PopoverMetrics.shadowOpacity
        shadow.layer.shadowRadius = PopoverMetrics.shadowRadius
        shadow.layer.shadowOffset = .zero
        backdrop.addSubview(shadow)
    }

    func arrange(for placement: PopoverPlacement, cornerRadius: CGFloat, color: UIColor?) {
        let outline = placement.outline(cornerRadius: cornerRadius)
        background.frame = CGRect(origin: .zero, size: placement.frame.size)
        background.contentView.backgroundColor = color
        shape.frame = background.frame
        (shape.layer as? CAShapeLayer)?.path = outline
        shadow.frame = placement.frame
        shadow.layer.shadowPath = outline
    }
}
