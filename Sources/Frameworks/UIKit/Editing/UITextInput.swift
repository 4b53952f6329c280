import QuartzCore

/// A place between two characters.
@preconcurrency @MainActor
open class UITextPosition: NSObject {
    /// In UTF-16 units.
    nonisolated let offset: Int

    init(offset: Int) {
        self.offset = offset
    }

    open nonisolated override var hash: Int { offset }
    open nonisolated override func isEqual(_ object: Any?) -> Bool { (object as? UITextPosition)?.offset == offset }
}

/// The text between two positions.
@preconcurrency @MainActor
open class UITextRange: NSObject {
    nonisolated let offsets: Range<Int>

    init(_ offsets: Range<Int>) {
        self.offsets = offsets
    }

    open var start: UITextPosition { UITextPosition(offset: offsets.lowerBound) }
    open var end: UITextPosition { UITextPosition(offset: offsets.upperBound) }
    open var isEmpty: Bool { offsets.isEmpty }

    open nonisolated override var hash: Int { offsets.hashValue }
    open nonisolated override func isEqual(_ object: Any?) -> Bool { (object as? UITextRange)?.offsets == offsets }
}

/// A responder whose text can be read, selected and composed by position.
@preconcurrency @MainActor
public protocol UITextInput: UIKeyInput {
    var selectedTextRange: UITextRange? { get set }
    var markedTextRange: UITextRange? { get }
    var endOfDocument: UITextPosition { get }

    func text(in range: UITextRange) -> String?
    func replace(_ range: UITextRange, withText text: String)
    func setMarkedText(_ markedText: String?, selectedRange: NSRange)
    func unmarkText()
    func caretRect(for position: UITextPosition) -> CGRect
    func closestPosition(to point: CGPoint) -> UITextPosition?
}

extension UITextInput {
    public var beginningOfDocument: UITextPosition { UITextPosition(offset: 0) }

    public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(min(fromPosition.offset, toPosition.offset)..<max(fromPosition.offset, toPosition.offset))
    }

    /// Nil if that lies outside the text.
    public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        let allowed = -position.offset...endOfDocument.offset - position.offset
        return allowed.contains(offset) ? UITextPosition(offset: position.offset + offset) : nil
    }

    public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int {
        toPosition.offset - from.offset
    }
}
