/// An app's entry point.
@preconcurrency @MainActor
public protocol App {
    associatedtype Body: Scene

    @SceneBuilder var body: Body { get }

    init()
}

extension App {
    public static func main() {
        launch()
        System.host.run()
    }

    /// Everything up to the main loop.
    package static func launch() {
        let content = ScenePhaseProvider(content: AppView(app: Self()))
        UIApplication.shared.launch(delegate: ApplicationDelegateRegistry.delegate) { scene in
            let window = UIWindow(windowScene: scene)
            window.rootViewController = UIHostingController(rootView: content)
            window.makeKeyAndVisible()
        }
    }
}

/// Runs an app's body as a view's, so that its state works as a view's does.
private struct AppView<Content: App>: View, PropertyContainer {
    static var containedTypes: [Any.Type] { [Content.self] }

    var app: Content

    var body: some View { app.body.windowContent }
}

private struct ScenePhaseProvider<Content: View>: View {
    let content: Content
    @State private var phase: ScenePhase = .active

    var body: some View {
        content.environment(\.scenePhase, phase)
            .onReceive(NotificationCenter.default.publisher(for: UIApplication.willResignActiveNotification)) { _ in
                phase = .inactive
            }
            .onReceive(NotificationCenter.default.publisher(for: UIApplication.didEnterBackgroundNotification)) { _ in
                phase = .background
            }
            .onReceive(NotificationCenter.default.publisher(for: UIApplication.didBecomeActiveNotification)) { _ in
                phase = .active
            }
    }
}

/// Gives a SwiftUI app a UIKit application delegate.
@propertyWrapper
@preconcurrency @MainActor
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate> {
    public let wrappedValue: DelegateType

    public init(_ delegateType: DelegateType.Type = DelegateType.self) {
        wrappedValue = instantiate(delegateType)
        ApplicationDelegateRegistry.delegate = wrappedValue
    }
}

@MainActor
private enum ApplicationDelegateRegistry {
    static weak var delegate: (any UIApplicationDelegate)?
}
