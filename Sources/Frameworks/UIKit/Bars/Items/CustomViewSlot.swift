import QuartzCore

/// Holds an app's view in a bar. The view may size itself by its frame or by constraints.
final class CustomViewSlot: UIView {
    let content: UIView
    /// Called when the view comes to want another size.
    var onResize: () -> Void = {}
    private var limit: CGSize = .zero
    private var measured: CGSize = .zero
    /// A plain view answers `sizeThatFits` with its bounds, so the size from before any squeezing is kept.
    private var squeezed: (size: CGSize, original: CGSize)?

    init(_ content: UIView) {
        self.content = content
        super.init(frame: .zero)
        addSubview(content)
        guard !content.translatesAutoresizingMaskIntoConstraints else { return }
        NSLayoutConstraint.activate([
            content.centerXAnchor.constraint(equalTo: centerXAnchor),
            content.centerYAnchor.constraint(equalTo: centerYAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }

    /// The size that the view wants, up to `limit`.
    func measure(within limit: CGSize) -> CGSize {
        self.limit = limit
        measured = fittingSize()
        return measured
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard content.superview === self else { return }
        if fittingSize() != measured {
            onResize()
        } else if content.translatesAutoresizingMaskIntoConstraints {
            squeezed = (bounds.size, wantedSize())
            content.bounds.size = bounds.size
            content.center = CGPoint(x: bounds.midX, y: bounds.midY)
        }
    }

    private func wantedSize() -> CGSize {
        var size = content.sizeThatFits(limit)
        if let squeezed, size == squeezed.size {
            size = squeezed.original
        }
        if !content.translatesAutoresizingMaskIntoConstraints || size == .zero {
            size = content.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
        }
        return size
    }

    private func fittingSize() -> CGSize {
        let size = wantedSize()
        return CGSize(width: max(min(size.width, limit.width), 0), height: min(size.height, limit.height))
    }
}
