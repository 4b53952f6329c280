import QuartzCore

/// The sections and items of a list at one moment, each named by a unique identifier.
@preconcurrency
public struct NSDiffableDataSourceSnapshot<
    SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: Sendable {
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    public private(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
    public private(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []
    public private(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []
    private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    /// Each item's section, and its index there.
    private var places: [ItemIdentifierType: (section: SectionIdentifierType, index: Int)] = [:]
    private var sectionIndices: [SectionIdentifierType: Int] = [:]

    public init() {}

    // MARK: Reading

    public var numberOfItems: Int { places.count }
    public var numberOfSections: Int { sectionIdentifiers.count }
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap { items[$0] ?? [] } }

    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: identifier).count
    }

    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        guard let items = items[identifier] else { stop("The snapshot has no section \(identifier).") }
        return items
    }

    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        places[identifier]?.section
    }

    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
        sectionIndices[identifier]
    }

    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
        guard let indexPath = indexPath(of: identifier) else { return nil }
        return sectionIdentifiers[..<indexPath.section].reduce(indexPath.row) { $0 + numberOfItems(inSection: $1) }
    }

    func indexPath(of identifier: ItemIdentifierType) -> IndexPath? {
        guard let place = places[identifier], let section = sectionIndices[place.section] else { return nil }
        return IndexPath(row: place.index, section: section)
    }

    func section(at index: Int) -> SectionIdentifierType? {
        sectionIdentifiers.indices.contains(index) ? sectionIdentifiers[index] : nil
    }

    func item(at indexPath: IndexPath) -> ItemIdentifierType? {
        guard let section = section(at: indexPath.section), let items = items[section],
            items.indices.contains(indexPath.row)
        else { return nil }
        return items[indexPath.row]
    }

    // MARK: Items

    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
            stop("Items cannot be appended to a snapshot that has no sections.")
        }
        removeForInsertion(identifiers)
        insert(identifiers, in: section, at: numberOfItems(inSection: section))
    }

    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) {
        removeForInsertion(identifiers)
        let place = place(of: beforeIdentifier)
        insert(identifiers, in: place.section, at: place.index)
    }

    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    {
        removeForInsertion(identifiers)
        let place = place(of: afterIdentifier)
        insert(identifiers, in: place.section, at: place.index + 1)
    }

    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        require([identifier])
        insertItems([identifier], beforeItem: toIdentifier)
    }

    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        require([identifier])
        insertItems([identifier], afterItem: toIdentifier)
    }

    public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
        let sections = Set(identifiers.compactMap { places.removeValue(forKey: $0)?.section })
        for section in sections {
            items[section] = items[section]?.filter { places[$0] != nil }
            renumberItems(in: section, from: 0)
        }
    }

    public mutating func deleteAllItems() {
        self = Self()
    }

    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        require(identifiers)
        reloadedItemIdentifiers += identifiers
    }

    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
        require(identifiers)
        reconfiguredItemIdentifiers += identifiers
    }

    // MARK: Sections

    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        insert(sections: identifiers, at: numberOfSections)
    }

    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) {
        insert(sections: identifiers, at: index(of: toIdentifier))
    }

    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) {
        insert(sections: identifiers, at: index(of: toIdentifier) + 1)
    }

    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) {
        move(section: identifier, toGap: index(of: toIdentifier))
    }

    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) {
        move(section: identifier, toGap: index(of: toIdentifier) + 1)
    }

    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers {
            for item in items.removeValue(forKey: section) ?? [] { places[item] = nil }
            sectionIndices[section] = nil
        }
        sectionIdentifiers = sectionIdentifiers.filter { items[$0] != nil }
        renumberSections(from: 0)
    }

    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers { _ = index(of: section) }
        reloadedSectionIdentifiers += identifiers
    }

    // MARK: Bookkeeping

    /// Requests to reload hold for one application of the snapshot only.
    mutating func forgetReloads() {
        reloadedSectionIdentifiers = []
        reloadedItemIdentifiers = []
        reconfiguredItemIdentifiers = []
    }

    /// Adding an item that is already there moves it, as on iOS; naming one twice is a mistake.
    private mutating func removeForInsertion(_ identifiers: [ItemIdentifierType]) {
        var seen = Set<ItemIdentifierType>(minimumCapacity: identifiers.count)
        for identifier in identifiers where !seen.insert(identifier).inserted {
            stop("A snapshot's item identifiers must be unique, but \(identifier) was given twice.")
        }
        deleteItems(identifiers)
    }

    private mutating func insert(_ identifiers: [ItemIdentifierType], in section: SectionIdentifierType, at index: Int)
    {
        items[section]?.insert(contentsOf: identifiers, at: index)
        renumberItems(in: section, from: index)
    }

    private mutating func insert(sections: [SectionIdentifierType], at index: Int) {
        for section in sections where items.updateValue([], forKey: section) != nil {
            stop("A snapshot's section identifiers must be unique, but \(section) was given twice.")
        }
        sectionIdentifiers.insert(contentsOf: sections, at: index)
        renumberSections(from: index)
    }

    private mutating func move(section: SectionIdentifierType, toGap gap: Int) {
        let source = index(of: section)
        sectionIdentifiers.remove(at: source)
        sectionIdentifiers.insert(section, at: gap > source ? gap - 1 : gap)
        renumberSections(from: 0)
    }

    private mutating func renumberItems(in section: SectionIdentifierType, from start: Int) {
        let items = itemIdentifiers(inSection: section)
        for index in start..<items.count { places[items[index]] = (section, index) }
    }

    private mutating func renumberSections(from start: Int) {
        for index in start..<numberOfSections { sectionIndices[sectionIdentifiers[index]] = index }
    }

    private func require(_ identifiers: [ItemIdentifierType]) {
        for identifier in identifiers { _ = place(of: identifier) }
    }

    private func place(of identifier: ItemIdentifierType) -> (section: SectionIdentifierType, index: Int) {
        guard let place = places[identifier] else { stop("The snapshot has no item \(identifier).") }
        return place
    }

    private func index(of section: SectionIdentifierType) -> Int {
        guard let index = sectionIndices[section] else { stop("The snapshot has no section \(section).") }
        return index
    }
}
