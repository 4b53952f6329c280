import QuartzCore

/// Finding items and scrolling to them.
extension UICollectionView {
    public enum ScrollDirection: Int, Sendable {
        case vertical, horizontal

        var axis: ScrollAxis { self == .vertical ? .vertical : .horizontal }
    }

    /// Where in the viewport an item should end up. Along an axis with no position, it is only brought into view.
    public struct ScrollPosition: OptionSet, Sendable {
        public static let top: ScrollPosition = ScrollPosition(rawValue: 1 << 0)
        public static let centeredVertically: ScrollPosition = ScrollPosition(rawValue: 1 << 1)
        public static let bottom: ScrollPosition = ScrollPosition(rawValue: 1 << 2)
        public static let left: ScrollPosition = ScrollPosition(rawValue: 1 << 3)
        public static let centeredHorizontally: ScrollPosition = ScrollPosition(rawValue: 1 << 4)
        public static let right: ScrollPosition = ScrollPosition(rawValue: 1 << 5)

        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }
    }

    func require(_ item: TableItem, toBeAbleTo action: String) {
        guard let problem = tiler.structure.problem(with: item) else { return }
        stop("A collection view cannot \(action), because \(Self.reworded(problem)).")
    }

    /// Collections share their bookkeeping with tables, whose complaints speak of rows.
    static func reworded(_ problem: String) -> String {
        problem.replacingOccurrences(of: "row", with: "item").replacingOccurrences(of: "table", with: "collection view")
    }

    func item(at point: CGPoint) -> IndexPath? {
        guard tiler.prepareLayout() else { return nil }
        let nearby = layout.layoutAttributesForElements(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)))
        let hits = (nearby ?? []).filter {
            $0.representedElementCategory == .cell && !$0.isHidden && carousels.visibleFrame(of: $0).contains(point)
        }
        return hits.max { $0.zIndex < $1.zIndex }?.indexPath
    }

    func scroll(toItemAt indexPath: IndexPath, position: ScrollPosition, animated: Bool) {
        superview?.layoutIfNeeded()
        scroll(animated: animated) { [unowned self] in
            guard let attributes = layoutAttributesForItem(at: indexPath) else { return contentOffset }
            var offset = offset(showing: attributes.frame, at: position)
            if let carousel = attributes.carousel { offset[carousel.axis] = contentOffset[carousel.axis] }
            return offset
        }
        if let attributes = layoutAttributesForItem(at: indexPath) {
            carousels.reveal(attributes, at: position, animated: animated)
        }
    }
}

extension UIScrollView {
    func offset(showing frame: CGRect, at position: UICollectionView.ScrollPosition) -> CGPoint {
        let area = unobscuredBounds.offsetBy(dx: -contentOffset.x, dy: -contentOffset.y)
        var offset = offset(revealing: frame)
        if position.contains(.top) { offset.y = self.offset(puttingAtTop: frame.minY) }
        if position.contains(.centeredVertically) { offset.y = frame.midY - area.midY }
        if position.contains(.bottom) { offset.y = frame.maxY - area.maxY }
        if position.contains(.left) { offset.x = frame.minX - area.minX }
        if position.contains(.centeredHorizontally) { offset.x = frame.midX - area.midX }
        if position.contains(.right) { offset.x = frame.maxX - area.maxX }
        return clampedOffset(offset)
    }
}
