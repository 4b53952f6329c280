import QuartzCore

/// The colour of the status bar's content.
public enum UIStatusBarStyle: Int, Sendable {
    case `default` = 0
    case lightContent = 1
    case darkContent = 3

    fileprivate func isLight(in traits: UITraitCollection) -> Bool {
        self == .default ? traits.userInterfaceStyle == .dark : self == .lightContent
    }
}

/// How the status bar hides and returns.
public enum UIStatusBarAnimation: Int, Sendable {
    case none, fade, slide
}

/// What the frontmost controller wants of the status bar.
package struct StatusBarAppearance: Equatable {
    package var hasLightContent: Bool = false
    package var isHidden: Bool = false
    package var animation: UIStatusBarAnimation = .fade
}

/// Asks the controllers for their status bar preferences before each layout.
@MainActor
package final class StatusBarState {
    package private(set) var appearance: StatusBarAppearance = StatusBarAppearance()
    package var didChange: (() -> Void)?

    /// Whether controllers decide; if not, `appStyle` and `isHiddenByApp` do. All three start from the Info.plist.
    package var followsControllers: Bool = true
    var appStyle: UIStatusBarStyle = .default
    var isHiddenByApp: Bool = false

    init() {
        reset()
    }

    func update() {
        let old = appearance
        appearance = preferredAppearance()
        guard appearance != old else { return }
        for window in UIScreen.main.windows where appearance.isHidden != old.isHidden {
            SafeArea.update(window)
        }
        didChange?()
    }

    func reset() {
        let info = Bundle.main.infoDictionary ?? [:]
        let styles: [String: UIStatusBarStyle] = [
            "UIStatusBarStyleLightContent": .lightContent, "UIStatusBarStyleDarkContent": .darkContent,
        ]
        appearance = StatusBarAppearance()
        followsControllers = info["UIViewControllerBasedStatusBarAppearance"] as? Bool ?? true
        appStyle = (info["UIStatusBarStyle"] as? String).flatMap { styles[$0] } ?? .default
        isHiddenByApp = info["UIStatusBarHidden"] as? Bool ?? false
    }

    private func preferredAppearance() -> StatusBarAppearance {
        let screen = UIScreen.main
        guard followsControllers, var owner = screen.keyWindow?.rootViewController else {
            return StatusBarAppearance(
                hasLightContent: appStyle.isLight(in: screen.traitCollection), isHidden: isHiddenByApp)
        }
        var isOnBlack = false
        for presentation in sequence(state: owner, next: Self.nextPresentation) where presentation.controller.isShown {
            let presented = presentation.presented
            if presentation.controller.shouldRemovePresentersView
                || presented.modalPresentationCapturesStatusBarAppearance
            {
                owner = presented
                isOnBlack = false
            }
            isOnBlack = isOnBlack || presentation.controller.darkensStatusBar
        }
        let styler = Array(sequence(first: owner) { $0.childForStatusBarStyle }).last ?? owner
        let hider = Array(sequence(first: owner) { $0.childForStatusBarHidden }).last ?? owner
        let style = isOnBlack ? .lightContent : styler.preferredStatusBarStyle
        return StatusBarAppearance(
            hasLightContent: style.isLight(in: styler.traitCollection),
            isHidden: hider.prefersStatusBarHidden, animation: hider.preferredStatusBarUpdateAnimation)
    }

    private static func nextPresentation(after controller: inout UIViewController) -> ModalPresentation? {
        guard let presentation = controller.modal.outgoing else { return nil }
        controller = presentation.presented
        return presentation
    }
}

/// Reports the status bar's state to a scene.
@preconcurrency @MainActor
open class UIStatusBarManager: NSObject {
    open var isStatusBarHidden: Bool {
        UIApplication.shared.statusBar.appearance.isHidden || System.configuration.metrics.statusBarHeight == 0
    }

    open var statusBarStyle: UIStatusBarStyle {
        UIApplication.shared.statusBar.appearance.hasLightContent ? .lightContent : .darkContent
    }

    open var statusBarFrame: CGRect {
        let metrics = System.configuration.metrics
        return isStatusBarHidden
            ? .zero : CGRect(x: 0, y: 0, width: metrics.size.width, height: metrics.statusBarHeight)
    }
}

/// As on iOS, setting these has an effect only in an app whose Info.plist takes the status bar from its controllers.
extension UIApplication {
    public var statusBarStyle: UIStatusBarStyle {
        get { statusBar.followsControllers ? UIStatusBarManager().statusBarStyle : statusBar.appStyle }
        set {
            statusBar.appStyle = newValue
            FrameLoop.setNeedsFrame()
        }
    }

    public var isStatusBarHidden: Bool {
        get { statusBar.followsControllers ? statusBar.appearance.isHidden : statusBar.isHiddenByApp }
        set {
            statusBar.isHiddenByApp = newValue
            FrameLoop.setNeedsFrame()
        }
    }
}
