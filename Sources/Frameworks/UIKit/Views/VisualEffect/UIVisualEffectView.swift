/// A view through which what lies behind shows blurred. Subviews belong in its `contentView`.
@preconcurrency @MainActor
open class UIVisualEffectView: UIView {
    public let contentView: UIView = UIView()

    open var effect: UIVisualEffect? { didSet { applyEffect() } }

    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        installContentView()
        applyEffect()
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        installContentView()
    }

    package convenience init(material: SurfaceMaterial) {
        self.init(effect: UIBlurEffect(material: material))
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    package override func appearanceDidChange() {
        super.appearanceDidChange()
        applyEffect()
    }

    private func installContentView() {
        contentView.frame = bounds
        contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(contentView)
    }

    private func applyEffect() {
        layer.backdrop = (effect as? UIBlurEffect)?.material.backdrop(for: traitCollection)
    }
}
