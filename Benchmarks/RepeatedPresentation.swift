import SwiftUI

extension Measure {
    static let controllersLeftByUIKit: Measure = Measure(
        name: "controllers alive after presenting 1,000 times in UIKit", target: 0, unit: "controllers"
    ) {
        let root = UIViewController()
        return try RepeatedPresentation.survivors(over: root) { round in
            let controller = RepeatedPresentation.controller(for: round)
            controller.popoverPresentationController?.sourceView = root.view
            controller.popoverPresentationController?.sourceRect = CGRect(x: 100, y: 100, width: 44, height: 44)
            root.present(controller, animated: true)
        } dismiss: {
            root.dismiss(animated: true)
        }
    }

    static let controllersLeftBySwiftUI: Measure = Measure(
        name: "controllers alive after presenting 1,000 times in SwiftUI", target: 0, unit: "controllers"
    ) {
        let model = Presenting.Model()
        return try RepeatedPresentation.survivors(over: UIHostingController(rootView: Presenting(model: model))) {
            round in
            model.isShown[round % model.isShown.count] = true
        } dismiss: {
            model.isShown = model.isShown.map { _ in false }
        }
    }
}

/// Presents each kind of modal in turn on a tablet, where popovers keep their form.
@MainActor private enum RepeatedPresentation {
    private struct Witness {
        weak var controller: UIViewController?
    }

    private static let rounds: Int = 1000
    private static let styles: [UIModalPresentationStyle] = [.pageSheet, .formSheet, .fullScreen, .popover]

    static func controller(for round: Int) -> UIViewController {
        let kind = round % (styles.count + 2)
        guard kind >= styles.count else {
            let controller = UINavigationController(rootViewController: UIViewController())
            controller.modalPresentationStyle = styles[kind]
            return controller
        }
        let style: UIAlertController.Style = kind == styles.count ? .alert : .actionSheet
        let alert = UIAlertController(title: "Question", message: nil, preferredStyle: style)
        alert.addAction(UIAlertAction(title: "OK", style: .default))
        if style == .alert { alert.addTextField() }
        return alert
    }

    /// How many of the presented controllers, and of their children, are still alive at the end.
    static func survivors(over root: UIViewController, present: (_ round: Int) -> Void, dismiss: () -> Void) throws
        -> Double
    {
        guard let tablet = Device.all.first(where: { $0.idiom == .pad }) else {
            throw MeasureFailure(description: "there is no tablet")
        }
        Measure.show(root)
        System.configuration = Configuration(device: tablet)
        var witnesses: [Witness] = []
        for round in 0..<rounds {
            present(round)
            MainLoop.settle()
            let shown = root.presentedViewController.map(family) ?? []
            guard !shown.isEmpty else { throw MeasureFailure(description: "round \(round) presented nothing") }
            witnesses += shown.map { Witness(controller: $0) }
            dismiss()
            MainLoop.settle()
        }
        return Double(witnesses.count { $0.controller != nil })
    }

    private static func family(of controller: UIViewController) -> [UIViewController] {
        [controller] + controller.children.flatMap(family)
    }
}

private struct Presenting: View {
    final class Model: ObservableObject {
        @Published var isShown: [Bool] = Array(repeating: false, count: 5)
    }

    @ObservedObject var model: Model

    var body: some View {
        Text("Source")
            .sheet(isPresented: $model.isShown[0]) { NavigationStack { Text("Sheet").navigationTitle("Sheet") } }
            .fullScreenCover(isPresented: $model.isShown[1]) { Text("Cover") }
            .popover(isPresented: $model.isShown[2]) { Text("Popover").padding() }
            .alert("Alert", isPresented: $model.isShown[3]) { TextField("Name", text: .constant("")) }
            .confirmationDialog("Dialog", isPresented: $model.isShown[4]) { Button("OK") {} }
    }
}
