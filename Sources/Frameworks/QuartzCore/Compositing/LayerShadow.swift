/// A layer's shadow, measured in pixels.
@MainActor struct LayerShadow {
    /// Blurs and offsets stop growing here, in pixels, which bounds the size of the pictures.
    private static let greatestSigma: CGFloat = 256
    private static let greatestOffset: CGFloat = 1024

    private let color: UInt32
    private let sigma: CGFloat
    private let offset: (x: Int, y: Int)

    /// Nil if the layer casts none. A layer that clips to its bounds clips its shadow away too.
    init?(_ state: LayerState, transform: CGAffineTransform) {
        guard state.shadowOpacity > 0, !state.masksToBounds,
            let color = state.shadowColor?.rgba.multiplyingAlpha(by: CGFloat(min(state.shadowOpacity, 1))),
            color.alpha > 0
        else { return nil }
        func whole(_ length: CGFloat) -> Int {
            length.isNaN ? 0 : Int(min(max(length, -Self.greatestOffset), Self.greatestOffset).rounded())
        }
        let shift = state.shadowOffset.applying(transform)
        self.color = color.pixel.premultiplied
        sigma = state.shadowRadius > 0 ? min(state.shadowRadius * transform.meanScale, Self.greatestSigma) : 0
        offset = (whole(shift.width), whole(shift.height))
    }

    /// The area in which the layer's content either shows inside `clip` or casts its shadow there.
    func castingArea(for clip: PixelRect, viewport: PixelRect) -> PixelRect {
        let margin = Placement.margin(forBlur: sigma)
        let limit = Int(Self.greatestOffset)
        return clip.offsetBy(x: -offset.x, y: -offset.y).insetBy(x: -margin, y: -margin).union(clip)
            .intersection(viewport.insetBy(x: -limit, y: -limit))
    }

    func items(castBy body: [DisplayItem], state: LayerState, at placement: Placement) -> [DisplayItem] {
        var shifted = placement
        shifted.transform.tx += CGFloat(offset.x)
        shifted.transform.ty += CGFloat(offset.y)
        if let path = state.shadowPath {
            return shifted.snapped.items(
                .shadow, drawing: .path(path), bounds: path.boundingBox, tint: color, sigma: sigma)
        }
        let area = body.area
        guard !area.isEmpty else { return [] }
        if state.backgroundColor?.alpha == 1, placement.frame(of: state.bounds).contains(area) {
            return shifted.items(.shadow, outline: state.outline, color: color, sigma: sigma)
        }
        let margin = Placement.margin(forBlur: sigma)
        let frame = area.insetBy(x: -margin, y: -margin)
        let silhouette = Raster(
            drawing: .items(body.clipped(to: area, offsetX: -frame.minX, y: -frame.minY)), transform: .identity,
            width: frame.width, height: frame.height, sigma: sigma)
        return placement.item(.shadow, raster: silhouette, frame: frame.offsetBy(x: offset.x, y: offset.y), tint: color)
    }
}
