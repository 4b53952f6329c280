import QuartzCore

/// Shares a change in a view's size among the flexible parts of each subview, in proportion to their lengths.
@MainActor
enum Autoresizing {
    static func resizeSubviews(of view: UIView, from oldSize: CGSize) {
        guard view.autoresizesSubviews else { return }
        let size = view.bounds.size
        for subview in view.subviews where !subview.autoresizingMask.isEmpty && LayoutPass.autoresizes(subview) {
            let mask = subview.autoresizingMask
            let frame = subview.untransformedFrame
            let horizontal = stretch(
                [frame.minX, frame.width, oldSize.width - frame.maxX], by: size.width - oldSize.width,
                flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin].map(mask.contains))
            let vertical = stretch(
                [frame.minY, frame.height, oldSize.height - frame.maxY], by: size.height - oldSize.height,
                flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin].map(mask.contains))
            subview.untransformedFrame = CGRect(
                x: horizontal[0], y: vertical[0], width: max(0, horizontal[1]), height: max(0, vertical[1]))
        }
    }

    private static func stretch(_ lengths: [CGFloat], by change: CGFloat, flexible: [Bool]) -> [CGFloat] {
        let stretching = lengths.indices.filter { flexible[$0] }
        let total: CGFloat = stretching.reduce(0) { $0 + abs(lengths[$1]) }
        var result = lengths
        for index in stretching {
            result[index] += total > 0 ? change * abs(lengths[index]) / total : change / CGFloat(stretching.count)
        }
        return result
    }
}
