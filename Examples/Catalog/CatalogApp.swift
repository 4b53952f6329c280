import SwiftUI

@main
struct CatalogApp: App {
    var body: some Scene {
        WindowGroup { CatalogView() }
    }
}

/// A page for each component.
struct CatalogView: View {
    var body: some View {
        NavigationStack {
            List {
                Section("Bars") {
                    page("Search Bar", symbol: "magnifyingglass") { SearchPage() }
                }
                Section("Controls") {
                    page("Text Field", symbol: "character.cursor.ibeam") { TextFieldPage() }
                }
                Section("Views") {
                    page("Alerts", symbol: "exclamationmark.bubble") { AlertPage() }
                }
                Section("Drawing") {
                    page("Type", symbol: "textformat") { TypePage() }
                    page("Shapes", symbol: "circle") { ShapePage() }
                    page("Animation", symbol: "sparkles") { AnimationPage() }
                }
            }
            .navigationTitle("Catalog")
        }
    }

    private func page(_ title: String, symbol: String, content: () -> some View) -> some View {
        NavigationLink(destination: content()) { Label(title, systemImage: symbol) }
    }
}
