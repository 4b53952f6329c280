import QuartzCore

/// The part of a view that the keyboard covers. While that is away, it is what lies below the safe area.
@preconcurrency @MainActor
open class UIKeyboardLayoutGuide: UILayoutGuide {
    private var top: NSLayoutConstraint?

    fileprivate func attach(to view: UIView) {
        view.addLayoutGuide(self)
        let top = topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor)
        self.top = top
        NSLayoutConstraint.activate([
            top, bottomAnchor.constraint(equalTo: view.bottomAnchor),
            leadingAnchor.constraint(equalTo: view.leadingAnchor),
            trailingAnchor.constraint(equalTo: view.trailingAnchor),
        ])
        followKeyboard()
    }

    func followKeyboard() {
        guard let view = owningView else { return }
        top?.constant = -max(Keyboard.overlap(with: view) - view.safeAreaInsets.bottom, 0)
    }
}

extension UIView {
    public var keyboardLayoutGuide: UIKeyboardLayoutGuide {
        if let guide = layoutGuides.lazy.compactMap({ $0 as? UIKeyboardLayoutGuide }).first { return guide }
        let guide = UIKeyboardLayoutGuide()
        guide.attach(to: self)
        return guide
    }
}
