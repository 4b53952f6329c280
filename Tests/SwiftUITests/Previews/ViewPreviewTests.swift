import SwiftUI
import TestSupport
import Testing

#Preview("Plain") {
    Text("First")
    Text("Second")
}

#Preview("Stateful") {
    @Previewable @State var count = 0
    Button("Count \(count)") { count += 1 }
}

#Preview("UIKit") { UIViewController() }

private struct SamplePreviews: PreviewProvider {
    static var previews: some View {
        Group {
            Text("Named").previewDisplayName("One").padding()
            ForEach(["Two", "Three"], id: \.self) { Text($0).previewDisplayName($0) }
        }
        .previewLayout(.fixed(width: 101, height: 50))
    }
}

extension EnvironmentValues {
    @Entry var sampleTitle: String = "Default"
    @Entry var sampleCount = 3
    @Entry var sampleNote: String?
}

@MainActor @Suite struct ViewPreviewTests {
    let previews = Preview.allIncludingProviders.filter { [#filePath, "SamplePreviews"].contains($0.file) }

    func show(_ name: String) throws -> Harness {
        let preview = try #require(previews.first { $0.name == name })
        return Harness { preview.makeViewController() }
    }

    @Test func macrosComeFirstAndProvidersAreSplit() {
        #expect(previews.map(\.name) == ["Plain", "Stateful", "UIKit", "One", "Two", "Three"])
    }

    @Test func aBodyIsAViewBuilder() throws {
        let labels = try show("Plain").labels
        #expect(labels.contains("First") && labels.contains("Second"))
    }

    @Test func previewableStateLives() throws {
        let harness = try show("Stateful")
        harness.tap("Count 0")
        #expect(harness.labels.contains("Count 1"))
    }

    @Test func aProvidersPreviewShowsOneMemberAtItsGroupsSize() throws {
        let controller = try #require(previews.first { $0.name == "Two" }).makeViewController()
        let labels = Harness { controller }.labels
        #expect(labels.contains("Two") && !labels.contains("Three"))
        #expect(controller.children.first?.view.frame.size == CGSize(width: 101, height: 50))
    }

    @Test func entriesHaveDefaultsAndKeysOfTheirOwn() {
        var values = EnvironmentValues()
        values.sampleCount += 1
        #expect(values.sampleTitle == "Default" && values.sampleCount == 4 && values.sampleNote == nil)
    }
}
