import QuartzCore

extension UITableView {
    public enum Style: Int, Sendable {
        case plain, grouped, insetGrouped
    }

    /// Where in the viewport a row is brought; `none` moves it as little as possible.
    public enum ScrollPosition: Int, Sendable {
        case none, top, middle, bottom
    }

    /// How a row arrives or leaves.
    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle
        case automatic = 100
    }

    /// As a height, lets the item size itself.
    public nonisolated static let automaticDimension: CGFloat = -1
}

extension UITableViewCell {
    public enum CellStyle: Int, Sendable {
        case `default`, value1, value2, subtitle
    }

    public enum SelectionStyle: Int, Sendable {
        case none, blue, gray, `default`
    }

    public enum SeparatorStyle: Int, Sendable {
        case none, singleLine
    }

    public enum EditingStyle: Int, Sendable {
        case none, delete, insert
    }

    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }
}
