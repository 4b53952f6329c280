import QuartzCore

/// The sizes of the on-screen keyboard, in points. Those of a phone in portrait were measured on iOS 18, where the
/// keyboard is 291 high; the others are estimates.
struct KeyboardMetrics {
    let isTablet: Bool
    let topMargin: CGFloat
    let sideMargin: CGFloat
    let keyGap: CGFloat
    let keyHeight: CGFloat
    let rowPitch: CGFloat
    let cornerRadius: CGFloat
    let height: CGFloat

    init(_ configuration: Configuration, isPad: Bool = false) {
        let isPortrait = configuration.orientation == .portrait
        let safeArea = configuration.metrics.safeArea
        isTablet = configuration.device.idiom == .pad
        if isTablet {
            (topMargin, sideMargin, keyGap, cornerRadius) = (9, 7, isPortrait ? 12 : 14, 7)
            (keyHeight, rowPitch) = isPortrait ? (56, 65) : (74, 86)
            height = topMargin + 4 * rowPitch + safeArea.bottom
        } else if isPortrait {
            (topMargin, sideMargin, keyGap, cornerRadius) = (isPad ? 6 : 8, isPad ? 6 : 3, 6, 5)
            (keyHeight, rowPitch) = (isPad ? 47 : 42, 54)
            height = safeArea.bottom > 0 ? 291 : 216
        } else {
            (topMargin, sideMargin, keyGap, cornerRadius) = (6, 3 + safeArea.left, 6, 5)
            (keyHeight, rowPitch) = (32, 39)
            height = 162 + safeArea.bottom
        }
    }

    /// The frames of the slots of `layout`, row by row.
    func frames(of layout: KeyboardLayout, width: CGFloat) -> [CGRect] {
        let pitch = (width - 2 * sideMargin + keyGap) / layout.columns
        var frames: [CGRect] = []
        for (index, row) in layout.rows.enumerated() {
            let fixed = row.compactMap(\.width)
            let share = (layout.columns - fixed.reduce(0, +)) / CGFloat(max(row.count - fixed.count, 1))
            var x = sideMargin
            for slot in row {
                let advance = (slot.width ?? share) * pitch
                let y = topMargin + CGFloat(index) * rowPitch
                frames.append(CGRect(x: x, y: y, width: max(advance - keyGap, 0), height: keyHeight))
                x += advance
            }
        }
        return frames
    }
}

/// The light colours were measured on iOS 18; the dark ones are estimates.
extension UIColor {
    static let keyboardBackground: UIColor = adaptive(light: shade(0xD2D4DA), dark: shade(0x2B2B2B))
    static let characterKey: UIColor = adaptive(light: shade(0xFFFFFF), dark: shade(0x6B6B6B))
    static let functionKey: UIColor = adaptive(light: shade(0xABB1BA), dark: shade(0x464646))
    static let keyShadow: UIColor = adaptive(light: shade(0x000000, 0.3), dark: shade(0x000000, 0.5))
}
