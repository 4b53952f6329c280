import QuartzCore

/// The days of one month in rows of weeks, under the names of the weekdays.
final class MonthGrid: UIView {
    private static let weekdayHeight: CGFloat = 24
    private static let weekLength: Int = 7

    var onPick: (_ day: Date) -> Void = { _ in }

    private let weekdays: [UILabel] = (0..<MonthGrid.weekLength).map { _ in UILabel() }
    private var days: [DayCell] = []
    /// How many places of the first week belong to the month before.
    private var leadingPlaces: Int = 0

    func show(monthOf date: Date, choice: DateChoice) {
        let calendar = choice.calendar
        guard let start = calendar.dateInterval(of: .month, for: date)?.start,
            let count = calendar.range(of: .day, in: .month, for: date)?.count
        else { return }
        let names = calendar.shortStandaloneWeekdaySymbols
        for (place, label) in weekdays.enumerated() {
            label.text = names[(calendar.firstWeekday - 1 + place) % names.count].uppercased()
            label.font = .systemFont(ofSize: 13, weight: .semibold)
            label.textColor = .tertiaryLabel
            label.textAlignment = .center
            label.accessibilityElementsHidden = true
            if label.superview == nil { addSubview(label) }
        }
        let weekday = calendar.component(.weekday, from: start)
        leadingPlaces = (weekday - calendar.firstWeekday + Self.weekLength) % Self.weekLength
        while days.count > count { days.removeLast().removeFromSuperview() }
        while days.count < count { days.append(makeCell()) }
        for (index, cell) in days.enumerated() {
            cell.show(calendar.date(byAdding: .day, value: index, to: start) ?? start, choice: choice)
        }
        setNeedsLayout()
    }

    override func layoutSubviews() {
        let width = bounds.width / CGFloat(Self.weekLength)
        let weeks = max(5, (leadingPlaces + days.count + Self.weekLength - 1) / Self.weekLength)
        let height = (bounds.height - Self.weekdayHeight) / CGFloat(weeks)
        let isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
        func x(ofPlace place: Int) -> CGFloat {
            let column = place % Self.weekLength
            return CGFloat(isRightToLeft ? Self.weekLength - 1 - column : column) * width
        }
        for (place, label) in weekdays.enumerated() {
            label.frame = CGRect(x: x(ofPlace: place), y: 0, width: width, height: Self.weekdayHeight)
        }
        for (place, cell) in zip(leadingPlaces..., days) {
            let y = Self.weekdayHeight + CGFloat(place / Self.weekLength) * height
            cell.frame = CGRect(x: x(ofPlace: place), y: y, width: width, height: height)
        }
    }

    private func makeCell() -> DayCell {
        let cell = DayCell()
        cell.addAction(UIAction { [weak self, unowned cell] _ in self?.onPick(cell.day) }, for: .touchUpInside)
        addSubview(cell)
        return cell
    }
}

private final class DayCell: UIControl, ElementDescribing {
    private static let fontSize: CGFloat = 20
    private static let largestDisc: CGFloat = 44
    private static let discAlpha: CGFloat = 0.14

    private(set) var day: Date = .distantPast
    private var style: Date.FormatStyle = Date.FormatStyle()
    private let disc: UIView = UIView()
    private let label: UILabel = UILabel()

    func show(_ day: Date, choice: DateChoice) {
        self.day = day
        style = choice.style
        let isToday = choice.calendar.isDate(day, inSameDayAs: Date())
        isSelected = choice.calendar.isDate(day, inSameDayAs: choice.date)
        isEnabled = choice.allows(.day, of: day)
        label.text = String(choice.calendar.component(.day, from: day))
        label.font = .systemFont(ofSize: Self.fontSize, weight: isSelected ? .semibold : .regular)
        label.textAlignment = .center
        label.textColor =
            switch (isSelected, isToday) {
            case (true, true): .white
            case _ where !isEnabled: .tertiaryLabel
            case (true, false), (false, true): .tintColor
            case (false, false): .label
            }
        disc.isUserInteractionEnabled = false
        disc.backgroundColor = .tintColor
        disc.alpha = !isSelected ? 0 : isToday ? 1 : Self.discAlpha
        if subviews.isEmpty { [disc, label].forEach(addSubview) }
    }

    override func layoutSubviews() {
        let diameter = min(bounds.width, bounds.height, Self.largestDisc)
        disc.frame = bounds.insetBy(dx: (bounds.width - diameter) / 2, dy: (bounds.height - diameter) / 2)
        disc.layer.cornerRadius = diameter / 2
        label.frame = bounds
    }

    func describe(_ element: inout Element) {
        element.role = .button
        element.label = day.formatted(style.weekday(.wide).month(.wide).day())
        element.isLeaf = true
        if isSelected { element.traits.insert(.selected) }
        if !isEnabled { element.traits.insert(.disabled) }
    }
}
