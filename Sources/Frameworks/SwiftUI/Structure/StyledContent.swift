/// A part of a control, such as its label, as the control's style is given it.
// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _StyledContent: View {
    let content: any View

    public var body: some View { AnyView(content) }
}

/// Runs a style's body as a view's, with the style's dynamic properties in place.
struct StyleBody<Style, Content: View>: View, PropertyContainer {
    static var containedTypes: [Any.Type] { [Style.self] }

    var style: Style
    let makeBody: (Style) -> Content

    var body: Content { makeBody(style) }
}
