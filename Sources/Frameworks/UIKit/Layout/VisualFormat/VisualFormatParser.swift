/// Reads a format such as `H:|-[icon(40)]-(>=8@750)-[title]-|` by recursive descent, making constraints as it goes.
@MainActor struct VisualFormatParser {
    struct Failure: Error {
        var reason: String
        var column: Int
    }

    /// A comparison with a number or, for a size, with another view.
    private struct Predicate {
        var relation: NSLayoutConstraint.Relation = .equal
        var constant: CGFloat = 0
        var item: (any LayoutItem)?
        var priority: UILayoutPriority = .required
    }

    private enum Connection {
        case standard
        case explicit([Predicate])
    }

    private typealias Edge = (item: any LayoutItem, attribute: NSLayoutConstraint.Attribute)

    private let length: Int
    private let options: NSLayoutConstraint.FormatOptions
    private let metrics: [String: Any]
    private let views: [String: Any]
    private var rest: Substring
    private var axis: NSLayoutConstraint.Axis = .horizontal
    private var constraints: [NSLayoutConstraint] = []

    init(_ format: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]) {
        length = format.count
        rest = format[...]
        self.options = options
        self.metrics = metrics
        self.views = views
    }

    mutating func parse() throws(Failure) -> [NSLayoutConstraint] {
        if !take("H:"), take("V:") { axis = .vertical }
        let opening = take("|") ? try connection() : nil
        var item = try view()
        if let opening { connect((try superview(of: item), start), to: (item, start), by: opening) }
        while !rest.isEmpty {
            let connection = try connection()
            if take("|") {
                guard rest.isEmpty else { throw failure("nothing may follow the superview's edge") }
                connect((item, end), to: (try superview(of: item), end), by: connection)
            } else {
                let next = try view()
                connect((item, end), to: (next, start), by: connection)
                try align(item, with: next)
                item = next
            }
        }
        return constraints
    }

    // MARK: Constraints

    private var isReversed: Bool { axis == .horizontal && options.contains(.directionRightToLeft) }
    private var isAbsolute: Bool { axis == .horizontal && options.contains(.directionLeftToRight) }
    private var start: NSLayoutConstraint.Attribute { isReversed ? .right : isAbsolute ? .left : axis.start }
    private var end: NSLayoutConstraint.Attribute { isReversed ? .left : isAbsolute ? .right : axis.end }

    /// A bare dash is the standard gap between siblings, and the margin beside the superview.
    private mutating func connect(_ earlier: Edge, to later: Edge, by connection: Connection) {
        var (earlier, later) = (earlier, later)
        var predicates = [Predicate(constant: LayoutMetrics.siblingSpacing)]
        if case .explicit(let given) = connection {
            predicates = given
        } else if let view = earlier.item as? UIView, later.item.layoutParent === view {
            (earlier.item, predicates) = (view.layoutMarginsGuide, [Predicate()])
        } else if let view = later.item as? UIView, earlier.item.layoutParent === view {
            (later.item, predicates) = (view.layoutMarginsGuide, [Predicate()])
        }
        for predicate in predicates {
            add(isReversed ? earlier : later, predicate, isReversed ? later : earlier)
        }
    }

    private mutating func align(_ item: any LayoutItem, with next: any LayoutItem) throws(Failure) {
        for rawValue in 1...NSLayoutConstraint.Attribute.firstBaseline.rawValue {
            guard let attribute = NSLayoutConstraint.Attribute(rawValue: rawValue),
                options.contains(NSLayoutConstraint.FormatOptions(aligning: attribute))
            else { continue }
            guard attribute.axis != axis else {
                throw failure("a \(axis) format cannot align its views by \(attribute)")
            }
            add((item, attribute), Predicate(), (next, attribute))
        }
    }

    private mutating func add(_ first: Edge, _ predicate: Predicate, _ second: Edge?) {
        let constraint = NSLayoutConstraint(
            item: first.item, attribute: first.attribute, relatedBy: predicate.relation, toItem: second?.item,
            attribute: second?.attribute ?? .notAnAttribute, multiplier: 1, constant: predicate.constant)
        constraint.priority = predicate.priority
        constraints.append(constraint)
    }

    private func superview(of item: any LayoutItem) throws(Failure) -> UIView {
        guard let parent = item.layoutParent else { throw failure("'|' needs \(item.layoutName) to have a superview") }
        return parent
    }

    // MARK: Grammar

    private mutating func view() throws(Failure) -> any LayoutItem {
        try expect("[")
        let name = word()
        guard let item = views[name] as? any LayoutItem else {
            throw failure("'\(name)' is not a view in the views dictionary")
        }
        for predicate in rest.first == "(" ? try predicates(allowingViews: true) : [] {
            add((item, axis.size), predicate, predicate.item.map { ($0, axis.size) })
        }
        try expect("]")
        return item
    }

    private mutating func connection() throws(Failure) -> Connection {
        guard take("-") else { return .explicit([Predicate()]) }
        if rest.first == "[" || rest.first == "|" { return .standard }
        let predicates =
            rest.first == "(" ? try predicates(allowingViews: false) : [try predicate(allowingViews: false)]
        try expect("-")
        return .explicit(predicates)
    }

    private mutating func predicates(allowingViews: Bool) throws(Failure) -> [Predicate] {
        try expect("(")
        var list: [Predicate] = []
        repeat {
            list.append(try predicate(allowingViews: allowingViews))
        } while take(",")
        try expect(")")
        return list
    }

    private mutating func predicate(allowingViews: Bool) throws(Failure) -> Predicate {
        var predicate = Predicate()
        if !take("==") {
            predicate.relation = take("<=") ? .lessThanOrEqual : take(">=") ? .greaterThanOrEqual : .equal
        }
        let sign: CGFloat = take("-") ? -1 : 1
        let name = word()
        if allowingViews, metrics[name] == nil, let item = views[name] as? any LayoutItem {
            predicate.item = item
        } else {
            predicate.constant = sign * (try number(name))
        }
        if take("@") { predicate.priority = UILayoutPriority(Float(try number(word()))) }
        return predicate
    }

    private func number(_ name: String) throws(Failure) -> CGFloat {
        switch metrics[name] ?? Double(name) as Any {
        case let value as any BinaryFloatingPoint: return CGFloat(value)
        case let value as any BinaryInteger: return CGFloat(value)
        case let value as NSNumber: return value.doubleValue
        case let value as UILayoutPriority: return CGFloat(value.rawValue)
        default: throw failure("'\(name)' is neither a number nor a key in the metrics dictionary")
        }
    }

    private mutating func word() -> String {
        rest = rest.drop { $0 == " " }
        let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        rest = rest.dropFirst(word.count)
        return String(word)
    }

    private mutating func take(_ token: String) -> Bool {
        rest = rest.drop { $0 == " " }
        guard rest.hasPrefix(token) else { return false }
        rest = rest.dropFirst(token.count)
        return true
    }

    private mutating func expect(_ token: String) throws(Failure) {
        if !take(token) { throw failure("expected '\(token)'") }
    }

    private func failure(_ reason: String) -> Failure {
        Failure(reason: reason, column: length - rest.count)
    }
}
