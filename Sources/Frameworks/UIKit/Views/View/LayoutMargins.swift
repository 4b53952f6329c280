import QuartzCore

/// The spacing that a view keeps between its edges and its content.
@MainActor
struct LayoutMargins {
    enum Base {
        case standard
        case fixed(UIEdgeInsets)
        case directional(NSDirectionalEdgeInsets)
    }

    private static let standardMargin: CGFloat = 8

    var base: Base = .standard
    var preservesSuperview: Bool = false
    var includesSafeArea: Bool = true

    static func resolve(for view: UIView) -> UIEdgeInsets {
        var margins = baseMargins(of: view)
        if let controller = view.owningController, controller.viewRespectsSystemMinimumLayoutMargins {
            let minimum = controller.systemMinimumLayoutMargins
            margins = larger(margins, UIEdgeInsets(top: 0, left: minimum.leading, bottom: 0, right: minimum.trailing))
        }
        if view.margins.includesSafeArea { margins = SafeArea.sum(margins, view.safeAreaInsets) }
        if view.margins.preservesSuperview, let parent = view.superview {
            margins = larger(margins, SafeArea.overlap(of: parent.layoutMargins, in: parent.bounds, with: view))
        }
        return margins
    }

    static func resolveDirectional(for view: UIView) -> NSDirectionalEdgeInsets {
        let margins = view.layoutMargins
        let isFlipped = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
        return NSDirectionalEdgeInsets(
            top: margins.top, leading: isFlipped ? margins.right : margins.left, bottom: margins.bottom,
            trailing: isFlipped ? margins.left : margins.right)
    }

    static func didChange(in view: UIView) {
        view.setNeedsLayout()
        view.layoutMarginsDidChange()
        view.owningController?.viewLayoutMarginsDidChange()
        for subview in view.subviews where subview.margins.preservesSuperview {
            didChange(in: subview)
        }
    }

    private static func baseMargins(of view: UIView) -> UIEdgeInsets {
        switch view.margins.base {
        case .standard:
            let margin = view.owningController == nil ? standardMargin : 0
            return UIEdgeInsets(top: margin, left: margin, bottom: margin, right: margin)
        case .fixed(let margins):
            return margins
        case .directional(let margins):
            let isFlipped = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
            return UIEdgeInsets(
                top: margins.top, left: isFlipped ? margins.trailing : margins.leading, bottom: margins.bottom,
                right: isFlipped ? margins.leading : margins.trailing)
        }
    }

    private static func larger(_ first: UIEdgeInsets, _ second: UIEdgeInsets) -> UIEdgeInsets {
        UIEdgeInsets(
            top: max(first.top, second.top), left: max(first.left, second.left),
            bottom: max(first.bottom, second.bottom), right: max(first.right, second.right))
    }
}

extension UIView {
    func changeMargins(_ change: (inout LayoutMargins) -> Void) {
        let old = layoutMargins
        change(&margins)
        if layoutMargins != old { LayoutMargins.didChange(in: self) }
    }
}
