import SwiftUI

@main
struct NotesApp: App {
    var body: some Scene {
        WindowGroup { NoteList() }
    }
}

struct NoteList: View {
    @StateObject private var store = NoteStore()
    @State private var isConfirming = false

    var body: some View {
        NavigationStack {
            List {
                NavigationLink(store.title) { NoteDetail() }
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
    @State private var note = Note()

    var body: some View {
        Text(note.text)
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
