/// Pixels, and how many of them make a point.
struct ScaledImage: Hashable {
    let image: CGImage
    let scale: CGFloat

    init(_ image: CGImage, scale: CGFloat) {
        self.image = image
        self.scale = scale > 0 ? scale : 1
    }

    /// Reads a file. Without `scale`, a name that ends in "@2x" or "@3x" gives it.
    init?(contentsOf file: URL, scale: CGFloat? = nil) {
        guard let data = try? Data(contentsOf: file), let image = CGImage.decode(data) else { return nil }
        let name = file.deletingPathExtension().lastPathComponent
        self.init(image, scale: scale ?? CGFloat([2, 3].first { name.hasSuffix("@\($0)x") } ?? 1))
    }

    var size: CGSize { CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale) }

    static func == (left: ScaledImage, right: ScaledImage) -> Bool {
        left.image === right.image && left.scale == right.scale
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(image))
    }
}
