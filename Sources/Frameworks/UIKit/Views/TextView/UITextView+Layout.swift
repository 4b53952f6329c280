import QuartzCore

/// Where a text view's text stands, and what of it is shown.
extension UITextView: WrappingContent, ScrollObserver {
    /// How often laying out the caret's surroundings may move it before the view stops following.
    private static let revealAttempts: Int = 4

    /// The font from which heights are estimated.
    var shownFont: UIFont {
        font ?? defaultFont
    }

    /// The top left of the first line.
    private var textOrigin: CGPoint {
        CGPoint(x: textContainerInset.left + textContainer.lineFragmentPadding, y: textContainerInset.top)
    }

    private var defaultFont: UIFont {
        .systemFont(ofSize: UIFont.preferredFont(forTextStyle: .body, compatibleWith: traitCollection).pointSize)
    }

    private var totalPadding: CGSize {
        let inset = textContainerInset
        return CGSize(
            width: inset.left + inset.right + 2 * textContainer.lineFragmentPadding, height: inset.top + inset.bottom)
    }

    func lineWidth(in width: CGFloat) -> CGFloat {
        max(width - totalPadding.width - adjustedContentInset.left - adjustedContentInset.right, 0)
    }

    /// The styled form of `text`, which stands at `offset` and holds no line break.
    func block(for text: String, at offset: Int) -> TextBlock {
        var pieces = styles.runs[offset..<offset + text.utf16.count].pieces(of: text)
        if pieces.isEmpty { pieces = [("", (styles.runs.style(at: offset) ?? styles.typing).attributes)] }
        let font = defaultFont
        let runs = pieces.map { piece in
            var attributes = piece.attributes
            if attributes.removeValue(forKey: .link) != nil { attributes.merge(linkTextAttributes ?? [:]) { $1 } }
            return TextRun(piece.text, attributes: attributes, font: font, color: .label)
        }
        var block = TextBlock(runs: runs, lineBreakMode: .byWordWrapping, traits: traitCollection)
        block.avoidsOrphans = false
        block.tint = tintColor
        return block
    }

    // MARK: Size

    package var wrapsContent: Bool { !isScrollEnabled }

    package func intrinsicHeight(forWidth width: CGFloat) -> CGFloat {
        fittingSize(width: width).height
    }

    func fittingSize(width: CGFloat) -> CGSize {
        let available = lineWidth(in: width)
        let size = (available == layout.width ? layout : DocumentLayout(view: self, width: available)).measureAll()
        let scale = traitCollection.pixelScale
        return CGSize(
            width: (size.width + totalPadding.width).roundedUpToPixel(scale: scale),
            height: (size.height + totalPadding.height).roundedUpToPixel(scale: scale))
    }

    func sizeMayHaveChanged() {
        setNeedsLayout()
        if !isScrollEnabled { invalidateIntrinsicContentSize() }
    }

    // MARK: Offsets and points

    func caretRect(at offset: Int) -> CGRect {
        layout.width = lineWidth(in: bounds.width)
        let line = layout.caret(at: min(max(offset, 0), session.text.length))
        // Spaces at the end of a line hang past the margin, where the caret does not follow them.
        let x = textOrigin.x + min(max(line.minX, 0), layout.width)
        return CGRect(
            x: snappedToPixels(x), y: snappedToPixels(textOrigin.y + line.minY - 0.5), width: CaretView.width,
            height: (line.height + 1).rounded(.up))
    }

    func offset(nearest point: CGPoint) -> Int {
        layout.width = lineWidth(in: bounds.width)
        return layout.offset(nearest: CGPoint(x: point.x - textOrigin.x, y: point.y - textOrigin.y))
    }

    func link(at point: CGPoint) -> (url: URL, range: Range<Int>)? {
        guard let offset = layout.character(at: CGPoint(x: point.x - textOrigin.x, y: point.y - textOrigin.y)) else {
            return nil
        }
        var found: (url: URL, range: Range<Int>)?
        var start = 0
        for run in styles.runs.runs {
            let value = run.style.attributes[.link]
            let url = value as? URL ?? (value as? String).flatMap { URL(string: $0) }
            if start > offset, url == nil || url != found?.url { break }
            let first = found?.url == url ? found?.range.lowerBound ?? start : start
            start += run.length
            found = url.map { ($0, first..<start) }
        }
        return found
    }

    // MARK: Keeping the caret in sight

    /// What the scroll views around should show when the keyboard comes.
    var rectToKeepInView: CGRect { caretRect(at: session.text.selection.upperBound) }

    func revealCaretSoon() {
        needsCaretRevealed = isFirstResponder && isEditable
        setNeedsLayout()
    }

