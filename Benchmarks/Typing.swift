import UIKit

extension Measure {
    static let keystroke: Measure = Measure(name: "a keystroke in 100,000 characters of paragraphs", target: 8) {
        try keystrokeCost(separator: "\n")
    }

    static let keystrokeInOneParagraph: Measure = Measure(
        name: "a keystroke in one paragraph of 100,000 characters", target: 8
    ) {
        try keystrokeCost(separator: " ")
    }

    /// The mean processor time, in milliseconds, from a key to its frame, typing in the middle of the text.
    private static func keystrokeCost(separator: String) throws -> Double {
        let words = String(repeating: "It was a bright, cold day — and the clocks struck. ", count: 5)
        let paragraphs = (0..<400).map { "\($0). \(words)" }
        let controller = UIViewController()
        let view = UITextView(frame: CGRect(x: 0, y: 60, width: 393, height: 450))
        view.text = String(paragraphs.joined(separator: separator).prefix(100_000))
        controller.view.addSubview(view)
        show(controller)
        view.becomeFirstResponder()
        view.selectedRange = NSRange(location: 50_000, length: 0)
        MainLoop.settle()
        let compositor = Compositor(root: UIScreen.main.rootLayer, scale: 2)
        compositor.render()
        let typed = String(repeating: "some more words ", count: 20)
        var changedFrames = 0
        let total = Stopwatch.processorTime {
            for character in typed {
                UIApplication.shared.deliver(.text(String(character)))
                MainLoop.advance(by: MainLoop.frameInterval)
                changedFrames += compositor.render().isEmpty ? 0 : 1
            }
        }
        guard view.text.count == 100_000 + typed.count, changedFrames == typed.count else {
            throw MeasureFailure(description: "the typing did not reach the screen")
        }
        return total / Double(typed.count)
    }
}
