import QuartzCore

/// The region of a text view in which its lines are laid out.
@preconcurrency @MainActor
open class NSTextContainer: NSObject {
    weak var textView: UITextView?

    /// The room at each end of a line.
    open var lineFragmentPadding: CGFloat = 5 {
        didSet { textView?.sizeMayHaveChanged() }
    }
}
