import QuartzCore

/// A section that scrolls across the direction of its collection.
struct Carousel: Equatable {
    /// How it scrolls.
    struct Behavior: Equatable {
        var definition: NSCollectionLayoutSection
        /// From the start of one group to the start of the next.
        var pitch: CGFloat
    }

    var section: Int
    var axis: ScrollAxis
    /// In the collection's coordinates, as are the frames of its items while it is not scrolled.
    var frame: CGRect
    var contentLength: CGFloat
    var behavior: Behavior
}

/// The scroll views that hold the items of a collection's carousels. Only those on screen have one.
@MainActor final class Carousels {
    private unowned let collection: UICollectionView
    /// By section.
    private(set) var views: [Int: CarouselView] = [:]
    /// How far each carousel that has been shown is scrolled, by section.
    private var offsets: [Int: CGFloat] = [:]

    init(collection: UICollectionView) {
        self.collection = collection
    }

    func offset(of carousel: Carousel) -> CGPoint {
        let furthest = max(carousel.contentLength - carousel.frame.size[carousel.axis], 0)
        let remembered = carousel.axis.point(along: min(offsets[carousel.section] ?? 0, furthest), across: 0)
        return views[carousel.section]?.contentOffset ?? remembered
    }

    /// Where an element is in the collection, allowing for the scrolling of its carousel.
    func visibleFrame(of attributes: UICollectionViewLayoutAttributes) -> CGRect {
        attributes.frame.relative(to: attributes.carousel.map(offset) ?? .zero)
    }

    func view(for carousel: Carousel) -> CarouselView {
        if let view = views[carousel.section] {
            view.show(carousel)
            return view
        }
        let view = CarouselView(frame: carousel.frame)
        view.show(carousel)
        view.contentOffset = offset(of: carousel)
        views[carousel.section] = view
        collection.addSubview(view)
        return view
    }

    /// Lets each carousel's definition restyle its visible items.
    func adjust(_ visible: [UICollectionViewLayoutAttributes]) {
        var seen: Set<Int> = []
        for case let carousel? in visible.map(\.carousel) where seen.insert(carousel.section).inserted {
            carousel.behavior.definition.visibleItemsInvalidationHandler?(
                visible.filter { $0.carousel?.section == carousel.section }, offset(of: carousel),
                LayoutEnvironment(collection: collection, insets: .zero))
        }
    }

    func reveal(
        _ attributes: UICollectionViewLayoutAttributes, at position: UICollectionView.ScrollPosition, animated: Bool
    ) {
        guard let carousel = attributes.carousel else { return }
        let isShown = views[carousel.section] != nil
        let view = view(for: carousel)
        let offset = view.offset(showing: attributes.frame.relative(to: carousel.frame.origin), at: position)
        view.setContentOffset(view.restingOffset(for: offset, in: view), animated: animated && isShown)
    }

    func removeEmptyViews() {
        for (section, view) in views where !view.subviews.contains(where: { $0 is UICollectionReusableView }) {
            offsets[section] = view.carousel.map { view.clampedOffset(view.contentOffset)[$0.axis] }
            views[section] = nil
            view.removeFromSuperview()
        }
    }

    /// Carousels keep their positions as their sections move. Those of deleted sections hand their items back.
    func follow(_ change: TableChange) {
        for (section, view) in views where change.newSection(section) == nil {
            for item in view.subviews where item is UICollectionReusableView {
                item.center = view.convert(item.center, to: collection)
                collection.addSubview(item)
            }
            view.removeFromSuperview()
        }
        views = Self.renumber(views, by: change)
        offsets = Self.renumber(offsets, by: change)
    }

    private static func renumber<Value>(_ values: [Int: Value], by change: TableChange) -> [Int: Value] {
        Dictionary(values.compactMap { section, value in change.newSection(section).map { ($0, value) } }) { first, _ in
            first
        }
    }
}

/// The scroll view of one carousel.
final class CarouselView: UIScrollView, ScrollObserver {
    private(set) var carousel: Carousel?
    private var releaseVelocity: CGPoint?

    func show(_ carousel: Carousel) {
        guard carousel != self.carousel else { return }
        self.carousel = carousel
        let style = carousel.behavior.definition.orthogonalScrollingBehavior
        contentInsetAdjustmentBehavior = .never
        frame = carousel.frame
        contentSize = carousel.frame.size.setting(carousel.axis, to: carousel.contentLength)
        clipsToBounds = false
        scrollsToTop = false
        showsHorizontalScrollIndicator = false
        showsVerticalScrollIndicator = false
        isPagingEnabled = style == .paging
        decelerationRate = style == .groupPaging || style == .groupPagingCentered ? .fast : .normal
        addScrollObserver(self)
    }

    func scrollPositionDidChange(in scrollView: UIScrollView) {
        superview?.setNeedsLayout()
    }

    func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint) {
        releaseVelocity = velocity
    }

    func restingOffset(for proposed: CGPoint, in scrollView: UIScrollView) -> CGPoint {
        defer { releaseVelocity = nil }
        guard let carousel, carousel.behavior.pitch > 0 else { return proposed }
        let (axis, pitch) = (carousel.axis, carousel.behavior.pitch)
        let style = carousel.behavior.definition.orthogonalScrollingBehavior
        guard style != .continuous, style != .paging else { return proposed }
        var rest = (proposed[axis] / pitch).rounded() * pitch
        if style != .continuousGroupLeadingBoundary, let releaseVelocity {
            let paging = Paging(pageLength: pitch, limits: limits(along: axis))
            rest = paging.restingPosition(from: contentOffset[axis], velocity: releaseVelocity[axis])
        }
        return clampedOffset(axis.point(along: rest, across: 0))
    }
}
