import QuartzCore

/// Turns pages by scrolling. It is three pages long, and returns to the middle one whenever a neighbour has arrived.
final class SlidingPages: UIScrollView, PageTurner, ScrollObserver {
    private let pages: PageSequence
    private let spacing: CGFloat
    private var axis: ScrollAxis { pages.axis }
    private var length: CGFloat { bounds.size[axis] }

    var takesInput: Bool {
        get { isScrollEnabled }
        set { isScrollEnabled = newValue }
    }

    init(pages: PageSequence, spacing: CGFloat) {
        self.pages = pages
        self.spacing = spacing
        super.init(frame: .zero)
        isPagingEnabled = true
        scrollsToTop = false
        showsVerticalScrollIndicator = false
        showsHorizontalScrollIndicator = false
        contentInsetAdjustmentBehavior = .never
        addScrollObserver(self)
    }

    required init?(coder: NSCoder) { nil }

    func fill(_ area: CGRect) {
        let wanted = widened(area, by: spacing)
        guard wanted != frame else { return }
        let changesLength = wanted.size[axis] != length
        if changesLength { stop() }
        frame = wanted
        contentSize = widened(CGRect(origin: .zero, size: wanted.size), by: 2 * length).size
        if changesLength { rest() }
        placePages()
    }

    func placePages() {
        place(pages.currentHolder, inSlot: 1)
        if let turn = pages.turn { place(pages.arrivingHolder, inSlot: 1 + side(of: turn.direction)) }
    }

    func animateTurn() {
        guard let turn = pages.turn else { return }
        isUserInteractionEnabled = false
        scroll(animated: true) { [unowned self] in offset(ofSlot: 1 + side(of: turn.direction)) }
    }

    func stop() {
        if isDragging {
            isScrollEnabled = false
            isScrollEnabled = true
        }
        rest()
        if let turn = pages.turn { pages.finish(completed: !turn.isByGesture, finished: false) }
    }

    override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        placePages()
    }

    func scrollPositionDidChange(in scrollView: UIScrollView) {
        setNeedsLayout()
    }

    func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint) {
        setNeedsLayout()
    }

    /// The scroll is followed here, once a frame, and not from inside the scroller while it is moving the content.
    override func layoutSubviews() {
        super.layoutSubviews()
        let shift = contentOffset[axis] - length
        guard length > 0 else { return }
        if let turn = pages.turn, shift * side(of: turn.direction) > length - pixelLength {
            arrive(from: side(of: turn.direction))
        } else if pages.turn?.isByGesture == false {
            return
        } else if abs(shift) >= pixelLength {
            reveal(shift * pages.forwardSign > 0 ? .forward : .reverse)
        } else if !isDragging, pages.turn != nil || contentInset != .zero {
            rest()
            pages.finish(completed: false)
        }
    }

    private func arrive(from side: CGFloat) {
        if isDragging {
            contentInset = .zero
            contentOffset[axis] -= side * length
        } else {
            rest()
        }
        pages.finish(completed: true)
    }

    /// Brings in the neighbour, or where there is none closes that side, so that the scroll meets an edge.
    private func reveal(_ direction: PageSequence.Direction) {
        let isAtStart = side(of: direction) < 0
        let edge: WritableKeyPath<UIEdgeInsets, CGFloat> =
            axis == .horizontal ? (isAtStart ? \.left : \.right) : (isAtStart ? \.top : \.bottom)
        guard pages.turn?.direction != direction else { return }
        pages.finish(completed: false)
        guard pages.turn == nil, contentInset[keyPath: edge] == 0 else { return }
        if !pages.beginGesture(direction, in: self), contentOffset[axis] != length {
            contentInset[keyPath: edge] = -length
        }
    }

    private func rest() {
        isUserInteractionEnabled = true
        contentInset = .zero
        setContentOffset(offset(ofSlot: 1), animated: false)
    }

    private func place(_ holder: UIView?, inSlot slot: CGFloat) {
        holder?.frame = widened(CGRect(origin: offset(ofSlot: slot), size: bounds.size), by: -spacing)
        // A page keeps the insets that it has at rest, wherever it has slid to.
        holder?.imposeSafeAreaInsets(safeAreaInsets)
    }

    private func side(of direction: PageSequence.Direction) -> CGFloat {
        direction == .forward ? pages.forwardSign : -pages.forwardSign
    }

    private func offset(ofSlot slot: CGFloat) -> CGPoint {
        axis == .horizontal ? CGPoint(x: slot * length, y: 0) : CGPoint(x: 0, y: slot * length)
    }

    private func widened(_ rect: CGRect, by amount: CGFloat) -> CGRect {
        let half = -max(amount, -rect.size[axis]) / 2
        return axis == .horizontal ? rect.insetBy(dx: half, dy: 0) : rect.insetBy(dx: 0, dy: half)
    }
}
