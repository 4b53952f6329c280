import SwiftUI
import TestSupport
import Testing

@MainActor
struct StyledTextTests {
    private func picture(of text: Text) -> Data {
        launch { text }.driver.screenshot().withPixels { Data($0) }
    }

    @Test func markdownLooksLikeTheModifiersAndSparesItsArguments() {
        let name = "*Ann*"
        let marked = picture(of: Text("**Hi \(name)** _a_`b`~~c~~"))
        let parts = [
            Text(verbatim: "Hi *Ann*").bold(), Text(" "), Text("a").italic(), Text("b").monospaced(),
            Text("c").strikethrough(),
        ]
        #expect(marked == picture(of: parts.dropFirst().reduce(parts[0], +)))
        #expect(marked != picture(of: Text(verbatim: "Hi *Ann* abc")))
    }

    @Test func anAttributedStringLooksLikeTheModifiers() {
        var word = AttributedString("red")
        word.foregroundColor = .red
        word.font = .title
        word.underlineStyle = .single
        let styled = picture(of: Text(word + AttributedString(" plain")))
        #expect(styled == picture(of: Text("red").foregroundColor(.red).font(.title).underline() + Text(" plain")))
    }

    @Test func onlyATapOnALinkOpensIt() throws {
        let harness = launch { Text("Please read the [terms](https://example.com)") }
        let frame = try harness.frame("Please read the terms")
        harness.tap(at: CGPoint(x: frame.minX + 10, y: frame.midY))
        #expect(harness.effects.isEmpty)
        harness.tap(at: CGPoint(x: frame.maxX - 10, y: frame.midY))
        #expect(harness.effects == [.openURL(try #require(URL(string: "https://example.com")))])
    }
}
