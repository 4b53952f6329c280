extension Bitmap {
    /// A copy in which each pixel is the mean of a square of `factor` by `factor`, or of what is left at an edge.
    package func reduced(by factor: Int) -> Bitmap? {
        guard factor > 0,
            let small = Bitmap(width: (width + factor - 1) / factor, height: (height + factor - 1) / factor)
        else { return nil }
        for row in 0..<small.height {
            let rows = (row * factor)..<min(height, (row + 1) * factor)
            for column in 0..<small.width {
                let columns = (column * factor)..<min(width, (column + 1) * factor)
                small.words[row * small.width + column] = mean(rows: rows, columns: columns)
            }
        }
        return small
    }

    private func mean(rows: Range<Int>, columns: Range<Int>) -> UInt32 {
        var (blue, green, red, alpha) = (0, 0, 0, 0)
        for y in rows {
            let line = words + y * width
            for x in columns {
                let word = Int(line[x])
                blue &+= word & 0xFF
                green &+= word >> 8 & 0xFF
                red &+= word >> 16 & 0xFF
                alpha &+= word >> 24
            }
        }
        let count = rows.count * columns.count
        func channel(_ sum: Int) -> UInt32 { UInt32((sum + count / 2) / count) }
        return channel(alpha) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue)
    }
}
