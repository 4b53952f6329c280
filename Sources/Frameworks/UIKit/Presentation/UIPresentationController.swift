import QuartzCore

/// Places a presented controller's view on screen, and says how it comes and goes.
@preconcurrency @MainActor
open class UIPresentationController: NSObject {
    /// The presented controller owns this object.
    public unowned let presentedViewController: UIViewController
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

    /// The view that fills the window and holds the presentation, while there is one.
    public private(set) var containerView: UIView?

    /// False before the presentation's animation and from the start of the dismissal's.
    final var isShown: Bool = false

    /// Holds the presented controller's view, and is what moves.
    final let contentView: PresentedContentView = PresentedContentView()
    final let dimmingView: UIView = UIView()

    /// The view that holds the presenter's, which a presentation may dim or shrink.
    private(set) final weak var presenterSurface: UIView?
    private weak var presenter: UIViewController?

    public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
        self.presentedViewController = presentedViewController
        presenter = presentingViewController
    }

    open var presentingViewController: UIViewController { presenter ?? presentedViewController }
    open var presentationStyle: UIModalPresentationStyle { presentedViewController.modalPresentationStyle }
    open var presentedView: UIView? { contentView }
    open var traitCollection: UITraitCollection { containerView?.traitCollection ?? UIScreen.main.traitCollection }
    open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
    open var shouldRemovePresentersView: Bool { false }

    open func presentationTransitionWillBegin() {}
    open func presentationTransitionDidEnd(_ completed: Bool) {}
    open func dismissalTransitionWillBegin() {}
    open func dismissalTransitionDidEnd(_ completed: Bool) {}
    open func containerViewWillLayoutSubviews() {}
    open func containerViewDidLayoutSubviews() {}

    // MARK: For the built-in presentations

    /// Half a second, easing out, as Ionic imitates it.
    var transitionCurve: TimingCurve { .bezier(0.32, 0.72, 0, 1, duration: 0.5) }

    /// The colour laid over what is behind, whose tints then turn grey. Nil leaves it as it is.
    var dimmingColor: UIColor? { nil }

    /// The view that a further presentation treats as its presenter's.
    var surface: UIView? { containerView }

    /// Whether the status bar stands on the black behind a shrunken presenter.
    var darkensStatusBar: Bool { false }

    /// Sets every frame and alpha for `isShown`. It runs in each layout, and inside the transitions' animations.
    func arrange() {
        dimmingView.alpha = isShown ? 1 : 0
        if dimmingColor != nil { presenterSurface?.tintAdjustmentMode = isShown ? .dimmed : .automatic }
        contentView.untransformedFrame = frameOfContent
    }

    /// Where the content is: in its place when shown, and otherwise below the screen.
    var frameOfContent: CGRect {
        var frame = frameOfPresentedViewInContainerView
        if !isShown { frame.origin.y = containerView?.bounds.maxY ?? 0 }
        return frame
    }

    /// Called for the Escape key and, unless a subclass says otherwise, for a tap outside the content.
    func userDidAskToDismiss() {}
    func userDidTapOutside() { userDidAskToDismiss() }
    func appDidEnterBackground() {}

    final func attach(to container: UIView, presenter: UIViewController?, behind surface: UIView) {
        containerView = container
        self.presenter = presenter
        presenterSurface = surface
        dimmingView.frame = container.bounds
        dimmingView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        dimmingView.backgroundColor = dimmingColor
        dimmingView.addGestureRecognizer(UITapGestureRecognizer { [weak self] _ in self?.userDidTapOutside() })
        container.addSubview(dimmingView)
        container.addSubview(contentView)
    }

    final func installContent() {
        let view: UIView = presentedViewController.view
        contentView.insertSubview(view, at: 0)
        view.autoresizingMask = []
        arrange()
        view.frame = contentView.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    final func detach() {
        if isShown {
            isShown = false
            arrange()
        }
        containerView?.removeFromSuperview()
        containerView = nil
    }
}

/// Hears of, and can prevent, a dismissal that the user makes.
@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
    func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
    public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool { true }
    public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {}
    public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {}
    public func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController) {}
}
