/// Shows a preview that is smaller than the screen, at its centre.
final class PreviewCanvas: UIViewController {
    private let content: UIView
    private let layout: PreviewLayout

    /// A bare view gets the size that it asks for, and otherwise the screen's.
    init(view: UIView, layout: PreviewLayout = .sizeThatFits) {
        content = view
        self.layout = layout
        super.init(nibName: nil, bundle: nil)
    }

    convenience init(controller: UIViewController, layout: PreviewLayout) {
        guard let canvas = controller as? PreviewCanvas else {
            self.init(view: controller.view, layout: layout)
            addChild(controller)
            controller.didMove(toParent: self)
            return
        }
        self.init(view: canvas.content, layout: layout)
    }

    required init?(coder: NSCoder) {
        nil
    }

    override func viewDidLoad() {
        view.backgroundColor = .systemBackground
        content.translatesAutoresizingMaskIntoConstraints = true
        view.addSubview(content)
    }

    override func viewDidLayoutSubviews() {
        let size = contentSize
        let scale = traitCollection.pixelScale
        let x = ((view.bounds.width - size.width) / 2).roundedToPixel(scale: scale)
        let y = ((view.bounds.height - size.height) / 2).roundedToPixel(scale: scale)
        content.frame = CGRect(origin: CGPoint(x: x, y: y), size: size)
    }

    private var contentSize: CGSize {
        if case .fixed(let width, let height) = layout { return CGSize(width: width, height: height) }
        let screen = view.bounds.size
        var size = content.systemLayoutSizeFitting(content.constraints.isEmpty ? screen : .zero)
        if size.width <= 0 || size.width > screen.width {
            size = content.systemLayoutSizeFitting(
                CGSize(width: screen.width, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel)
        }
        return CGSize(width: size.width, height: size.height > 0 ? min(size.height, screen.height) : screen.height)
    }
}
