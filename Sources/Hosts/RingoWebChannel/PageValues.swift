import RingoRuntime

/// Where a page is in its loading and its history.
package struct PageState: Codable, Equatable, Sendable {
    package var url: URL?
    package var title: String = ""
    package var progress: Double = 0
    package var isLoading: Bool = false
    /// Whether any request is unanswered, including those that scripts make once the page has loaded.
    package var isFetching: Bool = false
    package var canGoBack: Bool = false
    package var canGoForward: Bool = false

    package init() {}
}

/// What the page's own script measures. Frames are in the document's coordinates.
package struct PageLayout: Codable, Sendable {
    /// Something on the page that can be read or tapped.
    package struct Item: Codable, Equatable, Sendable {
        package let role: Role
        package let label: String
        package let value: String?
        package let frame: CGRect
    }

    /// The field that has the focus.
    package struct Field: Codable, Equatable, Sendable {
        /// Its input mode, or else its type, as HTML names them.
        package let kind: String
        package let hasText: Bool
        package let frame: CGRect
    }

    package let size: CGSize
    package let position: CGPoint
    /// Whether the page came to its position by itself, as for an anchor or a new document.
    package let hasMoved: Bool
    package let field: Field?
    /// Nil unless they were measured, which they are only on synchronising.
    package let items: [Item]?
}

/// The head of a server's answer.
package struct PageResponse: Codable, Sendable {
    package var url: URL
    package var status: Int = 0
    package var headers: [String: String] = [:]
    package var type: String?
    package var length: Int = 0
    package var canShow: Bool = false
    package var isForMainFrame: Bool = false

    package init(url: URL) {
        self.url = url
    }
}

/// A failed load, with the domain and code that iOS gives it.
package struct LoadFailure: Codable, Sendable {
    package let domain: String
    package let code: Int
    package let message: String
    package let url: URL?

    package init(domain: String, code: Int, message: String, url: URL?) {
        self.domain = domain
        self.code = code
        self.message = message
        self.url = url
    }

    package init(_ code: URLError.Code, message: String, url: URL?) {
        self.init(domain: NSURLErrorDomain, code: code.rawValue, message: message, url: url)
    }
}
