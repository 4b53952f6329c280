import SwiftUI
import TestSupport
import Testing

private struct SignIn: View {
    enum Field { case name, password }

    let journal: Journal
    var startsFocused = false
    @State private var name = ""
    @State private var password = ""
    @FocusState private var focus: Field?

    var body: some View {
        Form {
            TextField("Name", text: $name)
                .focused($focus, equals: .name)
                .textInputAutocapitalization(.never)
                .submitLabel(.next)
                .onSubmit { focus = .password }
            SecureField("Password", text: $password).focused($focus, equals: .password)
            Button("Finish") { focus = nil }
            Text("Focus: \(focus.map { "\($0)" } ?? "none")")
        }
        .onSubmit { journal.note("\(name)/\(password)") }
        .onAppear { if startsFocused { focus = .password } }
    }
}

private struct Padded: TextFieldStyle {
    func _body(configuration: TextField<_Label>) -> some View { configuration.padding(30) }
}

@MainActor struct TextFieldTests {
    let journal = Journal()

    @Test func returnSubmitsAndMovesTheFocus() throws {
        let harness = launch { SignIn(journal: journal) }
        #expect(harness.elements(.cell).map(\.frame.height) == [44, 44, 44, 44])
        for key in ["Name", "a", "l", "next"] {
            harness.tap(key)
        }
        #expect(harness.shows("Focus: password"))
        harness.type("pw")
        #expect(try harness.element("Password").value == "••")
        harness.key(.return)
        #expect(journal.take() == ["al/", "al/pw"])
        #expect(harness.shows("Focus: none") && harness.elements(.keyboard).isEmpty)
    }

    @Test func stateTakesAndGivesUpTheFocus() throws {
        let harness = launch { SignIn(journal: journal, startsFocused: true) }
        #expect(try harness.element("Password").traits.contains(.focused))
        harness.tap("Name")
        #expect(harness.shows("Focus: name"))
        harness.tap("Finish")
        #expect(harness.elements(.keyboard).isEmpty)
    }

    @Test func appCanRewriteWhatIsTyped() throws {
        let harness = launch {
            WithState("") { text in
                TextField("Code", text: text, prompt: Text("Required"))
                    .onChange(of: text.wrappedValue) { text.wrappedValue = String($1.prefix(3)) }
            }
        }
        harness.tap("Required")
        harness.type("abcde")
        #expect(try harness.element("Code").value == "abc")
    }

    @Test func valueIsParsedWhileTypingAndFormattedAfter() throws {
        let harness = launch {
            WithState(Double?.none) { value in
                TextField("Amount", value: value, format: .number).keyboardType(.decimalPad)
                Text(verbatim: "Is \(value.wrappedValue ?? 0)")
            }
        }
        for key in ["Amount", "1", ".", "5", "0"] {
            harness.tap(key)
        }
        #expect(try harness.element("Amount").value == "1.50" && harness.shows("Is 1.5"))
        harness.key(.return)
        #expect(try harness.element("Amount").value == "1.5")
    }

    @Test func formatterParsesNumbers() {
        let harness = launch {
            WithState(4) { value in
                TextField("Count", value: value, formatter: NumberFormatter())
                Text(verbatim: "Is \(value.wrappedValue)")
            }
        }
        harness.tap("Count")
        harness.type("2")
        #expect(harness.shows("Is 42"))
    }

    @Test func stylesSetTheSize() throws {
        let harness = launch {
            TextField("Plain", text: .constant(""))
            TextField("Rounded", text: .constant("")).textFieldStyle(.roundedBorder)
            TextField("Padded", text: .constant("")).textFieldStyle(Padded())
        }
        #expect(try harness.frame("Plain").size == CGSize(width: 393, height: 22))
        #expect(try harness.frame("Rounded").height == 34)
        #expect(try harness.frame("Padded").minX == 30)
    }

    @Test(arguments: [(SafeAreaRegions(), 561.0), (.container, 561), (.keyboard, 818), (.all, 852)])
    func keyboardMovesTheSafeArea(ignored: SafeAreaRegions, bottom: Double) throws {
        let harness = launch {
            NavigationStack {
                VStack {
                    TextField("Name", text: .constant(""))
                    Block("Rest")
                }
                .ignoresSafeArea(ignored, edges: .bottom)
            }
        }
        harness.tap("Name")
        #expect(try isNear(harness.frame("Rest").maxY, bottom))
    }

    @Test func formScrollsTheFieldClearOfTheKeyboard() throws {
        let harness = launch {
            NavigationStack {
                Form {
                    ForEach(0..<20) { TextField("Field \($0)", text: .constant("")) }
                }
                .toolbar { ToolbarItem(placement: .bottomBar) { Button("Tool") {} } }
            }
        }
        #expect(harness.shows("Tool"))
        harness.tap("Field 13")
        #expect(try isNear(harness.frame("Field 13").maxY, 550))
        #expect(!harness.shows("Tool"))
    }
}
