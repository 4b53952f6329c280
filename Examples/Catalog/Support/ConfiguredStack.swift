import SwiftUI

/// A UIKit navigation controller, for what SwiftUI has no modifier for.
struct ConfiguredStack: UIViewControllerRepresentable {
    let configure: (UINavigationController) -> Void

    func makeUIViewController(context: Context) -> UINavigationController {
        let content = SwatchList().navigationTitle("Colors").toolbar {
            ToolbarItem { DoneButton() }
            ToolbarItem(placement: .bottomBar) { Text("40 Rows").font(.caption) }
        }
        let stack = UINavigationController(rootViewController: UIHostingController(rootView: content))
        configure(stack)
        return stack
    }

    func updateUIViewController(_ controller: UINavigationController, context: Context) {}
}
