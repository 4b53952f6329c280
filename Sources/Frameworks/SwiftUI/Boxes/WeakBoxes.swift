/// Boxes that have asked to be told of something, each for as long as its view lasts.
@MainActor
struct WeakBoxes {
    private struct Entry {
        weak var box: Box?
    }

    private var entries: [Entry] = []

    var all: [Box] { entries.compactMap(\.box).filter { !$0.isRetired } }

    mutating func add(_ box: Box) {
        guard !entries.contains(where: { $0.box === box }) else { return }
        entries = (all + [box]).map(Entry.init)
    }
}
