import UIKit

/// A view with an intrinsic size, which counts its layouts.
final class SizedView: UIView {
    var size = CGSize.zero { didSet { invalidateIntrinsicContentSize() } }
    var layoutCount = 0

    convenience init(_ width: CGFloat = -1, _ height: CGFloat = -1, in parent: UIView? = nil) {
        self.init(frame: .zero)
        size = CGSize(width: width, height: height)
        translatesAutoresizingMaskIntoConstraints = false
        parent?.addSubview(self)
    }

    override var intrinsicContentSize: CGSize { size }

    override func layoutSubviews() {
        super.layoutSubviews()
        layoutCount += 1
    }
}

extension UIView {
    /// Constrains all four edges to a guide's or a view's.
    func pin(to other: Any, inset: CGFloat = 0) {
        translatesAutoresizingMaskIntoConstraints = false
        let edges: [(NSLayoutConstraint.Attribute, CGFloat)] = [
            (.leading, 1), (.top, 1), (.trailing, -1), (.bottom, -1),
        ]
        for (edge, sign) in edges {
            NSLayoutConstraint(
                item: self, attribute: edge, relatedBy: .equal, toItem: other, attribute: edge, multiplier: 1,
                constant: sign * inset
            ).isActive = true
        }
    }

    /// The frame as x, y, width and height, after any layout that is due.
    var laidOutFrame: [CGFloat] {
        rootView.layoutIfNeeded()
        return [frame.minX, frame.minY, frame.width, frame.height]
    }
}

extension NSLayoutConstraint {
    @discardableResult
    func activated(priority: Float = 1000) -> NSLayoutConstraint {
        self.priority = UILayoutPriority(priority)
        isActive = true
        return self
    }
}
