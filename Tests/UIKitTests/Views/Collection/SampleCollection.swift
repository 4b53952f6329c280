import TestSupport
import UIKit

func itemPath(_ item: Int, _ section: Int = 0) -> IndexPath { IndexPath(item: item, section: section) }

/// A cell that shows a name, and has a close button when asked for one.
final class NameCell: UICollectionViewCell {
    let label = UILabel()
    var close: (() -> Void)? {
        didSet { button.isHidden = close == nil }
    }
    private(set) lazy var button = UIButton(type: .close, primaryAction: UIAction { [weak self] _ in self?.close?() })

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .systemTeal
        label.numberOfLines = 0
        label.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(label)
        NSLayoutConstraint.activate([
            label.leadingAnchor.constraint(equalTo: contentView.leadingAnchor),
            label.trailingAnchor.constraint(equalTo: contentView.trailingAnchor),
            label.topAnchor.constraint(equalTo: contentView.topAnchor),
            label.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
        ])
        button.frame = CGRect(x: 0, y: 0, width: 30, height: 30)
        contentView.addSubview(button)
    }

    required init?(coder: NSCoder) { nil }
}

final class RedBackdrop: UICollectionReusableView {
    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .red
    }

    required init?(coder: NSCoder) { nil }
}

/// Shows names in sections, from the top left corner of the screen.
final class SampleCollection: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    var sections: [[String]]
    var events: [String] = []
    var sizes: [String: CGSize] = [:]
    var movesItems = false
    var hasCloseButtons = false
    var hasMenus = false

    init(_ sections: [[String]], layout: UICollectionViewLayout) {
        self.sections = sections
        super.init(collectionViewLayout: layout)
        collectionView.contentInsetAdjustmentBehavior = .never
        collectionView.register(NameCell.self, forCellWithReuseIdentifier: "name")
        for kind in [UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter, "badge"] {
            collectionView.register(NameCell.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: "name")
        }
    }

    required init?(coder: NSCoder) { nil }

    static func names(_ count: Int, _ prefix: String = "N") -> [String] { (0..<count).map { "\(prefix)\($0)" } }

    /// Three columns of 100-point squares on a phone, from 100 points down.
    static func squares() -> UICollectionViewFlowLayout {
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 100, height: 100)
        layout.sectionInset.top = 100
        return layout
    }

    func show(on configuration: Configuration = .init()) -> Harness { Harness(configuration) { self } }

    func cell(_ item: Int, _ section: Int = 0) -> NameCell? {
        collectionView.cellForItem(at: itemPath(item, section)) as? NameCell
    }

    override func numberOfSections(in collectionView: UICollectionView) -> Int { sections.count }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        sections[section].count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "name", for: indexPath)
        let name = sections[indexPath.section][indexPath.item]
        (cell as? NameCell)?.label.text = name
        (cell as? NameCell)?.close = nil
        if hasCloseButtons { (cell as? NameCell)?.close = { [unowned self] in remove(name) } }
        return cell
    }

    override func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        let view = collectionView.dequeueReusableSupplementaryView(
            ofKind: kind, withReuseIdentifier: "name", for: indexPath)
        (view as? NameCell)?.label.text =
            kind == "badge" ? "Badge \(indexPath.item)" : "\(kind.suffix(6)) \(indexPath.section)"
        (view as? NameCell)?.close = nil
        return view
    }

    func collectionView(
        _ collectionView: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        sizes[sections[indexPath.section][indexPath.item]] ?? (layout as? UICollectionViewFlowLayout)?.itemSize ?? .zero
    }

    func remove(_ name: String) {
        guard let item = sections[0].firstIndex(of: name) else { return }
        sections[0].remove(at: item)
        collectionView.deleteItems(at: [itemPath(item)])
    }

    override func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        events.append("select \(sections[indexPath.section][indexPath.item])")
    }

    override func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {
        events.append("deselect \(sections[indexPath.section][indexPath.item])")
    }

    override func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        movesItems
    }

    override func collectionView(
        _ collectionView: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath
    ) {
        let name = sections[source.section].remove(at: source.item)
        sections[destination.section].insert(name, at: destination.item)
    }

    override func collectionView(
        _ collectionView: UICollectionView, contextMenuConfigurationForItemAt indexPath: IndexPath, point: CGPoint
    ) -> UIContextMenuConfiguration? {
        guard hasMenus else { return nil }
        let name = sections[0][indexPath.item]
        return UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in
            UIMenu(children: [UIAction(title: "Remove") { [unowned self] _ in remove(name) }])
        }
    }
}

extension Harness {
    /// The frame of the cell, or else the text, with this label.
    func itemFrame(_ label: String) -> CGRect? {
        screen.elements.first { $0.label == label }?.frame
    }

    var cellLabels: [String] { elements(.cell).compactMap(\.label) }
}
