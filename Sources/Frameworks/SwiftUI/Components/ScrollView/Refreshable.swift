/// Loads a screen's content again.
public struct RefreshAction: Sendable {
    fileprivate let action: @Sendable () async -> Void

    public func callAsFunction() async {
        await action()
    }
}

extension EnvironmentValues {
    public fileprivate(set) var refresh: RefreshAction? {
        get { self[TypeKey()] }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    /// Lets a list or a scroll view be pulled down to run an action. A spinner shows until the action returns.
    public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
        environment(\.refresh, RefreshAction(action: action))
    }
}

/// Gives a scroll view a refresh control for as long as there is an action for it.
@MainActor
final class Refresher {
    private let scrollView: UIScrollView

    var action: RefreshAction? {
        didSet {
            guard (action == nil) != (oldValue == nil) else { return }
            scrollView.refreshControl = action == nil ? nil : UIRefreshControl()
            scrollView.refreshControl?.addAction(UIAction { [weak self] _ in self?.refresh() }, for: .valueChanged)
        }
    }

    init(scrollView: UIScrollView) {
        self.scrollView = scrollView
    }

    private func refresh() {
        Task { [action, control = scrollView.refreshControl] in
            await action?()
            control?.endRefreshing()
        }
    }
}
