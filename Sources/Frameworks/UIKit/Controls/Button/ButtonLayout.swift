import QuartzCore

/// Measures a button's image and text, and places them side by side or one above the other.
@MainActor
struct ButtonLayout {
    /// A button with a title, but no configuration and no insets, has this much room above and below it.
    private static let classicTitleMargin: CGFloat = 6
    private static let classicMinimumWidth: CGFloat = 30

    private struct Sizes {
        var image: CGSize
        var title: CGSize
        var subtitle: CGSize
        var text: CGSize
        var gap: CGFloat
        var content: CGSize
    }

    let button: UIButton
    let parts: ButtonParts

    func fittingSize(width: CGFloat) -> CGSize {
        let insets = insets
        let sizes = measure(width: width - insets.left - insets.right)
        var size = CGSize(
            width: sizes.content.width + insets.left + insets.right,
            height: sizes.content.height + insets.top + insets.bottom)
        guard button.configuration == nil else { return size }
        if insets == .zero, sizes.image == .zero {
            size.width = max(size.width.rounded(.up), Self.classicMinimumWidth)
            size.height = parts.titleLabel.font.lineHeight.rounded(.up) + 2 * Self.classicTitleMargin
            size.height = max(size.height, sizes.title.height)
        }
        let background = parts.background.image?.size ?? .zero
        return CGSize(width: max(size.width, background.width), height: max(size.height, background.height))
    }

    func apply() {
        parts.background.frame = button.bounds
        if let configuration = button.configuration {
            parts.background.layer.cornerRadius = configuration.cornerRadius(
                in: button.bounds.size, traits: button.traitCollection)
        }
        let room = button.bounds.inset(by: insets)
        var sizes = measure(width: room.width)
        if button.configuration == nil { fitClassicImage(&sizes, in: room.size) }
        let content = CGRect(
            x: room.minX + (room.width - sizes.content.width) * horizontalBias,
            y: room.minY + (room.height - sizes.content.height) * verticalBias, width: sizes.content.width,
            height: sizes.content.height)

        // The image goes to one end of the content and the text to the other; both are centred the other way.
        let imageEnd: CGFloat = imageComesFirst ? 0 : 1
        let image = place(sizes.image, in: content, x: isStacked ? 0.5 : imageEnd, y: isStacked ? imageEnd : 0.5)
        let text = place(sizes.text, in: content, x: isStacked ? 0.5 : 1 - imageEnd, y: isStacked ? 1 - imageEnd : 0.5)
        parts.imageView.untransformedFrame = snap(shift(image, by: button.imageEdgeInsets, in: room, shrinks: true))
        parts.spinner?.frame = snap(image)
        let title = place(sizes.title, in: text, x: textBias, y: 0)
        parts.titleLabel.untransformedFrame = snap(shift(title, by: button.titleEdgeInsets, in: room, shrinks: false))
        parts.subtitleLabel.frame = snap(place(sizes.subtitle, in: text, x: textBias, y: 1))
        guard button.configuration != nil else { return }
        let size = indicatorSize
        let x = isRightToLeft ? room.minX - indicatorWidth : room.maxX + indicatorWidth - size.width
        parts.indicator?.frame = snap(CGRect(origin: CGPoint(x: x, y: room.midY - size.height / 2), size: size))
        for label in [parts.titleLabel, parts.subtitleLabel] {
            label.textAlignment = textBias == 0 ? .left : textBias == 1 ? .right : .center
        }
    }

    private var isRightToLeft: Bool { button.effectiveUserInterfaceLayoutDirection == .rightToLeft }
    private var placement: NSDirectionalRectEdge { button.configuration?.imagePlacement ?? .leading }
    private var isStacked: Bool { placement == .top || placement == .bottom }
    private var imageComesFirst: Bool { isStacked ? placement == .top : (placement == .trailing) == isRightToLeft }
    private var leadingBias: CGFloat { isRightToLeft ? 1 : 0 }

    /// The room around the image and the text. The indicator stands in it, at the trailing side.
    private var insets: UIEdgeInsets {
        guard var insets = button.configuration?.contentInsets else { return button.contentEdgeInsets }
        insets.trailing += indicatorWidth
        return UIEdgeInsets(insets, isRightToLeft: isRightToLeft)
    }

