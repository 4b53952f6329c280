import Foundation
import Testing

@testable import RingoBuild

struct TranslatorTests {
    func translate(_ text: String) -> String? {
        Translator.translate(SourceFile(url: URL(fileURLWithPath: "/App.swift"), text: text))
    }

    @Test func blanksAttributesWithoutMovingAnything() {
        #expect(translate("/* 林檎 */ @objc(go:) func go() {}") == "/* 林檎 */            func go() {}")
        #expect(translate("@IBOutlet\r\nweak var a: A!") == "         \r\nweak var a: A!")
        #expect(translate("@UIApplicationMain class A {}") == "@main              class A {}")
    }

    @Test func leavesCommentsStringsAndOrdinaryCallsAlone() {
        #expect(translate("// @objc\nlet a = \"#selector(a)\"\n#if DEBUG\nos(iOS)\n#endif") == nil)
    }

    @Test func answersConditionsAsTheSimulatorDoes() {
        let text = "#if os(iOS) && !os(Linux) || os(macOS)\n#elseif targetEnvironment( simulator )\n#endif"
        let words = translate(text)?.split(whereSeparator: \.isWhitespace)
        #expect(words == ["#if", "true", "&&", "!false", "||", "os(macOS)", "#elseif", "true", "#endif"])
    }

    @Test(arguments: [
        ("go", "A.go"), ("self.go(_:)", "A.go(_:)"), ("B.C.go(from:to:)", "B.C.go(from:to:)"),
        ("model.go", "type(of: model).go"), ("go as () -> Void", "A.go as (_) -> () -> Void"),
    ])
    func aSelectorHoldsItsMethod(expression: String, method: String) {
        for container in ["class", "extension"] {
            #expect(
                translate("\(container) A { func f() { g(#selector(\(expression))) } }")
                    == "\(container) A { func f() { g(Selector(_name: \"go\", _method: \(method))) } }")
        }
    }

    @Test func aSelectorOverSeveralLinesKeepsTheLinesAfterIt() throws {
        let lines = try #require(translate("let a = #selector(\n  A.go\n)\nlet b = 1")).components(separatedBy: "\n")
        #expect(lines.count == 4 && lines[3] == "let b = 1")
    }

    @Test func marksAnOptionalMethodAsPresent() {
        let method = "override func tableView(_ t: T, moveRowAt a: I, to b: I) {}"
        #expect(
            translate("class A { \(method) }")
                == "class A { \(method); override func _tableViewMovesRows() -> Bool { true } }")
        let move = "func collectionView(_ c: C, moveItemAt a: I, to b: I) {}"
        #expect(
            translate("class A { \(move) }") == "class A { \(move); func _collectionViewMovesItems() -> Bool { true } }"
        )
    }
}
