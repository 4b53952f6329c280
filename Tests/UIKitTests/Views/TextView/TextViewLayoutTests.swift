import TestSupport
import Testing

@testable import UIKit

@MainActor
struct TextViewLayoutTests {
    private static let sentence = "The quick brown fox jumps over the lazy dog, and then runs away. "

    @Test func linesUpWithIOS() {
        let editor = SampleEditor(
            """
            I am the very model of a modern Major-General.
            I've information animal, mineral, and vegetable.
            I know the kings of England, and I quote the fights historical
            From Marathon to Waterloo, in order categorical.
            I'm very well acquainted, too, with matters mathematical,
            """)
        // The top of the capital that starts a line, and where the line's ink ends, for a view at (10, 10).
        let measured: [(row: Int, top: CGFloat, right: CGFloat)] = [
            (0, 22.33, 313.33), (2, 62.67, 370.67), (3, 83, 345.33), (5, 123.67, 290.33), (7, 164.33, 334.33),
        ]
        for (row, top, right) in measured {
            let y = 158 + 20.3 * CGFloat(row)
            let capital = editor.harness.ink(in: CGRect(x: 10, y: y, width: 9, height: 19))
            let line = editor.harness.ink(in: CGRect(x: 10, y: y, width: 370, height: 19))
            #expect(abs(capital.minX - 16.67) <= 1 && abs(capital.minY - 140 - top) <= 1, "row \(row): \(capital)")
            #expect(abs(line.maxX - right) < 0.02 * right, "row \(row): \(line)")
        }
    }

    @Test func drawsFontsColoursAndAlignments() {
        let editor = SampleEditor()
        let trailing = NSMutableParagraphStyle()
        trailing.alignment = .right
        let text = NSMutableAttributedString(
            string: "█\n", attributes: [.font: UIFont.systemFont(ofSize: 40), .foregroundColor: UIColor.red])
        text.append(NSAttributedString(string: "right", attributes: [.paragraphStyle: trailing]))
        editor.view.attributedText = text
        editor.harness.settle()
        #expect(editor.harness.pixel(at: CGPoint(x: 25, y: 182)) == Pixel(red: 255, green: 0, blue: 0))
        let word = editor.harness.ink(in: CGRect(x: 100, y: 207, width: 280, height: 30))
        #expect(abs(word.maxX - 375) < 1.5 && word.height < 18)
    }

    @Test func scrollsOnlyWhenTheTextOverflows() {
        let editor = SampleEditor("Short")
        editor.harness.drag(from: CGPoint(x: 200, y: 330), to: CGPoint(x: 200, y: 200))
        #expect(editor.view.contentOffset == .zero)
        editor.view.text = String(repeating: Self.sentence, count: 30)
        editor.harness.drag(from: CGPoint(x: 200, y: 330), to: CGPoint(x: 200, y: 200))
        #expect(editor.view.contentOffset.y > 100 && !editor.view.isFirstResponder)
    }

    @Test(arguments: ["\n", ""]) func showsOnlyWhatIsInSightOfALongText(separator: String) {
        let editor = SampleEditor(Array(repeating: Self.sentence, count: 1600).joined(separator: separator))
        editor.tap(at: 0)
        editor.harness.key(.end)
        editor.harness.type("end")
        #expect(editor.view.text.hasSuffix("away. end"))
        #expect(editor.view.bounds.contains(editor.view.canvas.caret.frame))
        #expect(editor.view.contentOffset.y > 30_000 && (9...12).contains(editor.view.canvas.lineCount))
    }

    @Test func textHoldsStillAsEstimatesAboveItResolve() {
        let editor = SampleEditor(
            Array(repeating: String(repeating: "W", count: 38), count: 500).joined(separator: "\n"))
        let end = editor.view.text.utf16.count
        editor.view.scrollRangeToVisible(NSRange(location: end, length: 0))
        editor.harness.settle()
        let before = editor.point(at: end).y
        editor.harness.touchDown(at: CGPoint(x: 200, y: 160))
        editor.harness.touchMove(to: CGPoint(x: 200, y: 770), seconds: 1)
        #expect(abs(editor.point(at: end).y - before - 600) < 2)
    }

