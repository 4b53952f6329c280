import TestSupport
import Testing
import UIKit

private let firstPreviewLine = #line + 2

#Preview("Controller") {
    let controller = UIViewController()
    controller.title = "Previewed"
    return controller
}

#Preview { SizedView(101, 40) }

#Preview("Fixed", traits: .fixedLayout(width: 201, height: 100)) { UIViewController() }

@MainActor @Suite struct PreviewTests {
    let previews = Preview.all.filter { $0.file == #filePath }

    @Test func previewsAreListedInSourceOrder() {
        #expect(previews.map(\.name) == ["Controller", nil, "Fixed"])
        #expect(previews.first?.line == firstPreviewLine)
        #expect(previews.first?.makeViewController().title == "Previewed")
    }

    @Test func aSmallPreviewIsCentred() {
        let frames = previews.dropFirst().map { preview in
            let controller = preview.makeViewController()
            return withExtendedLifetime(Harness { controller }) { controller.view.subviews.first?.laidOutFrame }
        }
        #expect(frames == [[146, 406, 101, 40], [96, 376, 201, 100]])
    }
}
