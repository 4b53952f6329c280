/// A mark that belongs to a component. Each image is exactly as large as its ink.
///
/// The back chevron, disclosure, plus, magnifier and the menu checkmark's width were measured on iOS 17; the rest are
/// drawn by eye.
package enum Glyph: CaseIterable, Sendable {
    /// 11 by 19, in a navigation bar.
    case backChevron
    /// 7 by 12, at the end of a row.
    case disclosure
    /// 14 by 13.67, at the end of a row.
    case checkmark
    /// 12 by 11.67.
    case menuCheckmark
    /// 17.67 square, in a bar.
    case plus
    /// 16.33 square, in a search field.
    case magnifier
    /// 11 square, inside a close button.
    case close
    /// 21 by 10, the handle of a row that can be moved.
    case reorder
    /// 8.33 by 12, beside the value of a pop-up button.
    case upDownChevrons
    /// 17 across, at the end of a text field.
    case clear
    /// On the keyboard.
    case shift, shiftOn, capsLock, deleteKey, hideKeyboard

    private static let shiftArrow: String = "M10 .75L19.25 10.25H14V16.25H6V10.25H.75z"

    var artwork: VectorArtwork {
        switch self {
        case .backChevron: drawn("M9.7 1.3L1.3 9.5L9.7 17.7", lineWidth: 2.6, in: 11, 19)
        case .disclosure: drawn("M1 1L6 6L1 11", lineWidth: 2, in: 7, 12)
        case .checkmark: drawn("M1.1 7.6L5.2 12.55L12.9 1.1", lineWidth: 2.2, in: 14, 41 / 3)
        case .menuCheckmark: drawn("M.9 6.5L4.4 10.75L11.1 .9", lineWidth: 1.8, in: 12, 35 / 3)
        case .plus: drawn("M8.833 .833V16.833M.833 8.833H16.833", lineWidth: 5 / 3, in: 53 / 3, 53 / 3)
        case .magnifier:
            VectorArtwork(
                layers: [
                    .line("M.75 6.7a5.95 5.95 0 0 1 11.9 0a5.95 5.95 0 0 1-11.9 0z", width: 1.5),
                    .line("M11.4 11.4L15.3 15.3", width: 2),
                ],
                size: CGSize(width: 49.0 / 3, height: 49.0 / 3))
        case .close: drawn("M1 1L10 10M10 1L1 10", lineWidth: 2, in: 11, 11)
        case .reorder: drawn("M.75 .75h19.5M.75 5h19.5M.75 9.25h19.5", lineWidth: 1.5, in: 21, 10)
        case .upDownChevrons:
            drawn("M.75 4.1L4.17 .75L7.58 4.1M.75 7.9L4.17 11.25L7.58 7.9", lineWidth: 1.5, in: 25 / 3, 12)
        case .clear:
            VectorArtwork(
                layers: [
                    .solid("M0 8.5a8.5 8.5 0 0 1 17 0a8.5 8.5 0 0 1-17 0z"),
                    VectorArtwork.Layer(
                        path: SVGPath.parse("M5.6 5.6L11.4 11.4M11.4 5.6L5.6 11.4"), lineWidth: 1.5, erases: true),
                ],
                size: CGSize(width: 17, height: 17))
        case .shift: drawn(Self.shiftArrow, lineWidth: 1.5, in: 20, 17)
        case .shiftOn:
            VectorArtwork(layers: [.solid(Self.shiftArrow, rounding: 1.5)], size: CGSize(width: 20, height: 17))
        case .capsLock:
            VectorArtwork(
                layers: [.solid(Self.shiftArrow + "M6 19.25h8v1h-8z", rounding: 1.5)],
                size: CGSize(width: 20, height: 21))
        case .deleteKey:
            drawn(
                "M.75 8.5L8 .75H20q2.25 0 2.25 2.25V14q0 2.25-2.25 2.25H8zM11 5.3l6.4 6.4M17.4 5.3L11 11.7",
                lineWidth: 1.5, in: 23, 17)
        case .hideKeyboard:
            drawn("M.75 .75h24.5v14H.75zM5 4.5h16M5 7.75h16M8 11h10M9 18.5l4 2.75l4-2.75", lineWidth: 1.5, in: 26, 22)
        }
    }

    private func drawn(_ data: String, lineWidth: CGFloat, in width: CGFloat, _ height: CGFloat) -> VectorArtwork {
        VectorArtwork(layers: [.line(data, width: lineWidth)], size: CGSize(width: width, height: height))
    }
}

extension UIImage {
    /// A template image of a component's mark. It stays sharp in an image view of any size.
    package static func glyph(_ glyph: Glyph) -> UIImage {
        UIImage(
            content: ImageContent(
                source: .glyph(glyph), flipsForRightToLeft: glyph == .backChevron || glyph == .disclosure))
    }
}
