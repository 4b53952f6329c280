import QuartzCore

/// What the user's keys do to a text view, and who hears of its changes.
extension UITextView: TextEditingClient, SelectableText {
    var allowsChanges: Bool { isEditable }

    var selectionFrame: CGRect {
        let selection = session.text.selection
        let (start, end) = (caretRect(at: selection.lowerBound), caretRect(at: selection.upperBound))
        let frame = start.union(end)
        return start.minY == end.minY
            ? frame : CGRect(x: bounds.minX, y: frame.minY, width: bounds.width, height: frame.height)
    }

    func allowsReplacing(_ range: NSRange, with text: String) -> Bool {
        isEditable && delegate?.textView(self, shouldChangeTextIn: range, replacementText: text) != false
    }

    func editingDidChange(text isTextChanged: Bool, selection isSelectionChanged: Bool) {
        goalX = nil
        followSelection()
        revealCaretSoon()
        if isSelectionChanged { delegate?.textViewDidChangeSelection(self) }
        if isTextChanged { announce(Self.textDidChangeNotification) { $0.textViewDidChange(self) } }
    }

    func announce(_ name: Notification.Name, tell: (any UITextViewDelegate) -> Void) {
        if let delegate { tell(delegate) }
        NotificationCenter.default.post(name: name, object: self)
    }

    func open(_ url: URL, in range: Range<Int>) {
        let isAllowed = delegate?.textView(
            self, shouldInteractWith: url, in: NSRange(range), interaction: .invokeDefaultAction)
        if isAllowed != false { UIApplication.shared.open(url) }
    }

    /// Returns whether the key was one of those that edit; the others scroll.
    func receiveEditingKey(_ key: Key) -> Bool {
        if key == .escape { return EditMenu.hide() }
        guard isFirstResponder, isEditable else { return false }
        switch key {
        case .tab: insertText("\t")
        case .up, .down: moveCaret(down: key == .down)
        default: return session.receive(key, isRightToLeft: isBarMirrored)
        }
        return true
    }

    /// The caret keeps its place across the line, even by way of lines too short to reach it.
    private func moveCaret(down: Bool) {
        let selection = session.text.selection
        let caret = caretRect(at: down ? selection.upperBound : selection.lowerBound)
        let x = goalX ?? caret.minX
        var target = down ? session.text.length : 0
        // Spacing may lie between the lines, so this looks further until it meets another or the end of the text.
        for y in stride(
            from: down ? caret.maxY : caret.minY,
            to: down ? layout.height + textContainerInset.top : textContainerInset.top,
            by: (down ? 0.5 : -0.5) * caret.height)
        {
            let offset = offset(nearest: CGPoint(x: x, y: y))
            guard caretRect(at: offset).minY != caret.minY else { continue }
            target = offset
            break
        }
        session.change { $0.placeCaret(at: target) }
        goalX = x
    }
}
