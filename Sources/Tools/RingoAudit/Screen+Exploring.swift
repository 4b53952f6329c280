import Foundation

/// Something for the explorer to tap.
struct Control {
    /// Its kind and name, less any numbers.
    var look: String
    /// The same for controls that are taken to do the same: those that look alike and were made on one line, and
    /// rows that look alike.
    var key: String
    var step: Step
    /// It stays on screen from one screen to the next, as a tab does, so once is enough.
    var isShared: Bool
}

extension Screen {
    /// A scroll covers this part of its view, and is so slow that what it flings on keeps it under a page.
    private static let scrollFraction: CGFloat = 0.5
    private static let scrollDuration: TimeInterval = 2
    /// As a part of the screen's height.
    private static let smallestList: CGFloat = 1.0 / 3

    /// What a report calls the screen: its frontmost title, or else its first text.
    var name: String {
        title ?? content.first { $0.role == .text }?.label ?? "Untitled"
    }

    /// Equal for screens that have the same name and offer the same things to do, whatever numbers they show.
    var signature: Set<String> {
        let selection = content.filter { $0.traits.contains(.selected) }.map { "selected \($0.names)" }
        return Set(controls.map(\.look) + selection + ["name \(name.withoutNumbers)"])
    }

    /// Each control once, in the order of the screen.
    var controls: [Control] {
        let elements = content
        let tabs = elements.filter { $0.role == .tabBar }.flatMap(\.flattened)
        let uses = Dictionary(elements.flatMap { Set($0.names) }.map { ($0, 1) }, uniquingKeysWith: +)
        var keys: Set<String> = []
        return elements.compactMap { element in
            guard let point = element.tapPoint else { return nil }
            let names = element.flattened.filter { $0 == element || $0.tapPoint == nil }.flatMap(\.names)
            let look = element.look(names: names)
            let key = element.role == .cell ? look : "\(look) \(element.site?.addresses.first ?? 0)"
            guard keys.insert(key).inserted else { return nil }
            // A name makes a script readable, but only one that is unique and fits on its line will replay.
            let name = names.first { uses[$0] == 1 && $0.rangeOfCharacter(from: .controlCharacters) == nil }
            let target = name.map(Step.Target.named) ?? .point(CGPoint(x: point.x.rounded(), y: point.y.rounded()))
            return Control(look: look, key: key, step: .tap(target), isShared: tabs.contains(element))
        }
    }

    /// A step that brings more of the frontmost list into view, if there is one.
    var scroll: Step? {
        guard let list else { return nil }
        let frame = list.frame.intersection(root.frame)
        let reach = frame.height * Self.scrollFraction / 2
        return .drag(
            from: CGPoint(x: frame.midX.rounded(), y: (frame.midY + reach).rounded()),
            to: CGPoint(x: frame.midX.rounded(), y: (frame.midY - reach).rounded()), seconds: Self.scrollDuration)
    }

    /// Whether the frontmost list stands somewhere else than it does in `earlier`.
    func isScrolled(from earlier: Screen) -> Bool {
        let (first, earlierFirst) = (list?.children.first, earlier.list?.children.first)
        return first?.frame.minY != earlierFirst?.frame.minY || first?.label != earlierFirst?.label
    }

    /// Small scroll views are parts of other components, where a drag would press something.
    private var list: Element? {
        content.last { element in
            [.table, .collection, .scrollView].contains(element.role)
                && element.frame.height >= root.frame.height * Self.smallestList
        }
    }

    /// The app's own elements.
    private var content: [Element] {
        root.children.filter { $0.role != .statusBar && $0.role != .keyboard }.flatMap(\.flattened)
    }

    private var title: String? {
        let titles = content.compactMap { element -> String? in
            switch element.facts {
            case .navigationBar(let facts): facts.title
            case .alert(let facts): facts.title ?? facts.message
            case nil: nil
            }
        }
        return titles.last { !$0.isEmpty }
    }
}

extension Element {
    fileprivate func look(names: [String]) -> String {
        "\(role?.rawValue ?? "") \(names.isEmpty ? "\(frame.origin)" : names.joined(separator: " ").withoutNumbers)"
    }
}

extension String {
    /// Each run of digits made one mark, unless the text is nothing but a number, as on a keypad.
    fileprivate var withoutNumbers: String {
        guard !allSatisfy(\.isNumber) else { return self }
        return split(omittingEmptySubsequences: true, whereSeparator: \.isNumber).joined(separator: "#")
    }
}
