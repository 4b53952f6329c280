import QuartzCore

/// What one wheel of a date picker stands for.
enum DateField {
    case year, month, day
    /// Whole days, one after another, with Foundation's reference date in the middle row.
    case weekdayAndDay
    case hourOfTwelve, hour, minute, period
    case countedHours, countedMinutes

    private static let lastYear: Int = 10_000
    /// More days than lie between the reference date and `Date.distantPast` or `distantFuture`.
    private static let referenceRow: Int = 1_000_000

    /// The wheels of a mode, in the locale's order.
    static func fields(for mode: UIDatePicker.Mode, choice: DateChoice) -> [DateField] {
        let time: [DateField] = choice.hasTwelveHours ? [.hourOfTwelve, .minute, .period] : [.hour, .minute]
        switch mode {
        case .time: return time
        case .dateAndTime: return [.weekdayAndDay] + time
        case .countDownTimer: return [.countedHours, .countedMinutes]
        case .date, .yearAndMonth:
            let order = choice.date.formatted(choice.style.year().month(.wide).day().attributedStyle).runs
            let fields: [DateField] = order.compactMap { run in
                switch run.dateField {
                case .year, .relatedGregorianYear: .year
                case .month: .month
                case .day: .day
                default: nil
                }
            }
            return fields.filter { mode == .date || $0 != .day }
        }
    }

    var isCyclic: Bool { [.month, .day, .hourOfTwelve, .hour, .minute, .countedMinutes].contains(self) }

    /// In points; chosen by eye.
    var width: CGFloat {
        switch self {
        case .month, .weekdayAndDay, .countedHours, .countedMinutes: 128
        case .year: 80
        case .day: 56
        case .hourOfTwelve, .hour, .minute, .period: 50
        }
    }

    func rowCount(for choice: DateChoice) -> Int {
        switch self {
        case .year: Self.lastYear
        case .month: choice.calendar.standaloneMonthSymbols.count
        case .day: choice.calendar.maximumRange(of: .day)?.count ?? 31
        case .weekdayAndDay: 2 * Self.referenceRow
        case .hourOfTwelve: 12
        case .hour, .countedHours: 24
        case .minute, .countedMinutes: 60 / choice.minuteInterval
        case .period: 2
        }
    }

    func row(for choice: DateChoice) -> Int {
        switch self {
        case .year: choice[.year] - 1
        case .month: choice[.month] - 1
        case .day: choice[.day] - 1
        case .weekdayAndDay:
            Self.referenceRow + choice.days(from: Date(timeIntervalSinceReferenceDate: 0), to: choice.date)
        case .hourOfTwelve: choice[.hour] % 12
        case .hour, .countedHours: choice[.hour]
        case .minute, .countedMinutes: choice[.minute] / choice.minuteInterval
        case .period: choice[.hour] / 12
        }
    }

    /// The date that comes of turning this wheel to `row`.
    func date(atRow row: Int, from choice: DateChoice) -> Date {
        switch self {
        case .year: choice.setting(.year, to: row + 1)
        case .month: choice.setting(.month, to: row + 1)
        case .day: choice.setting(.day, to: row + 1)
        case .weekdayAndDay:
            choice.calendar.date(byAdding: .day, value: row - self.row(for: choice), to: choice.date) ?? choice.date
        case .hourOfTwelve: choice.setting(.hour, to: choice[.hour] / 12 * 12 + row)
        case .hour, .countedHours: choice.setting(.hour, to: row)
        case .minute, .countedMinutes: choice.setting(.minute, to: row * choice.minuteInterval)
        case .period: choice.setting(.hour, to: row * 12 + choice[.hour] % 12)
        }
    }

    func title(ofRow row: Int, for choice: DateChoice) -> String {
        func counted(
            _ seconds: Int, in unit: Duration.UnitsFormatStyle.Unit, width: Duration.UnitsFormatStyle.UnitWidth
        )
            -> String
        {
            Duration.seconds(seconds).formatted(.units(allowed: [unit], width: width).locale(choice.locale))
        }
        switch self {
        case .year: return date(atRow: row, from: choice).formatted(choice.style.year())
        case .month: return choice.calendar.standaloneMonthSymbols[row]
        case .day: return String(row + 1)
        case .weekdayAndDay:
            let day = date(atRow: row, from: choice)
            if choice.calendar.isDate(day, inSameDayAs: Date()) { return BuiltInWord.today.text }
            return day.formatted(choice.style.weekday().month(.abbreviated).day()).replacing(",", with: "")
        case .hourOfTwelve: return String(row == 0 ? 12 : row)
        case .hour: return String(format: "%02d", row)
        case .minute: return String(format: "%02d", row * choice.minuteInterval)
        case .period: return row == 0 ? choice.calendar.amSymbol : choice.calendar.pmSymbol
        case .countedHours: return counted(row * 3600, in: .hours, width: .wide)
        case .countedMinutes: return counted(row * choice.minuteInterval * 60, in: .minutes, width: .abbreviated)
        }
    }
}
