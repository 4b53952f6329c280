import SwiftUI

extension LongRows {
    static let rangeList: LongRows = LongRows(name: "a List of a range") { rows in
        { screen(List(0..<rows) { NumberedRow(id: $0) }) }
    }

    static let arrayList: LongRows = LongRows(name: "a List of an array") { rows in
        let items = (0..<rows).map(Item.init)
        return { screen(List(items) { NumberedRow(id: $0.id) }) }
    }

    private static func screen(_ list: some View) -> UIViewController {
        UIHostingController(rootView: NavigationStack { list.navigationTitle("Rows") })
    }
}

private struct Item: Identifiable {
    let id: Int
}

/// A self-sizing row of one of two heights.
private struct NumberedRow: View {
    let id: Int

    var body: some View {
        NavigationLink(value: id) {
            VStack(alignment: .leading) {
                // The texts repeat, so that both lists draw the same amount and fill the text caches alike.
                Text("Row \(id % LongRows.few)")
                if id.isMultiple(of: 3) { Text("With a second line").font(.caption) }
            }
        }
    }
}
