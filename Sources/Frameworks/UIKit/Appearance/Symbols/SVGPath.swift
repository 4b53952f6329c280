/// Reads the path data of SVG, the `d` attribute. As in a browser, reading stops at the first mistake.
struct SVGPath {
    private let bytes: [UInt8]
    private let path: CGMutablePath = CGMutablePath()
    private var position: Int = 0
    private var current: CGPoint = .zero
    private var subpathStart: CGPoint = .zero
    /// The last control point of the previous command, if that was a curve.
    private var control: CGPoint?

    static func parse(_ data: some StringProtocol) -> CGPath {
        var reader = SVGPath(bytes: Array(data.utf8))
        var command: Character?
        while let next = reader.nextCommand(after: command), reader.perform(next) {
            command = next
        }
        return reader.path
    }

    private init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    private var upcoming: Character? { position < bytes.count ? Character(Unicode.Scalar(bytes[position])) : nil }

    private mutating func nextCommand(after previous: Character?) -> Character? {
        skip { $0 == "," || $0.isWhitespace }
        guard let letter = upcoming else { return nil }
        if letter.isLetter {
            position += 1
            return letter
        }
        switch previous {
        case "M": return "L"
        case "m": return "l"
        case "Z", "z": return nil
        default: return previous
        }
    }

    private mutating func perform(_ command: Character) -> Bool {
        let origin = command.isLowercase ? current : .zero
        let reflected = control.map { CGPoint(x: 2 * current.x - $0.x, y: 2 * current.y - $0.y) } ?? current
        control = nil
        switch command {
        case "M", "m":
            guard let end = point(from: origin) else { return false }
            path.move(to: end)
            subpathStart = end
            current = end
        case "L", "l":
            guard let end = point(from: origin) else { return false }
            addLine(to: end)
        case "H", "h":
            guard let x = number() else { return false }
            addLine(to: CGPoint(x: origin.x + x, y: current.y))
        case "V", "v":
            guard let y = number() else { return false }
            addLine(to: CGPoint(x: current.x, y: origin.y + y))
        case "C", "c", "S", "s":
            guard let first = "Ss".contains(command) ? reflected : point(from: origin),
                let second = point(from: origin), let end = point(from: origin)
            else { return false }
            path.addCurve(to: end, control1: first, control2: second)
            control = second
            current = end
        case "Q", "q", "T", "t":
            guard let middle = "Tt".contains(command) ? reflected : point(from: origin), let end = point(from: origin)
            else { return false }
            path.addQuadCurve(to: end, control: middle)
            control = middle
            current = end
        case "A", "a":
            guard let radii = point(from: .zero), let degrees = number(), let isLarge = flag(), let sweeps = flag(),
                let end = point(from: origin)
            else { return false }
            addArc(to: end, radii: radii, rotation: degrees * .pi / 180, isLarge: isLarge, sweeps: sweeps)
        case "Z", "z":
            path.closeSubpath()
            current = subpathStart
        default:
            return false
        }
        return true
    }

    private mutating func addLine(to end: CGPoint) {
        path.addLine(to: end)
        current = end
    }

    /// Works in the space where the ellipse is the unit circle.
    private mutating func addArc(to end: CGPoint, radii: CGPoint, rotation: CGFloat, isLarge: Bool, sweeps: Bool) {
        guard radii.x != 0, radii.y != 0, end != current else { return addLine(to: end) }
        let ellipse = CGAffineTransform(rotationAngle: rotation).scaledBy(x: abs(radii.x), y: abs(radii.y))
        let from = current.applying(ellipse.inverted())
        let to = end.applying(ellipse.inverted())
        let chord: CGFloat = hypot(to.x - from.x, to.y - from.y)
        let radius: CGFloat = max(1, chord / 2)
        let height: CGFloat = max(0, radius * radius - chord * chord / 4).squareRoot()
        let reach: CGFloat = (isLarge == sweeps ? -height : height) / chord
        let middle = CGPoint(x: (from.x + to.x) / 2, y: (from.y + to.y) / 2)
        let center = CGPoint(x: middle.x - (to.y - from.y) * reach, y: middle.y + (to.x - from.x) * reach)
        path.addArc(
            center: center, radius: radius, startAngle: atan2(from.y - center.y, from.x - center.x),
            endAngle: atan2(to.y - center.y, to.x - center.x), clockwise: !sweeps, transform: ellipse)
        current = end
    }

    private mutating func point(from origin: CGPoint) -> CGPoint? {
        guard let x = number(), let y = number() else { return nil }
        return CGPoint(x: origin.x + x, y: origin.y + y)
    }

    /// A flag is one digit, and needs no separator after it.
    private mutating func flag() -> Bool? {
        skip { $0 == "," || $0.isWhitespace }
        if take("1") { return true }
        return take("0") ? false : nil
    }

    private mutating func number() -> CGFloat? {
        skip { $0 == "," || $0.isWhitespace }
        let start = position
        take("+-")
        skip { $0.isNumber }
        if take(".") {
            skip { $0.isNumber }
        }
        if take("eE") {
            take("+-")
            skip { $0.isNumber }
        }
        return Double(String(decoding: bytes[start..<position], as: UTF8.self)).map { CGFloat($0) }
    }

    @discardableResult
    private mutating func take(_ choices: String) -> Bool {
        guard position < bytes.count, choices.utf8.contains(bytes[position]) else { return false }
        position += 1
        return true
    }

    private mutating func skip(while matches: (Character) -> Bool) {
        while let character = upcoming, matches(character) {
            position += 1
        }
    }
}
