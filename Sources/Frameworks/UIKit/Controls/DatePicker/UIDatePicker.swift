import QuartzCore

/// The form that a date picker takes.
public enum UIDatePickerStyle: Int, Sendable {
    case automatic, wheels, compact, inline
}

/// A control that chooses a day, a time, both, or a length of time.
@preconcurrency @MainActor
open class UIDatePicker: UIControl, ElementDescribing {
    public enum Mode: Int, Sendable {
        case time, date, dateAndTime, countDownTimer, yearAndMonth
    }

    private var face: any DateFace = DateChips(mode: .dateAndTime)
    private var ownDate: Date = Date()
    private var ownCalendar: Calendar?
    private var ownMinuteInterval: Int = 1
    /// Whether the frame is the picker's own choice, and so follows its style.
    private var sizesItself: Bool = false

    open var datePickerMode: Mode = .dateAndTime { didSet { if datePickerMode != oldValue { replaceFace() } } }
    open var locale: Locale? { didSet { if locale != oldValue { update() } } }
    open var timeZone: TimeZone? { didSet { if timeZone != oldValue { update() } } }
    open var minimumDate: Date? { didSet { if minimumDate != oldValue { update() } } }
    open var maximumDate: Date? { didSet { if maximumDate != oldValue { update() } } }

    open var preferredDatePickerStyle: UIDatePickerStyle = .automatic {
        didSet { if preferredDatePickerStyle != oldValue { replaceFace() } }
    }

    open var datePickerStyle: UIDatePickerStyle {
        if datePickerMode == .countDownTimer || datePickerMode == .yearAndMonth { return .wheels }
        return preferredDatePickerStyle == .automatic ? .compact : preferredDatePickerStyle
    }

    open var date: Date {
        get { choice.date }
        set { setDate(newValue, animated: false) }
    }

    open var calendar: Calendar! {
        get { ownCalendar ?? shownLocale.calendar }
        set {
            guard newValue != ownCalendar else { return }
            ownCalendar = newValue
            update()
        }
    }

    /// As on iOS, a number that is over 30 or does not divide an hour gives 1.
    open var minuteInterval: Int {
        get { ownMinuteInterval }
        set {
            ownMinuteInterval = (1...30).contains(newValue) && 60.isMultiple(of: newValue) ? newValue : 1
            update()
        }
    }

    /// In seconds, up to a minute less than a day; 0 in any mode but `countDownTimer`.
    open var countDownDuration: TimeInterval {
        get { datePickerMode == .countDownTimer ? TimeInterval(choice[.hour] * 3600 + choice[.minute] * 60) : 0 }
        set {
            guard datePickerMode == .countDownTimer, newValue.isFinite else { return }
            let minutes = Int(min(max(newValue / 60, 0), 24 * 60 - 1))
            date = choice.calendar.date(bySettingHour: minutes / 60, minute: minutes % 60, second: 0, of: date) ?? date
        }
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        sizesItself = frame.size == .zero
        replaceFace()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func setDate(_ date: Date, animated: Bool) {
        guard date != ownDate, date.timeIntervalSinceReferenceDate.isFinite else { return }
        ownDate = date
        update(animated: animated)
    }

    open override var frame: CGRect {
        didSet { if frame.size != oldValue.size { sizesItself = false } }
    }

    open override var intrinsicContentSize: CGSize { face.intrinsicContentSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        face.frame = bounds
    }

    package override var primaryEvent: Event { .valueChanged }

    package override func stateDidChange() {
        face.alpha = isEnabled ? 1 : 0.5
    }

    package override func appearanceDidChange() {
        super.appearanceDidChange()
        invalidateIntrinsicContentSize()
        face.setNeedsLayout()
    }

    package func describe(_ element: inout Element) {
        element.role = .group
    }

    private var shownLocale: Locale { locale ?? Locale(identifier: System.currentConfiguration.locale) }

    private var choice: DateChoice {
        var calendar: Calendar = calendar
        calendar.locale = shownLocale
        calendar.timeZone = timeZone ?? calendar.timeZone
        var choice = DateChoice(date: ownDate, minuteInterval: minuteInterval, calendar: calendar)
        if datePickerMode == .countDownTimer {
            // A countdown cannot be set to nothing.
            choice.minimum = calendar.startOfDay(for: ownDate) + TimeInterval(minuteInterval * 60)
        } else {
            (choice.minimum, choice.maximum) = (minimumDate, maximumDate)
        }
        choice.date = choice.allowed(ownDate)
        return choice
    }

    private func replaceFace() {
        face.removeFromSuperview()
        face =
            switch datePickerStyle {
            case .wheels: DateWheels(mode: datePickerMode)
            case .inline where datePickerMode != .time: CalendarView(showsTime: datePickerMode == .dateAndTime)
            default: DateChips(mode: datePickerMode)
            }
        face.onPick = { [weak self] in self?.pick($0) }
        addSubview(face)
        if datePickerMode == .countDownTimer { ownDate = choice.calendar.startOfDay(for: ownDate) }
        stateDidChange()
        setNeedsLayout()
        update()
    }

    private func pick(_ picked: Date) {
        let oldDate = date
        ownDate = choice.allowed(picked)
        update(animated: true)
        if date != oldDate { send(.valueChanged, with: nil) }
    }

    private func update(animated: Bool = false) {
        face.show(choice, animated: animated)
        invalidateIntrinsicContentSize()
        guard sizesItself else { return }
        frame.size = intrinsicContentSize
        sizesItself = true
    }
}
