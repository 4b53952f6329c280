import SwiftUI

struct AlertPage: View {
    @State private var showsNotice: Bool = false
    @State private var showsQuestion: Bool = false
    @State private var showsChoices: Bool = false
    @State private var answer: String = "None"

    var body: some View {
        List {
            Section {
                Button("One Button") { showsNotice = true }
                Button("Two Buttons") { showsQuestion = true }
                Button("Action Sheet") { showsChoices = true }
            } footer: {
                Text("Last answer: \(answer)")
            }
        }
        .navigationTitle("Alerts")
        .alert("Download Finished", isPresented: $showsNotice) {
            Button("OK") { answer = "OK" }
        }
        .alert("Delete This Note?", isPresented: $showsQuestion) {
            Button("Delete", role: .destructive) { answer = "Delete" }
            Button("Cancel", role: .cancel) { answer = "Cancel" }
        } message: {
            Text("This cannot be undone.")
        }
        .confirmationDialog("Unsent Message", isPresented: $showsChoices, titleVisibility: .visible) {
            Button("Delete Draft", role: .destructive) { answer = "Delete Draft" }
            Button("Save Draft") { answer = "Save Draft" }
        }
    }
}
