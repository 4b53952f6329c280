import SwiftUI

@main
struct NotesApp: App {
    var body: some Scene {
        WindowGroup { NoteList() }
    }
}

struct NoteList: View {
    @State private var isConfirming = false

    var body: some View {
        NavigationStack {
            List {
                NavigationLink("Shopping") { NoteDetail() }
                Button("Erase") { isConfirming = true }
            }
            .navigationTitle("Notes")
            .alert(isPresented: $isConfirming) {
                Alert(
                    title: Text("Erase All Notes?"),
                    primaryButton: .destructive(Text("Yes")),
                    secondaryButton: .default(Text("Keep")))
            }
        }
    }
}

struct NoteDetail: View {
    var body: some View {
        Text("Apples")
            .navigationTitle("Everything to Buy This Week")
    }
}

#Preview("One note") {
    NoteDetail()
}

struct NoteListPreviews: PreviewProvider {
    static var previews: some View {
        NoteList()
    }
}
