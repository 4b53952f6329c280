/// The surroundings in which a view is shown: appearance, size classes, text size and the like.
open class UITraitCollection: NSObject, @unchecked Sendable {
    /// The traits as a plain value. Each is unspecified until it is set.
    package struct Values: UIMutableTraits, Hashable, @unchecked Sendable {
        package var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
        package var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
        package var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
        package var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
        package var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
        package var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
        package var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
        package var legibilityWeight: UILegibilityWeight = .unspecified
        package var accessibilityContrast: UIAccessibilityContrast = .unspecified
        package var displayScale: CGFloat = 0
        /// iOS has no public idiom for the watch.
        package var isWatch: Bool = false
        /// What `UIColor.tintColor` stands for.
        package var tint: UIColor?

        package init() {}

        /// Takes every trait that `other` specifies.
        package mutating func merge(_ other: Values) {
            let blank = Values()
            func take<Trait: Equatable>(_ trait: WritableKeyPath<Values, Trait>) {
                if other[keyPath: trait] != blank[keyPath: trait] {
                    self[keyPath: trait] = other[keyPath: trait]
                }
            }
            take(\.userInterfaceIdiom)
            take(\.userInterfaceStyle)
            take(\.userInterfaceLevel)
            take(\.horizontalSizeClass)
            take(\.verticalSizeClass)
            take(\.layoutDirection)
            take(\.preferredContentSizeCategory)
            take(\.legibilityWeight)
            take(\.accessibilityContrast)
            take(\.displayScale)
            take(\.isWatch)
            take(\.tint)
        }
    }

    public typealias TraitMutations = (inout any UIMutableTraits) -> Void

    package let values: Values

    package init(_ values: Values) {
        self.values = values
    }

    public override convenience init() {
        self.init(Values())
    }

    public convenience init(mutations: TraitMutations) {
        self.init(UITraitCollection().modifyingTraits(mutations).values)
    }

    public convenience init(traitsFrom traitCollections: [UITraitCollection]) {
        self.init(traitCollections.reduce(into: Values()) { $0.merge($1.values) })
    }

    public convenience init(userInterfaceIdiom: UIUserInterfaceIdiom) {
        self.init(mutations: { $0.userInterfaceIdiom = userInterfaceIdiom })
    }

    public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
        self.init(mutations: { $0.userInterfaceStyle = userInterfaceStyle })
    }

    public convenience init(userInterfaceLevel: UIUserInterfaceLevel) {
        self.init(mutations: { $0.userInterfaceLevel = userInterfaceLevel })
    }

    public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
        self.init(mutations: { $0.horizontalSizeClass = horizontalSizeClass })
    }

    public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
        self.init(mutations: { $0.verticalSizeClass = verticalSizeClass })
    }

    public convenience init(layoutDirection: UITraitEnvironmentLayoutDirection) {
        self.init(mutations: { $0.layoutDirection = layoutDirection })
    }

    public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
        self.init(mutations: { $0.preferredContentSizeCategory = preferredContentSizeCategory })
    }

    public convenience init(legibilityWeight: UILegibilityWeight) {
        self.init(mutations: { $0.legibilityWeight = legibilityWeight })
    }

    public convenience init(accessibilityContrast: UIAccessibilityContrast) {
        self.init(mutations: { $0.accessibilityContrast = accessibilityContrast })
    }

    public convenience init(displayScale: CGFloat) {
        self.init(mutations: { $0.displayScale = displayScale })
    }

    open var userInterfaceIdiom: UIUserInterfaceIdiom { values.userInterfaceIdiom }
    open var userInterfaceStyle: UIUserInterfaceStyle { values.userInterfaceStyle }
    open var userInterfaceLevel: UIUserInterfaceLevel { values.userInterfaceLevel }
    open var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontalSizeClass }
    open var verticalSizeClass: UIUserInterfaceSizeClass { values.verticalSizeClass }
    open var layoutDirection: UITraitEnvironmentLayoutDirection { values.layoutDirection }
    open var preferredContentSizeCategory: UIContentSizeCategory { values.preferredContentSizeCategory }
    open var legibilityWeight: UILegibilityWeight { values.legibilityWeight }
    open var accessibilityContrast: UIAccessibilityContrast { values.accessibilityContrast }
    open var displayScale: CGFloat { values.displayScale }

    package var isWatch: Bool { values.isWatch }
    package var tint: UIColor? { values.tint }

    /// Pixels to the point, falling back on the screen's where the trait is unspecified.
    package var pixelScale: CGFloat { displayScale > 0 ? displayScale : System.currentConfiguration.device.scale }

    public func modifyingTraits(_ mutations: TraitMutations) -> UITraitCollection {
        var traits: any UIMutableTraits = values
        mutations(&traits)
        return UITraitCollection(traits as? Values ?? values)
    }

    /// A copy with some traits changed.
    package func changing(_ change: (inout Values) -> Void) -> UITraitCollection {
        var changed = values
        change(&changed)
        return changed == values ? self : UITraitCollection(changed)
    }

    open func containsTraits(in trait: UITraitCollection?) -> Bool {
        guard let trait else { return true }
        return changing { $0.merge(trait.values) } === self
    }

    open func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
        userInterfaceStyle != traitCollection?.userInterfaceStyle
            || userInterfaceLevel != traitCollection?.userInterfaceLevel
            || accessibilityContrast != traitCollection?.accessibilityContrast
    }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UITraitCollection else { return false }
        return other === self || other.values == values
    }

    open override var hash: Int { values.hashValue }
}

/// Traits that can be written to.
public protocol UIMutableTraits {
    var userInterfaceIdiom: UIUserInterfaceIdiom { get set }
    var userInterfaceStyle: UIUserInterfaceStyle { get set }
    var userInterfaceLevel: UIUserInterfaceLevel { get set }
    var horizontalSizeClass: UIUserInterfaceSizeClass { get set }
    var verticalSizeClass: UIUserInterfaceSizeClass { get set }
    var layoutDirection: UITraitEnvironmentLayoutDirection { get set }
    var preferredContentSizeCategory: UIContentSizeCategory { get set }
    var legibilityWeight: UILegibilityWeight { get set }
    var accessibilityContrast: UIAccessibilityContrast { get set }
    var displayScale: CGFloat { get set }
}
