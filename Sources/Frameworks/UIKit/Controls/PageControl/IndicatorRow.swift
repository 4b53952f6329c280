import QuartzCore

/// A page control's capsule and the indicators on it. Only those on show have views.
final class IndicatorRow: UIView {
    // Measured on iOS 18.
    static let height: CGFloat = 77 / 3
    private static let dotDiameter: CGFloat = 23 / 3
    private static let gap: CGFloat = 10
    private static let endPadding: CGFloat = 15

    // Estimated.
    private static let symbolConfiguration: UIImage.SymbolConfiguration = .init(pointSize: 9, weight: .semibold)
    private static let plainColor: UIColor = .white.withAlphaComponent(0.45)
    private static let curve: TimingCurve = .easeOut(duration: 0.2)

    private(set) var range: IndicatorRange = IndicatorRange()
    private(set) var indicators: [Int: UIImageView] = [:]
    let capsule: UIVisualEffectView = UIVisualEffectView(effect: UIBlurEffect(style: .systemThinMaterial))

    /// The width of the widest indicator.
    private var slotWidth: CGFloat = IndicatorRow.dotDiameter
    private var isMirrored: Bool = false
    private var pitch: CGFloat { slotWidth + Self.gap }

    override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        capsule.clipsToBounds = true
        capsule.layer.cornerRadius = Self.height / 2
        addSubview(capsule)
    }

    required init?(coder: NSCoder) { nil }

    func makeRoom(for images: [UIImage]) {
        slotWidth = images.reduce(Self.dotDiameter) { max($0, Self.fitted($1).size.width) }
    }

    func width(for count: Int) -> CGFloat {
        count > 0 ? CGFloat(count) * pitch - Self.gap + 2 * Self.endPadding : 0
    }

    func capacity(in width: CGFloat) -> Int {
        let slots = (width + 0.5 - 2 * Self.endPadding + Self.gap) / pitch
        return slots >= 1 ? Int(slots) : 1
    }

    /// Where `x` lies along the row, in pages: whole at the centre of each indicator.
    func place(at x: CGFloat) -> CGFloat {
        let distance = (isMirrored ? bounds.width - x : x) - Self.endPadding - slotWidth / 2
        return CGFloat(range.pages.lowerBound) + distance / pitch
    }

    /// Shows as much of `control` as fits in `room`, which also bounds the work.
    func show(_ control: UIPageControl, in room: CGFloat, animated: Bool) {
        let old = range
        isMirrored = control.isMirrored
        range.reveal(control.currentPage, of: control.numberOfPages, capacity: capacity(in: room))
        bounds.size = CGSize(width: width(for: range.pages.count), height: Self.height)
        capsule.frame = bounds
        var spare = indicators.keys.filter { !range.pages.contains($0) }.compactMap {
            indicators.removeValue(forKey: $0)
        }
        let shift = range.pages.lowerBound - old.pages.lowerBound
        let slides = animated && abs(shift) == 1 && range.pages.count == old.pages.count
        for page in range.pages where indicators[page] == nil {
            let indicator = spare.popLast() ?? makeIndicator()
            indicators[page] = indicator
            indicator.layer.removeAllAnimations()
            if slides { place(indicator, inSlot: page - old.pages.lowerBound, scale: 0.1) }
        }
        for indicator in spare {
            indicator.removeFromSuperview()
        }
        for (page, indicator) in indicators {
            style(indicator, for: page, of: control)
        }
        UIView.animate(along: slides ? Self.curve : nil) {
            for (page, indicator) in indicators {
                place(indicator, inSlot: page - range.pages.lowerBound, scale: range.scale(of: page))
            }
        }
        UIView.animate(along: animated ? Self.curve : nil) { capsule.alpha = control.showsBackground ? 1 : 0 }
    }

    private func makeIndicator() -> UIImageView {
        let indicator = UIImageView(frame: .zero)
        addSubview(indicator)
        return indicator
    }

    private func place(_ indicator: UIView, inSlot slot: Int, scale: CGFloat) {
        let distance = Self.endPadding + slotWidth / 2 + CGFloat(slot) * pitch
        indicator.center = CGPoint(x: isMirrored ? bounds.width - distance : distance, y: Self.height / 2)
        indicator.transform = CGAffineTransform(scaleX: scale, y: scale)
    }

    private func style(_ indicator: UIImageView, for page: Int, of control: UIPageControl) {
        let plain: UIColor = control.showsBackground ? .tertiaryLabel : Self.plainColor
        let isCurrent = page == control.currentPage
        let color =
            isCurrent ? control.currentPageIndicatorTintColor ?? .white : control.pageIndicatorTintColor ?? plain
        let image = control.shownImage(forPage: page).map(Self.fitted)
        indicator.image = image
        indicator.bounds.size = image?.size ?? CGSize(width: Self.dotDiameter, height: Self.dotDiameter)
        indicator.layer.cornerRadius = image == nil ? Self.dotDiameter / 2 : 0
        indicator.backgroundColor = image == nil ? color : nil
        if image != nil { indicator.tintColor = color }
    }

    private static func fitted(_ image: UIImage) -> UIImage {
        let sized = image.isSymbolImage ? image.applyingSymbolConfiguration(symbolConfiguration) ?? image : image
        return sized.withRenderingMode(.alwaysTemplate)
    }
}
