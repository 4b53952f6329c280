/// A view whose intrinsic height depends on its width. Auto Layout measures it again once it has found that width.
@MainActor package protocol WrappingContent: UIView {
    var wrapsContent: Bool { get }

    func intrinsicHeight(forWidth width: CGFloat) -> CGFloat
}

extension UILabel: WrappingContent {
    package var wrapsContent: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }

    /// Goes through `intrinsicContentSize`, so that what a subclass adds to that is kept.
    package func intrinsicHeight(forWidth width: CGFloat) -> CGFloat {
        let natural = intrinsicContentSize
        let unwrapped = textSize(forWidth: .greatestFiniteMagnitude)
        let padding = max(0, natural.width - unwrapped.width)
        guard natural.height != UIView.noIntrinsicMetric, width > padding else { return natural.height }
        return natural.height - unwrapped.height + textSize(forWidth: width - padding).height
    }

    /// How far the first and last baselines lie below the middle of the text. With no width, the text takes its own.
    func baselineOffsetsFromCenter(forWidth width: CGFloat?) -> (first: CGFloat, last: CGFloat) {
        let width = width ?? (preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : nil)
        let middle = textSize(forWidth: width ?? .greatestFiniteMagnitude).height / 2
        return (firstBaseline(forWidth: width) - middle, lastBaseline(forWidth: width) - middle)
    }

    private func textSize(forWidth width: CGFloat) -> CGSize {
        let room = CGRect(x: 0, y: 0, width: width, height: .greatestFiniteMagnitude)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }
}
