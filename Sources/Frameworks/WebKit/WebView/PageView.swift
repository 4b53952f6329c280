import RingoWebChannel
import UIKit

/// The document, inside a web view's scroll view. Only the part in view is drawn: the engine's viewport follows the
/// scroll view, and each picture is placed where in the document it was taken.
@MainActor final class PageView: UIView, ScrollObserver {
    /// In points. At three pixels to each, X11 and Cairo allow little more.
    private static let longestSide: CGFloat = 8192

    /// The room that is left above and below a field when it is scrolled into view.
    private static let revealMargin: CGFloat = 11

    private let page: RemotePage
    private weak var scrollView: UIScrollView?
    private let picture: UIView = UIView()
    private let items: PageItemsView = PageItemsView()
    private let field: PageFieldView
    private var documentSize: CGSize = .zero
    /// Where the engine's viewport is, or has been told to go.
    private var position: CGPoint = .zero
    private var isAdoptingLayout: Bool = false
    /// A page that focuses a field by itself does not bring up the keyboard.
    private var hasBeenTapped: Bool = false
    /// Fills the space around the document with the colour at its corner.
    let surround: UIView = UIView()
    private(set) var viewport: CGSize = CGSize(width: 1, height: 1)
    /// Whether the page's next move is back to where the scroll view once was.
    var isRestoringPosition: Bool = false {
        didSet { hasBeenTapped = false }
    }

    init(page: RemotePage, scrollView: UIScrollView) {
        self.page = page
        self.scrollView = scrollView
        field = PageFieldView(page: page)
        super.init(frame: .zero)
        surround.backgroundColor = .systemBackground
        picture.isUserInteractionEnabled = false
        for view in [picture, field, items] {
            addSubview(view)
        }
        addGestureRecognizer(UITapGestureRecognizer { [weak self] in self?.tap(at: $0.location(in: self)) })
        scrollView.addScrollObserver(self)
        scrollPositionDidChange(in: scrollView)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    // MARK: From the engine

    func show(_ image: CGImage, at origin: CGPoint, scale: CGFloat) {
        let size = CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale)
        let corner = image.pixel(x: image.width - 1, y: 0)
        UIView.performWithoutAnimation {
            picture.layer.contents = image
            picture.frame = CGRect(origin: origin, size: size)
        }
        if origin.y == 0 {
            surround.backgroundColor = UIColor(
                red: CGFloat(corner.red) / 255, green: CGFloat(corner.green) / 255, blue: CGFloat(corner.blue) / 255,
                alpha: 1)
        }
    }

    func adopt(_ layout: PageLayout) {
        guard let scrollView else { return }
        isAdoptingLayout = true
        documentSize = layout.size
        updateContentSize()
        if layout.hasMoved {
            position = layout.position
            if !scrollView.isTracking { scrollView.setContentOffset(offset(showing: position), animated: false) }
        }
        isAdoptingLayout = false
        scrollPositionDidChange(in: scrollView)
        if let found = layout.items { items.show(found) }
        field.follow(layout.field, mayBeginEditing: hasBeenTapped)
    }

    func clear() {
        picture.layer.contents = nil
        items.show([])
        field.follow(nil, mayBeginEditing: false)
    }

    // MARK: Following the scroll view

    func scrollPositionDidChange(in scrollView: UIScrollView) {
        guard !isAdoptingLayout else { return }
        let inset = scrollView.adjustedContentInset
        let size = CGSize(
            width: Self.side(scrollView.bounds.width - inset.left - inset.right),
            height: Self.side(scrollView.bounds.height))
        if size != viewport {
            viewport = size
            page.send(.resize(size))
            updateContentSize()
        }
        let offset = scrollView.contentOffset
        let target = CGPoint(
            x: max(min(offset.x + inset.left, documentSize.width - size.width), 0).rounded(.down),
            y: max(min(offset.y, documentSize.height - size.height), 0).rounded(.down))
        if target != position {
            position = target
            page.send(.scroll(to: target))
        }
    }

    /// Leaves room for the end of the document to scroll clear of the keyboard.
    func updateContentSize() {
        guard let scrollView else { return }
        let size = CGSize(
            width: max(documentSize.width, viewport.width), height: max(documentSize.height, viewport.height))
        bounds.size = size
        center = CGPoint(x: size.width / 2, y: size.height / 2)
        items.frame = bounds
        scrollView.contentSize = CGSize(width: documentSize.width, height: documentSize.height + coveredHeight)
    }

    func revealField() {
        guard field.isFirstResponder else { return }
        var area = field.frame.insetBy(dx: 0, dy: -Self.revealMargin)
        area.size.height += coveredHeight
        scrollView?.scrollRectToVisible(area, animated: true)
    }

    /// How much the keyboard hides that the scroll view's inset does not allow for.
    private var coveredHeight: CGFloat {
        scrollView.map { max(Keyboard.overlap(with: $0) - $0.adjustedContentInset.bottom, 0) } ?? 0
    }

    private static func side(_ length: CGFloat) -> CGFloat {
        length.isNaN ? 1 : min(max(length.rounded(.up), 1), longestSide)
    }

    /// A place that the page scrolls to belongs below the top bar, not under it.
    private func offset(showing position: CGPoint) -> CGPoint {
        let inset = scrollView?.adjustedContentInset ?? .zero
        let isAtEnd = position.y >= documentSize.height - viewport.height
        let shift = position.y == 0 ? -inset.top : isAtEnd ? inset.bottom : isRestoringPosition ? 0 : -inset.top
        return CGPoint(x: position.x - inset.left, y: position.y + shift)
    }

    private func tap(at point: CGPoint) {
        isRestoringPosition = false
        hasBeenTapped = true
        page.send(.tap(at: CGPoint(x: point.x - position.x, y: point.y - position.y)))
    }
}
