import QuartzCore

/// A controller's part in presenting and being presented.
@MainActor
struct ModalRelations {
    /// The presentation that this controller makes, and the one that shows it.
    var outgoing: ModalPresentation?
    weak var incoming: ModalPresentation?

    /// Made when first asked for, so that an app can set it up before presenting.
    var controller: UIPresentationController?
}

/// One controller shown over another, from the start of its presentation to the end of its dismissal.
///
/// All that is modal goes through here: the relations, the order of the callbacks and the blocking of what is behind.
/// The look and the movement are left to a `UIPresentationController`.
@MainActor
final class ModalPresentation {
    enum Stage {
        case presenting, presented, dismissing, dismissed
    }

    let presented: UIViewController
    let controller: UIPresentationController
    private(set) weak var presenter: UIViewController?
    private(set) var stage: Stage = .presenting
    private(set) var coordinator: TransitionCoordinator?

    /// Where the presenter's view belongs while a full-screen presentation keeps it out of the window.
    private weak var presenterSuperview: UIView?

    /// Requests made during a transition, which wait for its end.
    private var waiting: [() -> Void] = []

    private init(presenter: UIViewController, presented: UIViewController, controller: UIPresentationController) {
        self.presenter = presenter
        self.presented = presented
        self.controller = controller
    }

    // MARK: Presenting

    static func present(
        _ presented: UIViewController, from source: UIViewController, animated: Bool, completion: (() -> Void)?
    ) {
        let presenter = source.rootAncestor
        let attempt = "Attempt to present \(type(of: presented)) on \(type(of: source))"
        if let existing = presenter.modal.outgoing {
            guard existing.stage == .dismissing else {
                return Log.warning("\(attempt), which is already presenting \(type(of: existing.presented)).")
            }
            existing.waiting.append { present(presented, from: source, animated: animated, completion: completion) }
            return
        }
        guard presented !== presenter, presented.parent == nil, presented.modal.incoming == nil else {
            stop("\(attempt), but it is already on screen or has a parent.")
        }
        guard let window = presenter.viewIfLoaded?.window, presenter.modal.incoming?.stage != .dismissing else {
            return Log.warning("\(attempt), whose view is not in the window hierarchy.")
        }
        let presentation = ModalPresentation(
            presenter: presenter, presented: presented, controller: presented.resolvedPresentationController)
        presenter.modal.outgoing = presentation
        presented.modal.incoming = presentation
        window.endEditing(true)
        presentation.begin(in: window, animated: animated, completion: completion)
    }

    private func begin(in window: UIWindow, animated: Bool, completion: (() -> Void)?) {
        let container = PresentationContainerView(frame: window.bounds, controller: controller)
        let curve = animated ? controller.transitionCurve : nil
        coordinator = TransitionCoordinator(containerView: container, duration: curve?.duration ?? 0)
        controller.attach(
            to: container, presenter: presenter,
            behind: presenter?.modal.incoming?.controller.surface ?? window.rootSurface)

        presented.loadViewIfNeeded()
        controller.presentationTransitionWillBegin()
        if controller.shouldRemovePresentersView { presenter?.beginAppearanceTransition(false, animated: animated) }
        presented.beginAppearanceTransition(true, animated: animated)
        UIView.performWithoutAnimation {
            window.addSubview(container)
            controller.installContent()
            container.layoutIfNeeded()
        }
        transition(toShown: true, along: curve) { self.finishPresenting(completion) }
    }

    private func finishPresenting(_ completion: (() -> Void)?) {
        if controller.shouldRemovePresentersView {
            presenterSuperview = presenter?.view.superview
            presenter?.view.removeFromSuperview()
        }
        presented.endAppearanceTransition()
        if controller.shouldRemovePresentersView { presenter?.endAppearanceTransition() }
        stage = .presented
        controller.presentationTransitionDidEnd(true)
        endTransition(completion)
    }

    // MARK: Dismissing

    func dismiss(animated: Bool, completion: (() -> Void)?) {
        switch stage {
        case .presenting:
            waiting.append { self.dismiss(animated: animated, completion: completion) }
        case .dismissing:
            if let completion { waiting.append(completion) }
        case .dismissed:
            completion?()
        case .presented:
            if let above = presented.modal.outgoing {
                above.dismiss(animated: false) { self.dismiss(animated: animated, completion: completion) }
            } else {
                beginDismissing(animated: animated, completion: completion)
            }
        }
    }

