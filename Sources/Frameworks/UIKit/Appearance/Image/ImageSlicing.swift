/// Resizes a bitmap in nine parts, so that its corners keep their size.
struct ImageSlicing: Equatable {
    /// One of the three bands along an axis, in pixels of the bitmap and in points of the destination.
    private struct Band {
        let source: ClosedRange<CGFloat>
        let destination: ClosedRange<CGFloat>

        var pixels: CGFloat { source.upperBound - source.lowerBound }
        var points: CGFloat { destination.upperBound - destination.lowerBound }
    }

    let insets: UIEdgeInsets
    let mode: UIImage.ResizingMode

    func draw(_ bitmap: ScaledImage, in rect: CGRect, context: CGContext) {
        let columns = bands(bitmap.image.width, bitmap.scale, caps: (insets.left, insets.right), rect.minX...rect.maxX)
        let rows = bands(bitmap.image.height, bitmap.scale, caps: (insets.top, insets.bottom), rect.minY...rect.maxY)
        for row in rows {
            for column in columns {
                let source = CGRect(
                    x: column.source.lowerBound, y: row.source.lowerBound, width: column.pixels, height: row.pixels)
                guard let part = bitmap.image.cropping(to: source) else { continue }
                let area = CGRect(
                    x: column.destination.lowerBound, y: row.destination.lowerBound, width: column.points,
                    height: row.points)
                fill(area, with: ScaledImage(part, scale: bitmap.scale), context: context)
            }
        }
    }

    private func fill(_ area: CGRect, with part: ScaledImage, context: CGContext) {
        // Stretching a part that is one pixel across looks the same as tiling it, at a fraction of the cost.
        let width = mode == .tile && part.image.width > 1 ? part.size.width : area.width
        let height = mode == .tile && part.image.height > 1 ? part.size.height : area.height
        context.saveGState()
        context.clip(to: area)
        for y in stride(from: area.minY, to: area.maxY, by: height) {
            for x in stride(from: area.minX, to: area.maxX, by: width) {
                context.drawUpright(part.image, in: CGRect(x: x, y: y, width: width, height: height))
            }
        }
        context.restoreGState()
    }

    private func bands(
        _ pixelCount: Int, _ scale: CGFloat, caps: (start: CGFloat, end: CGFloat), _ span: ClosedRange<CGFloat>
    ) -> [Band] {
        let pixels = CGFloat(pixelCount)
        // At least one pixel is left between the caps.
        let start = min(max(0, (caps.start * scale).rounded()), pixels - 1)
        let end = min(max(0, (caps.end * scale).rounded()), pixels - 1 - start)
        let innerStart = min(span.lowerBound + start / scale, span.upperBound)
        let innerEnd = max(span.upperBound - end / scale, innerStart)
        let bands = [
            Band(source: 0...start, destination: span.lowerBound...innerStart),
            Band(source: start...(pixels - end), destination: innerStart...innerEnd),
            Band(source: (pixels - end)...pixels, destination: innerEnd...span.upperBound),
        ]
        return bands.filter { $0.pixels > 0 && $0.points > 0 }
    }
}
