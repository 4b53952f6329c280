import TestSupport
import Testing

@testable import UIKit

@MainActor private var log: [String] = []

private final class PlainAppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        log.append("launch")
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = UIViewController()
        window?.makeKeyAndVisible()
        return true
    }

    func applicationDidBecomeActive(_ application: UIApplication) { log.append("active") }
    func applicationWillResignActive(_ application: UIApplication) { log.append("inactive") }
    func applicationDidEnterBackground(_ application: UIApplication) { log.append("background") }
    func applicationWillEnterForeground(_ application: UIApplication) { log.append("foreground") }
}

private final class SceneAppDelegate: UIResponder, UIApplicationDelegate {
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: connectingSceneSession.role)
        configuration.delegateClass = ManifestSceneDelegate.self
        return configuration
    }

    func applicationDidBecomeActive(_ application: UIApplication) { log.append("app active") }
}

final class ManifestSceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    let greeting = "connect"

    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        log.append(greeting)
        window = (scene as? UIWindowScene).map(UIWindow.init(windowScene:))
        window?.rootViewController = UIViewController()
        window?.makeKeyAndVisible()
    }

    func sceneWillEnterForeground(_ scene: UIScene) { log.append("foreground") }
    func sceneDidBecomeActive(_ scene: UIScene) { log.append("active") }
    func sceneWillResignActive(_ scene: UIScene) { log.append("inactive") }
    func sceneDidEnterBackground(_ scene: UIScene) { log.append("background") }
}

@MainActor
struct LifeCycleTests {
    let app = UIApplication.shared

    init() {
        app.reset()
        MainLoop.reset()
        System.configuration = Configuration()
        log = []
    }

    @Test func anAppWithoutScenesHearsOfEachChangeOnce() {
        let delegate = instantiate(PlainAppDelegate.self)
        app.launch(delegate: delegate, sceneContent: nil)
        #expect(app.keyWindow === delegate.window)
        app.enterBackground()
        app.enterBackground()
        #expect(app.applicationState == .background)
        app.enterForeground()
        #expect(log == ["launch", "active", "inactive", "background", "foreground", "active"])
    }

    @Test func aSceneDelegateHearsInPlaceOfTheAppDelegate() throws {
        app.launch(delegate: SceneAppDelegate(), sceneContent: nil)
        app.enterBackground()
        #expect(log == ["connect", "foreground", "active", "inactive", "background"])
        let scene = try #require(app.connectedScenes.first as? UIWindowScene)
        #expect(scene.activationState == .background)
        #expect(scene.windows.map(\.frame) == [CGRect(x: 0, y: 0, width: 393, height: 852)])
    }

    @Test func notificationsGoOutEvenWithASceneDelegate() {
        app.launch(delegate: SceneAppDelegate(), sceneContent: nil)
        let observer = NotificationCenter.default.addObserver(
            forName: UIApplication.didEnterBackgroundNotification, object: nil, queue: nil
        ) { _ in
            MainActor.assumeIsolated { log.append("notified") }
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        app.enterBackground()
        #expect(log.last == "notified")
    }

    @Test func theManifestNamesTheSceneDelegateAndAWrongNameIsReported() {
        let entries = [
            ["UISceneConfigurationName": "Default", "UISceneDelegateClassName": "UIKitTests.ManifestSceneDelegate"],
            ["UISceneConfigurationName": "Broken", "UISceneDelegateClassName": "UIKitTests.Missing"],
        ]
        let manifest = SceneManifest(info: [
            "UIApplicationSceneManifest": ["UISceneConfigurations": ["UIWindowSceneSessionRoleApplication": entries]]
        ])
        #expect(manifest.delegateClass(forConfiguration: nil, role: .windowApplication) == ManifestSceneDelegate.self)
        let warnings = Log.capture { _ = manifest.delegateClass(forConfiguration: "Broken", role: .windowApplication) }
        #expect(warnings.first?.contains("UIKitTests.Missing") == true)
    }

    @Test func windowsStackByLevelAndTheKeyWindowPassesOnWhenHidden() {
        let harness = Harness { UIViewController() }
        let overlay = UIWindow()
        overlay.windowLevel = .normal + 1
        overlay.makeKeyAndVisible()
        harness.window.makeKeyAndVisible()
        #expect(app.windows == [harness.window, overlay])
        #expect(UIScreen.main.hitTest(CGPoint(x: 100, y: 300), with: nil) === overlay)
        overlay.makeKey()
        overlay.isHidden = true
        #expect(harness.window.isKeyWindow)
    }

    @Test func openingAURLIsAnEffect() throws {
        let harness = Harness { UIViewController() }
        let url = try #require(URL(string: "https://example.com"))
        app.open(url)
        #expect(harness.effects == [.openURL(url)])
    }

    @Test func copyingIsAnEffect() {
        let harness = Harness { UIViewController() }
        UIPasteboard.general.string = "Blob"
        #expect(harness.effects == [.copy("Blob")])
        app.reset()
        #expect(!UIPasteboard.general.hasStrings)
    }
}
