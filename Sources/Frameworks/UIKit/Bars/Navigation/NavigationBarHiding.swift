import QuartzCore

/// Hides a navigation controller's bars on a tap, a swipe, the keyboard or a compact height, and brings them back.
@MainActor final class NavigationBarHiding: NSObject, UIGestureRecognizerDelegate {
    private enum Reason {
        case tap, swipe, keyboard, compactHeight
    }

    /// How far a finger travels one way before the bars follow, in points.
    private static let swipeDistance: CGFloat = 20

    private unowned let controller: UINavigationController
    private var reason: Reason?
    private var hidToolbar: Bool = false
    private var wasCompact: Bool = false
    private var keyboardObserver: (any NSObjectProtocol)?

    private(set) lazy var tap: UITapGestureRecognizer = UITapGestureRecognizer { [weak self] _ in self?.tapped() }
    private(set) lazy var swipe: UIPanGestureRecognizer = UIPanGestureRecognizer { [weak self] _ in self?.swiped() }

    init(controller: UINavigationController) {
        self.controller = controller
    }

    isolated deinit {
        keyboardObserver.map(NotificationCenter.default.removeObserver)
    }

    func attach(to view: UIView) {
        for recognizer in [tap, swipe] {
            recognizer.delegate = self
            recognizer.cancelsTouchesInView = false
            view.addGestureRecognizer(recognizer)
        }
        keyboardObserver = NotificationCenter.default.addObserver(
            forName: UIResponder.keyboardWillShowNotification, object: nil, queue: nil
        ) { [weak self] _ in
            MainActor.assumeIsolated { self?.keyboardWillShow() }
        }
    }

    func followSizeClass() {
        let isCompact = controller.hidesBarsWhenVerticallyCompact && controller.navigationBar.metrics.isCompact
        guard isCompact != wasCompact else { return }
        wasCompact = isCompact
        if isCompact {
            hide(for: .compactHeight, animated: false)
        } else if reason == .compactHeight {
            show(animated: false)
        }
    }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        let isHiddenHere = reason != nil && controller.isNavigationBarHidden
        guard gestureRecognizer === tap else { return controller.hidesBarsOnSwipe || isHiddenHere }
        guard controller.hidesBarsOnTap || isHiddenHere, let touched = touch.view else { return false }
        let isOnControl = sequence(first: touched, next: \.superview).contains { $0 is UIControl }
        return !isOnControl && touched.isDescendant(of: controller.pages.view)
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        gestureRecognizer === swipe
    }

    private func keyboardWillShow() {
        if controller.hidesBarsWhenKeyboardAppears, controller.viewIfLoaded?.window != nil {
            hide(for: .keyboard, animated: true)
        }
    }

    private func tapped() {
        if controller.isNavigationBarHidden {
            show(animated: true)
        } else {
            hide(for: .tap, animated: true)
        }
    }

    private func swiped() {
        let distance = swipe.translation(in: controller.view).y
        guard abs(distance) >= Self.swipeDistance else { return }
        swipe.setTranslation(.zero, in: controller.view)
        if distance > 0 {
            show(animated: true)
        } else if controller.hidesBarsOnSwipe {
            hide(for: .swipe, animated: true)
        }
    }

    private func hide(for newReason: Reason, animated: Bool) {
        guard !controller.isNavigationBarHidden else { return }
        reason = newReason
        hidToolbar = !controller.isToolbarHidden
        controller.setNavigationBarHidden(true, animated: animated)
        controller.setToolbarHidden(true, animated: animated)
    }

    private func show(animated: Bool) {
        controller.setNavigationBarHidden(false, animated: animated)
        if hidToolbar {
            controller.setToolbarHidden(false, animated: animated)
        }
        reason = nil
        hidToolbar = false
    }
}
