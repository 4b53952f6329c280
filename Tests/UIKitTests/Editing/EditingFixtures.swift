import TestSupport
import Testing
import UIKit

extension UITextField {
    convenience init(_ placeholder: String, y: CGFloat = 100) {
        self.init(frame: CGRect(x: 20, y: y, width: 200, height: 34))
        self.placeholder = placeholder
        borderStyle = .roundedRect
    }

    var selectedOffsets: Range<Int>? {
        selectedTextRange.map {
            offset(from: beginningOfDocument, to: $0.start)..<offset(from: beginningOfDocument, to: $0.end)
        }
    }

    /// The point on screen at which the caret would stand.
    func screenPoint(atOffset offset: Int) -> CGPoint {
        let rect = caretRect(for: position(from: beginningOfDocument, offset: offset) ?? endOfDocument)
        return convert(CGPoint(x: rect.midX, y: rect.midY), to: nil)
    }
}

extension Harness {
    convenience init(_ configuration: Configuration = .init(), controls: UIView...) {
        self.init(configuration) {
            let controller = UIViewController()
            controller.view.backgroundColor = .systemBackground
            controls.forEach(controller.view.addSubview)
            return controller
        }
    }

    var keyboardFrame: CGRect? { elements(.keyboard).first?.frame }

    func tapKeys(_ keys: String...) {
        for key in keys {
            tap(key)
        }
    }
}
