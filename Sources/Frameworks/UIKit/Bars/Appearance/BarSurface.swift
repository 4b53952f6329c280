import QuartzCore

/// What fills a bar, and the line along its inner edge.
@MainActor struct BarSurface: @MainActor Equatable {
    /// Black at 0.30 over light content, measured on iOS 18.
    static let hairlineColor: UIColor = UIColor { traits in
        traits.userInterfaceStyle == .dark ? UIColor(white: 1, alpha: 0.15) : UIColor(white: 0, alpha: 0.3)
    }
    static let transparent: BarSurface = BarSurface()
    static let material: BarSurface = BarSurface(
        effect: UIBlurEffect(style: .systemChromeMaterial), shadowColor: hairlineColor)
    static let opaque: BarSurface = BarSurface(color: .systemBackground, shadowColor: hairlineColor)

    var effect: UIBlurEffect?
    var color: UIColor?
    var image: UIImage?
    var imageContentMode: UIView.ContentMode = .scaleToFill
    var shadowColor: UIColor?
    var shadowImage: UIImage?
    /// The appearance that the whole bar takes while this surface shows.
    var contentStyle: UIUserInterfaceStyle = .unspecified

    func isOpaque(in traits: UITraitCollection) -> Bool {
        color?.resolvedColor(with: traits).cgColor.alpha == 1
    }
}

/// The properties by which bars were styled before appearance objects, which still apply to a default appearance.
@MainActor struct LegacyBarStyle {
    /// A translucent bar shows this much of its tint. Chosen by eye.
    private static let tintOpacity: CGFloat = 0.85

    var isTranslucent: Bool = true
    var barTintColor: UIColor?
    var backgroundImages: [UIBarMetrics: UIImage] = [:]
    var shadowImage: UIImage?

    func applied(to surface: BarSurface, isCompact: Bool) -> BarSurface {
        guard surface == .material else { return surface }
        var result = surface
        result.shadowImage = shadowImage
        if let image = backgroundImages[isCompact ? .compact : .default] ?? backgroundImages[.default] {
            result.effect = nil
            result.image = image
        } else {
            result.color = barTintColor?.withAlphaComponent(Self.tintOpacity)
        }
        if !isTranslucent {
            result.effect = nil
            result.color = barTintColor ?? .systemBackground
        }
        return result
    }
}
