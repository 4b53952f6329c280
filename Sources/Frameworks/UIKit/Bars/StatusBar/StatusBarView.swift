import QuartzCore

/// The time and the indicators, arranged as each kind of device has them. Its background is clear.
final class StatusBarView: UIControl, ElementDescribing {
    /// Beside a Dynamic Island, measured on iOS 16 at a width of 393.
    private enum Island {
        /// From each side of the screen to the middle of what stands there, and how that grows with the width.
        static let inset: CGFloat = 71.7
        static let width: CGFloat = 393
        static let insetPerPoint: CGFloat = 0.25
        /// From the safe area up to the middle of the row.
        static let rise: CGFloat = 29.8
        static let fontSize: CGFloat = 17
        static let gap: CGFloat = 22.0 / 3
    }

    /// Along a plain top edge, measured on iPadOS 16. A phone's margin is an estimate.
    private enum Strip {
        static let padMargin: CGFloat = 15.5
        static let phoneMargin: CGFloat = 6
        static let fontSize: CGFloat = 12
        static let gap: CGFloat = 4
        static let dateGap: CGFloat = 6
        static let glyphScale: CGFloat = 0.82
    }

    private static let spinnerScale: CGFloat = 0.7

    private let time: UILabel = UILabel()
    /// The date on an iPad, and the carrier on a phone with room for it.
    private let detail: UILabel = UILabel()
    private let charge: UILabel = UILabel()
    private let signal: StatusGlyphView = StatusGlyphView(.signal)
    private let wifi: StatusGlyphView = StatusGlyphView(.wifi)
    private let battery: StatusGlyphView = StatusGlyphView(.battery)
    private let activity: UIActivityIndicatorView = UIActivityIndicatorView(style: .medium)
    private var nextMinute: ScheduledAction?

    var hasLightContent: Bool = false {
        didSet {
            if hasLightContent != oldValue {
                overrideUserInterfaceStyle = hasLightContent ? .dark : .light
            }
        }
    }

    var showsNetworkActivity: Bool = false {
        didSet {
            guard showsNetworkActivity != oldValue else { return }
            if showsNetworkActivity {
                activity.startAnimating()
            } else {
                activity.stopAnimating()
            }
            setNeedsLayout()
        }
    }

    init() {
        super.init(frame: .zero)
        overrideUserInterfaceStyle = .light
        activity.color = .label
        activity.transform = CGAffineTransform(scaleX: Self.spinnerScale, y: Self.spinnerScale)
        for view in [time, detail, charge, signal, wifi, battery, activity] {
            addSubview(view)
        }
        let scrollToTop = UIAction { _ in UIScreen.main.keyWindow.map(UIScrollView.scrollMainViewToTop) }
        addAction(scrollToTop, for: .touchUpInside)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        let device = System.configuration.device
        for view in subviews {
            view.isHidden = true
        }
        let spinner = showsNetworkActivity ? [activity] : []
        if device.idiom == .watch {
            setText(size: Island.fontSize, weight: .semibold, time: StatusBarClock.time(showsPeriod: false))
            arrange([time], at: bounds.width - WatchBarMetrics.margin, anchor: 1, centerY: WatchBarMetrics.centerY)
        } else if device.cutout == .none {
            layoutStrip(isPad: device.idiom == .pad, spinner: spinner)
        } else {
            setText(size: Island.fontSize, weight: .semibold, time: StatusBarClock.time(showsPeriod: false))
            let inset = Island.inset + (bounds.width - Island.width) * Island.insetPerPoint
            let centerY = System.configuration.metrics.safeArea.top - Island.rise
            arrange([time] + spinner, at: inset, anchor: 0.5, centerY: centerY, gap: Island.gap)
            arrange([signal, wifi, battery], at: bounds.width - inset, anchor: 0.5, centerY: centerY, gap: Island.gap)
        }
        nextMinute?.cancel()
        nextMinute = StatusBarClock.secondsUntilChange.map { delay in
            AppClock.schedule(after: delay) { [weak self] in self?.setNeedsLayout() }
        }
    }

    func describe(_ element: inout Element) {
        element.role = .statusBar
    }

    private func layoutStrip(isPad: Bool, spinner: [UIView]) {
        setText(size: Strip.fontSize, weight: isPad ? .medium : .semibold, time: StatusBarClock.time(showsPeriod: true))
        let margin = isPad ? Strip.padMargin : Strip.phoneMargin
        func row(_ views: [UIView], at x: CGFloat, anchor: CGFloat, gap: CGFloat = Strip.gap) {
            arrange(views, at: x, anchor: anchor, centerY: bounds.midY, gap: gap, glyphScale: Strip.glyphScale)
        }
        if isPad {
            detail.text = StatusBarClock.date
            detail.font = time.font
            row([time, detail] + spinner, at: margin, anchor: 0, gap: Strip.gap + Strip.dateGap)
            row([wifi, charge, battery], at: bounds.width - margin, anchor: 1)
        } else {
            detail.text = "Carrier"
            detail.font = .systemFont(ofSize: Strip.fontSize)
            row([signal, detail, wifi] + spinner, at: margin, anchor: 0)
            row([time], at: bounds.midX, anchor: 0.5)
            row([battery], at: bounds.width - margin, anchor: 1)
        }
    }

    private func setText(size: CGFloat, weight: UIFont.Weight, time text: String) {
        for label in [time, charge] {
            label.font = .systemFont(ofSize: size, weight: weight)
        }
        time.text = text
        charge.text = "100%"
    }

    /// Shows `views` in a row, of which the share `anchor` lies before `x`.
    private func arrange(
        _ views: [UIView], at x: CGFloat, anchor: CGFloat, centerY: CGFloat, gap: CGFloat = 0, glyphScale: CGFloat = 1
    ) {
        let sizes = views.map { view in
            (view as? UILabel)?.naturalSize ?? (view as? StatusGlyphView)?.size(scale: glyphScale) ?? view.bounds.size
        }
        var start = x - anchor * (sizes.reduce(-gap) { $0 + $1.width + gap })
        for (view, size) in zip(views, sizes) {
            var frame = CGRect(origin: CGPoint(x: start, y: centerY - size.height / 2), size: size)
            if let label = view as? UILabel {
                frame = label.frame(
                    x: start, baseline: BarText.baseline(centeredOn: centerY, font: label.font), width: size.width)
            }
            view.untransformedFrame = barFrame(frame)
            view.isHidden = false
            start += size.width + gap
        }
    }
}