    static func appDidEnterBackground() {
        for window in UIScreen.main.windows {
            window.rootViewController?.frontmostPresented.modal.incoming?.controller.appDidEnterBackground()
        }
    }

    /// Takes the presentation down at once, because its presenter is leaving the window for good.
    func discard() {
        presented.modal.outgoing?.discard()
        presented.beginAppearanceTransition(false, animated: false)
        detach()
        presented.endAppearanceTransition()
    }

    private func beginDismissing(animated: Bool, completion: (() -> Void)?) {
        guard let container = controller.containerView else { return }
        stage = .dismissing
        let curve = animated ? controller.transitionCurve : nil
        coordinator = TransitionCoordinator(containerView: container, duration: curve?.duration ?? 0)
        controller.dismissalTransitionWillBegin()
        presented.beginAppearanceTransition(false, animated: animated)
        if let presenter, let presenterSuperview {
            presenter.beginAppearanceTransition(true, animated: animated)
            UIView.performWithoutAnimation {
                presenter.view.frame = presenterSuperview.bounds
                presenterSuperview.insertSubview(presenter.view, at: 0)
                presenter.view.layoutIfNeeded()
            }
        }
        transition(toShown: false, along: curve) { self.finishDismissing(completion) }
    }

    private func finishDismissing(_ completion: (() -> Void)?) {
        presented.view.removeFromSuperview()
        if presenterSuperview != nil { presenter?.endAppearanceTransition() }
        presented.endAppearanceTransition()
        controller.dismissalTransitionDidEnd(true)
        detach()
        endTransition(completion)
    }

    private func detach() {
        stage = .dismissed
        presented.view.removeFromSuperview()
        controller.detach()
        presenter?.modal.outgoing = nil
        presented.modal.incoming = nil
        presented.modal.controller = nil
    }

    // MARK: Transitions

    private func transition(toShown isShown: Bool, along curve: TimingCurve?, then finish: @escaping () -> Void) {
        controller.containerView?.blockingAnimationCount += 1
        UIView.animate(along: curve) {
            controller.isShown = isShown
            controller.arrange()
            coordinator?.runAnimations()
        } completion: { _ in
            guard self.stage != .dismissed else { return }
            self.controller.containerView?.blockingAnimationCount -= 1
            finish()
        }
    }

    private func endTransition(_ completion: (() -> Void)?) {
        let (coordinator, requests) = (coordinator, waiting)
        self.coordinator = nil
        waiting = []
        coordinator?.complete()
        completion?()
        for request in requests {
            request()
        }
        FrameLoop.setNeedsFrame()
    }
}

extension UIViewController {
    /// The outermost container that holds this controller, or the controller itself.
    package var rootAncestor: UIViewController { parent?.rootAncestor ?? self }

    /// The last of the controllers presented one over another, starting from this one.
    package var frontmostPresented: UIViewController { presentedViewController?.frontmostPresented ?? self }

    /// The presentation controller for the present style.
    var resolvedPresentationController: UIPresentationController {
        if let controller = modal.controller { return controller }
        let controller = makePresentationController()
        modal.controller = controller
        return controller
    }

    func makeStandardPresentationController() -> UIPresentationController {
        switch modalPresentationStyle {
        case .automatic, .pageSheet, .formSheet, .popover:
            UISheetPresentationController(presentedViewController: self, presenting: nil)
        case .none, .fullScreen, .currentContext, .custom, .overFullScreen, .overCurrentContext:
            FullScreenPresentationController(presentedViewController: self, presenting: nil)
        }
    }

    /// Forgets a presentation controller that was made for another kind of style.
    func modalPresentationStyleDidChange() {
        guard modal.incoming == nil, let controller = modal.controller else { return }
        if type(of: controller) != type(of: makePresentationController()) { modal.controller = nil }
    }

    /// Dismisses what this controller presents, or failing that, the controller itself.
    func dismissPresentation(animated: Bool, completion: (() -> Void)?) {
        let relations = rootAncestor.modal
        let outgoing = relations.outgoing?.stage == .dismissing && relations.incoming != nil ? nil : relations.outgoing
        if let presentation = outgoing ?? relations.incoming {
            presentation.dismiss(animated: animated, completion: completion)
        } else {
            completion?()
        }
    }
}
