/// A root screen, and the screens that have been pushed over it.
public struct NavigationStack<Data, Root: View>: View {
    private let root: Root
    private let path: Binding<[AnyHashable]>?
    @State private var ownPath: [AnyHashable] = []

    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.root = root()
        path = nil
    }

    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.root = root()
        self.path = path.values
    }

    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
        self.root = root()
        self.path = Binding(
            get: { path.wrappedValue.map { $0 as AnyHashable } },
            set: { values in
                let elements = values.compactMap { $0.base as? Data.Element }
                guard elements.count == values.count else {
                    return Log.warning(
                        "A NavigationLink's value cannot go into a path of \(Data.Element.self), so it does nothing.")
                }
                path.wrappedValue = Data(elements)
            })
    }

    public var body: some View {
        let path = path ?? $ownPath
        NavigationContainer(root: root, values: path.wrappedValue, path: path)
    }
}

/// The form of navigation stack from before iOS 16.
public struct NavigationView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View {
        NavigationStack { ContainerView(layout: FirstViewLayout(), content: content) }
    }
}

/// Views after the first are for the other columns of a split view, which a stack does not show.
private struct FirstViewLayout: ContainerLayout {
    var axis: Axis? { .vertical }

    func select(from boxes: [Box]) -> [Box] { Array(boxes.prefix(1)) }

    func arrange(_ children: [Box], for proposal: ProposedViewSize) -> Arrangement {
        StackLayout.column().arrange(children, for: proposal)
    }
}

public protocol NavigationViewStyle {}

public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var stack: Self { Self() }
}

extension View {
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
        if !(style is StackNavigationViewStyle) { Unsupported.warn("NavigationViewStyle other than stack") }
        return self
    }
}

private struct NavigationContainer<Root: View>: SingleBoxView {
    let root: Root
    let values: [AnyHashable]
    let path: Binding<[AnyHashable]>

    func makeBox(in node: Node) -> NavigationBox {
        NavigationBox(node: node)
    }

    func update(_ box: NavigationBox, in environment: EnvironmentValues) {
        box.update(root: root, values: values, path: path, in: environment)
    }
}
