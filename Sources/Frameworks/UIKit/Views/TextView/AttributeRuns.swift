import QuartzCore

/// The attributes of a text that is kept elsewhere, as consecutive runs. Lengths count UTF-16 units.
struct AttributeRuns {
    typealias Attributes = [NSAttributedString.Key: Any]

    /// Attributes cannot be compared, so neighbouring runs are joined when they share one of these.
    final class Style {
        let attributes: Attributes

        init(_ attributes: Attributes) {
            self.attributes = attributes
        }

        /// A nil value removes the attribute.
        func setting(_ key: NSAttributedString.Key, to value: Any?) -> Style {
            var changed = attributes
            changed[key] = value
            return Style(changed)
        }
    }

    struct Run {
        var length: Int
        var style: Style
    }

    private(set) var runs: [Run] = []

    init(length: Int, style: Style) {
        append(Run(length: length, style: style))
    }

    init(_ string: NSAttributedString) {
        string.enumerateAttributes(in: NSRange(location: 0, length: string.length), options: []) {
            attributes, range, _ in
            append(Run(length: range.length, style: Style(attributes)))
        }
    }

    private init() {}

    subscript(range: Range<Int>) -> AttributeRuns {
        var slice = AttributeRuns()
        var start = 0
        for run in runs {
            guard start < range.upperBound else { break }
            let end = start + run.length
            if end > range.lowerBound {
                slice.append(Run(length: min(end, range.upperBound) - max(start, range.lowerBound), style: run.style))
            }
            start = end
        }
        return slice
    }

    func style(at offset: Int) -> Style? {
        self[offset..<offset + 1].runs.first?.style
    }

    mutating func replace(_ range: Range<Int>, with other: AttributeRuns) {
        let tail = self[range.upperBound..<Int.max]
        self = self[0..<range.lowerBound]
        for run in other.runs + tail.runs {
            append(run)
        }
    }

    mutating func set(_ key: NSAttributedString.Key, to value: (_ old: Any?) -> Any?) {
        for index in runs.indices {
            runs[index].style = runs[index].style.setting(key, to: value(runs[index].style.attributes[key]))
        }
    }

    /// Cuts up `text`, which these runs cover from its start.
    func pieces(of text: String) -> [(text: String, attributes: Attributes)] {
        var start = text.utf16.startIndex
        return runs.map { run in
            let end = text.utf16.index(start, offsetBy: run.length)
            defer { start = end }
            return (String(text.unicodeScalars[start..<end]), run.style.attributes)
        }
    }

    private mutating func append(_ run: Run) {
        guard run.length > 0 else { return }
        if runs.last?.style === run.style {
            runs[runs.count - 1].length += run.length
        } else {
            runs.append(run)
        }
    }
}
