/// The pixels that an image view hands to its layer, whose gravity then places them.
///
/// A plain bitmap is handed over as it is: the compositor keeps a copy at the size that it has on screen, whatever
/// the transforms above it. Symbols, drawings and sliced images are drawn at the size that they will be shown.
struct ImagePicture {
    let image: CGImage
    let scale: CGFloat

    private let content: ImageContent
    private let size: CGSize

    /// `image` has been resolved for the view's traits.
    init?(_ image: UIImage, in bounds: CGSize, mode: UIView.ContentMode, reusing previous: ImagePicture?) {
        let content = image.content
        let isRedrawn = content.isRedrawn
        let size = isRedrawn ? Self.shownSize(of: image.size, in: bounds, mode: mode) : image.size
        if let previous, previous.content == content, previous.size == size {
            self = previous
            return
        }
        let scale = isRedrawn ? (content.traits ?? .current).pixelScale : image.scale
        guard let pixels = content.isPlainBitmap ? content.bitmap?.image : content.rendered(size: size, scale: scale)
        else { return nil }
        self.image = pixels
        self.scale = scale
        self.content = content
        self.size = size
    }

    private static func shownSize(of natural: CGSize, in bounds: CGSize, mode: UIView.ContentMode) -> CGSize {
        let factors: [CGFloat] = [bounds.width / natural.width, bounds.height / natural.height]
        let factor: CGFloat
        switch mode {
        case .scaleToFill, .redraw: return bounds
        case .scaleAspectFit: factor = min(factors[0], factors[1])
        case .scaleAspectFill: factor = max(factors[0], factors[1])
        default: return natural
        }
        return CGSize(width: natural.width * factor, height: natural.height * factor)
    }
}
