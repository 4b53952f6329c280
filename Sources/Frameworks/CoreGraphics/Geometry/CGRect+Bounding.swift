extension CGRect {
    /// Coordinates are cut off here on their way to integers, far beyond any screen and far short of overflow.
    private static let pixelLimit: CGFloat = 1e9

    /// The smallest rectangle that holds the points; null if there are none.
    package init(enclosing points: [CGPoint]) {
        guard var low = points.first else {
            self = .null
            return
        }
        var high = low
        for point in points {
            low = CGPoint(x: min(low.x, point.x), y: min(low.y, point.y))
            high = CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
        }
        self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }

    package init(_ rect: PixelRect) {
        self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height)
    }

    /// The corners, clockwise on screen from the top left.
    package var cornerPoints: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }

    /// Every pixel that the rectangle touches; empty if it is null or not a number.
    package var enclosingPixels: PixelRect { pixels(low: .down, high: .up) }

    /// The rectangle with each edge on the nearest pixel boundary; empty if it is null or not a number.
    package var nearestPixels: PixelRect { offsetBy(dx: 0.5, dy: 0.5).pixels(low: .down, high: .down) }

    private func pixels(low: FloatingPointRoundingRule, high: FloatingPointRoundingRule) -> PixelRect {
        let (left, top, right, bottom) = (minX, minY, maxX, maxY)
        guard left <= right, top <= bottom, !size.width.isNaN, !size.height.isNaN else { return .zero }
        func whole(_ value: CGFloat, _ rule: FloatingPointRoundingRule) -> Int {
            Int(min(max(value, -Self.pixelLimit), Self.pixelLimit).rounded(rule))
        }
        return PixelRect(
            minX: whole(left, low), minY: whole(top, low), maxX: whole(right, high), maxY: whole(bottom, high))
    }
}
