/// A button's label in one of the system's looks, with the colours and measures of UIKit's buttons.
struct SystemButtonLabel: View {
    // Chosen by eye.
    private static let pressedOpacity: Double = 0.25
    private static let pressedPlainOpacity: Double = 0.75
    private static let disabledPlainOpacity: Double = 0.5

    let look: ButtonLook
    let configuration: ButtonStyleConfiguration
    /// Set for a button that stands for a toggle.
    let isOn: Bool?
    @Environment(\.isEnabled) private var isEnabled: Bool
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.buttonBorderShape) private var shape: ButtonBorderShape
    @Environment(\.foreground) private var foreground: ForegroundStyles
    @Environment(\.font) private var font: Font?
    @Environment(\.uiTint) private var customTint: UIColor?
    @Environment(\.display) private var display: DisplaySettings
    @ScaledMetric private var textScale: CGFloat = 1

    var body: some View {
        switch look {
        case .plain:
            let pressed = configuration.isPressed ? Self.pressedPlainOpacity : 1
            configuration.label.opacity(isEnabled ? pressed : Self.disabledPlainOpacity)
        case .automatic where isOn != nil:
            bordered(fill: .plain)
        case .automatic, .borderless:
            label(fill: .plain, state: state.subtracting(.highlighted))
                .environment(\.font, font ?? (size.buttonMetrics.titleStyle == .body ? nil : .subheadline))
                .opacity(configuration.isPressed ? Self.pressedOpacity : 1)
        case .bordered:
            bordered(fill: customTint == nil || isOn != nil ? .gray : .tinted)
        case .prominent:
            bordered(fill: isOn == false ? .gray : .filled)
        }
    }

    private var state: UIControl.State {
        let state: UIControl.State = !isEnabled ? .disabled : configuration.isPressed ? .highlighted : .normal
        return isOn == true ? state.union(.selected) : state
    }

    private var tint: UIColor {
        if display.isTintDimmed { return display.tint }
        return configuration.role == .destructive ? .systemRed : customTint ?? display.tint
    }

    /// A foreground style of the app's wins over the button's own.
    private func label(fill: ButtonFill, state: UIControl.State) -> some View {
        var styles = foreground
        if styles.levels.isEmpty {
            styles.levels = [
                StyleValue(Color(uiColor: fill.foreground(for: state, base: fill == .filled ? nil : tint)))
            ]
        }
        return configuration.label.environment(\.foreground, styles)
    }

    private func bordered(fill: ButtonFill) -> some View {
        let metrics = size.buttonMetrics
        let background = fill.background(for: state, base: fill == .gray && isOn != true ? nil : tint)
        return label(fill: fill, state: state)
            .font(font ?? Font(UIFont.preferredFont(forTextStyle: metrics.titleStyle)))
            .padding(EdgeInsets(metrics.insets))
            .background(
                Color(uiColor: background),
                in: RoundedRectangle(cornerRadius: shape.radius ?? metrics.cornerRadius * max(1, textScale)))
    }
}
