import QuartzCore

/// The bar and knob at one end of a selection, which a finger drags to move that end.
final class SelectionHandle: UIView {
    /// How strongly selected text is tinted.
    static let highlightAlpha: CGFloat = 0.2
    private static let knobDiameter: CGFloat = 10
    /// How far beside the bar a finger still takes hold of it.
    private static let reach: CGFloat = 14

    private let isStart: Bool
    private let knob: UIView = UIView(frame: .zero)
    /// During a drag: from the finger to the middle of the bar, and the end that stays where it is.
    private var drag: (grip: CGPoint, anchor: Int)?

    init(isStart: Bool) {
        self.isStart = isStart
        super.init(frame: .zero)
        isHidden = true
        backgroundColor = .tintColor
        knob.backgroundColor = .tintColor
        knob.layer.cornerRadius = Self.knobDiameter / 2
        knob.isUserInteractionEnabled = false
        addSubview(knob)
        addGestureRecognizer(UIPanGestureRecognizer { [weak self] in self?.follow($0) })
    }

    required init?(coder: NSCoder) { nil }

    /// Stands the handle where a caret would be, or with nil hides it.
    func show(at caret: CGRect?) {
        isHidden = caret == nil
        guard let caret else { return }
        let diameter = Self.knobDiameter
        frame = caret.offsetBy(dx: -caret.width / 2, dy: 0)
        knob.frame = CGRect(
            x: (caret.width - diameter) / 2, y: isStart ? 1 - diameter : caret.height - 1, width: diameter,
            height: diameter)
    }

    /// It reaches less far into the selection than away from it, so that the handles of a short word stay apart.
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        let inward = Self.reach / 3
        let area = CGRect(x: isStart ? -Self.reach : -inward, y: 0, width: Self.reach + inward, height: bounds.height)
        return area.contains(point) || knob.frame.insetBy(dx: -Self.reach / 2, dy: -Self.reach / 2).contains(point)
    }

    private func follow(_ pan: UIGestureRecognizer) {
        guard let source = selfAndAncestors.lazy.compactMap({ $0 as? any SelectableText }).first else { return }
        if pan.state == .began, let touch = pan.trackedTouches.first {
            let (start, middle) = (convertFromScreen(touch.startPoint), CGPoint(x: bounds.midX, y: bounds.midY))
            let selection = source.session.text.selection
            drag = (
                CGPoint(x: middle.x - start.x, y: middle.y - start.y),
                isStart ? selection.upperBound : selection.lowerBound
            )
        }
        guard let drag else { return }
        let finger = pan.location(in: source)
        let point = CGPoint(x: finger.x + drag.grip.x, y: finger.y + drag.grip.y)
        if let offset = source.closestPosition(to: point)?.offset {
            // The ends never meet or cross.
            source.session.change {
                $0.select(
                    isStart ? min(offset, drag.anchor - 1)..<drag.anchor : drag.anchor..<max(offset, drag.anchor + 1))
            }
            (source as? UITextView)?.reveal(offset..<offset)
        }
        if pan.state == .ended { EditMenu.show(for: source) }
    }
}
