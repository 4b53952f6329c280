import QuartzCore

/// Follows and governs the editing of a text field.
@preconcurrency @MainActor
public protocol UITextFieldDelegate: AnyObject {
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    func textFieldDidBeginEditing(_ textField: UITextField)
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
    func textFieldDidEndEditing(_ textField: UITextField)
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    func textFieldDidChangeSelection(_ textField: UITextField)
    func textFieldShouldClear(_ textField: UITextField) -> Bool
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { true }
    public func textFieldDidBeginEditing(_ textField: UITextField) {}
    public func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { true }
    public func textFieldDidEndEditing(_ textField: UITextField) {}

    public func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason) {
        textFieldDidEndEditing(textField)
    }

    public func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool { true }

    public func textFieldDidChangeSelection(_ textField: UITextField) {}
    public func textFieldShouldClear(_ textField: UITextField) -> Bool { true }
    public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

extension UITextField {
    public enum BorderStyle: Int, Sendable {
        case none, line, bezel, roundedRect
    }

    /// When a view at the side of the text shows.
    public enum ViewMode: Int, Sendable {
        case never, whileEditing, unlessEditing, always

        func shows(isEditing: Bool) -> Bool {
            self == .always || self == (isEditing ? .whileEditing : .unlessEditing)
        }
    }

    public enum DidEndEditingReason: Int, Sendable {
        case committed
    }

    public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidBeginEditingNotification")
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextFieldTextDidChangeNotification")
    public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidEndEditingNotification")
}
