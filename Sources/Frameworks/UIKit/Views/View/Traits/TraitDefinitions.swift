import QuartzCore

/// Names one trait.
public protocol UITraitDefinition {}

public typealias UITrait = any UITraitDefinition.Type

/// A trait that every collection has.
protocol SystemTrait: UITraitDefinition {
    static func value(in traits: UITraitCollection) -> AnyHashable
}

public struct UITraitUserInterfaceIdiom: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceIdiom }
}

public struct UITraitUserInterfaceStyle: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceStyle }
}

public struct UITraitUserInterfaceLevel: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceLevel }
}

public struct UITraitHorizontalSizeClass: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.horizontalSizeClass }
}

public struct UITraitVerticalSizeClass: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.verticalSizeClass }
}

public struct UITraitLayoutDirection: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.layoutDirection }
}

public struct UITraitPreferredContentSizeCategory: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.preferredContentSizeCategory }
}

public struct UITraitLegibilityWeight: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.legibilityWeight }
}

public struct UITraitAccessibilityContrast: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.accessibilityContrast }
}

public struct UITraitDisplayScale: UITraitDefinition, SystemTrait {
    static func value(in traits: UITraitCollection) -> AnyHashable { traits.displayScale }
}
