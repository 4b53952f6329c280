/// Keeps a view that takes text in step with the `focused` modifiers above it, in both directions.
@MainActor
final class FocusFollower {
    private let responder: UIView
    private weak var box: Box?

    var links: [FocusLink] = [] {
        didSet { followSoon() }
    }

    init(responder: UIView, box: Box) {
        self.responder = responder
        self.box = box
    }

    /// A view gives up the focus only after the next has had its chance to take it, so the keyboard stays.
    func followSoon() {
        guard !links.isEmpty, wantsFocus != responder.isFirstResponder else { return }
        UpdateQueue.afterLayout { [weak self] in
            guard let self, box?.isRetired == false else { return }
            if wantsFocus { responder.becomeFirstResponder() }
            UpdateQueue.afterLayout { if !self.wantsFocus { self.responder.resignFirstResponder() } }
        }
    }

    func editingDidChange(to isEditing: Bool) {
        for link in links {
            link.holder.field = isEditing ? responder : nil
            link.isFocused.wrappedValue = isEditing
        }
    }

    private var wantsFocus: Bool {
        links.contains { $0.isFocused.wrappedValue && ($0.holder.field ?? responder) === responder }
    }
}
