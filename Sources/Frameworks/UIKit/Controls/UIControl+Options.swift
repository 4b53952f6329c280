extension UIControl {
    /// The things that can happen to a control.
    public struct Event: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let touchDown: Event = Event(rawValue: 1 << 0)
        public static let touchDownRepeat: Event = Event(rawValue: 1 << 1)
        public static let touchDragInside: Event = Event(rawValue: 1 << 2)
        public static let touchDragOutside: Event = Event(rawValue: 1 << 3)
        public static let touchDragEnter: Event = Event(rawValue: 1 << 4)
        public static let touchDragExit: Event = Event(rawValue: 1 << 5)
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
        public static let touchCancel: Event = Event(rawValue: 1 << 8)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        public static let menuActionTriggered: Event = Event(rawValue: 1 << 14)
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        public static let allTouchEvents: Event = Event(rawValue: 0x0000_0FFF)
        public static let allEditingEvents: Event = Event(rawValue: 0x000F_0000)
        public static let allEvents: Event = Event(rawValue: 0xFFFF_FFFF)
    }

    /// The states that a control can be in, several at once.
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let normal: State = []
        public static let highlighted: State = State(rawValue: 1 << 0)
        public static let disabled: State = State(rawValue: 1 << 1)
        public static let selected: State = State(rawValue: 1 << 2)
        public static let focused: State = State(rawValue: 1 << 3)
    }

    /// Where a control's content stands between its sides.
    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }

    /// Where a control's content stands between its top and its bottom.
    public enum ContentVerticalAlignment: Int, Sendable {
        case center, top, bottom, fill
    }
}
