import QuartzCore

// Swift calls an initialiser through a metatype only if it is `required`, and these two cannot be: apps write
// `override init`. Every designated initialiser has a slot in the class's method table all the same, and a subclass
// that requires it shares that slot. Viewing a registered class as such a subclass therefore calls the app's own
// initialiser. The subclasses are open so that the optimiser cannot assume which class it is calling.

@_spi(Ringo) @MainActor open class _RegisteredCell: UITableViewCell {
    public required override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }
}

@_spi(Ringo) @MainActor open class _RegisteredHeaderFooter: UITableViewHeaderFooterView {
    public required override init(reuseIdentifier: String?) {
        super.init(reuseIdentifier: reuseIdentifier)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }
}

extension UITableViewCell {
    static func instantiate(reuseIdentifier: String) -> UITableViewCell {
        unsafeBitCast(self, to: _RegisteredCell.Type.self).init(style: .default, reuseIdentifier: reuseIdentifier)
    }
}

extension UITableViewHeaderFooterView {
    static func instantiate(reuseIdentifier: String) -> UITableViewHeaderFooterView {
        unsafeBitCast(self, to: _RegisteredHeaderFooter.Type.self).init(reuseIdentifier: reuseIdentifier)
    }
}
