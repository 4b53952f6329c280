import QuartzCore

/// A date picker's date, with the rules for changing it and for writing it.
struct DateChoice: Equatable {
    var date: Date
    var minimum: Date?
    var maximum: Date?
    var minuteInterval: Int = 1
    /// With the picker's locale and time zone.
    var calendar: Calendar

    var locale: Locale { calendar.locale ?? .current }
    var hasTwelveHours: Bool { [.oneToTwelve, .zeroToEleven].contains(locale.hourCycle) }

    /// A style with no fields yet.
    var style: Date.FormatStyle { Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone) }

    /// A plain space stands for the narrow one before "AM", so that the text can be typed in a step.
    var timeText: String { date.formatted(style.hour().minute()).replacing("\u{202F}", with: " ") }
    var dayText: String { date.formatted(style.year().month(.abbreviated).day()) }

    subscript(component: Calendar.Component) -> Int { calendar.component(component, from: date) }

    /// The nearest date within the limits. As on iOS, limits that cross are both ignored.
    func allowed(_ date: Date) -> Date {
        let (earliest, latest) = (minimum ?? .distantPast, maximum ?? .distantFuture)
        return earliest <= latest ? min(max(date, earliest), latest) : date
    }

    /// Whether any moment is allowed of the day or the month that holds `date`.
    func allows(_ unit: Calendar.Component, of date: Date) -> Bool {
        calendar.isDate(allowed(date), equalTo: date, toGranularity: unit)
    }

    /// The date with one component changed. The day is cut back to fit a shorter month.
    func setting(_ component: Calendar.Component, to value: Int) -> Date {
        var parts = calendar.dateComponents([.era, .year, .month, .day, .hour, .minute, .second], from: date)
        parts.setValue(value, for: component)
        let day = parts.day ?? 1
        parts.day = 1
        let days = calendar.date(from: parts).flatMap { calendar.range(of: .day, in: .month, for: $0) }
        parts.day = min(day, days?.last ?? day)
        return calendar.date(from: parts) ?? date
    }

    /// The same time of day on another day.
    func moved(toDayOf other: Date) -> Date {
        calendar.date(byAdding: .day, value: days(from: date, to: other), to: date) ?? date
    }

    /// The count is rounded, since a change of the clocks makes a day longer or shorter.
    func days(from start: Date, to end: Date) -> Int {
        let distance = calendar.startOfDay(for: end).timeIntervalSince(calendar.startOfDay(for: start))
        return Int((distance / (24 * 60 * 60)).rounded())
    }
}

/// One way of showing a date and letting the user change it.
@MainActor
protocol DateFace: UIView {
    /// Called with the date that the user asks for, which may be outside the limits.
    var onPick: (Date) -> Void { get set }

    func show(_ choice: DateChoice, animated: Bool)
}
