import QuartzCore

/// Makes the views for a run of bar button items, and places them side by side in a bar.
@MainActor final class BarItemRow {
    private enum Entry {
        case button(BarButton)
        case custom(CustomViewSlot)
        case fixed(CGFloat)
        case flexible

        @MainActor var view: UIView? {
            switch self {
            case .button(let button): button
            case .custom(let slot): slot
            case .fixed, .flexible: nil
            }
        }
    }

    private struct Extent {
        var size: CGSize
        /// The room that it keeps on each side from its neighbours.
        var padding: CGFloat = 0
    }

    private static let customViewPadding: CGFloat = 8

    private var entries: [Entry] = []

    var isEmpty: Bool { entries.isEmpty }

    /// Shows `items`, leading one first. Views are kept where they can be, so that a touch on one survives.
    func update(
        _ items: [UIBarButtonItem], in container: UIView & BarContentObserver, appearances: BarButtonAppearances
    ) {
        var unused = entries.compactMap(\.view)
        entries = []
        for item in items {
            item.observer = container
            guard !item.isHidden else { continue }
            if item.isSpace {
                entries.append(item.systemItem == .fixedSpace ? .fixed(item.width) : .flexible)
            } else if let view = item.customView {
                let kept = view.superview as? CustomViewSlot
                let slot = kept.flatMap { unused.contains($0) ? $0 : nil } ?? CustomViewSlot(view)
                unused.removeAll { $0 === slot }
                slot.onResize = { [weak container] in container?.setNeedsLayout() }
                slot.tintColor = item.tintColor
                slot.isUserInteractionEnabled = item.isEnabled
                entries.append(.custom(slot))
            } else {
                let kept = unused.first { ($0 as? BarButton)?.item === item }
                unused.removeAll { $0 === kept }
                entries.append(.button(kept as? BarButton ?? BarButton(item: item)))
            }
        }
        for view in unused {
            view.removeFromSuperview()
        }
        for view in entries.compactMap(\.view) {
            if view.superview !== container {
                container.addSubview(view)
            }
            (view as? BarButton)?.update(appearances: appearances)
        }
    }

    /// The width from the first item's content to the last's, with flexible spaces closed.
    func width(within limit: CGSize) -> CGFloat {
        Self.width(of: extents(within: limit))
    }

    /// Places the content in `rect`. Flexible spaces share what is left over, and items share a shortfall.
    func layout(in rect: CGRect, of container: UIView, measuredWithin limit: CGSize) {
        let extents = extents(within: limit)
        let slack = rect.width - Self.width(of: extents)
        let flexibleCount = entries.count { if case .flexible = $0 { true } else { false } }
        let contentWidth = extents.reduce(0) { $0 + $1.size.width }
        let squeeze = slack < 0 && contentWidth > 0 ? max(1 + slack / contentWidth, 0) : 1
        var x = rect.minX - (extents.first?.padding ?? 0)
        for (entry, extent) in zip(entries, extents) {
            var width = extent.size.width * squeeze
            switch entry {
            case .button(let button):
                button.frame = container.barFrame(
                    CGRect(x: x, y: rect.minY, width: width + 2 * extent.padding, height: rect.height))
            case .custom(let slot):
                let height = extent.size.height
                slot.frame = container.barFrame(
                    CGRect(x: x + extent.padding, y: rect.midY - height / 2, width: width, height: height))
            case .flexible:
                width = max(slack, 0) / CGFloat(flexibleCount)
            case .fixed:
                break
            }
            x += width + 2 * extent.padding
        }
    }

    private func extents(within limit: CGSize) -> [Extent] {
        entries.map { entry in
            switch entry {
            case .button(let button):
                Extent(size: CGSize(width: button.contentWidth, height: limit.height), padding: button.padding)
            case .custom(let slot):
                Extent(size: slot.measure(within: limit), padding: Self.customViewPadding)
            case .fixed(let width):
                Extent(size: CGSize(width: width, height: 0))
            case .flexible:
                Extent(size: .zero)
            }
        }
    }

    private static func width(of extents: [Extent]) -> CGFloat {
        let total = extents.reduce(0) { $0 + $1.size.width + 2 * $1.padding }
        return total - (extents.first?.padding ?? 0) - (extents.last?.padding ?? 0)
    }
}

extension UIView {
    private static let itemFadeDuration: TimeInterval = 0.25

    /// Lays out now, and fades in the views that this adds for new items.
    func fadeInSubviewsAddedByLayout() {
        guard window != nil else { return }
        let before = subviews
        layoutIfNeeded()
        for view in subviews where !before.contains(view) {
            view.alpha = 0
            UIView.animate(withDuration: Self.itemFadeDuration) { view.alpha = 1 }
        }
    }
}
