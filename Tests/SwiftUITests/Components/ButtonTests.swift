import SwiftUI
import TestSupport
import Testing

@MainActor
struct ButtonTests {
    let journal = Journal()

    func button(_ title: String, role: ButtonRole? = nil) -> some View {
        Button(title, role: role) { journal.note(title) }
    }

    func fill(of label: String, in harness: Harness) throws -> Int {
        let frame = try harness.frame(label)
        return Int(harness.pixel(at: CGPoint(x: frame.minX + 5, y: frame.midY)).red)
    }

    @Test(arguments: [(ControlSize.small, 28.0), (.regular, 34.33), (.large, 50.33)])
    func theFourStylesInEachSize(size: ControlSize, height: Double) throws {
        let harness = launch {
            VStack {
                button("Plain")
                button("Gray").buttonStyle(.bordered)
                button("Tinted").buttonStyle(.bordered).tint(.blue)
                button("Filled").buttonStyle(.borderedProminent)
            }
            .controlSize(size)
        }
        for (label, red) in [("Gray", 233), ("Tinted", 209), ("Filled", 0)] {
            #expect(try abs(fill(of: label, in: harness) - red) <= 1 && isNear(harness.frame(label).height, height))
            harness.tap(label)
        }
        harness.tap("Plain")
        #expect(journal.entries == ["Gray", "Tinted", "Filled", "Plain"])
    }

    @Test func aLabelMayBeAGlyphOrHaveASubtitle() {
        let harness = launch {
            VStack {
                Button("Play", systemImage: "play") { journal.note("Play") }.labelStyle(.iconOnly)
                Button {
                    journal.note("Buy")
                } label: {
                    VStack {
                        Text("Buy")
                        Text("$4").font(.footnote)
                    }
                }
            }
        }
        harness.tap("Play")
        harness.tap("Buy, $4")
        #expect(journal.entries == ["Play", "Buy"])
    }

    @Test func aSpinnerCanTakeTheGlyphsPlaceAsTheTitleChanges() throws {
        let harness = launch {
            WithState(false) { isBusy in
                Button {
                    isBusy.wrappedValue = true
                } label: {
                    if isBusy.wrappedValue { ProgressView() } else { Image(systemName: "cart") }
                    Text(isBusy.wrappedValue ? "Buying" : "Buy")
                }
            }
        }
        func isSpinning(_ view: UIView) -> Bool {
            (view as? UIActivityIndicatorView)?.isAnimating ?? view.subviews.contains(where: isSpinning)
        }
        #expect(!isSpinning(harness.root.view))
        harness.tap("Buy")
        #expect(try isSpinning(harness.root.view) && harness.element("Buying").role == .button)
    }

    @Test func aPressShowsAndATouchThatDragsOutOrFindsItDisabledDoesNotFire() throws {
        let harness = launch {
            VStack {
                button("Go")
                button("Off").disabled(true)
            }
            .buttonStyle(.borderedProminent)
        }
        harness.touchDown("Go")
        #expect(try fill(of: "Go", in: harness) > 50)
        harness.touchMove(to: CGPoint(x: 10, y: 100), seconds: 0.2)
        harness.touchUp()
        let off = try harness.frame("Off")
        harness.tap(at: CGPoint(x: off.midX, y: off.midY))
        #expect(journal.entries.isEmpty)
    }

    @Test func thePointerShadesItAndTheKeyboardFocusesAndPressesIt() throws {
        let harness = launch { button("Go").buttonStyle(.bordered).onHover { journal.note("hover \($0)") } }
        let frame = try harness.frame("Go")
        UIApplication.shared.deliver(.hover(at: CGPoint(x: frame.midX, y: frame.midY)))
        #expect(try fill(of: "Go", in: harness) < 222)
        UIApplication.shared.deliver(.hover(at: nil))
        harness.key(.tab)
        #expect(try harness.element("Go").traits.contains(.focused))
        harness.key(.space)
        #expect(journal.entries == ["hover true", "hover false", "Go"])
    }

    @Test func returnPressesTheDefaultButtonAndClosesItsSheet() throws {
        let harness = launch {
            WithState(false) { shows in
                Button("Open") { shows.wrappedValue = true }
                    .sheet(isPresented: shows) {
                        Form {
                            button("Save").keyboardShortcut(.defaultAction)
                            button("Revert", role: .cancel).keyboardShortcut(.cancelAction)
                        }
                    }
            }
        }
        harness.tap("Open")
        harness.key(.escape)
        harness.key(.return)
        #expect(journal.entries == ["Revert", "Save"] && !harness.shows("Save"))
        harness.tap("Open")
        #expect(harness.shows("Save"))
    }

    @Test func theDefaultButtonIsBoldAndADestructiveOneIsRed() throws {
        let harness = launch {
            VStack {
                button("Save").keyboardShortcut(.defaultAction).accessibilityIdentifier("default")
                button("Save").accessibilityIdentifier("normal")
                button("Delete", role: .destructive).buttonStyle(.borderedProminent)
            }
        }
        #expect(try harness.frame("default").width > harness.frame("normal").width)
        let delete = try harness.frame("Delete")
        #expect(harness.pixel(at: CGPoint(x: delete.minX + 5, y: delete.midY)).green == 59)
    }

    @Test func returnAnswersAnAlert() {
        let harness = launch {
            WithState(true) { shows in
                Text("Page").alert("Replace?", isPresented: shows) {
                    button("Keep", role: .cancel)
                    button("Replace").keyboardShortcut(.defaultAction)
                }
            }
        }
        harness.key(.return)
        #expect(journal.entries == ["Replace"] && harness.elements(.alert).isEmpty)
    }

    @Test func aButtonToggleGainsABackground() throws {
        let harness = launch { WithState(false) { Toggle("Flag", isOn: $0).toggleStyle(.button) } }
        #expect(try fill(of: "Flag", in: harness) == 255)
        harness.tap("Flag")
        #expect(try fill(of: "Flag", in: harness) < 220 && harness.element("Flag").traits.contains(.selected))
    }

    @Test func aCloseButtonRemovesItsItem() {
        let harness = launch {
            WithState(["Red", "Green"]) { tags in
                ForEach(tags.wrappedValue, id: \.self) { tag in
                    Button("Remove \(tag)", systemImage: "xmark.circle.fill") {
                        tags.wrappedValue.removeAll { $0 == tag }
                    }
                    .labelStyle(.iconOnly)
                }
            }
        }
        harness.tap("Remove Red")
        #expect(harness.elements(.button).map(\.label) == ["Remove Green"])
    }

    @Test func aLinkOpensItsAddressUnlessTheAppHandlesIt() throws {
        let url = try #require(URL(string: "https://example.com"))
        let handler = OpenURLAction {
            journal.note($0.absoluteString)
            return .handled
        }
        let harness = launch {
            Link("Outside", destination: url)
            Link("Inside", destination: url).environment(\.openURL, handler)
        }
        harness.tap("Outside")
        harness.tap("Inside")
        #expect(harness.elements(.link).count == 2)
        #expect(harness.effects == [.openURL(url)] && journal.entries == ["https://example.com"])
    }
}
