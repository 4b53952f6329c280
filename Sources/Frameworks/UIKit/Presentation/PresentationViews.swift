import QuartzCore

/// Fills the window during a presentation, and keeps touches and assistive technology from what is behind.
final class PresentationContainerView: UIView, ElementDescribing, KeyReceiving {
    private weak var controller: UIPresentationController?

    init(frame: CGRect, controller: UIPresentationController) {
        self.controller = controller
        super.init(frame: frame)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    required init?(coder: NSCoder) {
        nil
    }

    override func layoutSubviews() {
        controller?.containerViewWillLayoutSubviews()
        controller?.arrange()
        controller?.containerViewDidLayoutSubviews()
    }

    func describe(_ element: inout Element) {
        element.isModal = true
    }

    func receiveKey(_ key: Key) -> Bool {
        if key == .escape { controller?.userDidAskToDismiss() }
        return key == .escape
    }
}

/// Holds a presented controller's view, so that moving and rounding it leave the app's own view alone.
final class PresentedContentView: UIView, ElementDescribing {
    var role: Role?

    func describe(_ element: inout Element) {
        element.role = role
    }
}

/// Holds a window's root view, for the same reason. It takes no touches itself.
final class RootSurfaceView: UIView {
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let view = super.hitTest(point, with: event)
        return view === self ? nil : view
    }
}
