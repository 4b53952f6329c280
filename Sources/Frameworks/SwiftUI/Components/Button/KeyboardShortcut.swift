/// A key, as a shortcut names it.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    public static let `return`: Self = "\r"
    public static let escape: Self = "\u{1B}"
    public static let space: Self = " "
    public static let tab: Self = "\t"
    public static let delete: Self = "\u{8}"
    public static let upArrow: Self = "\u{F700}"
    public static let downArrow: Self = "\u{F701}"
    public static let leftArrow: Self = "\u{F702}"
    public static let rightArrow: Self = "\u{F703}"

    fileprivate static let keys: [Self: Key] = [
        .return: .return, .escape: .escape, .space: .space, .tab: .tab, .delete: .backspace, .upArrow: .up,
        .downArrow: .down, .leftArrow: .left, .rightArrow: .right,
    ]

    public var character: Character

    public init(_ character: Character) {
        self.character = character
    }

    public init(extendedGraphemeClusterLiteral character: Character) {
        self.character = character
    }
}

public struct EventModifiers: OptionSet, Hashable, Sendable {
    public static let capsLock: Self = Self(rawValue: 1 << 0)
    public static let shift: Self = Self(rawValue: 1 << 1)
    public static let control: Self = Self(rawValue: 1 << 2)
    public static let option: Self = Self(rawValue: 1 << 3)
    public static let command: Self = Self(rawValue: 1 << 4)

    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// The keys that press a button.
public struct KeyboardShortcut: Hashable, Sendable {
    public static let defaultAction: Self = Self(.return, modifiers: [])
    public static let cancelAction: Self = Self(.escape, modifiers: [])

    public var key: KeyEquivalent
    public var modifiers: EventModifiers

    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }

    /// The key that the host sends for this shortcut, if there is one.
    var hostKey: Key? { modifiers.isEmpty ? KeyEquivalent.keys[key] : nil }
}

extension EnvironmentValues {
    public internal(set) var keyboardShortcut: KeyboardShortcut? {
        get { self[TypeKey<KeyboardShortcut>()] }
        set { self[TypeKey<KeyboardShortcut>()] = newValue }
    }
}

extension View {
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        if let shortcut, shortcut.hostKey == nil { Unsupported.warn("keyboardShortcut with a character or modifiers") }
        return environment(\.keyboardShortcut, shortcut)
    }

    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
    }
}
