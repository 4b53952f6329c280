import SwiftUI
import TestSupport
import Testing

@MainActor
struct HostingTests {
    struct SwitchView: UIViewRepresentable {
        @Binding var isOn: Bool
        let journal: Journal

        func makeCoordinator() -> Journal { journal }

        func makeUIView(context: Context) -> UISwitch {
            let control = UISwitch()
            control.accessibilityLabel = "Switch"
            control.addAction(UIAction { [weak control] _ in isOn = control?.isOn ?? false }, for: .valueChanged)
            return control
        }

        func updateUIView(_ control: UISwitch, context: Context) {
            control.isOn = isOn
            context.coordinator.note("update \(isOn)")
        }

        static func dismantleUIView(_ control: UISwitch, coordinator: Journal) { coordinator.note("dismantle") }
    }

    @Test func aUIKitViewIsSizedUpdatedAndDismantled() throws {
        let journal = Journal()
        let app = launch {
            WithState(true) { isShown in
                Button("Hide") { isShown.wrappedValue = false }
                if isShown.wrappedValue { WithState(false) { SwitchView(isOn: $0, journal: journal) } }
            }
        }
        #expect(try isNear(app.frame("Switch").height, 31))
        app.tap("Switch")
        app.tap("Hide")
        #expect(journal.entries == ["update false", "update true", "dismantle"])
    }

    @Test func aControllerBecomesAChildOfTheHost() {
        struct Wrapped: UIViewControllerRepresentable {
            let controller: UIViewController
            func makeUIViewController(context: Context) -> UIViewController { controller }
            func updateUIViewController(_ controller: UIViewController, context: Context) {}
        }
        let controller = UIViewController()
        let app = launch { Wrapped(controller: controller) }
        #expect(controller.parent === app.root)
        #expect(controller.view.bounds.size == CGSize(width: 393, height: 759))
    }

    @Test func aHostingControllerServesAUIKitNavigationStack() {
        let host = UIHostingController(rootView: AnyView(Text("One").navigationTitle("Title")))
        let app = Harness(root: { UINavigationController(rootViewController: host) })
        #expect(app.shows("One") && host.navigationItem.title == "Title")
        host.rootView = AnyView(Text("Two"))
        app.settle()
        #expect(app.shows("Two") && !app.shows("One"))
    }

    @Test func anAppRunsItsSceneWithStateAndPhase() {
        struct Example: App {
            @State private var phases: [ScenePhase] = []
            @Environment(\.scenePhase) private var phase

            var body: some Scene {
                WindowGroup { Text(phases.map { "\($0)" }.joined(separator: " ")) }.onChange(of: phase) {
                    phases.append($1)
                }
            }
        }
        let app = launch { EmptyView() }
        UIApplication.shared.reset()
        Example.launch()
        app.settle()
        app.perform(.home)
        app.perform(.resume)
        #expect(app.shows("background active"))
    }
}
