import SwiftUI
import TestSupport
import Testing

@MainActor
struct AlertTests {
    let journal = Journal()

    struct Login: View {
        let journal: Journal
        @State private var isAsking = false
        @State private var name = ""
        @State private var password = ""

        var body: some View {
            Button("Open") { isAsking = true }
                .alert("Login", isPresented: $isAsking) {
                    TextField("Username", text: $name)
                    SecureField("Password", text: $password)
                    Button("Cancel", role: .cancel) { journal.note("cancel") }
                    Button("Sign In") { [name, password] in journal.note("\(name) \(password)") }.disabled(name.isEmpty)
                } message: {
                    Text("Enter your credentials.")
                }
        }
    }

    func launchDialog(on device: String, choices: Int = 1) -> Harness {
        launch(Configuration(device: Device.named(device) ?? .iPhone16)) {
            WithState(false) { isAsking in
                Menu("More") { Button("Delete", role: .destructive) { isAsking.wrappedValue = true } }
                    .confirmationDialog("Delete?", isPresented: isAsking) {
                        ForEach(1...choices, id: \.self) { number in
                            Button("Delete \(number)", role: .destructive) { journal.note("delete \(number)") }
                        }
                        Button("Cancel", role: .cancel) { journal.note("cancel") }
                    }
                    .padding(.leading, 200)
            }
        }
    }

    @Test func fieldsEditTheirBindingsAndEnableAButton() throws {
        let app = launch { Login(journal: journal) }
        app.tap("Open")
        #expect(try app.element("Sign In").traits.contains(.disabled) && app.shows("Enter your credentials."))
        #expect(try app.frame("Cancel").maxX <= app.frame("Sign In").minX)
        app.type("Ann")
        app.tap("Password")
        app.type("secret")
        #expect(try app.element("Password").traits.contains(.secure))
        app.tap("Sign In")
        #expect(journal.take() == ["Ann secret"] && app.elements(.keyboard).isEmpty)
        app.tap("Open")
        #expect(try app.element("Username").value == "Ann")
        app.key(.return)
        app.key(.return)
        #expect(journal.take() == ["Ann secret"])
    }

    @Test func homeCancels() {
        let app = launch { Login(journal: journal) }
        app.tap("Open")
        app.perform(.home)
        #expect(journal.take() == ["cancel"] && app.root.presentedViewController == nil)
    }

    @Test(arguments: ["iphone-16", "ipad-11"])
    func aDestructiveMenuItemIsConfirmedOrCancelled(device: String) throws {
        let app = launchDialog(on: device)
        let source = try app.frame("More")
        app.tap("More")
        app.tap("Delete")
        let dialog = try #require(app.elements(.actionSheet).first).frame
        if device == "ipad-11" {
            #expect(abs(dialog.midX - source.midX) <= 0.5 && !app.shows("Cancel"))
            #expect(abs(dialog.maxY - source.minY) <= 0.5)
        } else {
            #expect(try isNear(app.frame("Cancel").maxY, 818))
        }
        app.tap(at: CGPoint(x: 50, y: 100))
        for label in ["More", "Delete", "Delete 1"] { app.tap(label) }
        #expect(journal.take() == ["cancel", "delete 1"])
    }

    @Test(arguments: ["iphone-16", "ipad-11"])
    func tooManyChoicesScroll(device: String) {
        let app = launchDialog(on: device, choices: 30)
        app.tap("More")
        app.tap("Delete")
        app.scroll(to: "Delete 30")
        app.tap("Delete 30")
        #expect(journal.take() == ["delete 30"])
    }
}
