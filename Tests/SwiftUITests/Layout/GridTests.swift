import SwiftUI
import TestSupport
import Testing

@MainActor struct GridTests {
    private func block(_ name: String, _ width: CGFloat, _ height: CGFloat) -> some View {
        Block(name).frame(width: width, height: height)
    }

    @Test func columnsAndRowsTakeTheirLargestCell() throws {
        let harness = launch {
            Grid(alignment: .topLeading, horizontalSpacing: 10, verticalSpacing: 4) {
                GridRow {
                    block("A", 40, 20).gridColumnAlignment(.trailing)
                    block("B", 30, 50)
                }
                Block("Rule").frame(height: 1).gridCellUnsizedAxes(.horizontal)
                GridRow(alignment: .bottom) {
                    block("C", 100, 20)
                    block("D", 60, 40)
                }
                GridRow { block("E", 70, 10).gridCellColumns(2).gridCellAnchor(.center) }
            }
        }
        let rule = try harness.frame("Rule")
        func offset(_ name: String) throws -> [CGFloat] {
            let frame = try harness.frame(name)
            return [(frame.minX - rule.minX).rounded(), (frame.minY - rule.minY).rounded()]
        }
        #expect(isNear(rule.width, 170))
        #expect(
            try ["A", "B", "C", "D", "E"].map(offset) == [[60, -54], [110, -54], [0, 25], [110, 5], [50, 49]])
    }

    @Test func flexibleCellsShareTheRoomAndATapAddsARow() throws {
        let harness = launch {
            WithState(1) { rows in
                Grid(horizontalSpacing: 0, verticalSpacing: 0) {
                    ForEach(0..<rows.wrappedValue, id: \.self) { row in
                        GridRow {
                            Button("Add \(row)") { rows.wrappedValue += 1 }.frame(width: 100)
                            Block("Left \(row)")
                            Block("Right \(row)")
                        }
                    }
                }
                .frame(width: 300, height: 200)
            }
        }
        #expect(try harness.frame("Right 0").size == CGSize(width: 100, height: 200))
        harness.tap("Add 0")
        #expect(try harness.frame("Left 1").size == CGSize(width: 100, height: 100))
    }
}
