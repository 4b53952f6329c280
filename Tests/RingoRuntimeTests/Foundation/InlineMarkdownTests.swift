import RingoRuntime
import Testing

struct InlineMarkdownTests {
    @Test(arguments: [
        ("**a** and _b_", "b(a)| and |i(b)"), ("***a***", "bi(a)"), ("*a **b** c*", "i(a )|bi(b)|i( c)"),
        ("`a *b*`~~c~~", "c(a *b*)|s(c)"), ("[a **b**](x.org/c_(d))", "x.org/c_(d)(a )|bx.org/c_(d)(b)"),
    ])
    func readsMarks(source: String, expected: String) {
        let names: [(InlinePresentationIntent, String)] = [
            (.stronglyEmphasized, "b"), (.emphasized, "i"), (.code, "c"), (.strikethrough, "s"),
        ]
        let spans = InlineMarkdown.spans(of: source).map { span in
            let style =
                names.filter { span.intent.contains($0.0) }.map(\.1).joined() + (span.link?.absoluteString ?? "")
            return style.isEmpty ? span.text : "\(style)(\(span.text))"
        }
        #expect(spans.joined(separator: "|") == expected)
    }

    @Test(arguments: [
        "a * b * c", "snake_case_name", "**open", "`open", "[a] (b)", "[a](b c)", "about ~5", "C:\\dir", "](",
    ])
    func leavesMarksThatPairWithNothing(source: String) {
        #expect(InlineMarkdown.spans(of: source).map(\.text) == [source])
    }

    @Test func makesAnAttributedString() throws {
        let text = try AttributedString(markdown: "\\*a\\*  **b**\n[c](d)", baseURL: URL(string: "https://example.com"))
        #expect(String(text.characters) == "*a* b c")
        #expect(text.runs.map { $0.inlinePresentationIntent } == [nil, .stronglyEmphasized, nil, nil])
        #expect(text.runs.last?.link?.absoluteString == "https://example.com/d")
    }
}