    func reveal(_ range: Range<Int>) {
        guard isScrollEnabled, !bounds.isEmpty else { return }
        for _ in 0..<Self.revealAttempts {
            var rect = caretRect(at: range.lowerBound).union(caretRect(at: range.upperBound))
            rect.size.height += textContainerInset.bottom
            if range.lowerBound == 0 || rect.minY <= textOrigin.y {
                rect = rect.union(CGRect(x: rect.minX, y: 0, width: 1, height: 1))
            }
            updateContentSize()
            let target = offset(revealing: rect)
            guard abs(target.y - contentOffset.y) >= pixelLength else { return }
            setContentOffset(CGPoint(x: contentOffset.x, y: target.y), animated: false)
            _ = visiblePassages()
        }
    }

    // MARK: Showing

    func layOutText() {
        let didShrink = canvas.view.bounds.height > bounds.height
        layout.width = lineWidth(in: bounds.width)
        guard layout.width > 0 else { return }
        if isVeryTall { followEnclosingScrollViews() }
        UIView.performWithoutAnimation {
            canvas.view.frame = CGRect(origin: textOrigin, size: bounds.size)
            let selection = session.text.selection
            if selection.isEmpty, needsCaretRevealed || didShrink && isFirstResponder && isEditable {
                reveal(selection)
                KeyboardAvoidance.revealFirstResponderSoon()
            }
            needsCaretRevealed = false
            let passages = visiblePassages()
            canvas.show(passages, width: layout.width, between: visibleHeights)
            showSelection(in: passages)
        }
    }

    /// A view far taller than the screen shows only the lines near it, and so must follow what scrolls it.
    private func followEnclosingScrollViews() {
        for case let scrollView as UIScrollView in selfAndAncestors.dropFirst() {
            scrollView.addScrollObserver(self)
        }
    }

    package func scrollPositionDidChange(in scrollView: UIScrollView) {
        if isVeryTall { setNeedsLayout() }
    }

    private var isVeryTall: Bool { bounds.height > 2 * UIScreen.main.bounds.height }

    /// Measured from the first line.
    private var visibleHeights: ClosedRange<CGFloat> {
        var (top, bottom) = (bounds.minY, bounds.maxY)
        if isVeryTall, let window {
            let near = convert(window.bounds, from: window).insetBy(dx: 0, dy: -window.bounds.height / 2)
            (top, bottom) = ((top...bottom).nearest(to: near.minY), (top...bottom).nearest(to: near.maxY))
        }
        return top - textOrigin.y...bottom - textOrigin.y
    }

    private func visiblePassages() -> [DocumentLayout.Placed] {
        var passages: [DocumentLayout.Placed] = []
        // A shorter text can pull the view up onto lines that have not been laid out.
        for _ in 0..<Self.revealAttempts {
            let heights = visibleHeights
            let found = layout.passages(from: heights.lowerBound, to: heights.upperBound)
            passages = found.placed
            if found.shift != 0, isScrollEnabled { contentOffset.y += found.shift }
            let offset = contentOffset
            updateContentSize()
            if contentOffset == offset { break }
        }
        return passages
    }

    private func updateContentSize() {
        let height = (layout.height + totalPadding.height).roundedUpToPixel(scale: traitCollection.pixelScale)
        contentSize = CGSize(width: layout.width + totalPadding.width, height: height)
    }

    private func showSelection(in passages: [DocumentLayout.Placed]) {
        let selection = isFirstResponder ? session.text.selection : nil
        let highlighted = selection?.isEmpty == false ? selection : session.text.markedRange
        let heights = visibleHeights
        let rects = highlighted.map { range in passages.flatMap { layout.rects(for: range, in: $0) } } ?? []
        canvas.highlight(rects.filter { heights.overlaps($0.minY...$0.maxY) })
        // Asking where an end is would lay out its passage, so one that is out of sight is not shown.
        func rect(at offset: Int?) -> CGRect? {
            guard let offset, let first = passages.first, let last = passages.last else { return nil }
            let end = last.range.upperBound == session.text.length ? Int.max : last.range.upperBound
            return (first.range.lowerBound..<end).contains(offset) ? caretRect(at: offset) : nil
        }
        let isCaret = selection?.isEmpty == true
        canvas.caret.show(at: rect(at: isCaret && isEditable ? selection?.lowerBound : nil))
        canvas.handles[0].show(at: rect(at: isCaret ? nil : selection?.lowerBound))
        canvas.handles[1].show(at: rect(at: isCaret ? nil : selection?.upperBound))
    }
}
