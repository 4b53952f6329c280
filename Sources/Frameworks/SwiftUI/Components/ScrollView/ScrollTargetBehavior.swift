/// Decides where scrolling comes to rest.
@preconcurrency @MainActor
public protocol ScrollTargetBehavior {
    typealias TargetContext = ScrollTargetBehaviorContext

    func updateTarget(_ target: inout ScrollTarget, context: TargetContext)
}

/// The part of the content that a scroll view is heading for.
public struct ScrollTarget {
    public var rect: CGRect
}

/// What a behaviour knows of the scroll that it steers. Positions are measured from the content's top leading corner.
public struct ScrollTargetBehaviorContext {
    /// Where the content was when the drag began.
    public let originalTarget: ScrollTarget
    /// In points a second.
    public let velocity: CGVector
    public let contentSize: CGSize
    public let containerSize: CGSize
    public let axes: Axis.Set
    /// Where the views of the target layout start, along an axis and near a position.
    let viewStarts: @MainActor (Axis, CGFloat) -> [CGFloat]
    let isCompact: Bool
}

extension ScrollTarget {
    /// Moves the target along each axis that scrolls.
    fileprivate mutating func move(along axes: Axis.Set, to position: (Axis, _ proposed: CGFloat) -> CGFloat) {
        if axes.contains(.horizontal) { rect.origin.x = position(.horizontal, rect.minX) }
        if axes.contains(.vertical) { rect.origin.y = position(.vertical, rect.minY) }
    }
}

/// Stops at multiples of the scroll view's own size.
public struct PagingScrollTargetBehavior: ScrollTargetBehavior {
    public init() {}

    public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        target.move(along: context.axes) { axis, proposed in
            let length = max(context.containerSize[axis], 1)
            let page = (context.originalTarget.rect.origin[axis] / length).rounded()
            return min(max((proposed / length).rounded(), page - 1), page + 1) * length
        }
    }
}

/// Stops with a view of the `scrollTargetLayout()` at the leading edge.
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
    /// Whether one flick may travel further than the scroll view is long.
    public struct LimitBehavior: Sendable {
        /// Limited where the width is compact.
        public static let automatic: Self = Self(isLimited: nil)
        public static let always: Self = Self(isLimited: true)
        public static let never: Self = Self(isLimited: false)

        fileprivate let isLimited: Bool?
    }

    private let limit: LimitBehavior

    public init(limitBehavior: LimitBehavior = .automatic) {
        limit = limitBehavior
    }

    public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        target.move(along: context.axes) { axis, proposed in
            let isLimited = limit.isLimited ?? (context.isCompact && axis == .horizontal)
            let reach = isLimited ? context.containerSize[axis] : .infinity
            let start = context.originalTarget.rect.origin[axis]
            let wanted = min(max(proposed, start - reach), start + reach)
            let end = max(0, context.contentSize[axis] - context.containerSize[axis])
            let starts = context.viewStarts(axis, wanted)
            guard !starts.isEmpty else { return proposed }
            let stops = starts.map { min($0, end) } + (wanted <= 0 ? [0] : wanted >= end ? [end] : [])
            return stops.min { abs($0 - wanted) < abs($1 - wanted) } ?? proposed
        }
    }
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
    public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
    public static var viewAligned: Self { Self() }

    public static func viewAligned(limitBehavior: Self.LimitBehavior) -> Self {
        Self(limitBehavior: limitBehavior)
    }
}

/// What the modifiers above a scroll view say of the views that it stops at.
struct ScrollTargeting {
    /// The app's record of the view that is scrolled to.
    struct Position {
        let identifier: AnyHashable?
        let anchor: UnitPoint?
        let report: (AnyHashable) -> Void
    }

    var behavior: (any ScrollTargetBehavior)?
    var position: Position?
}

extension EnvironmentValues {
    var scrollTargeting: ScrollTargeting {
        get { self[TypeKey()] ?? ScrollTargeting() }
        set { self[TypeKey()] = newValue }
    }
}

enum ScrollTargetLayoutTrait: TraitKey {
    typealias Value = Bool
}

extension View {
    public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
        environment(\.scrollTargeting.behavior, behavior)
    }

    /// Marks the stack or grid whose views a scroll view aligns to and reports.
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
        trait(ScrollTargetLayoutTrait.self, isEnabled)
    }

    /// Follows the view of the target layout that is at `anchor`. Setting the binding scrolls there.
    public func scrollPosition<Identifier: Hashable>(id: Binding<Identifier?>, anchor: UnitPoint? = nil) -> some View {
        DeferredView {
            let position = ScrollTargeting.Position(
                identifier: id.wrappedValue.map { $0 as AnyHashable }, anchor: anchor
            ) {
                if let identifier = $0.base as? Identifier { id.wrappedValue = identifier }
            }
            return environment(\.scrollTargeting.position, position)
        }
    }
}
