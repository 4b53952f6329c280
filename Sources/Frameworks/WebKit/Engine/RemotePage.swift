import RingoWebChannel
import UIKit

/// A web view's page in the engine. It opens on first use, and knows what is still to come from it.
@MainActor final class RemotePage {
    /// How much of what the page is doing is worth waiting for.
    private enum Patience {
        case everything, pictures, nothing
    }

    private weak var view: WKWebView?
    private var engine: WebEngine?
    private var identifier: Int = 0
    private var patience: Patience = .everything
    private var isSynchronizing: Bool = false
    private var hasProcess: Bool = false
    /// The engine's questions that the app has yet to answer, and may never.
    private var openQuestions: Set<Int> = []
    private var openEvaluations: Set<Int> = []
    /// Whether the engine has a document to reload.
    private(set) var hasHistory: Bool = false
    private(set) var state: PageState = PageState()
    var needsSynchronizing: Bool = false

    init(view: WKWebView) {
        self.view = view
    }

    deinit {
        guard let engine else { return }
        MainLoop.perform { [identifier] in engine.remove(page: identifier) }
    }

    var isShown: Bool { view?.window != nil }

    var isBusy: Bool {
        patience != .nothing && isSynchronizing || patience == .everything && (isLoading || !openEvaluations.isEmpty)
    }

    private var isLoading: Bool { (state.isLoading || state.isFetching) && openQuestions.isEmpty }

    // MARK: Commands

    /// Sends a command that needs a page, and so opens one if need be.
    func start(_ command: PageCommand) {
        if case .evaluate(let request, _) = command {
            openEvaluations.insert(request)
        } else {
            patience = .everything
        }
        do {
            try open()
            hasProcess = true
            send(command)
        } catch {
            AppClock.schedule(after: 0) { [weak self] in self?.engineDidEnd(reason: "\(error)") }
        }
    }

    /// Does nothing unless the page is open.
    func send(_ command: PageCommand) {
        if case .decide(let request, _) = command { openQuestions.remove(request) }
        if case .stop = command { patience = .everything }
        needsSynchronizing = true
        engine?.send(command, to: identifier)
    }

    /// Lets the app see at once that a load has begun, as it does on iOS.
    func expectLoad(of url: URL?) {
        state.url = url ?? state.url
        state.isLoading = true
    }

    func synchronizeIfNeeded() {
        guard needsSynchronizing, hasProcess, !isBusy, patience != .nothing else { return }
        send(.synchronize)
        needsSynchronizing = false
        isSynchronizing = true
    }

    func stopWaiting() {
        patience = patience == .everything && !isSynchronizing ? .pictures : .nothing
    }

    private func open() throws {
        guard engine == nil, let view else { return }
        let engine = try WebEngine.running()
        self.engine = engine
        identifier = engine.add(self)
        for command in view.openingCommands {
            send(command)
        }
    }

    // MARK: Events

    func receive(_ event: PageEvent) {
        switch event {
        case .state(let newState):
            needsSynchronizing = needsSynchronizing || isLoading
            state = newState
        case .askToNavigate(let request, _, _, _, _), .askToShow(let request, _): openQuestions.insert(request)
        case .evaluated(let request, _), .evaluationFailed(let request, _, _): openEvaluations.remove(request)
        case .committed: hasHistory = true
        case .damaged: if System.host.isLive { engine?.requestPaint(of: identifier) }
        case .synchronized:
            isSynchronizing = false
            if patience == .nothing { patience = .pictures }
            if !needsSynchronizing || !isBusy { engine?.requestPaint(of: identifier) }
        case .processEnded:
            hasProcess = false
            openQuestions = []
        default: break
        }
        view?.receive(event)
    }

    func show(_ image: CGImage, at origin: CGPoint, scale: CGFloat) {
        view?.content.show(image, at: origin, scale: scale)
    }

    /// With a reason, the engine never ran.
    func engineDidEnd(reason: String?) {
        engine = nil
        hasHistory = false
        isSynchronizing = false
        hasProcess = false
        let url = state.url
        state = PageState()
        state.url = url
        receive(.state(state))
        for request in openEvaluations.sorted() {
            receive(
                .evaluationFailed(request: request, message: reason ?? "The web process ended.", isException: false))
        }
        guard let reason else { return receive(.processEnded) }
        let message = "The web engine cannot run: \(reason)"
        Log.warning(message)
        receive(.failed(LoadFailure(domain: WKErrorDomain, code: WKError.unknown.rawValue, message: message, url: url)))
    }
}
