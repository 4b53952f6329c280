import QuartzCore

/// The look of a toolbar: its background and its buttons.
@preconcurrency @MainActor open class UIToolbarAppearance: UIBarAppearance {
    let buttons: BarButtonAppearances = BarButtonAppearances()

    public override init() {
        super.init()
        buttons.assign(buttons, for: self)
    }

    public required init(barAppearance: UIBarAppearance) {
        super.init(barAppearance: barAppearance)
        buttons.assign((barAppearance as? UIToolbarAppearance)?.buttons ?? buttons, for: self)
    }

    open var buttonAppearance: UIBarButtonItemAppearance {
        get { buttons.plain }
        set { buttons.plain.assign(newValue, for: self) }
    }

    open var doneButtonAppearance: UIBarButtonItemAppearance {
        get { buttons.done }
        set { buttons.done.assign(newValue, for: self) }
    }
}
