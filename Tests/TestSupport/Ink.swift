import UIKit

extension Harness {
    /// The extent, in points, of what is drawn in an area: the pixels that differ from its top left corner by more than
    /// half as much as the most different one does.
    package func ink(in area: CGRect) -> CGRect {
        let image = driver.screenshot()
        let scale = System.configuration.device.scale
        let columns = Int(area.minX * scale)..<Int(area.maxX * scale)
        let rows = Int(area.minY * scale)..<Int(area.maxY * scale)
        let background = image.pixel(x: columns.lowerBound, y: rows.lowerBound)
        var marks: [(x: Int, y: Int, contrast: Int)] = []
        for y in rows {
            for x in columns {
                let pixel = image.pixel(x: x, y: y)
                guard pixel != background else { continue }
                let contrast = max(
                    abs(Int(pixel.red) - Int(background.red)), abs(Int(pixel.green) - Int(background.green)),
                    abs(Int(pixel.blue) - Int(background.blue)))
                marks.append((x, y, contrast))
            }
        }
        let strongest = marks.map(\.contrast).max() ?? 0
        return marks.filter { $0.contrast * 2 > strongest }
            .reduce(CGRect.null) { $0.union(CGRect(x: $1.x, y: $1.y, width: 1, height: 1)) }
            .applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
    }
}
