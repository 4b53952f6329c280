import RingoChannel
import TestSupport
import Testing

@testable import WebKit

@MainActor @Suite(.serialized) struct WebNetworkTests {
    /// A page that asks a server for something in each way that a page can.
    private func requests(to url: URL) -> String {
        """
        <img src='\(url)/image'><iframe src='\(url)/frame'></iframe><script src='\(url)/script'></script>
        <script>fetch('\(url)/fetch', {mode: 'no-cors'}).catch(() => {})</script>Shown
        """
    }

    @Test func withTheNetworkOffNothingReachesAServer() throws {
        let server = try PageServer(["/": page("Served", "")])
        withNetwork(.off) {
            let browser = Browser()
            browser.show(requests(to: server.url("")))
            #expect(browser.harness.labels.contains("Shown"))
            browser.load(server.url("/"))
            browser.load(server.url("/", scheme: "https"))
            #expect(browser.errorCodes == [.notConnectedToInternet, .notConnectedToInternet])
            #expect((browser.errors.first as? URLError)?.failingURL == server.url("/"))
            #expect(server.paths.isEmpty)
        }
    }

    @Test func loopbackAllowsOnlyTheAddressesThatURLSessionIsAllowed() throws {
        let server = try PageServer(["/": page("Served", "")])
        withNetwork(.loopback) {
            let browser = Browser()
            // The same server, by an address that the policy does not count as loopback.
            browser.load(server.url("/", host: "[::ffff:127.0.0.1]"))
            #expect(browser.errorCodes == [.notConnectedToInternet] && server.paths.isEmpty)
            browser.show(requests(to: server.url("")))
            #expect(Set(server.paths) == ["/image", "/frame", "/script", "/fetch"])
        }
    }

    @Test func fixturesAnswerPagesAndTheirPartsAndLeaveTheRestToThePolicy() throws {
        let server = try PageServer(["/": page("Served", ""), "/live": page("Live", "")])
        let folder = try TemporaryFolder()
        let files = [
            "index.html": page("Fixture", "<script src=/name.js></script><a href=/live>Live</a>"),
            "name.js": "document.title += ' by ' + location.protocol",
        ]
        for (name, text) in files {
            try Data(text.utf8).write(to: folder.url.appendingPathComponent(name))
        }
        withNetwork(.off, fixtures: folder.url) {
            let browser = Browser()
            browser.load(server.url("/", scheme: "https"))
            #expect(browser.webView.title == "Fixture by https:")
            browser.harness.tap("Live")
            #expect(browser.errorCodes == [.notConnectedToInternet] && server.paths.isEmpty)
        }
        withNetwork(.loopback, fixtures: folder.url) {
            let browser = Browser()
            browser.load(server.url("/"))
            #expect(browser.webView.title == "Fixture by http:")
            browser.harness.tap("Live")
            #expect(browser.webView.title == "Live" && server.paths == ["/live"])
        }
        withExtendedLifetime(folder) {}
    }

    @Test func settlingGivesUpOnAServerThatNeverAnswers() throws {
        let server = try PageServer(["/": ""])
        withNetwork(.loopback) {
            let browser = Browser()
            browser.show("Ready")
            let patience = exchange(&WebSettling.patience, with: .seconds(1))
            let warnings = Log.capture { browser.load(server.url("/")) }
            WebSettling.patience = patience
            #expect(browser.webView.isLoading && warnings.contains { $0.contains("still busy") })
            // On a busy machine the load may not have got as far as the server.
            let deadline = ContinuousClock.now + patience
            while server.paths.isEmpty, .now < deadline {
                WebEngine.current?.receive(deadline: .now + .milliseconds(10))
            }
            browser.webView.stopLoading()
            browser.harness.settle()
            #expect(!browser.webView.isLoading && browser.errorCodes == [.cancelled])
        }
    }
}
