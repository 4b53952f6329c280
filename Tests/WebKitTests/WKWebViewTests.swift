import RingoChannel
import TestSupport
import Testing
import WebKit

@MainActor @Suite(.serialized) struct WKWebViewTests {
    private let stripes = """
        <div style='height:600px;background:#f00'><a href='#end'>Skip</a></div>
        <div style='height:1400px;background:#00f'></div><div id=end style='height:1000px;background:#0f0'>End</div>
        """

    @Test(arguments: ["iphone-16", "ipad-11"]) func drawsAtTheDevicesScaleAndWidth(name: String) throws {
        try withNetwork(.loopback) {
            let device = try #require(Device.named(name))
            let browser = Browser(Configuration(device: device))
            browser.show("<div style='width:calc(100px + 1px / \(device.scale));height:50px;background:#f00'></div>")
            #expect(
                browser.evaluate("`${innerWidth} ${devicePixelRatio}`") as? String
                    == "\(Int(device.size.width)) \(Int(device.scale))")
            let picture = browser.harness.driver.screenshot()
            let x = Int(100 * device.scale)
            let y = Int((browser.webView.safeAreaInsets.top + 25) * device.scale)
            #expect(picture.pixel(x: x, y: y).rgb == [255, 0, 0])
            #expect(picture.pixel(x: x + 1, y: y).rgb == [255, 255, 255])
            #expect(browser.harness.elements(.webView).count == 1)

            browser.harness.rotate(.landscape)
            let width = browser.webView.bounds.inset(by: browser.webView.safeAreaInsets).width
            #expect(browser.evaluate("innerWidth") as? Int == Int(width))
            browser.harness.rotate(.portrait)
            #expect(browser.evaluate("innerWidth") as? Int == Int(device.size.width))
        }
    }

    @Test func aTapFollowsALinkAndBackReturnsToAPageUnderTheBar() throws {
        try withNetwork(.loopback) {
            let block = "<div style='height:3000px;background:#f00;margin-top:20px;padding-top:500px'>"
            let server = try PageServer([
                "/": page("First", block + "<a href=/two>Next</a>"),
                "/two": page("Second", "<p>Arrived"),
            ])
            let browser = Browser()
            let (harness, webView) = (browser.harness, browser.webView)
            browser.load(server.url("/"))
            let inBar = CGPoint(x: 130, y: 70)
            #expect(harness.pixel(at: inBar).rgb == [255, 255, 255])
            harness.touchDown(at: CGPoint(x: 200, y: 600))
            harness.touchMove(to: CGPoint(x: 200, y: 400), seconds: 0.5)
            harness.wait(0.5)
            harness.touchUp()
            harness.settle()
            let offset = webView.scrollView.contentOffset.y
            #expect(offset > 50)

            harness.tap("Next")
            #expect(webView.title == "Second" && webView.url == server.url("/two"))
            #expect(browser.actions.last?.navigationType == .linkActivated)
            #expect(harness.labels.contains("Arrived") && webView.canGoBack && !webView.canGoForward)

            harness.tap("Back")
            #expect(webView.title == "First" && !webView.canGoBack && webView.canGoForward)
            #expect(abs(webView.scrollView.contentOffset.y - offset) <= 1)
            #expect(harness.pixel(at: CGPoint(x: 200, y: 700)).rgb == [255, 0, 0])
            let tinted = harness.pixel(at: inBar)
            #expect(tinted.red > 220 && (100...220).contains(tinted.green))

            harness.tap("Forward")
            #expect(webView.title == "Second")
        }
    }

    @Test func scrollsWithItsScrollViewAndTheScrollViewWithIt() throws {
        try withNetwork(.loopback) {
            let browser = Browser()
            let scrollView = browser.webView.scrollView
            browser.show(stripes)
            #expect(scrollView.contentSize == CGSize(width: 393, height: 3000))
            browser.harness.swipe(.up)
            #expect(scrollView.contentOffset.y > 600)
            #expect(browser.evaluate("scrollY") as? Int == Int(scrollView.contentOffset.y))
            #expect(browser.harness.pixel(at: CGPoint(x: 200, y: 110)).rgb == [0, 0, 255])

            _ = browser.evaluate("scrollTo(0, 0)")
            browser.harness.tap("Skip")
            let end = try browser.harness.element("End")
            #expect(abs(end.frame.minY - scrollView.adjustedContentInset.top) < 2)
            #expect(browser.harness.pixel(at: CGPoint(x: 200, y: 400)).rgb == [0, 255, 0])
        }
    }

    @Test func anAlertCoversThePageAndTakesItsTaps() {
        withNetwork(.loopback) {
            let browser = Browser()
            browser.show(
                "<button style='width:100%;height:700px;background:#00f;border:0' onclick='document.title++'>Go</button><script>document.title=0</script>"
            )
            let alert = UIAlertController(title: "Wait", message: nil, preferredStyle: .alert)
            alert.addAction(UIAlertAction(title: "OK", style: .default))
            browser.harness.root.present(alert, animated: true)
            browser.harness.settle()
            let outside = CGPoint(x: 20, y: 200)
            #expect((150..<240).contains(browser.harness.pixel(at: outside).blue))
            browser.harness.tap(at: outside)
            browser.harness.tap("OK")
            #expect(browser.webView.title == "0")
            browser.harness.tap(at: outside)
            #expect(browser.webView.title == "1")
        }
    }

    @Test func typesIntoAFieldAndSubmitsItsForm() throws {
        try withNetwork(.loopback) {
            let server = try PageServer([
                "/": page(
                    "Form", "<form action=/find style='margin-top:650px'><input name=q placeholder=Query></form>"),
                "/find?q=Caf%C3%A9+1": page("Found", ""),
            ])
            let browser = Browser()
            let harness = browser.harness
            browser.load(server.url("/"))
            harness.tap("Query")
            let keyboard = try #require(harness.elements(.keyboard).first)
            #expect(try harness.element("Query").frame.maxY <= keyboard.frame.minY)
            harness.type("Café 12")
            harness.key(.backspace)
            #expect(try harness.element("Query").value == "Café 1")
            harness.key(.return)
            #expect(browser.webView.title == "Found")
            #expect(browser.actions.last?.navigationType == .formSubmitted)
            #expect(harness.elements(.keyboard).isEmpty)
        }
    }

    @Test func edgeSwipesGoBackAndForwardOnlyOnceEnabled() throws {
        try withNetwork(.loopback) {
            let server = try PageServer(["/": page("First", "<a href=/two>Next</a>"), "/two": page("Second", "")])
            let browser = Browser()
            let (left, right) = (CGPoint(x: 2, y: 400), CGPoint(x: 391, y: 400))
            browser.load(server.url("/"))
            browser.harness.tap("Next")
            browser.harness.drag(from: left, to: right)
            #expect(browser.webView.title == "Second")

            browser.webView.allowsBackForwardNavigationGestures = true
            browser.harness.drag(from: left, to: CGPoint(x: 60, y: 400), seconds: 1)
            #expect(browser.webView.title == "Second")
            browser.harness.drag(from: left, to: right)
            #expect(browser.webView.title == "First")
            browser.harness.drag(from: right, to: left)
            #expect(browser.webView.title == "Second")
        }
    }

    @Test func reportsALoadsProgressRedirectAndReload() throws {
        try withNetwork(.loopback) {
            let server = try PageServer([
                "/old": "HTTP/1.1 302 Found\r\nLocation: /new\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
                "/new": page("New", "Text"),
            ])
            let browser = Browser()
            let webView = browser.webView
            var progress: [Double] = []
            webView.stateDidChange = { [unowned webView] in progress.append(webView.estimatedProgress) }
            var request = URLRequest(url: server.url("/old"))
            request.setValue("pear", forHTTPHeaderField: "X-Fruit")
            webView.load(request)
            #expect(webView.isLoading && webView.url == server.url("/old"))
            browser.harness.settle()
            #expect(browser.events == ["start", "redirect", "commit", "finish"])
            #expect(!webView.isLoading && webView.url == server.url("/new") && webView.title == "New")
            #expect(progress.last == 1 && progress.contains { $0 > 0 && $0 < 1 })
            #expect(server.heads.first?.contains("X-Fruit: pear") == true)
            #expect(server.heads.first?.contains("iPhone") == true)

            browser.harness.tap("Reload")
            #expect(server.paths.filter { $0 == "/new" }.count == 2)
        }
    }

    @Test func theDelegateRefusesALinkOrAResponse() throws {
        try withNetwork(.loopback) {
            let server = try PageServer(["/": page("First", "<p><a href=/private>Private</a><p><a href=/gone>Gone</a>")]
            )
            let browser = Browser()
            browser.refusedPath = "/private"
            browser.load(server.url("/"))
            browser.harness.tap("Private")
            #expect(browser.actions.last?.request.url == server.url("/private"))
            #expect(!server.paths.contains("/private") && browser.errors.isEmpty)
            browser.harness.tap("Gone")
            #expect(browser.errors.map { ($0 as NSError).code } == [102])
            #expect(browser.webView.url == server.url("/") && browser.harness.labels.contains("Gone"))
        }
    }

    @Test func loadsFilesWithinTheirFolderAndReportsAMissingOne() throws {
        try withNetwork(.loopback) {
            let folder = try TemporaryFolder()
            let site = folder.url.appendingPathComponent("site")
            try FileManager.default.createDirectory(at: site, withIntermediateDirectories: true)
            let files = [
                "site/index.html": page("Local", "<script src=name.js></script><a href=../other.html>Out</a>"),
                "site/name.js": "document.title += ' file'", "other.html": page("Other", ""),
            ]
            for (path, text) in files {
                try Data(text.utf8).write(to: folder.url.appendingPathComponent(path))
            }
            let browser = Browser()
            browser.webView.loadFileURL(site.appendingPathComponent("index.html"), allowingReadAccessTo: site)
            browser.harness.settle()
            let warnings = Log.capture { browser.harness.tap("Out") }
            #expect(browser.webView.title == "Local file")
            #expect(warnings.contains { $0.contains("other.html, which is outside") })

            browser.webView.loadFileURL(site.appendingPathComponent("none.html"), allowingReadAccessTo: site)
            browser.harness.settle()
            #expect(browser.errorCodes == [.fileDoesNotExist])
            withExtendedLifetime(folder) {}
        }
    }

    @Test func evaluatesScriptsAndHearsFromThem() throws {
        final class Listener: NSObject, WKScriptMessageHandler {
            var bodies: [Any] = []

            func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
                bodies.append(message.body)
            }
        }
        try withNetwork(.loopback) {
            let listener = Listener()
            let settings = WKWebViewConfiguration()
            settings.userContentController.add(listener, name: "app")
            settings.userContentController.addUserScript(
                WKUserScript(source: "var fruit = 'pear'", injectionTime: .atDocumentStart, forMainFrameOnly: true))
            let browser = Browser(settings: settings)
            browser.show("<button onclick='webkit.messageHandlers.app.postMessage({fruit})'>Send</button>")
            browser.harness.tap("Send")
            #expect(listener.bodies as? [[String: String]] == [["fruit": "pear"]])
            #expect(browser.evaluate("[1 + 1, 3]") as? [Int] == [2, 3])
            #expect(browser.evaluate("alert('unseen')") == nil)
            let error = try #require(browser.evaluate("missing()") as? WKError)
            #expect(error.code == .javaScriptExceptionOccurred && error.localizedDescription.contains("missing"))

            var awaited: Any?
            Task { awaited = try? await browser.webView.evaluateJavaScript("fruit") }
            browser.harness.settle()
            #expect(awaited as? String == "pear")
        }
    }

    @Test func takesItsBackgroundFromTheAppearanceOrFromBehind() {
        withNetwork(.loopback) {
            let browser = Browser(Configuration(appearance: .dark))
            let middle = CGPoint(x: 200, y: 400)
            browser.show("Text")
            #expect(browser.harness.pixel(at: middle).rgb == [255, 255, 255])
            browser.show("<style>:root { color-scheme: light dark }</style>Text")
            #expect(browser.harness.pixel(at: middle).red < 60)
            browser.webView.backgroundColor = .green
            browser.webView.isOpaque = false
            browser.show("Text")
            #expect(browser.harness.pixel(at: middle).rgb == [0, 255, 0])
        }
    }

    @Test func aPagesOwnScriptsCanBeTurnedOff() {
        withNetwork(.loopback) {
            let settings = WKWebViewConfiguration()
            settings.defaultWebpagePreferences.allowsContentJavaScript = false
            let browser = Browser(settings: settings)
            browser.show("<script>document.title = 'Changed'</script>Text")
            #expect(browser.evaluate("document.title") as? String == "Page")
            #expect(browser.harness.labels.contains("Text"))
        }
    }
}
