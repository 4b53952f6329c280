import TestSupport
import Testing

@testable import UIKit

/// A text view on a screen of its own, and a record of what its delegate hears.
@MainActor final class SampleEditor: NSObject, UITextViewDelegate {
    let view = UITextView(frame: CGRect(x: 10, y: 150, width: 370, height: 200))
    let harness: Harness
    var events: [String] = []
    var allows: (String) -> Bool = { _ in true }

    init(_ text: String = "", _ configuration: Configuration = Configuration()) {
        view.text = text
        harness = Harness(configuration) { [view] in
            let controller = UIViewController()
            controller.view.backgroundColor = .systemBackground
            controller.view.addSubview(view)
            return controller
        }
        super.init()
        view.delegate = self
    }

    var selection: Range<Int> { view.session.text.selection }
    var menu: [String] { harness.elements(.menu).flatMap(\.flattened).compactMap(\.label) }

    func point(at offset: Int) -> CGPoint {
        let rect = view.caretRect(at: offset)
        return view.convert(CGPoint(x: rect.minX, y: rect.midY), to: nil)
    }

    /// Waits first, so that it never makes a double tap with the last.
    func tap(at offset: Int) {
        harness.wait(1)
        harness.tap(at: point(at: offset))
    }

    func textViewDidBeginEditing(_ textView: UITextView) { events.append("begin") }
    func textViewDidEndEditing(_ textView: UITextView) { events.append("end") }
    func textViewDidChange(_ textView: UITextView) { events.append("change") }

    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool {
        allows(text)
    }

    func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in range: NSRange, interaction: UITextItemInteraction
    ) -> Bool {
        events.append("link \(range.location) \(range.length)")
        return allows(url.absoluteString)
    }
}
