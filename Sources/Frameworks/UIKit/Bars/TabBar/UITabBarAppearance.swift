import QuartzCore

/// How a tab looks in one state.
@preconcurrency @MainActor open class UITabBarItemStateAppearance: NSObject {
    struct Values {
        var iconColor: UIColor?
        var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
        var titlePositionAdjustment: UIOffset = .zero
        var badgeBackgroundColor: UIColor?
        var badgeTextAttributes: [NSAttributedString.Key: Any] = [:]
    }

    weak var observer: (any BarContentObserver)?
    var values: Values = Values() { didSet { observer?.barContentDidChange() } }

    open var iconColor: UIColor? {
        get { values.iconColor }
        set { values.iconColor = newValue }
    }

    open var titleTextAttributes: [NSAttributedString.Key: Any] {
        get { values.titleTextAttributes }
        set { values.titleTextAttributes = newValue }
    }

    open var titlePositionAdjustment: UIOffset {
        get { values.titlePositionAdjustment }
        set { values.titlePositionAdjustment = newValue }
    }

    open var badgeBackgroundColor: UIColor? {
        get { values.badgeBackgroundColor }
        set { values.badgeBackgroundColor = newValue }
    }

    open var badgeTextAttributes: [NSAttributedString.Key: Any] {
        get { values.badgeTextAttributes }
        set { values.badgeTextAttributes = newValue }
    }
}

/// How tabs look in one arrangement of icon and label.
@preconcurrency @MainActor open class UITabBarItemAppearance: NSObject {
    public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let disabled: UITabBarItemStateAppearance = UITabBarItemStateAppearance()

    public override init() {
        super.init()
    }

    /// Takes the values of `other`, and tells `observer` of changes from then on.
    func assign(_ other: UITabBarItemAppearance, for observer: any BarContentObserver) {
        for (own, source) in [(normal, other.normal), (selected, other.selected), (disabled, other.disabled)] {
            own.observer = observer
            own.values = source.values
        }
    }
}

/// The look of a tab bar: its background and its tabs.
@preconcurrency @MainActor open class UITabBarAppearance: UIBarAppearance {
    private let stacked: UITabBarItemAppearance = UITabBarItemAppearance()
    private let inline: UITabBarItemAppearance = UITabBarItemAppearance()
    private let compactInline: UITabBarItemAppearance = UITabBarItemAppearance()

    public override init() {
        super.init()
        assignLayouts(of: self)
    }

    public required init(barAppearance: UIBarAppearance) {
        super.init(barAppearance: barAppearance)
        assignLayouts(of: barAppearance as? UITabBarAppearance ?? self)
    }

    open var stackedLayoutAppearance: UITabBarItemAppearance {
        get { stacked }
        set { stacked.assign(newValue, for: self) }
    }

    open var inlineLayoutAppearance: UITabBarItemAppearance {
        get { inline }
        set { inline.assign(newValue, for: self) }
    }

    open var compactInlineLayoutAppearance: UITabBarItemAppearance {
        get { compactInline }
        set { compactInline.assign(newValue, for: self) }
    }

    private func assignLayouts(of other: UITabBarAppearance) {
        stacked.assign(other.stacked, for: self)
        inline.assign(other.inline, for: self)
        compactInline.assign(other.compactInline, for: self)
    }
}
