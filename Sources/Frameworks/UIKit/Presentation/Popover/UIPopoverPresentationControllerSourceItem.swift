import QuartzCore

/// Something on screen that a popover can point at.
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerSourceItem: NSObjectProtocol {
    /// Nil while it is not in the same window as `referenceView`.
    func frame(in referenceView: UIView) -> CGRect?
}

extension UIView: UIPopoverPresentationControllerSourceItem {
    public func frame(in referenceView: UIView) -> CGRect? {
        window != nil && window === referenceView.window ? convert(bounds, to: referenceView) : nil
    }
}

extension UILayoutGuide: UIPopoverPresentationControllerSourceItem {
    public func frame(in referenceView: UIView) -> CGRect? {
        guard let owningView, owningView.frame(in: referenceView) != nil else { return nil }
        return owningView.convert(layoutFrame, to: referenceView)
    }
}

extension UIBarButtonItem: UIPopoverPresentationControllerSourceItem {
    public func frame(in referenceView: UIView) -> CGRect? {
        shownView?.frame(in: referenceView)
    }

    /// The views of the other items in the same bar.
    var neighborViews: [UIView] {
        guard let view = shownView else { return [] }
        return (view.superview?.subviews ?? []).filter { $0 !== view && ($0 is BarButton || $0 is CustomViewSlot) }
    }

    private var shownView: UIView? {
        customView?.superview ?? (observer as? UIView)?.subviews.first { ($0 as? BarButton)?.item === self }
    }
}
