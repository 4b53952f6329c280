/// A colour well after a label. It opens a sheet on which the user chooses a colour.
public struct ColorPicker<Label: View>: View {
    @Binding private var selection: Color
    private let supportsOpacity: Bool
    private let label: Label

    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        _selection = selection
        self.supportsOpacity = supportsOpacity
        self.label = label()
    }

    public init(selection: Binding<CGColor>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        let color = Binding<Color>(
            get: { Color(cgColor: selection.wrappedValue) }, set: { selection.wrappedValue = UIColor($0).cgColor })
        self.init(selection: color, supportsOpacity: supportsOpacity, label: label)
    }

    public var body: some View {
        let color = selection
        let well = ValueControl(
            make: UIColorWell.init(frame:), label: label,
            configure: { well, environment in
                well.supportsAlpha = supportsOpacity
                well.selectedColor = UIColor(cgColor: CGColor(color.rgba(in: environment)))
            },
            onChange: { well in
                if let chosen = well.selectedColor { selection = Color(uiColor: chosen) }
            })
        ControlRow(label: label, control: well)
    }
}

extension ColorPicker where Label == Text {
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, selection: Binding<CGColor>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<CGColor>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }
}
