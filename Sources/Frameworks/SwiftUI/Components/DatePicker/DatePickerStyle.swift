@preconcurrency @MainActor
public protocol DatePickerStyle {
    associatedtype Body: View
    typealias Configuration = DatePickerStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct DatePickerStyleConfiguration {
    public typealias Label = _StyledContent

    public let label: Label
    @Binding public var selection: Date
    public var minimumDate: Date?
    public var maximumDate: Date?
    public var displayedComponents: DatePickerComponents
}

extension DatePickerStyle {
    func erasedBody(_ configuration: Configuration) -> AnyView {
        AnyView(StyleBody(style: self) { $0.makeBody(configuration: configuration) })
    }
}

extension EnvironmentValues {
    var datePickerStyle: any DatePickerStyle {
        get { self[TypeKey<any DatePickerStyle>()] ?? DefaultDatePickerStyle() }
        set { self[TypeKey<any DatePickerStyle>()] = newValue }
    }

    public var calendar: Calendar {
        get { self[TypeKey()] ?? .current }
        set { self[TypeKey()] = newValue }
    }

    public var timeZone: TimeZone {
        get { self[TypeKey()] ?? .current }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
        environment(\.datePickerStyle, style)
    }
}

/// UIKit's date picker in one of its forms, with the label where that form has one.
private struct SystemDatePicker: View {
    /// Measured on iOS 16: chips reach this much nearer a row's edges than other controls, and leave it 44 high.
    private static let overhangInRow: CGFloat = 1.25

    let style: UIDatePickerStyle
    let configuration: DatePickerStyleConfiguration
    @Environment(\.surroundings) private var surroundings: Surroundings

    var body: some View {
        switch style {
        case .inline where mode != .time: control(isFlexible: true)
        case .wheels: ControlRow(label: configuration.label, control: control(isFlexible: false), breaksLine: .always)
        default:
            let chips = control(isFlexible: false).padding(.vertical, surroundings.isList ? -Self.overhangInRow : 0)
            ControlRow(label: configuration.label, control: chips, breaksLine: .forLargeText)
        }
    }

    private var mode: UIDatePicker.Mode {
        let components = configuration.displayedComponents
        return components == .date ? .date : components == .hourAndMinute ? .time : .dateAndTime
    }

    private func control(isFlexible: Bool) -> some View {
        let date = configuration.selection
        return ValueControl(
            make: UIDatePicker.init(frame:), label: configuration.label, isFlexible: isFlexible,
            configure: { picker, environment in
                picker.datePickerMode = mode
                picker.preferredDatePickerStyle = style
                picker.locale = environment.locale
                picker.calendar = environment.calendar
                picker.timeZone = environment.timeZone
                picker.minimumDate = configuration.minimumDate
                picker.maximumDate = configuration.maximumDate
                picker.setDate(date, animated: picker.window != nil)
            }, onChange: { configuration.selection = $0.date })
    }
}

public struct DefaultDatePickerStyle: DatePickerStyle {
    public nonisolated init() {}

    public func makeBody(configuration: Self.Configuration) -> some View {
        SystemDatePicker(style: .automatic, configuration: configuration)
    }
}

public struct CompactDatePickerStyle: DatePickerStyle {
    public nonisolated init() {}

    public func makeBody(configuration: Self.Configuration) -> some View {
        SystemDatePicker(style: .compact, configuration: configuration)
    }
}

public struct WheelDatePickerStyle: DatePickerStyle {
    public nonisolated init() {}

    public func makeBody(configuration: Self.Configuration) -> some View {
        SystemDatePicker(style: .wheels, configuration: configuration)
    }
}

public struct GraphicalDatePickerStyle: DatePickerStyle {
    public nonisolated init() {}

    public func makeBody(configuration: Self.Configuration) -> some View {
        SystemDatePicker(style: .inline, configuration: configuration)
    }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
    public static var automatic: Self { Self() }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    public static var wheel: Self { Self() }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    public static var graphical: Self { Self() }
}
