/// The nodes that are out of date, and the app's callbacks that wait for the frame's layout.
@MainActor
enum UpdateQueue {
    /// The transaction of the change that is being applied to the graph.
    private(set) static var transaction: Transaction = Transaction()
    /// The transaction that the change began with, before any view altered it for its own content.
    private(set) static var originalTransaction: Transaction = Transaction()

    private static var nodes: [Node] = []
    private static var followUps: [() -> Void] = []
    private static var actions: [() -> Void] = []
    private static var isUpdating: Bool = false

    private static let installation: Void = {
        // The screen lays its windows out in the same phase as the actions run, and has to be first.
        _ = UIScreen.main
        FrameLoop.observe(.update) { runUpdates() }
        FrameLoop.observe(.layout) { runActions() }
    }()

    static func enqueue(_ node: Node, in transaction: Transaction = Transaction.current) {
        guard node.isMounted else { return }
        if node.queuedTransaction == nil { nodes.append(node) }
        if node.queuedTransaction?.animation == nil || transaction.animation != nil {
            node.queuedTransaction = transaction
        }
        requestFrame()
    }

    /// Runs work once the bodies have run, in the present transaction: the moment to collect preferences.
    static func afterUpdate(_ work: @escaping () -> Void) {
        let transaction = transaction
        followUps.append { apply(transaction, work) }
        requestFrame()
    }

    /// Runs a callback of the app's once the frame is laid out, so that what it changes animates from a known place.
    static func afterLayout(_ action: @escaping () -> Void) {
        actions.append(action)
        requestFrame()
    }

    /// Applies a transaction to the views that `body` updates.
    static func scope(_ transaction: Transaction, _ body: () -> Void) {
        let outer = self.transaction
        self.transaction = transaction
        body()
        self.transaction = outer
    }

    /// Makes a change to the graph from outside the queue, as a container does for content that it makes on demand.
    static func apply(_ transaction: Transaction, _ body: () -> Void) {
        let outer = originalTransaction
        originalTransaction = transaction
        scope(transaction, body)
        originalTransaction = outer
    }

    static func runUpdates() {
        guard !isUpdating else { return }
        isUpdating = true
        defer { isUpdating = false }
        // Parents go first, as they may update or remove their children on the way.
        let batch = nodes.sorted { $0.depth < $1.depth }
        nodes = []
        for node in batch where node.isMounted {
            guard let transaction = node.queuedTransaction else { continue }
            node.queuedTransaction = nil
            apply(transaction) { node.refresh() }
        }
        while !followUps.isEmpty {
            let work = followUps
            followUps = []
            for item in work {
                item()
            }
        }
    }

    private static func runActions() {
        let due = actions
        actions = []
        for action in due {
            action()
        }
    }

    private static func requestFrame() {
        installation
        FrameLoop.setNeedsFrame()
    }
}
