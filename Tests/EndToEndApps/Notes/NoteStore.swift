import Foundation

// As on iOS, these need no import but Foundation.

final class NoteStore: ObservableObject {
    @Published var title = "Shopping"
}

@Observable final class Note {
    var text = "Apples"
}
