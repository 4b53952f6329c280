import QuartzCore

/// Covers the whole window or presentation context, sliding up from below or fading in.
final class FullScreenPresentationController: UIPresentationController {
    private static let dissolveDuration: TimeInterval = 0.35

    private var dissolves: Bool { presentedViewController.modalTransitionStyle != .coverVertical }

    override var shouldRemovePresentersView: Bool {
        presentationStyle == .fullScreen || presentationStyle == .currentContext
    }

    override var transitionCurve: TimingCurve {
        dissolves ? .easeInOut(duration: Self.dissolveDuration) : super.transitionCurve
    }

    override var frameOfContent: CGRect { dissolves ? frameOfPresentedViewInContainerView : super.frameOfContent }

    override func presentationTransitionWillBegin() {
        if dissolves, presentedViewController.modalTransitionStyle != .crossDissolve {
            Unsupported.warn("UIModalTransitionStyle.flipHorizontal and .partialCurl")
        }
    }

    override func arrange() {
        super.arrange()
        contentView.alpha = isShown || !dissolves ? 1 : 0
    }
}
