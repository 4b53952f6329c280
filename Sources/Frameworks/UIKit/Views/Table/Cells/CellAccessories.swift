import QuartzCore

/// The views at a cell's two ends, and the room that they leave for its content. Lengths were measured on iOS 15 to 18.
@MainActor final class CellAccessories {
    private typealias Space = (before: CGFloat, after: CGFloat)

    /// What the cell's state calls for.
    private struct Wanted: Equatable {
        var leading: CellControl.Kind?
        var type: UITableViewCell.AccessoryType = .none
        var custom: UIView?
        var canReorder: Bool = false
    }

    /// A view at the trailing end, with the space before and after it.
    private struct Slot {
        let view: UIView
        var space: Space = (0, 0)
        /// The glyphs grow with the text, up to a limit.
        var glyphSize: CGSize?
    }

    /// Between the content and the first accessory.
    static let contentGap: CGFloat = 8
    private static let disclosureSpace: Space = (8 / 3, 2 / 3)
    private static let checkmarkSpace: Space = (3, 2)
    private static let detailSpace: Space = (2, 1)
    private static let detailBeforeDisclosureSpace: Space = (2, 9)
    private static let reorderSpace: Space = (14, 2)
    private static let editingIndent: CGFloat = 44
    private static let editControlOffset: CGFloat = 1
    private static let largestGlyphScale: CGFloat = 2.2

    private unowned let cell: UITableViewCell
    private var shown: Wanted = Wanted()
    private var leadingControl: CellControl?
    /// From the trailing edge inward.
    private var slots: [Slot] = []

    init(cell: UITableViewCell) {
        self.cell = cell
    }

    var hasTrailingViews: Bool { !slots.isEmpty }

    private var wanted: Wanted {
        guard cell.isEditing else { return Wanted(type: cell.accessoryType, custom: cell.accessoryView) }
        let mode = cell.editMode
        let edit: CellControl.Kind? = mode.style == .delete ? .delete : mode.style == .insert ? .insert : nil
        return Wanted(
            leading: mode.showsCheck ? (cell.isSelected ? .checked : .unchecked) : edit,
            type: cell.editingAccessoryType,
            custom: cell.editingAccessoryView, canReorder: cell.showsReorderControl)
    }

    /// Adds and removes views to match the cell's state.
    func update() {
        let wanted = wanted
        guard wanted != shown else { return }
        shown = wanted
        cell.setNeedsLayout()
        for view in slots.map(\.view) + [leadingControl].compactMap({ $0 }) where view.superview === cell {
            view.removeFromSuperview()
        }
        leadingControl = wanted.leading.map(makeControl)
        slots =
            (wanted.canReorder ? [Slot(view: makeControl(.reorder), space: Self.reorderSpace)] : []) + accessorySlots()
        for view in [leadingControl].compactMap({ $0 }) + slots.reversed().map(\.view) { cell.addSubview(view) }
        // New views start just outside the cell, so that an animated layout slides them in.
        UIView.performWithoutAnimation { layOut(offstage: Self.editingIndent + cell.metrics.margin) }
    }

    private func accessorySlots() -> [Slot] {
        if let custom = shown.custom {
            if custom.bounds.isEmpty { custom.sizeToFit() }
            return [Slot(view: custom)]
        }
        switch shown.type {
        case .none: return []
        case .disclosureIndicator: return [disclosureSlot()]
        case .checkmark: return [glyphSlot(.checkmark, color: nil, space: Self.checkmarkSpace)]
        case .detailButton: return [Slot(view: makeControl(.detail), space: Self.detailSpace)]
        case .detailDisclosureButton:
            return [disclosureSlot(), Slot(view: makeControl(.detail), space: Self.detailBeforeDisclosureSpace)]
        }
    }

    private func disclosureSlot() -> Slot {
        glyphSlot(.disclosure, color: .tertiaryLabel, space: Self.disclosureSpace)
    }

    private func glyphSlot(_ glyph: Glyph, color: UIColor?, space: Space) -> Slot {
        let view = UIImageView(image: .glyph(glyph))
        view.tintColor = color
        view.accessibilityElementsHidden = true
        return Slot(view: view, space: space, glyphSize: view.bounds.size)
    }

    private func makeControl(_ kind: CellControl.Kind) -> CellControl {
        let control = CellControl(kind: kind)
        if kind == .reorder {
            let press = UILongPressGestureRecognizer(handler: { [weak cell] press in
                if let cell { cell.table?.reorderer.follow(press, on: cell) }
            })
            press.minimumPressDuration = 0
            control.addGestureRecognizer(press)
        } else {
            let action = UIAction { [weak cell] _ in
                if let cell { cell.table?.editingRules.controlWasTapped(kind, in: cell) }
            }
            control.addAction(action, for: .touchUpInside)
        }
        return control
    }

    // MARK: Layout

    private func size(of slot: Slot) -> CGSize {
        guard let size = slot.glyphSize else { return slot.view.bounds.size }
        let scale = min(cell.metrics.scaled(100, like: .body) / 100, Self.largestGlyphScale)
        return CGSize(width: size.width * scale, height: size.height * scale)
    }

    /// How far the cell's sides are from the safe area, or from the index, in reading order.
    private var sides: (leading: CGFloat, trailing: CGFloat) {
        let sides = cell.metrics.unsafeSides(isRightToLeft: cell.effectiveUserInterfaceLayoutDirection == .rightToLeft)
        return (sides.leading, sides.trailing + (cell.placement?.hasIndex == true ? SectionIndexView.width : 0))
    }

    /// Where the content view starts and how wide it is, in reading order.
    func contentSpan(forWidth width: CGFloat) -> (start: CGFloat, width: CGFloat) {
        let sides = sides
        let indents = cell.editMode.indents && cell.shouldIndentWhileEditing && cell.metrics.style == .grouped
        let start = sides.leading + (leadingControl != nil || cell.isEditing && indents ? Self.editingIndent : 0)
        let accessories = slots.reduce(0) { $0 + $1.space.before + size(of: $1).width + $1.space.after }
        let end = width - sides.trailing - (slots.isEmpty ? 0 : accessories + cell.metrics.margin)
        return (start, max(end - start, 0))
    }

    func layOut(offstage: CGFloat = 0) {
        guard leadingControl != nil || !slots.isEmpty else { return }
        let sides = sides
        let margin = cell.metrics.margin
        if let leadingControl {
            place(
                leadingControl, size: leadingControl.bounds.size,
                x: sides.leading + margin + Self.editControlOffset - offstage)
        }
        var end = cell.bounds.width - sides.trailing - margin + offstage
        for slot in slots {
            let size = size(of: slot)
            end -= slot.space.after + size.width
            place(slot.view, size: size, x: end)
            end -= slot.space.before
        }
    }

    private func place(_ view: UIView, size: CGSize, x: CGFloat) {
        let origin = CGPoint(x: x, y: (cell.bounds.height - size.height) / 2)
        cell.place(view, inReadingOrderAt: CGRect(origin: origin, size: size))
    }
}
