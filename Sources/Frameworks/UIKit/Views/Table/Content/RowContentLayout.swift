import QuartzCore

/// Arranges the image and the two labels of a standard row.
@MainActor struct RowContentLayout {
    enum Arrangement {
        case stacked
        case sideBySide
        /// The text ends at a fixed distance from the margin, and the secondary text follows it.
        case leftDetail(width: CGFloat)
    }

    /// In reading order.
    struct Frames {
        var image: CGRect = .zero
        var text: CGRect = .zero
        var secondary: CGRect = .zero
        var textStart: CGFloat = 0
        var height: CGFloat = 0
    }

    var text: UILabel?
    var secondary: UILabel?
    var imageView: UIImageView?
    var imageSize: CGSize
    /// The room in which the image is centred; zero in either direction means the image's own size.
    var reservedImageSize: CGSize = .zero
    var arrangement: Arrangement
    var insets: NSDirectionalEdgeInsets
    var imageGap: CGFloat
    var columnGap: CGFloat
    var lineGap: CGFloat = 0
    /// Whether a tall image shrinks to the row's height instead of adding to it.
    var shrinksImage: Bool = false

    /// Returns where the text starts.
    @discardableResult func apply(in container: UIView, size: CGSize) -> CGFloat {
        let frames = frames(width: size.width, height: size.height)
        container.place(imageView, inReadingOrderAt: frames.image)
        container.place(text, inReadingOrderAt: frames.text)
        container.place(secondary, inReadingOrderAt: frames.secondary)
        return frames.textStart
    }

    /// With no `height`, uses the least that holds the content.
    func frames(width: CGFloat, height: CGFloat?) -> Frames {
        var image = imageSize
        let tallest = height ?? TableMetrics.standardRowHeight
        if shrinksImage, image.height > tallest {
            image = CGSize(width: image.width * tallest / image.height, height: tallest)
        }
        let slotWidth = reservedImageSize.width > 0 ? reservedImageSize.width : image.width
        let slotHeight = reservedImageSize.height > 0 ? reservedImageSize.height : image.height
        let start = insets.leading + (image.width > 0 ? slotWidth + imageGap : 0)

        var frames = textFrames(start: start, width: max(width - start - insets.trailing, 0))
        let textHeight = frames.height
        let imageHeight = shrinksImage || image.width == 0 ? 0 : slotHeight
        frames.height = height ?? max(textHeight, imageHeight) + insets.top + insets.bottom
        let middle = (frames.height + insets.top - insets.bottom) / 2
        frames.text.origin.y += middle - textHeight / 2
        frames.secondary.origin.y += middle - textHeight / 2
        frames.image = CGRect(
            origin: CGPoint(x: insets.leading + (slotWidth - image.width) / 2, y: middle - image.height / 2),
            size: image)
        return frames
    }

    /// The labels' frames, measured from the top of the text.
    private func textFrames(start: CGFloat, width: CGFloat) -> Frames {
        var frames = Frames(textStart: start)
        var first = size(of: text, within: width)
        var second = size(of: secondary, within: width)
        var firstX = start
        let secondX: CGFloat
        switch arrangement {
        case .stacked:
            let gap = first.height > 0 && second.height > 0 ? lineGap : 0
            frames.text = CGRect(x: start, y: 0, width: width, height: first.height)
            frames.secondary = CGRect(x: start, y: first.height + gap, width: width, height: second.height)
            frames.height = frames.secondary.maxY
            return frames
        case .sideBySide:
            // When both do not fit, the text keeps what it needs, short of crowding the value out altogether.
            let valueShare = second.width > 0 ? min(second.width, width / 4) + columnGap : 0
            first = size(of: text, within: max(width - valueShare, 0))
            second = size(of: secondary, within: max(width - first.width - columnGap, 0))
            secondX = start + width - second.width
        case .leftDetail(let column):
            first = size(of: text, within: column)
            second = size(of: secondary, within: max(width - column - columnGap, 0))
            firstX = start + column - first.width
            secondX = start + column + columnGap
        }
        frames.height = max(first.height, second.height)
        frames.text = CGRect(origin: CGPoint(x: firstX, y: (frames.height - first.height) / 2), size: first)
        frames.secondary = CGRect(origin: CGPoint(x: secondX, y: (frames.height - second.height) / 2), size: second)
        return frames
    }

    private func size(of label: UILabel?, within width: CGFloat) -> CGSize {
        guard let label, label.text?.isEmpty == false else { return .zero }
        let size = label.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        return CGSize(width: min(size.width, width), height: size.height)
    }
}
