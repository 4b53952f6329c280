import RingoWebChannel
import UIKit

/// The scripts that an app adds to its pages, and the objects that their messages reach.
@preconcurrency @MainActor open class WKUserContentController: NSObject {
    private struct Entry {
        weak var page: RemotePage?
    }

    open private(set) var userScripts: [WKUserScript] = []
    private var handlers: [String: any WKScriptMessageHandler] = [:]
    private var entries: [Entry] = []

    public override init() {
        super.init()
    }

    open func addUserScript(_ userScript: WKUserScript) {
        userScripts.append(userScript)
        send(userScript.command)
    }

    open func add(_ scriptMessageHandler: any WKScriptMessageHandler, name: String) {
        guard handlers.updateValue(scriptMessageHandler, forKey: name) == nil else {
            stop("A script message handler named '\(name)' has already been added.")
        }
        send(.addMessageHandler(name))
    }

    open func removeScriptMessageHandler(forName name: String) {
        if handlers.removeValue(forKey: name) != nil { send(.removeMessageHandler(name)) }
    }

    var openingCommands: [PageCommand] {
        userScripts.map(\.command) + handlers.keys.sorted().map(PageCommand.addMessageHandler)
    }

    func attach(_ page: RemotePage) {
        entries = entries.filter { $0.page != nil } + [Entry(page: page)]
    }

    func deliver(_ message: WKScriptMessage) {
        handlers[message.name]?.userContentController(self, didReceive: message)
    }

    private func send(_ command: PageCommand) {
        for entry in entries {
            entry.page?.send(command)
        }
    }
}

public enum WKUserScriptInjectionTime: Int, Sendable {
    case atDocumentStart, atDocumentEnd
}

/// A script that runs in every document that a web view loads.
@preconcurrency @MainActor open class WKUserScript: NSObject {
    public let source: String
    public let injectionTime: WKUserScriptInjectionTime
    public let isForMainFrameOnly: Bool

    public init(source: String, injectionTime: WKUserScriptInjectionTime, forMainFrameOnly: Bool) {
        self.source = source
        self.injectionTime = injectionTime
        isForMainFrameOnly = forMainFrameOnly
    }

    var command: PageCommand {
        .addScript(source, atStart: injectionTime == .atDocumentStart, mainFrameOnly: isForMainFrameOnly)
    }
}

/// What a page passed to `webkit.messageHandlers.<name>.postMessage`.
@preconcurrency @MainActor open class WKScriptMessage: NSObject {
    public let name: String
    public let body: Any
    public private(set) weak var webView: WKWebView?

    init(name: String, body: Any, webView: WKWebView) {
        self.name = name
        self.body = body
        self.webView = webView
    }
}

@preconcurrency @MainActor public protocol WKScriptMessageHandler: NSObjectProtocol {
    func userContentController(_ userContentController: WKUserContentController, didReceive message: WKScriptMessage)
}
