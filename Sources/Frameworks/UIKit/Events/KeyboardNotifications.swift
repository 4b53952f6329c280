import QuartzCore

/// Posted as the on-screen keyboard comes and goes.
extension UIResponder {
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
}
