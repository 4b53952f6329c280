import QuartzCore

/// The scrolling column of a panel's headings, rows, dividers and gaps.
final class MenuList: UIScrollView {
    private enum Band {
        case heading(UILabel, indent: CGFloat)
        case row(MenuRow)
        case divider(UIView)
        case gap(UIView)

        @MainActor var view: UIView {
            switch self {
            case .heading(let label, _): label
            case .row(let row): row
            case .divider(let view), .gap(let view): view
            }
        }
    }

    private(set) var rows: [MenuRow] = []
    private var bands: [Band] = []

    /// Fills the list, and sets its content size. A submenu starts with a row of its own; any other has only a title.
    func show(_ groups: [MenuGroup], of menu: UIMenu, isSubmenu: Bool, width: CGFloat) {
        for band in bands {
            band.view.removeFromSuperview()
        }
        bands = makeBands(groups, of: menu, isSubmenu: isSubmenu)
        rows = bands.compactMap { $0.view as? MenuRow }
        var y: CGFloat = 0
        for band in bands {
            addSubview(band.view)
            var frame = CGRect(x: 0, y: y, width: width, height: 0)
            switch band {
            case .heading(let label, let indent):
                frame = frame.insetBy(dx: MenuMetrics.textInset + indent / 2, dy: 0)
                frame.origin.x += effectiveUserInterfaceLayoutDirection == .rightToLeft ? -indent / 2 : indent / 2
                let limit = CGSize(width: frame.width, height: .greatestFiniteMagnitude)
                frame.size.height = label.sizeThatFits(limit).height + 2 * MenuMetrics.headingPadding
            case .row(let row): frame.size.height = row.height(forWidth: width)
            case .divider: frame.size.height = hairline
            case .gap: frame.size.height = MenuMetrics.groupGap
            }
            frame.size.height = frame.height.roundedToPixel(scale: traitCollection.pixelScale)
            band.view.frame = frame
            y = frame.maxY
        }
        contentSize = CGSize(width: width, height: y)
    }

    private func makeBands(_ groups: [MenuGroup], of menu: UIMenu, isSubmenu: Bool) -> [Band] {
        let metrics = MenuMetrics(traits: traitCollection)
        let hasMarks = isSubmenu || groups.contains { $0.elements.contains { MenuRow.needsMarkColumn(for: $0) } }
        let indent = hasMarks ? MenuMetrics.markColumn * metrics.scale : 0
        var bands: [Band] = []
        func append(_ band: Band, startsGroup: Bool = false) {
            if !bands.isEmpty {
                let line = UIView()
                line.backgroundColor = startsGroup ? MenuMetrics.gap : MenuMetrics.divider
                bands.append(startsGroup ? .gap(line) : .divider(line))
            }
            bands.append(band)
        }
        if isSubmenu {
            append(.row(MenuRow(menu, isHeader: true, hasMarkColumn: true, metrics: metrics)))
        } else if !menu.title.isEmpty {
            append(.heading(makeHeading(menu.title, alignment: .center, metrics: metrics), indent: 0))
        }
        for (groupIndex, group) in groups.enumerated() {
            let headings: [Band] =
                group.title.isEmpty
                ? [] : [.heading(makeHeading(group.title, alignment: .natural, metrics: metrics), indent: indent)]
            let rows = group.elements.map { Band.row(MenuRow($0, hasMarkColumn: hasMarks, metrics: metrics)) }
            for (index, band) in (headings + rows).enumerated() {
                append(band, startsGroup: index == 0 && groupIndex > 0)
            }
        }
        return bands
    }

    private func makeHeading(_ title: String, alignment: NSTextAlignment, metrics: MenuMetrics) -> UILabel {
        let label = UILabel()
        label.text = title
        label.font = metrics.headingFont
        label.textColor = .secondaryLabel
        label.textAlignment = alignment
        label.numberOfLines = 0
        label.accessibilityTraits = .header
        return label
    }
}
