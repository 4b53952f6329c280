/// Keeps the pictures that were drawn most recently.
///
/// There are two generations. When the young one is full it becomes the old one, and whatever had not been used since
/// the last time is dropped.
@MainActor enum RasterCache {
    private static let generationByteLimit: Int = 32 << 20
    /// What an entry costs apart from its pixels, so that tiny ones cannot pile up either.
    private static let entryOverhead: Int = 4096

    private static var young: [Raster: CGImage] = [:]
    private static var old: [Raster: CGImage] = [:]
    private static var youngByteCount: Int = 0
    /// How many pictures have had to be drawn.
    private(set) static var missCount: Int = 0

    static func image(for raster: Raster) -> CGImage {
        if let image = young[raster] {
            return image
        }
        let kept = old.removeValue(forKey: raster)
        missCount += kept == nil ? 1 : 0
        let image = kept ?? raster.render()
        if youngByteCount > generationByteLimit {
            (old, young, youngByteCount) = (young, [:], 0)
        }
        young[raster] = image
        youngByteCount += image.bitmap.byteCount + raster.retainedByteCount + entryOverhead
        return image
    }
}
