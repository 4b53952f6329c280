import QuartzCore

/// An item of a table that is on screen.
@MainActor struct Tile {
    var item: TableItem
    /// Nil for the gap that stands in for a missing header or footer.
    var view: UIView?
    /// Nil until measured, and again when something may have changed it.
    var height: CGFloat?
    /// The part of the height that lies above the view.
    var topPadding: CGFloat = 0

    /// Nil for a header or footer, even where the app uses a cell as one.
    var cell: UITableViewCell? { item.slot == .header || item.slot == .footer ? nil : view as? UITableViewCell }
}

/// The depths of a table's subviews. Their order in `subviews` is kept for reading order instead.
enum TableLayer {
    static let background: CGFloat = -2
    static let fading: CGFloat = -1
    static let pinned: CGFloat = 1
    static let lifted: CGFloat = 2
    static let index: CGFloat = 3
}
