import SwiftUI

/// A row that opens a variant which needs the whole screen. The variant shows a `DoneButton`.
struct CoverRow<Content: View>: View {
    private let title: LocalizedStringKey
    private let content: () -> Content
    @State private var isShown: Bool = false

    init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
        self.title = title
        self.content = content
    }

    var body: some View {
        Button(title) { isShown = true }
            .fullScreenCover(isPresented: $isShown, content: content)
    }
}

struct DoneButton: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        Button("Done") { dismiss() }.bold()
    }
}
