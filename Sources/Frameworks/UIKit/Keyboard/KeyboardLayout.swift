import QuartzCore

/// What a key does.
enum KeyAction: Hashable {
    case text(String)
    case space, shift, delete, `return`, dismiss
    case plane(KeyboardLayout.Plane, title: String)
    /// Room between keys.
    case gap
}

/// The rows of keys for one type of keyboard.
struct KeyboardLayout: Equatable {
    /// One of the sets of keys between which a keyboard switches.
    enum Plane: Hashable {
        case letters, numbers, symbols
    }

    struct Slot: Equatable {
        let action: KeyAction
        /// As a multiple of the distance between two letters. Nil shares what the rest of the row leaves.
        var width: CGFloat? = 1
    }

    // Measured on iOS 18.
    private static let shiftWidth: CGFloat = 1.28
    private static let cornerKeyWidth: CGFloat = 2.5

    let rows: [[Slot]]
    /// A pad has three columns of large keys.
    let isPad: Bool

    var columns: CGFloat { isPad ? 3 : 10 }

    static func firstPlane(for type: UIKeyboardType, isTablet: Bool) -> Plane {
        type == .numbersAndPunctuation || (isTablet && type.isPad) ? .numbers : .letters
    }

    /// An iPad has no pads: it opens its full keyboard at the numbers.
    init(type: UIKeyboardType, plane: Plane, isTablet: Bool) {
        isPad = type.isPad && !isTablet
        rows =
            isPad
            ? Self.padRows(for: type, plane: plane)
            : Self.upperRows(of: plane) + [Self.bottomRow(for: type, plane: plane, isTablet: isTablet)]
    }

    private static func keys(_ characters: String, width: CGFloat? = 1) -> [Slot] {
        characters.map { Slot(action: .text(String($0)), width: width) }
    }

    private static func upperRows(of plane: Plane) -> [[Slot]] {
        let gap = Slot(action: .gap, width: nil)
        func third(_ first: KeyAction, _ middle: [Slot]) -> [Slot] {
            [Slot(action: first, width: shiftWidth), gap] + middle + [gap, Slot(action: .delete, width: shiftWidth)]
        }
        let punctuation = keys(".,?!'", width: 1.4)
        switch plane {
        case .letters:
            return [keys("qwertyuiop"), [gap] + keys("asdfghjkl") + [gap], third(.shift, keys("zxcvbnm"))]
        case .numbers:
            return [keys("1234567890"), keys("-/:;()$&@\""), third(.plane(.symbols, title: "#+="), punctuation)]
        case .symbols:
            return [keys("[]{}#%^*+="), keys("_\\|~<>€£¥•"), third(.plane(.numbers, title: "123"), punctuation)]
        }
    }

    private static func bottomRow(for type: UIKeyboardType, plane: Plane, isTablet: Bool) -> [Slot] {
        let space = Slot(action: .space, width: nil)
        let middle: [Slot] =
            switch type {
            case .emailAddress: [space] + keys("@.", width: 1.25)
            case .URL: keys("./", width: nil) + [Slot(action: .text(".com"), width: nil)]
            case .twitter: [space] + keys("@#")
            case .webSearch: [space] + keys(".")
            default: [space]
            }
        let other: KeyAction = plane == .letters ? .plane(.numbers, title: "123") : .plane(.letters, title: "ABC")
        let corner = isTablet ? shiftWidth : cornerKeyWidth
        let dismiss = isTablet ? [Slot(action: .dismiss)] : []
        return [Slot(action: other, width: corner)] + middle + [Slot(action: .return, width: corner)] + dismiss
    }

    private static func padRows(for type: UIKeyboardType, plane: Plane) -> [[Slot]] {
        let gap = Slot(action: .gap)
        let delete = Slot(action: .delete)
        if plane == .symbols {
            let back = Slot(action: .plane(.letters, title: "123"))
            let middle = [keys("*") + [gap] + keys("#"), keys(",") + [gap] + keys(";")]
            return [[gap, gap, gap]] + middle + [[back] + keys("+") + [delete]]
        }
        let separator = Locale(identifier: System.currentConfiguration.locale).decimalSeparator ?? "."
        let corner: KeyAction =
            type == .decimalPad ? .text(separator) : type == .phonePad ? .plane(.symbols, title: "+*#") : .gap
        return [keys("123"), keys("456"), keys("789"), [Slot(action: corner)] + keys("0") + [delete]]
    }
}

extension UIKeyboardType {
    fileprivate var isPad: Bool { [.numberPad, .asciiCapableNumberPad, .decimalPad, .phonePad].contains(self) }
}
