import QuartzCore

/// A text divided into passages that are laid out one at a time, with the height of each: measured, or until then
/// estimated. A passage is a paragraph, or part of one that is too long to lay out again for every keystroke.
struct Passages {
    struct Passage {
        /// In UTF-16 units, with the line break.
        var length: Int
        /// The length of the line break at its end. It is zero for the last, and for one whose paragraph goes on.
        var breakLength: Int
        var height: CGFloat
        /// Whether the height was ever measured, if not since the last change.
        var wasMeasured: Bool = false
        /// Names the measurement that is in force, if one is.
        var serial: Int?
        fileprivate var start: Int = 0
        fileprivate var top: CGFloat = 0
    }

    /// In UTF-16 units. A paragraph more than twice as long is divided.
    static let usualLength: Int = 400

    private var passages: [Passage] = []
    /// How many of the first passages have the right `start` and `top`.
    private var placedCount: Int = 0

    /// `estimate` gives the height of a passage of some length.
    init(_ text: String, estimate: (Int) -> CGFloat) {
        passages = Self.divide(text, endsText: true, estimate: estimate)
    }

    var count: Int { passages.count }

    subscript(index: Int) -> Passage {
        get { passages[index] }
        set {
            if newValue.length != passages[index].length || newValue.height != passages[index].height {
                placedCount = min(placedCount, index + 1)
            }
            let place = (passages[index].start, passages[index].top)
            passages[index] = newValue
            (passages[index].start, passages[index].top) = place
        }
    }

    /// Whether the passage's paragraph goes on in the next.
    func continues(_ index: Int) -> Bool {
        index >= 0 && index < count - 1 && passages[index].breakLength == 0
    }

    mutating func range(of index: Int) -> Range<Int> {
        place(through: index)
        return passages[index].start..<passages[index].start + passages[index].length
    }

    mutating func top(of index: Int) -> CGFloat {
        place(through: index)
        return passages[index].top
    }

    mutating func bottom(of index: Int) -> CGFloat {
        top(of: index) + passages[index].height
    }

    mutating func index(atOffset offset: Int) -> Int {
        lastIndex { $0.start <= offset }
    }

    mutating func index(atY y: CGFloat) -> Int {
        lastIndex { $0.top <= y }
    }

    /// Keeps the heights as estimates.
    mutating func forgetMeasurements() {
        for index in passages.indices {
            passages[index].serial = nil
        }
    }

    /// Divides afresh the passages that held `old`, now that it has become `length` long in `text`.
    mutating func replace(_ old: Range<Int>, length: Int, in text: String, estimate: (Int) -> CGFloat) {
        var first = index(atOffset: old.lowerBound)
        let last = index(atOffset: old.upperBound)
        // A line feed may join a carriage return before it.
        if first > 0, old.lowerBound == range(of: first).lowerBound { first -= 1 }
        let span = range(of: first).lowerBound..<range(of: last).upperBound + length - old.count
        var fresh = Self.divide(text.text(inUTF16: span), endsText: last == count - 1, estimate: estimate)
        for (offset, earlier) in passages[first...last].prefix(fresh.count).enumerated() where earlier.wasMeasured {
            fresh[offset].height = earlier.height
            fresh[offset].wasMeasured = true
        }
        let after = first + fresh.count
        passages.replaceSubrange(first...last, with: fresh)
        placedCount = min(placedCount, first)
        // A shorter word may move up to the line before, and the next passage may now begin or continue a paragraph.
        if continues(first - 1) { passages[first - 1].serial = nil }
        if after < count, continues(after - 1) { passages[after].serial = nil }
    }

    private mutating func lastIndex(where isReached: (Passage) -> Bool) -> Int {
        place(through: count - 1)
        var (low, high) = (0, count - 1)
        while low < high {
            let middle = (low + high + 1) / 2
            if isReached(passages[middle]) { low = middle } else { high = middle - 1 }
        }
        return low
    }

    private mutating func place(through last: Int) {
        while placedCount <= last {
            let previous = placedCount > 0 ? passages[placedCount - 1] : nil
            passages[placedCount].start = previous.map { $0.start + $0.length } ?? 0
            passages[placedCount].top = previous.map { $0.top + $0.height } ?? 0
            placedCount += 1
        }
    }

    private static func divide(_ text: String, endsText: Bool, estimate: (Int) -> CGFloat) -> [Passage] {
        var passages: [Passage] = []
        var length = 0
        // The first place after the usual length where a line could begin.
        var cut: (length: Int, isAfterSpace: Bool)?
        func close(_ count: Int, breakLength: Int) {
            passages.append(Passage(length: count, breakLength: breakLength, height: estimate(count)))
            length -= count
            cut = nil
        }
        for character in text {
            let size = character.utf16.count
            if length >= 2 * usualLength, let cut, cut.length < length, !character.isNewline {
                close(cut.length, breakLength: 0)
            }
            length += size
            if character.isNewline {
                close(length, breakLength: size)
            } else if length >= usualLength, cut == nil || character == " " && cut?.isAfterSpace == false {
                cut = (length, character == " ")
            }
        }
        if length > 0 || endsText { close(length, breakLength: 0) }
        return passages
    }
}
