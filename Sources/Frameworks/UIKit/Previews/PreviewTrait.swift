/// How large a preview is.
public enum PreviewLayout: Sendable {
    case device
    case sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

/// A setting of a preview.
public struct PreviewTrait<T>: Sendable {
    package let layout: PreviewLayout?

    package init(layout: PreviewLayout?) {
        self.layout = layout
    }
}

extension PreviewTrait where T == Preview.ViewTraits {
    public static var defaultLayout: Self { Self(layout: .device) }
    public static var sizeThatFitsLayout: Self { Self(layout: .sizeThatFits) }

    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
        Self(layout: .fixed(width: width, height: height))
    }

    public static var portrait: Self { orientation("portrait") }
    public static var landscapeLeft: Self { orientation("landscapeLeft") }
    public static var landscapeRight: Self { orientation("landscapeRight") }

    /// The command line sets the orientation of every preview.
    private static func orientation(_ name: String) -> Self {
        Unsupported.warn("PreviewTrait.\(name)")
        return Self(layout: nil)
    }
}
