import QuartzCore

/// Traits that a view or a controller imposes on itself and all within it.
public struct UITraitOverrides: UIMutableTraits {
    fileprivate var values: UITraitCollection.Values

    fileprivate init(_ traits: UITraitCollection?) {
        values = traits?.values ?? UITraitCollection.Values()
    }

    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        get { values.userInterfaceIdiom }
        set { values.userInterfaceIdiom = newValue }
    }

    public var userInterfaceStyle: UIUserInterfaceStyle {
        get { values.userInterfaceStyle }
        set { values.userInterfaceStyle = newValue }
    }

    public var userInterfaceLevel: UIUserInterfaceLevel {
        get { values.userInterfaceLevel }
        set { values.userInterfaceLevel = newValue }
    }

    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        get { values.horizontalSizeClass }
        set { values.horizontalSizeClass = newValue }
    }

    public var verticalSizeClass: UIUserInterfaceSizeClass {
        get { values.verticalSizeClass }
        set { values.verticalSizeClass = newValue }
    }

    public var layoutDirection: UITraitEnvironmentLayoutDirection {
        get { values.layoutDirection }
        set { values.layoutDirection = newValue }
    }

    public var preferredContentSizeCategory: UIContentSizeCategory {
        get { values.preferredContentSizeCategory }
        set { values.preferredContentSizeCategory = newValue }
    }

    public var legibilityWeight: UILegibilityWeight {
        get { values.legibilityWeight }
        set { values.legibilityWeight = newValue }
    }

    public var accessibilityContrast: UIAccessibilityContrast {
        get { values.accessibilityContrast }
        set { values.accessibilityContrast = newValue }
    }

    public var displayScale: CGFloat {
        get { values.displayScale }
        set { values.displayScale = newValue }
    }
}

extension UIView {
    public var traitOverrides: UITraitOverrides {
        get { UITraitOverrides(overriddenTraits) }
        set { overriddenTraits = UITraitCollection(newValue.values) }
    }
}

extension UIViewController {
    public var traitOverrides: UITraitOverrides {
        get { UITraitOverrides(containment.overriddenTraits) }
        set {
            containment.overriddenTraits = UITraitCollection(newValue.values)
            if let viewIfLoaded { ViewEnvironment.update(viewIfLoaded) }
        }
    }
}
