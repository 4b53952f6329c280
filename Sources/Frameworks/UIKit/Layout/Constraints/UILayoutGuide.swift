/// A rectangle that takes part in Auto Layout without being a view.
@preconcurrency @MainActor
open class UILayoutGuide: NSObject {
    /// What the system ties a guide to.
    enum Role: String, CaseIterable {
        case safeArea = "safeAreaLayoutGuide"
        case margins = "layoutMarginsGuide"
        case readableContent = "readableContentGuide"
        case scrollContent = "contentLayoutGuide"
        case scrollFrame = "frameLayoutGuide"
    }

    open var identifier: String = ""
    public internal(set) weak var owningView: UIView?
    /// Nil for a guide that only constraints place.
    var role: Role?
    /// The insets with which the guide was last solved.
    var solvedInsets: UIEdgeInsets?
    var existingConstraintState: ConstraintState?

    public override init() {}

    /// The guide's rectangle in its owning view, as of the last layout.
    open var layoutFrame: CGRect {
        guard let view = owningView else { return .zero }
        if let insets {
            return CGRect(origin: floats ? view.bounds.origin : .zero, size: view.bounds.size).inset(by: insets)
        }
        if role == .scrollContent, let scrollView = view as? UIScrollView {
            return CGRect(origin: .zero, size: scrollView.contentSize)
        }
        return view.layoutHost.existingConstraintState?.engine?.frame(of: self, keeping: .zero) ?? .zero
    }

    /// How far a system guide lies inside its view; nil for one that constraints size.
    var insets: UIEdgeInsets? {
        guard let view = owningView else { return nil }
        switch role {
        case .safeArea: return view.safeAreaInsets
        case .margins: return view.layoutMargins
        case .readableContent: return Self.readableInsets(of: view)
        case .scrollFrame: return .zero
        case .scrollContent, nil: return nil
        }
    }

    /// Whether the guide stays put on screen as its view scrolls.
    var floats: Bool { (role == .scrollFrame || role == .safeArea) && owningView is UIScrollView }

    private static func readableInsets(of view: UIView) -> UIEdgeInsets {
        var insets = view.layoutMargins
        let textSize = UIFont.preferredFont(forTextStyle: .body, compatibleWith: view.traitCollection).pointSize
        let widest = LayoutMetrics.readableWidth * textSize / LayoutMetrics.readableTextSize
        let excess = max(0, view.bounds.width - insets.left - insets.right - widest)
        insets.left += excess / 2
        insets.right += excess / 2
        return insets
    }
}

extension UIView {
    public var safeAreaLayoutGuide: UILayoutGuide { systemGuide(.safeArea) }
    public var layoutMarginsGuide: UILayoutGuide { systemGuide(.margins) }
    public var readableContentGuide: UILayoutGuide { systemGuide(.readableContent) }
    public var layoutGuides: [UILayoutGuide] { existingConstraintState?.guides ?? [] }

    public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView !== self else { return }
        layoutGuide.dropOuterConstraints()
        layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
        layoutGuide.owningView = self
        constraintState.guides.append(layoutGuide)
    }

    public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView === self else { return }
        layoutGuide.dropOuterConstraints()
        layoutGuide.owningView = nil
        constraintState.guides.removeAll { $0 === layoutGuide }
    }

    func systemGuide(_ role: UILayoutGuide.Role) -> UILayoutGuide {
        if let guide = layoutGuides.first(where: { $0.role == role }) { return guide }
        let guide = UILayoutGuide()
        guide.role = role
        addLayoutGuide(guide)
        return guide
    }
}

extension UIScrollView {
    /// The scrollable area. Constraints that size it set `contentSize`.
    public var contentLayoutGuide: UILayoutGuide { systemGuide(.scrollContent) }
    /// The scroll view's own frame, which does not move with the content.
    public var frameLayoutGuide: UILayoutGuide { systemGuide(.scrollFrame) }
}
