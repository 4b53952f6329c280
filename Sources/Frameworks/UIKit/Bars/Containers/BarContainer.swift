import QuartzCore

/// A view controller that draws bars over its children.
@MainActor protocol BarContainer: UIViewController {
    /// Places the bars and the children.
    func layoutContent()
    /// Looks for the scroll views under the bars. Called after each round of layout.
    func findScrollViews()
    /// Brings the bars in line with the children's items and scroll positions.
    func updateBars()
}

/// The root view of a `BarContainer`. Layout starts here, where a subclass of the controller cannot skip it.
final class BarContainerView: UIView {
    private static let observesFrames: Void = FrameLoop.observe(.layout) {
        for view in inWindows.compactMap(\.view) {
            view.container?.findScrollViews()
        }
    }

    private struct Reference {
        weak var view: BarContainerView?
    }

    private static var inWindows: [Reference] = []

    private weak var container: (any BarContainer)?

    init(_ container: any BarContainer) {
        self.container = container
        super.init(frame: UIScreen.main.bounds)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        clipsToBounds = true
        Self.observesFrames
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        container?.layoutContent()
    }

    override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        setNeedsLayout()
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        super.traitCollectionDidChange(previousTraitCollection)
        setNeedsLayout()
    }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        Self.inWindows.removeAll { $0.view == nil || $0.view === self }
        if window != nil {
            Self.inWindows.append(Reference(view: self))
        }
    }
}

/// How far a bar reaches into a container from one edge.
struct BarExtent {
    /// Including the container's own safe area.
    var reach: CGFloat = 0
    /// The part of the reach that content cannot be seen through.
    var opaqueReach: CGFloat = 0
    var isTranslucent: Bool = true
}

extension UIViewController {
    /// From here on a container tells its children of their comings and goings. Before, they follow its own.
    var hasAppeared: Bool { appearance.stage == .appeared }

    /// Sizes the view for a container with these bounds and safe area, and adds the bars to its own safe area.
    func place(in bounds: CGRect, safeArea: UIEdgeInsets, top: BarExtent, bottom: BarExtent) {
        func gap(_ bar: BarExtent, edge: UIRectEdge) -> CGFloat {
            let extendsUnder =
                edgesForExtendedLayout.contains(edge) && (bar.isTranslucent || extendedLayoutIncludesOpaqueBars)
            return extendsUnder ? 0 : bar.opaqueReach
        }
        let gaps = UIEdgeInsets(top: gap(top, edge: .top), left: 0, bottom: gap(bottom, edge: .bottom), right: 0)
        let insets = UIEdgeInsets(
            top: max(top.reach - max(safeArea.top, gaps.top), 0), left: 0,
            bottom: max(bottom.reach - max(safeArea.bottom, gaps.bottom), 0), right: 0)
        view.frame = bounds.inset(by: gaps)
        if containerSafeAreaInsets != insets {
            containerSafeAreaInsets = insets
        }
    }
}
