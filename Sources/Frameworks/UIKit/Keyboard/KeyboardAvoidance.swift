import QuartzCore

/// A view that makes room for the keyboard. It learns how much from `Keyboard.overlap(with:)`.
@MainActor package protocol KeyboardAvoiding {
    func keyboardDidMove()
}

/// Keeps content clear of the keyboard: table controllers, layout guides, and the field that is being edited.
@MainActor enum KeyboardAvoidance {
    /// The room that is left above and below a field when it is scrolled into view.
    private static let revealMargin: CGFloat = 11

    /// The part of a table's bottom inset that is there for the keyboard.
    private struct TableInset {
        let height: CGFloat
    }

    static func update(animated: Bool) {
        UIView.animate(along: animated ? Keyboard.curve : nil) {
            for window in UIApplication.shared.windows {
                update(in: window)
            }
        }
    }

    static func update(in view: UIView) {
        (view as? any KeyboardAvoiding)?.keyboardDidMove()
        for case let guide as UIKeyboardLayoutGuide in view.layoutGuides {
            guide.followKeyboard()
            view.layoutIfNeeded()
        }
        if let controller = view.owningController as? UITableViewController, let table = view as? UIScrollView {
            let height = max(Keyboard.overlap(with: table) - table.safeAreaInsets.bottom, 0)
            let change = height - (controller.storage[TableInset.self]?.height ?? 0)
            controller.storage[TableInset.self] = TableInset(height: height)
            table.contentInset.bottom += change
            table.verticalScrollIndicatorInsets.bottom += change
        }
        for subview in view.subviews {
            update(in: subview)
        }
    }

    /// Waits for the app to answer the keyboard's notifications, which is when it insets its scroll views.
    static func revealFirstResponderSoon() {
        AppClock.schedule(after: 0) {
            guard let field = UIResponder.firstResponder as? UIView else { return }
            field.window?.layoutIfNeeded()
            for case let scrollView as UIScrollView in field.selfAndAncestors.dropFirst() {
                let frame = field.convert((field as? UITextView)?.rectToKeepInView ?? field.bounds, to: scrollView)
                if !scrollView.unobscuredBounds.contains(frame) {
                    scrollView.scrollRectToVisible(frame.insetBy(dx: 0, dy: -revealMargin), animated: true)
                }
            }
        }
    }
}
