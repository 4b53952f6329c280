import QuartzCore

/// One indicator of the status bar. The shapes are drawn at their size beside a Dynamic Island, measured on iOS 16.
final class StatusGlyphView: UIView {
    enum Kind {
        case signal, wifi, battery
    }

    private static let outlineOpacity: CGFloat = 0.4

    private let kind: Kind

    init(_ kind: Kind) {
        self.kind = kind
        super.init(frame: .zero)
        isOpaque = false
        contentMode = .redraw
    }

    required init?(coder: NSCoder) { nil }

    func size(scale: CGFloat) -> CGSize {
        // A battery keeps nearly its size where the others shrink.
        let scale = kind == .battery ? (3 + scale) / 4 : scale
        return CGSize(width: naturalSize.width * scale, height: naturalSize.height * scale)
    }

    override func draw(_ rect: CGRect) {
        UIGraphicsGetCurrentContext()?.scaleBy(
            x: bounds.width / naturalSize.width, y: bounds.height / naturalSize.height)
        UIColor.label.set()
        switch kind {
        case .signal: drawSignal()
        case .wifi: drawWiFi()
        case .battery: drawBattery()
        }
    }

    private var naturalSize: CGSize {
        switch kind {
        case .signal: CGSize(width: 58.0 / 3, height: 37.0 / 3)
        case .wifi: CGSize(width: 17, height: 37.0 / 3)
        case .battery: CGSize(width: 82.0 / 3, height: 13)
        }
    }

    private func drawSignal() {
        let heights: [CGFloat] = [4.67, 7, 9.67, naturalSize.height]
        for (index, height) in heights.enumerated() {
            let bar = CGRect(
                x: CGFloat(index) * 16 / 3, y: naturalSize.height - height, width: 10.0 / 3, height: height)
            UIBezierPath(roundedRect: bar, cornerRadius: 1).fill()
        }
    }

    private func drawWiFi() {
        let apex = CGPoint(x: naturalSize.width / 2, y: naturalSize.height)
        let start = -0.745 * CGFloat.pi
        let end = -0.255 * CGFloat.pi
        let bands: [(inner: CGFloat, outer: CGFloat)] = [(0.5, 3.6), (5.9, 7.7), (10.1, 12)]
        for band in bands {
            let path = UIBezierPath(
                arcCenter: apex, radius: band.outer, startAngle: start, endAngle: end, clockwise: true)
            path.addArc(withCenter: apex, radius: band.inner, startAngle: end, endAngle: start, clockwise: false)
            path.close()
            path.lineWidth = 0.6
            path.lineJoinStyle = .round
            path.fill()
            path.stroke()
        }
    }

    private func drawBattery() {
        UIBezierPath(roundedRect: CGRect(x: 2, y: 2, width: 21, height: 9), cornerRadius: 2.3).fill()
        UIColor.label.withAlphaComponent(Self.outlineOpacity).set()
        UIBezierPath(roundedRect: CGRect(x: 0.5, y: 0.5, width: 24, height: 12), cornerRadius: 3.6).stroke()
        let terminal = UIBezierPath(
            arcCenter: CGPoint(x: 25.1, y: 6.5), radius: 2.23, startAngle: -1.15, endAngle: 1.15, clockwise: true)
        terminal.fill()
    }
}
