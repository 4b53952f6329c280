/// Where a layer lands on the screen. It turns the layer's outlines and drawings into display items there.
@MainActor struct Placement {
    /// A picture of up to this many pixels is drawn whole, so that it can be used again after it moves.
    private static let largestWholeRaster: Int = 1 << 22
    /// A Gaussian has next to nothing left beyond this many standard deviations.
    private static let blurReach: CGFloat = 3
    /// Positions are rounded to this fraction of a pixel, so that rounding errors do not defeat the cache.
    private static let subpixelSteps: CGFloat = 64

    let layer: ObjectIdentifier
    /// From the layer's coordinates to pixels.
    var transform: CGAffineTransform
    var clip: PixelRect

    /// Whether rectangles stay rectangles, the same way up. Their edges then go to the nearest pixel.
    var isUpright: Bool { transform.a > 0 && transform.d > 0 && abs(transform.b) + abs(transform.c) < 1e-9 }

    /// The same placement with its origin on a whole pixel, so that a path that only moves is drawn once.
    var snapped: Placement {
        guard isUpright else { return self }
        var snapped = self
        snapped.transform.tx = (transform.tx + 0.5).rounded(.down)
        snapped.transform.ty = (transform.ty + 0.5).rounded(.down)
        return snapped
    }

    static func margin(forBlur sigma: CGFloat) -> Int {
        Int((sigma * blurReach).rounded(.up))
    }

    func identity(_ part: DisplayItem.Identity.Part) -> DisplayItem.Identity {
        DisplayItem.Identity(layer: layer, part: part)
    }

    /// The pixels that a rectangle covers. A hairline never rounds away to nothing.
    func frame(of rect: CGRect) -> PixelRect {
        let mapped = rect.applying(transform)
        guard isUpright else { return mapped.enclosingPixels }
        var frame = mapped.nearestPixels
        if frame.isEmpty, mapped.width > 0.25, mapped.height > 0.25 {
            frame.maxX = max(frame.maxX, frame.minX + 1)
            frame.maxY = max(frame.maxY, frame.minY + 1)
        }
        return frame
    }

    func item(_ part: DisplayItem.Identity.Part, frame: PixelRect, _ content: DisplayItem.Content) -> [DisplayItem] {
        let area = frame.intersection(clip)
        return area.isEmpty ? [] : [DisplayItem(identity: identity(part), area: area, content: content)]
    }

    /// Paints an outline in a premultiplied colour, blurred by `sigma` pixels.
    func items(_ part: DisplayItem.Identity.Part, outline: Outline, color: UInt32, sigma: CGFloat = 0) -> [DisplayItem]
    {
        if isUpright, !outline.isRounded, outline.borderWidth == nil, sigma == 0 {
            return item(part, frame: frame(of: outline.rect), .fill(color))
        }
        return slices(part, outline: outline, color: color, sigma: sigma)
            ?? items(part, drawing: .outline(outline), bounds: outline.rect, tint: color, sigma: sigma)
    }

    /// Paints a drawing that stays within `bounds`.
    func items(
        _ part: DisplayItem.Identity.Part, drawing: Raster.Drawing, bounds: CGRect, tint: UInt32? = nil,
        sigma: CGFloat = 0
    ) -> [DisplayItem] {
        let margin = Self.margin(forBlur: sigma)
        let covered = bounds.applying(transform).enclosingPixels
        var frame = covered.insetBy(x: -margin, y: -margin)
        guard !covered.isEmpty, frame.intersects(clip) else { return [] }
        if frame.area > Self.largestWholeRaster || max(frame.width, frame.height) > Bitmap.maximumSide {
            frame = frame.intersection(clip.insetBy(x: -margin, y: -margin))
        }
        var local = transform
        local.tx = ((local.tx - CGFloat(frame.minX)) * Self.subpixelSteps).rounded() / Self.subpixelSteps
        local.ty = ((local.ty - CGFloat(frame.minY)) * Self.subpixelSteps).rounded() / Self.subpixelSteps
        let raster = Raster(drawing: drawing, transform: local, width: frame.width, height: frame.height, sigma: sigma)
        return item(part, raster: raster, frame: frame, tint: tint)
    }

    func item(_ part: DisplayItem.Identity.Part, raster: Raster, frame: PixelRect, tint: UInt32?) -> [DisplayItem] {
        let whole = PixelRect(width: frame.width, height: frame.height)
        return item(part, frame: frame, .sprite(Sprite(source: .raster(raster), part: whole, frame: frame, tint: tint)))
    }

