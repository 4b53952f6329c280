@preconcurrency @MainActor
public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ProgressViewStyleConfiguration {
    public typealias Label = _StyledContent
    public typealias CurrentValueLabel = _StyledContent

    /// From 0 to 1; nil where it is not known.
    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

extension ProgressViewStyle {
    func erasedBody(_ configuration: Configuration) -> AnyView {
        AnyView(StyleBody(style: self) { $0.makeBody(configuration: configuration) })
    }
}

extension EnvironmentValues {
    var progressViewStyle: any ProgressViewStyle {
        get { self[TypeKey<any ProgressViewStyle>()] ?? DefaultProgressViewStyle() }
        set { self[TypeKey<any ProgressViewStyle>()] = newValue }
    }
}

extension View {
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        environment(\.progressViewStyle, style)
    }
}

/// A bar where the progress is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
    public nonisolated init() {}

    public func makeBody(configuration: Self.Configuration) -> some View {
        if configuration.fractionCompleted == nil {
            CircularProgressViewStyle().makeBody(configuration: configuration)
        } else {
            LinearProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
    private static let spacing: CGFloat = 4

    private var tint: Color?

    public init() {}

    public init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Self.Configuration) -> some View {
        VStack(alignment: .leading, spacing: Self.spacing) {
            configuration.label.withoutInheritedAccessibility()
            ValueControl(
                make: UIProgressView.init(frame:), label: configuration.label, isFlexible: true,
                configure: { bar, _ in
                    bar.progressTintColor = tint.map { UIColor($0) }
                    bar.setProgress(
                        Float(configuration.fractionCompleted ?? 0), animated: UpdateQueue.transaction.animation != nil)
                })
            configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary).withoutInheritedAccessibility()
        }
    }
}

/// A spinner. As on iOS, it looks the same however far the task has come.
public struct CircularProgressViewStyle: ProgressViewStyle {
    private var tint: Color?

    public init() {}

    public init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Self.Configuration) -> some View {
        VStack {
            ValueControl(
                make: UIActivityIndicatorView.init(frame:), label: configuration.label,
                configure: { spinner, environment in
                    let size = environment.controlSize
                    spinner.style = size == .large || size == .extraLarge ? .large : .medium
                    spinner.color = tint.map { UIColor($0) } ?? environment.uiTint
                    spinner.startAnimating()
                })
            Group {
                configuration.label
                configuration.currentValueLabel.font(.caption)
            }
            .foregroundStyle(.secondary).withoutInheritedAccessibility()
        }
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: Self { Self() }
}
