extension CALayer {
    /// 64 MiB of pixels. A larger layer is drawn at a lower resolution.
    private static let maximumBackingArea: CGFloat = 16_777_216

    /// Has the layer draw itself into a new image, which becomes its contents.
    package func drawBackingStore() {
        let bounds = state.bounds
        let scale = min(
            contentsScale, (Self.maximumBackingArea / (bounds.width * bounds.height)).squareRoot(),
            CGFloat(Bitmap.maximumSide - 1) / max(bounds.width, bounds.height))
        let pixels = CGRect(x: 0, y: 0, width: bounds.width * scale, height: bounds.height * scale).nearestPixels
        guard let bitmap = Bitmap(width: pixels.width, height: pixels.height) else {
            contents = nil
            return
        }
        let transform = CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -bounds.minX, y: -bounds.minY)
        let context = CGContext(bitmap: bitmap, transform: transform)
        delegate?.layerWillDraw(self)
        draw(in: context)
        contents = context.hasPainted ? CGImage(bitmap) : nil
    }
}