    @Test func aLongParagraphBreaksAsItWouldInOnePiece() {
        let editor = SampleEditor(String(repeating: Self.sentence, count: 40))
        editor.tap(at: 4)
        editor.harness.type("remarkably and astonishingly ")
        let whole = editor.view.block(for: editor.view.text, at: 0).layout(width: 360)
        #expect(abs(editor.view.sizeThatFits(CGSize(width: 370, height: 0)).height - 16 - whole.size.height) < 0.5)
        for line in whole.typeset.lines {
            let caret = editor.view.layout.caret(at: line.range.lowerBound)
            #expect(abs(caret.minX) < 1 && abs(caret.maxY - line.bottom) < 0.1)
        }
    }

    @Test func sizesItselfWhenItDoesNotScroll() {
        let editor = SampleEditor("One")
        let (view, parent) = (editor.view, editor.harness.root.view as UIView)
        view.isScrollEnabled = false
        view.translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            view.topAnchor.constraint(equalTo: parent.topAnchor, constant: 100),
            view.leadingAnchor.constraint(equalTo: parent.leadingAnchor),
            view.widthAnchor.constraint(equalToConstant: 300),
        ])
        editor.harness.settle()
        #expect(abs(view.frame.height - 36.33) < 0.1)
        editor.tap(at: 3)
        editor.harness.type("\n" + Self.sentence)
        #expect(abs(view.frame.height - 77) < 0.4 && view.contentOffset == .zero)
    }

    @Test func aVeryTallViewShowsTheLinesNearTheScreen() {
        let editor = SampleEditor(Array(repeating: "Line", count: 1000).joined(separator: "\n"))
        let outer = UIScrollView(frame: editor.harness.window.bounds)
        editor.view.isScrollEnabled = false
        editor.view.frame = CGRect(origin: .zero, size: editor.view.sizeThatFits(CGSize(width: 370, height: 0)))
        outer.contentSize = editor.view.frame.size
        editor.harness.root.view.addSubview(outer)
        outer.addSubview(editor.view)
        editor.harness.key(.end)
        #expect(outer.contentOffset.y > 19_000 && editor.view.canvas.lineCount < 100)
        #expect(editor.harness.ink(in: CGRect(x: 0, y: 300, width: 100, height: 200)).height > 180)
    }

    @Test func followsDynamicTypeAndBoldText() {
        func ink(_ configuration: Configuration, _ prepare: (UITextView) -> Void = { _ in }) -> CGRect {
            let editor = SampleEditor("Hello")
            prepare(editor.view)
            System.configuration = configuration
            editor.harness.settle()
            return editor.harness.ink(in: editor.view.frame)
        }
        let (plain, largest) = (ink(Configuration()), Configuration(textSize: .ax5))
        #expect(abs(ink(largest).height / plain.height - 53 / 17) < 0.2)
        #expect(ink(Configuration(boldText: true)).width > plain.width + 0.5)
        #expect(ink(largest) { $0.font = .preferredFont(forTextStyle: .body) }.height == plain.height)
        let adjusted = ink(largest) {
            $0.font = .preferredFont(forTextStyle: .body)
            $0.adjustsFontForContentSizeCategory = true
        }
        #expect(adjusted.height > 2.9 * plain.height)
        #expect(ink(Configuration(locale: "ar")).maxX > 373)
    }

    @Test func aTapOnALinkOpensItWithTheDelegatesLeave() throws {
        let editor = SampleEditor()
        let url = try #require(URL(string: "https://example.com/terms"))
        let text = NSMutableAttributedString(string: "Read the terms now")
        text.addAttribute(.link, value: url, range: NSRange(location: 9, length: 5))
        editor.view.attributedText = text
        editor.view.isEditable = false
        editor.tap(at: 2)
        editor.tap(at: 11)
        editor.allows = { _ in false }
        editor.tap(at: 12)
        #expect(editor.harness.effects == [.openURL(url)] && editor.events == ["link 9 5", "link 9 5"])
    }
}
