import QuartzCore

/// What taps and holds do to a text view: follow a link, place the caret, select, and bring the edit menu.
@MainActor final class SelectionGestures: NSObject, UIGestureRecognizerDelegate {
    static let holdDuration: TimeInterval = 0.5

    private unowned let view: UITextView

    init(view: UITextView) {
        self.view = view
        super.init()
        let hold = UILongPressGestureRecognizer { [weak self] in self?.follow(hold: $0) }
        hold.minimumPressDuration = Self.holdDuration
        for recognizer in [UITapGestureRecognizer { [weak self] in self?.follow(tap: $0) }, hold] {
            recognizer.delegate = self
            view.addGestureRecognizer(recognizer)
        }
    }

    /// A single tap that would do nothing is left to the views around, such as a table's row.
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard view.isSelectable || view.isEditable else { return false }
        guard gestureRecognizer is UITapGestureRecognizer, !view.isEditable, !view.isFirstResponder else { return true }
        return tapCount(of: gestureRecognizer) > 1 || view.link(at: gestureRecognizer.location(in: view)) != nil
    }

    /// A touch that stops the text from scrolling does no more.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        !view.scroller.isInFlight
    }

    private func tapCount(of recognizer: UIGestureRecognizer) -> Int {
        recognizer.trackedTouches.last?.tapCount ?? 1
    }

    private func follow(tap: UIGestureRecognizer) {
        let (point, taps) = (tap.location(in: view), tapCount(of: tap))
        let offset = view.offset(nearest: point)
        guard view.isEditable || taps > 1 else {
            if let link = view.link(at: point) { view.open(link.url, in: link.range) }
            view.resignFirstResponder()
            return
        }
        let selection = view.session.text.selection
        let isOnSelection = view.isFirstResponder && (selection.lowerBound...selection.upperBound).contains(offset)
        if taps > 1 || !isOnSelection {
            select { taps == 1 ? offset..<offset : taps == 2 ? $0.word(at: offset) : $0.paragraph(at: offset) }
        }
        if view.isFirstResponder, taps > 1 || isOnSelection { EditMenu.show(for: view) }
    }

    /// In text that can be edited a held finger carries the caret, and elsewhere it selects the word under it.
    private func follow(hold: UIGestureRecognizer) {
        let offset = view.offset(nearest: hold.location(in: view))
        if hold.state == .began || hold.state == .changed {
            select { view.isEditable ? offset..<offset : $0.word(at: offset) }
        } else if hold.state == .ended, view.isFirstResponder {
            EditMenu.show(for: view)
        }
    }

    private func select(_ range: (String) -> Range<Int>) {
        let wanted = range(view.session.text.string)
        view.session.change { $0.select(wanted) }
        view.becomeFirstResponder()
    }
}

extension String {
    /// The paragraph that holds a UTF-16 offset, without its line break.
    fileprivate func paragraph(at offset: Int) -> Range<Int> {
        let middle = index(atUTF16: offset)
        let start = self[..<middle].lastIndex(where: \.isNewline).map(index(after:)) ?? startIndex
        let end = self[middle...].firstIndex(where: \.isNewline) ?? endIndex
        return start.utf16Offset(in: self)..<end.utf16Offset(in: self)
    }
}
