/// Fills the room that it is offered, and makes its content from that room's geometry.
public struct GeometryReader<Content: View> {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }
}

extension GeometryReader: View, SingleBoxView {
    public typealias Body = Never

    func makeBox(in node: Node) -> GeometryBox {
        GeometryBox(node: node)
    }

    func update(_ box: GeometryBox, in environment: EnvironmentValues) {
        box.setContent { [content] subtree, proxy in
            subtree.setContent(DeferredView { content(proxy) }, in: environment)
        }
    }
}

/// The geometry of a `GeometryReader`.
public struct GeometryProxy {
    public let size: CGSize
    public let safeAreaInsets: EdgeInsets
    fileprivate let frameInSpace: (CoordinateSpace) -> CGRect

    public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
        frameInSpace(coordinateSpace)
    }
}

final class GeometryBox: Box {
    private struct Watched {
        weak var box: GeometryBox?
    }

    /// The readers whose content depends on where they are, which scrolling changes without any layout.
    private static var watched: [Watched] = []
    private static let installation: Void = FrameLoop.observe(.layout) {
        watched.removeAll { $0.box?.isRetired ?? true }
        for entry in watched {
            entry.box?.checkPosition()
        }
    }

    private lazy var content: ContainerBox<CornerLayout> = ContainerBox(CornerLayout(), showing: makeSubtree())
    private var showContent: (Subtree, GeometryProxy) -> Void = { _, _ in }
    private var shownGeometry: (size: CGSize, insets: UIEdgeInsets)?
    private var framesRead: [CoordinateSpace: CGRect] = [:]
    private var isWatched: Bool = false

    init(node: Node) {
        super.init(node: node)
        content.parent = self
        view.addSubview(content.view)
    }

    override var children: [Box] { [content] }

    func setContent(_ show: @escaping (Subtree, GeometryProxy) -> Void) {
        showContent = show
        if let placement { updateContent(for: placement) }
    }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        Arrangement(size: proposal.replacingUnspecifiedDimensions())
    }

    override func layOut(_ placement: Placement, motion: Motion) {
        if shownGeometry?.size != placement.frame.size || shownGeometry?.insets != placement.safeArea.insets {
            UpdateQueue.apply(Transaction(animation: motion.animation)) { updateContent(for: placement) }
        }
        placeChildren(
            [.init(box: content, proposal: ProposedViewSize(placement.frame.size))], in: placement, motion: motion)
    }

    private func updateContent(for placement: Placement) {
        shownGeometry = (placement.frame.size, placement.safeArea.insets)
        framesRead = [:]
        let proxy = GeometryProxy(
            size: placement.frame.size,
            safeAreaInsets: EdgeInsets(placement.safeArea.insets, isRightToLeft: isRightToLeft),
            frameInSpace: { [weak self] in self?.readFrame(in: $0) ?? .zero })
        showContent(content.subtree, proxy)
    }

    private func readFrame(in space: CoordinateSpace) -> CGRect {
        let frame = currentFrame(in: space)
        guard space != .local else { return frame }
        framesRead[space] = frame
        if !isWatched {
            isWatched = true
            Self.installation
            Self.watched.append(Watched(box: self))
        }
        return frame
    }

    private func currentFrame(in space: CoordinateSpace) -> CGRect {
        view.convert(CGRect(origin: .zero, size: shownGeometry?.size ?? .zero), to: space.view(for: view))
    }

    private func checkPosition() {
        guard let placement, view.window != nil, framesRead.contains(where: { currentFrame(in: $0) != $1 }) else {
            return
        }
        updateContent(for: placement)
    }
}

/// Fills the room, with every child in the top leading corner.
private struct CornerLayout: ContainerLayout {
    var axis: Axis? { nil }

    func arrange(_ children: [Box], for proposal: ProposedViewSize) -> Arrangement {
        Arrangement(
            size: proposal.replacingUnspecifiedDimensions(),
            children: children.map { .init(box: $0, proposal: proposal) })
    }
}
