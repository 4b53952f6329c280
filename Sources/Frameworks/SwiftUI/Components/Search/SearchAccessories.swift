/// When a search's scope bar appears.
public struct SearchScopeActivation: Sendable {
    public static let automatic: Self = Self(value: .automatic)
    public static let onTextEntry: Self = Self(value: .onTextEntry)
    public static let onSearchPresentation: Self = Self(value: .onSearchActivation)

    let value: UISearchController.ScopeBarActivation
}

struct SearchScopes {
    let choice: Choice
    let activation: SearchScopeActivation
    let options: AnyView
}

/// Scopes and suggestions may be written on either side of `searchable`, so they travel both up and down.
enum SearchScopesKey: FirstValuePreference {
    typealias Wrapped = SearchScopes
}

enum SearchSuggestionsKey: FirstValuePreference {
    typealias Wrapped = AnyView
}

struct SearchAccessories {
    var scopes: SearchScopes?
    var suggestions: AnyView?
}

/// The search that a view is inside.
struct SearchContext: Equatable {
    var isSearching: Bool = false
    weak var coordinator: SearchCoordinator?

    static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.isSearching == rhs.isSearching && lhs.coordinator === rhs.coordinator
    }
}

/// Ends the search that a view is inside, as Cancel does.
@preconcurrency @MainActor
public struct DismissSearchAction {
    private weak var coordinator: SearchCoordinator?

    fileprivate nonisolated init(coordinator: SearchCoordinator?) {
        self.coordinator = coordinator
    }

    public func callAsFunction() {
        coordinator?.controller.isActive = false
    }
}

extension EnvironmentValues {
    var searchAccessories: SearchAccessories {
        get { self[TypeKey()] ?? SearchAccessories() }
        set { self[TypeKey()] = newValue }
    }

    var search: SearchContext {
        get { self[TypeKey()] ?? SearchContext() }
        set { self[TypeKey()] = newValue }
    }

    public var isSearching: Bool { search.isSearching }
    public var dismissSearch: DismissSearchAction { DismissSearchAction(coordinator: search.coordinator) }
}

extension View {
    public func searchScopes(
        _ scope: Binding<some Hashable>, activation: SearchScopeActivation,
        @ViewBuilder _ scopes: () -> some View
    ) -> some View {
        let options = AnyView(scopes())
        return DeferredView {
            let scopes = SearchScopes(choice: Choice(scope), activation: activation, options: options)
            return offering(SearchScopesKey.self, scopes).environment(\.searchAccessories.scopes, scopes)
        }
    }

    public func searchScopes(_ scope: Binding<some Hashable>, @ViewBuilder scopes: () -> some View) -> some View {
        searchScopes(scope, activation: .automatic, scopes)
    }

    /// Shown over the content while the search field has the focus, unless there are none.
    public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
        let suggestions = AnyView(suggestions())
        return offering(SearchSuggestionsKey.self, suggestions).environment(
            \.searchAccessories.suggestions, suggestions)
    }

    /// Makes a suggestion search for `completion` when it is tapped.
    public func searchCompletion(_ completion: String) -> some View {
        SearchCompletion(label: self, completion: completion)
    }
}

private struct SearchCompletion<Label: View>: View {
    let label: Label
    let completion: String
    @Environment(\.search) private var search: SearchContext

    var body: some View {
        Button(action: { search.coordinator?.complete(with: completion) }, label: { label })
    }
}