    /// The same placement, nudged so that `rect` falls exactly on the pixels that ``frame(of:)`` gives it.
    func fitted(to rect: CGRect) -> Placement {
        let frame = CGRect(frame(of: rect))
        guard isUpright, !frame.isEmpty, frame.insetBy(dx: -1, dy: -1).contains(rect.applying(transform)) else {
            return self
        }
        let (across, down) = (frame.width / rect.width, frame.height / rect.height)
        var fitted = self
        fitted.transform = CGAffineTransform(
            across, 0, 0, down, frame.minX - rect.minX * across, frame.minY - rect.minY * down)
        return fitted
    }

    /// Cuts the items to an outline whose frame they are already clipped to.
    func clipping(_ items: [DisplayItem], to outline: Outline, as part: DisplayItem.Identity.Part) -> [DisplayItem] {
        guard outline.isRounded || !isUpright, !items.isEmpty else { return items }
        let effect: GroupEffect
        if let slices = slices(part, outline: outline, color: .max, sigma: 0) {
            effect = .corners(slices.filter { !$0.isOpaque })
        } else {
            effect = .mask(self.items(part, outline: outline, color: .max))
        }
        return DisplayItem.group(items, effect, identity: identity(part)).map { [$0] } ?? []
    }

    /// Draws an outline only just large enough to have straight sides, and stretches its middle row and column.
    /// Outlines of every size then share one small picture, and their insides are plain fills.
    private func slices(_ part: DisplayItem.Identity.Part, outline: Outline, color: UInt32, sigma: CGFloat)
        -> [DisplayItem]?
    {
        let reach = (outline.cornerReach * transform.a).rounded(.up)
        let margin = Self.margin(forBlur: sigma)
        guard isUpright, abs(transform.a - transform.d) < 1e-9, reach < CGFloat(Bitmap.maximumSide) else { return nil }
        let inner = frame(of: outline.rect)
        let frame = inner.insetBy(x: -margin, y: -margin)
        guard !inner.isEmpty, frame.intersects(clip) else { return [] }
        let cap = Int(reach) + 2 * margin
        let (width, height) = (min(frame.width, 2 * cap + 1), min(frame.height, 2 * cap + 1))
        guard width * height <= Self.largestWholeRaster, max(width, height) <= Bitmap.maximumSide else { return nil }
        var small = outline
        small.rect = CGRect(PixelRect(width: width, height: height).insetBy(x: margin, y: margin))
        small.radius *= transform.a
        small.borderWidth = outline.borderWidth.map { $0 * transform.a }
        let image = RasterCache.image(
            for: Raster(drawing: .outline(small), transform: .identity, width: width, height: height, sigma: sigma))

        var result: [DisplayItem] = []
        for (row, down) in Self.bands(length: height, cap: cap, over: frame.minY..<frame.maxY).enumerated() {
            for (column, across) in Self.bands(length: width, cap: cap, over: frame.minX..<frame.maxX).enumerated() {
                let source = PixelRect(across.source, down.source)
                let target = PixelRect(across.target, down.target)
                let coverage = image.bitmap.uniformColor(in: source).map { UInt8($0 >> 24) }
                guard target.intersects(clip), coverage != 0 else { continue }
                let content: DisplayItem.Content =
                    coverage.map { .fill(Bitmap.color(color, withOpacity: $0)) }
                    ?? .sprite(Sprite(source: .image(image), part: source, frame: target, tint: color))
                let identity = DisplayItem.Identity(layer: layer, part: part, slice: row * 3 + column)
                result.append(DisplayItem(identity: identity, area: target.intersection(clip), content: content))
            }
        }
        return result
    }

    /// Along one axis: the two caps and the stretched middle, or the whole if it is too short to have a middle.
    private static func bands(length: Int, cap: Int, over target: Range<Int>) -> [(
        source: Range<Int>, target: Range<Int>
    )] {
        guard length < target.count else { return [(0..<length, target)] }
        let middle = (target.lowerBound + cap)..<(target.upperBound - cap)
        return [
            (0..<cap, target.lowerBound..<middle.lowerBound), (cap..<(cap + 1), middle),
            ((cap + 1)..<length, middle.upperBound..<target.upperBound),
        ]
    }
}

extension PixelRect {
    fileprivate init(_ columns: Range<Int>, _ rows: Range<Int>) {
        self.init(minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound)
    }
}
