import QuartzCore

/// The padding, corner and type of a button of one size. The medium size was measured on iOS 16.
package struct ButtonMetrics: Sendable {
    package let insets: NSDirectionalEdgeInsets
    package let cornerRadius: CGFloat
    package let titleStyle: UIFont.TextStyle
    package let subtitleStyle: UIFont.TextStyle

    package init(size: UIButton.Configuration.Size) {
        let (vertical, horizontal, radius): (CGFloat, CGFloat, CGFloat) =
            switch size {
            case .mini, .small: (5, 10, 14)
            case .medium: (7, 12, 7)
            case .large: (15, 20, 12)
            }
        insets = NSDirectionalEdgeInsets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
        cornerRadius = radius
        titleStyle = size == .mini || size == .small ? .subheadline : .body
        subtitleStyle = size == .mini || size == .small ? .caption1 : .footnote
    }
}

/// The chevrons after the title of a pop-up button. Measured on iOS 17, beside 17-point text.
package enum PopUpIndicator {
    package static let gap: CGFloat = 6
    private static let measuredSize: CGSize = CGSize(width: 26.0 / 3, height: 38.0 / 3)
    private static let measuredFontSize: CGFloat = 17

    package static func size(beside font: UIFont) -> CGSize {
        let scale = font.pointSize / measuredFontSize
        return CGSize(width: measuredSize.width * scale, height: measuredSize.height * scale)
    }
}

/// One of the four styles of button, and its colours in each state.
package enum ButtonFill: Sendable {
    case plain, gray, tinted, filled

    /// `base` is the colour that the app chose, if it did; otherwise the tint stands in.
    package func background(for state: UIControl.State, base: UIColor? = nil) -> UIColor {
        if state.contains(.disabled) { return self == .plain ? .clear : .tertiarySystemFill }
        let color = base ?? .tintColor
        let isPressed = state.contains(.highlighted)
        switch shown(in: state) {
        case .plain:
            return .clear
        case .gray:
            if let base { return isPressed ? base.withAlphaComponent(0.75) : base }
            return isPressed
                ? .adaptive(light: .shade(0x787880, 0.12), dark: .shade(0x8C8C93, 0.35)) : .secondarySystemFill
        case .tinted:
            return .adaptive(
                light: color.withAlphaComponent(isPressed ? 0.12 : 0.18),
                dark: color.withAlphaComponent(isPressed ? 0.18 : 0.25))
        case .filled:
            return isPressed ? color.withAlphaComponent(0.75) : color
        }
    }

    package func foreground(for state: UIControl.State, base: UIColor? = nil) -> UIColor {
        if state.contains(.disabled) { return .tertiaryLabel }
        let color = base ?? (shown(in: state) == .filled ? .white : .tintColor)
        return state.contains(.highlighted) ? color.withAlphaComponent(0.75) : color
    }

    /// A button that is switched on takes the next stronger style.
    private func shown(in state: UIControl.State) -> ButtonFill {
        guard state.contains(.selected) else { return self }
        return self == .plain || self == .gray ? .tinted : .filled
    }
}