    private var indicatorSize: CGSize { PopUpIndicator.size(beside: parts.titleLabel.font) }
    private var indicatorWidth: CGFloat { parts.indicator == nil ? 0 : indicatorSize.width + PopUpIndicator.gap }

    private var horizontalBias: CGFloat {
        switch button.contentHorizontalAlignment {
        case .center, .fill: 0.5
        case .left: 0
        case .right: 1
        case .leading: leadingBias
        case .trailing: 1 - leadingBias
        }
    }

    private var verticalBias: CGFloat {
        switch button.contentVerticalAlignment {
        case .center, .fill: 0.5
        case .top: 0
        case .bottom: 1
        }
    }

    private var textBias: CGFloat {
        switch button.configuration?.titleAlignment ?? .automatic {
        case .automatic: isStacked ? 0.5 : leadingBias
        case .leading: leadingBias
        case .center: 0.5
        case .trailing: 1 - leadingBias
        }
    }

    private func measure(width: CGFloat) -> Sizes {
        let image =
            parts.spinner?.intrinsicContentSize
            ?? (parts.imageView.isHidden ? .zero : parts.imageView.intrinsicContentSize)
        let hasText = !parts.titleLabel.isHidden || !parts.subtitleLabel.isHidden
        let gap = image != .zero && hasText ? button.configuration?.imagePadding ?? 0 : 0
        let textWidth = max(0, isStacked ? width : width - image.width - gap)
        let title = size(of: parts.titleLabel, width: textWidth)
        let subtitle = size(of: parts.subtitleLabel, width: textWidth)
        let titleGap = title != .zero && subtitle != .zero ? button.configuration?.titlePadding ?? 0 : 0
        let text = CGSize(width: max(title.width, subtitle.width), height: title.height + titleGap + subtitle.height)
        let content =
            isStacked
            ? CGSize(width: max(image.width, text.width), height: image.height + gap + text.height)
            : CGSize(width: image.width + gap + text.width, height: max(image.height, text.height))
        return Sizes(image: image, title: title, subtitle: subtitle, text: text, gap: gap, content: content)
    }

    private func size(of label: UILabel, width: CGFloat) -> CGSize {
        guard !label.isHidden else { return .zero }
        let size = label.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        return CGSize(width: min(size.width, width), height: size.height)
    }

    /// Without a configuration an image is squeezed into the button, and stretched if the alignment is `fill`.
    private func fitClassicImage(_ sizes: inout Sizes, in room: CGSize) {
        guard sizes.image != .zero else { return }
        let width = max(0, room.width - sizes.text.width)
        sizes.image.width = button.contentHorizontalAlignment == .fill ? width : min(sizes.image.width, width)
        sizes.image.height =
            button.contentVerticalAlignment == .fill ? room.height : min(sizes.image.height, room.height)
        sizes.content = CGSize(
            width: sizes.image.width + sizes.text.width, height: max(sizes.image.height, sizes.text.height))
    }

    /// Edge insets move a part as if they had trimmed the room in which it is aligned.
    private func shift(_ frame: CGRect, by insets: UIEdgeInsets, in room: CGRect, shrinks: Bool) -> CGRect {
        guard button.configuration == nil, insets != .zero else { return frame }
        let x: CGFloat = insets.left * (1 - horizontalBias) - insets.right * horizontalBias
        let y: CGFloat = insets.top * (1 - verticalBias) - insets.bottom * verticalBias
        let moved = frame.offsetBy(dx: x, dy: y)
        guard shrinks else { return moved }
        let trimmed = room.inset(by: insets)
        let size = CGSize(width: min(frame.width, trimmed.width), height: min(frame.height, trimmed.height))
        return place(size, in: moved, x: horizontalBias, y: verticalBias)
    }

    private func place(_ size: CGSize, in rect: CGRect, x: CGFloat, y: CGFloat) -> CGRect {
        CGRect(
            x: rect.minX + (rect.width - size.width) * x, y: rect.minY + (rect.height - size.height) * y,
            width: size.width,
            height: size.height)
    }

    private func snap(_ frame: CGRect) -> CGRect {
        let scale = button.traitCollection.pixelScale
        let origin = CGPoint(x: frame.minX.roundedToPixel(scale: scale), y: frame.minY.roundedToPixel(scale: scale))
        return CGRect(origin: origin, size: frame.size)
    }
}
