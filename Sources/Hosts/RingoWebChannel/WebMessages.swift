import RingoRuntime

/// What the web engine's process is told as it starts.
package struct WebLaunch: Codable, Equatable, Sendable {
    /// The number under which it finds the socket to the app, whose closing ends it.
    package static let socket: Int32 = 3
    /// The number under which it finds the memory that it paints pages into, one at a time.
    package static let frameBuffer: Int32 = 4

    /// Pixels to a point.
    package let scale: Int
    package let network: NetworkAccess

    package init(scale: Int, network: NetworkAccess) {
        self.scale = scale
        self.network = network
    }
}

/// A command to one page, or an event from it.
package struct PageMessage<Content: Codable & Sendable>: Codable, Sendable {
    package let page: Int
    package let content: Content

    package init(page: Int, _ content: Content) {
        self.page = page
        self.content = content
    }
}

/// What the app asks of a page. Lengths are in points, which are also the page's CSS pixels.
package enum PageCommand: Codable, Sendable {
    case open(size: CGSize, runsScripts: Bool)
    case close
    case resize(CGSize)
    /// The background, if there is one, is red, green and blue from 0 to 1, and replaces the engine's own.
    case setAppearance(isDark: Bool, background: [Double]?)
    case setUserAgent(String)
    case addScript(String, atStart: Bool, mainFrameOnly: Bool)
    case addMessageHandler(String)
    case removeMessageHandler(String)
    case load(URL, headers: [String: String])
    case loadData(Data, type: String, encoding: String, base: URL?)
    case reload
    case stop
    case goBack
    case goForward
    case decide(request: Int, allows: Bool)
    case evaluate(request: Int, script: String)
    case scroll(to: CGPoint)
    /// The point is in the viewport.
    case tap(at: CGPoint)
    case key(Key)
    case text(String)
    case endEditing
    /// Asks for `synchronized`, once all earlier commands have had their effect on the page's picture.
    case synchronize
    /// Asks for `painted`. The shared memory is the engine's until then.
    case paint
}

/// What a page tells the app.
package enum PageEvent: Codable, Sendable {
    /// The engine cannot run on this machine. It concerns every page, and is the last event.
    case unavailable(reason: String)
    case state(PageState)
    case layout(PageLayout)
    case askToNavigate(request: Int, url: URL, method: String, cause: NavigationCause, opensWindow: Bool)
    case askToShow(request: Int, PageResponse)
    case started
    case redirected
    case committed
    case finished
    case failed(LoadFailure)
    /// The value is in JSON; nil if it is undefined.
    case evaluated(request: Int, value: String?)
    case evaluationFailed(request: Int, message: String, isException: Bool)
    case message(handler: String, value: String?)
    case unsupported(String)
    case processEnded
    /// The picture has changed since it was last painted.
    case damaged
    case synchronized
    /// The size is in pixels, and the origin is the point of the document at the picture's top left.
    case painted(width: Int, height: Int, origin: CGPoint)
}

package enum NavigationCause: Codable, Sendable {
    case link, form, history, reload, formAgain, other
}
