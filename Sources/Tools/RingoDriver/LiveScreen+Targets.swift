import UIKit

extension LiveScreen {
    private static let suggestionCount: Int = 5
    /// Labels are compared and quoted only this far, since one may be a whole document.
    private static let comparedLength: Int = 60

    /// The elements that answer to `name`; failing that, those with that text inside them.
    func matches(_ name: String) -> [Entry] {
        let named = entries.filter { $0.element.names.contains(name) }
        return named.isEmpty ? entries.filter { $0.textWithin.contains(name) } : named
    }

    /// The elements that show `text` as a label or a value.
    func entries(showing text: String) -> [Entry] {
        entries.filter { entry in
            let element = entry.element
            return element.label == text || element.value == text || entry.textWithin.contains(text)
                || (element.placeholder == text && (element.value ?? "").isEmpty)
        }
    }

    /// The one element that a step means by `name`, and where a finger reaches it.
    func target(named name: String) throws(StepFailure) -> (entry: Entry, point: CGPoint) {
        let matches = matches(name)
        guard let first = matches.first else {
            throw StepFailure("nothing on screen is named \(name.inQuotes). \(nearestLabels(to: name))")
        }
        var candidates = matches.compactMap { entry in reachablePoint(of: entry).map { (entry: entry, point: $0) } }
        guard !candidates.isEmpty else {
            throw StepFailure(
                "a finger cannot reach \(Self.summary(of: first)): something covers it. \(nearestLabels(to: name))")
        }
        if candidates.contains(where: { takesInput($0.entry) }) {
            candidates.removeAll { !takesInput($0.entry) }
        }
        let frontmost = candidates.filter { candidate in
            !candidates.contains { isInFront($0.entry, of: candidate.entry) }
        }
        guard frontmost.count == 1 else {
            let list = frontmost.map { Self.summary(of: $0.entry) }.joined(separator: "; ")
            throw StepFailure(
                "\(frontmost.count) elements are named \(name.inQuotes): \(list). "
                    + "Give one an accessibility identifier, or name a point.")
        }
        return frontmost[0]
    }

    /// A sentence that lists the names on screen that are most like `name`.
    func nearestLabels(to name: String) -> String {
        let names = Set(entries.flatMap { $0.element.names + [$0.element.value].compactMap { $0 } })
        guard !names.isEmpty else { return "No labels are on screen." }
        let wanted = name.prefix(Self.comparedLength).lowercased()
        let ranked = names.map { name -> (distance: Int, label: String) in
            let label = name.count > Self.comparedLength ? name.prefix(Self.comparedLength) + "…" : name
            let lowered = label.lowercased()
            return (lowered.contains(wanted) ? 0 : Array(lowered).difference(from: Array(wanted)).count, label)
        }
        let nearest = ranked.sorted(by: <).prefix(Self.suggestionCount).map(\.label.inQuotes)
        return "Nearest labels: \(nearest.joined(separator: ", "))."
    }

    static func summary(of entry: Entry) -> String {
        let element = entry.element
        let middle = CGPoint(x: entry.visibleFrame.midX.rounded(), y: entry.visibleFrame.midY.rounded())
        let name = (element.label ?? element.names.first).map { String($0.prefix(comparedLength)).inQuotes }
        return ["the", element.role?.rawValue, name, "at \(Step.Target.point(middle))"]
            .compactMap { $0 }.joined(separator: " ")
    }

    /// Elements side by side on one plane are level with each other, whichever was added first.
    private func isInFront(_ entry: Entry, of other: Entry) -> Bool {
        guard entry.plane == other.plane else { return entry.plane > other.plane }
        let overlap = entry.visibleFrame.intersection(other.visibleFrame)
        return entry.span.lowerBound > other.span.lowerBound && overlap.width >= 1 && overlap.height >= 1
    }
}
