import QuartzCore

/// A date as a wheel for each of its fields.
final class DateWheels: WheelDrum, DateFace {
    var onPick: (Date) -> Void = { _ in }

    private let mode: UIDatePicker.Mode
    private var fields: [DateField] = []
    private var choice: DateChoice?

    init(mode: UIDatePicker.Mode) {
        self.mode = mode
        super.init()
    }

    required init?(coder: NSCoder) {
        nil
    }

    func show(_ choice: DateChoice, animated: Bool) {
        let previous = self.choice
        self.choice = choice
        let isNew = choice.calendar != previous?.calendar || choice.minuteInterval != previous?.minuteInterval
        if isNew {
            fields = DateField.fields(for: mode, choice: choice)
            preferredWidth = { [fields] in fields[$0].width }
            columns = fields.map(makeColumn)
        }
        for (field, column) in zip(fields, columns) {
            if choice != previous { column.reload(rowCount: field.rowCount(for: choice)) }
            let row = field.row(for: choice)
            if !column.isInUse, row != column.selectedRow { column.select(row, animated: animated && !isNew) }
        }
    }

    private func makeColumn(for field: DateField) -> WheelColumn {
        let column = WheelColumn()
        column.isCyclic = field.isCyclic
        column.makeRow = { [weak self] row, spare in
            guard var choice = self?.choice else { return nil }
            let label = WheelDrum.label(field.title(ofRow: row, for: choice), reusing: spare)
            label.textAlignment = field == .month ? .natural : field == .weekdayAndDay ? .right : .center
            // A row is faint where the wheel would not stay on it.
            choice.date = choice.allowed(field.date(atRow: row, from: choice))
            label.textColor = field.row(for: choice) == row ? .label : .tertiaryLabel
            return label
        }
        column.onSelect = { [weak self] row in
            if let self, let choice { onPick(field.date(atRow: row, from: choice)) }
        }
        return column
    }
}
