extension IndexPath {
    public init(row: Int, section: Int) {
        self.init(indexes: [section, row])
    }

    public init(item: Int, section: Int) {
        self.init(indexes: [section, item])
    }

    public var section: Int {
        get { self[checked(0)] }
        set { self[checked(0)] = newValue }
    }

    public var row: Int {
        get { self[checked(1)] }
        set { self[checked(1)] = newValue }
    }

    public var item: Int {
        get { row }
        set { row = newValue }
    }

    private func checked(_ position: Int) -> Int {
        guard position < count else { stop("The index path \(self) needs two indices: a section and a row or item.") }
        return position
    }
}
