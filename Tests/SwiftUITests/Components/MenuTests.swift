import SwiftUI
import TestSupport
import Testing

extension Harness {
    fileprivate var menuRows: [String] { elements(.menu).isEmpty ? [] : elements(.button).compactMap(\.label) }
    fileprivate var checked: [String] { elements(.button).filter { $0.traits.contains(.selected) }.compactMap(\.label) }
}

@MainActor
struct MenuTests {
    let journal = Journal()

    func button(_ title: String) -> some View { Button(title) { journal.note(title) } }

    func atTop(@ViewBuilder _ content: () -> some View) -> some View {
        VStack {
            content()
            Spacer()
        }
    }

    var sizes: some View { ForEach(["Small", "Medium", "Large"], id: \.self) { Text($0) } }

    @Test func aChoiceRunsItsActionAndATapOutsideOnlyCloses() {
        let harness = launch { Menu("Options") { button("Copy") }.buttonStyle(.bordered) }
        harness.tap("Options")
        harness.tap(at: CGPoint(x: 20, y: 100))
        #expect(harness.menuRows.isEmpty && journal.entries.isEmpty)
        harness.tap("Options")
        harness.tap("Copy")
        #expect(journal.entries == ["Copy"] && harness.shows("Options"))
    }

    @Test func sectionsDividersGlyphsRolesAndSubmenus() throws {
        let harness = launch {
            atTop {
                Menu("Options") {
                    Section("File") { button("Move").disabled(true) }
                    Menu("Share") { button("Mail") }
                    Divider()
                    Button("Delete", systemImage: "trash.fill", role: .destructive) {}
                }
            }
        }
        harness.tap("Options")
        #expect(harness.menuRows == ["Move", "Share", "Delete"] && harness.shows("File"))
        #expect(try harness.element("Move").traits.contains(.disabled))
        let row = try harness.frame("Delete")
        #expect(try isNear(row.minY - harness.frame("Share").maxY, 8))
        let glyph = harness.ink(in: CGRect(x: row.maxX - 60, y: row.minY + 4, width: 50, height: 34))
        #expect(harness.pixel(at: CGPoint(x: glyph.midX, y: glyph.maxY - 1)).green < 90)
        harness.tap("Share")
        harness.tap("Mail")
        #expect(journal.entries == ["Mail"])
    }

    @Test func withAPrimaryActionOnlyALongPressOpensIt() {
        let harness = launch {
            Menu("Add") {
                button("Folder")
            } primaryAction: {
                journal.note("Add")
            }
        }
        harness.tap("Add")
        harness.press("Add")
        harness.tap("Folder")
        #expect(journal.entries == ["Add", "Folder"])
    }

    @Test func togglesAndPickersCheckTheirRowsInAMenuThatStaysOpen() {
        let harness = launch {
            WithState(false) { isOn in
                WithState("Small") { size in
                    atTop {
                        Menu("View") {
                            Toggle("Grid", isOn: isOn)
                            Picker("Size", selection: size) { sizes }.pickerStyle(.menu)
                            Picker("Size", selection: size) { sizes }
                        }
                        .menuActionDismissBehavior(.disabled)
                    }
                }
            }
        }
        harness.tap("View")
        harness.tap("Grid")
        #expect(harness.checked == ["Grid", "Small"])
        harness.tap("Size")
        harness.tap("Large")
        #expect(harness.menuRows == ["Grid", "Size", "Small", "Medium", "Large"])
        #expect(harness.checked == ["Grid", "Large"])
    }

    @Test func aDestructiveItemInAToolbarMenuAsksForConfirmation() throws {
        let harness = launch {
            WithState(false) { asks in
                NavigationStack {
                    Text("Photo")
                        .toolbar {
                            Menu("More", systemImage: "ellipsis.circle") {
                                Button("Delete", role: .destructive) { asks.wrappedValue = true }
                            }
                        }
                        .confirmationDialog("Sure?", isPresented: asks) { button("Delete Photo") }
                }
            }
        }
        harness.tap("More")
        // Measured on iOS 16.
        let panel = try #require(harness.elements(.menu).first).frame
        #expect(isNear(panel.minY, 98.33, within: 1) && isNear(panel.maxX, 385, within: 1))
        harness.tap("Delete")
        harness.tap("Delete Photo")
        #expect(journal.entries == ["Delete Photo"])
    }

    @Test func oneFingerOrTheKeysAloneCanOpenAndChoose() throws {
        let harness = launch {
            Menu("Options") {
                button("Copy")
                button("Paste")
            }
        }
        harness.touchDown("Options")
        harness.wait(1)
        let row = try harness.frame("Paste")
        harness.touchMove(to: CGPoint(x: row.midX, y: row.midY), seconds: 0.1)
        harness.touchUp()
        for key in [Key.tab, .return, .down, .return] { harness.key(key) }
        #expect(journal.entries == ["Paste", "Copy"])
    }

    @Test func anEmptyMenuDoesNotOpenAndAClosedOneBuildsNothing() {
        struct Empty: View {
            let journal: Journal

            var body: some View {
                journal.note("built")
                return EmptyView()
            }
        }
        let harness = launch { Menu("Options") { Empty(journal: journal) } }
        #expect(journal.entries.isEmpty)
        harness.tap("Options")
        #expect(journal.entries == ["built"] && harness.elements(.menu).isEmpty)
    }

    @Test func aContextMenuOpensFromAnywhereInARowAndFollowsReuse() throws {
        let harness = launch {
            List(0..<100, id: \.self) { row in Text("Row \(row)").contextMenu { button("Pin \(row)") } }
        }
        harness.press(at: CGPoint(x: 330, y: try harness.frame("Row 2").midY))
        harness.tap("Pin 2")
        harness.scroll(to: "Row 60")
        harness.press("Row 60")
        harness.tap("Pin 60")
        #expect(journal.entries == ["Pin 2", "Pin 60"])
    }

    @Test func aContextMenuCanHaveAPreviewOfItsOwn() {
        let harness = launch {
            Text("Photo").contextMenu {
                button("Save")
            } preview: {
                Color.blue.frame(width: 300, height: 200)
            }
        }
        harness.press("Photo")
        #expect(harness.pixel(at: CGPoint(x: 60, y: 350)).red < 10)
        #expect(harness.pixel(at: CGPoint(x: 30, y: 350)).red > 150)
        harness.tap("Save")
        #expect(journal.entries == ["Save"])
    }

    @Test func aPickerIsAPopUpButton() throws {
        let harness = launch { WithState("Medium") { Picker("Size", selection: $0) { sizes } } }
        harness.tap("Size")
        #expect(harness.menuRows == ["Small", "Medium", "Large"] && harness.checked == ["Medium"])
        harness.tap("Large")
        #expect(try harness.element("Size").value == "Large")
    }

    @Test func inAFormTheWholeRowOpensThePickersMenu() throws {
        let harness = launch {
            WithState("Bubblegum") { theme in
                Form { Picker("Theme", selection: theme) { ForEach(["Bubblegum", "Navy"], id: \.self) { Text($0) } } }
            }
        }
        // Measured on iOS 17: a row 44 high, whose value and chevrons end 37.67 and 22 points before its edge.
        let row = try harness.frame("Theme")
        let chevrons = harness.ink(in: CGRect(x: row.maxX - 34, y: row.minY + 5, width: 24, height: 34))
        let value = harness.ink(in: CGRect(x: row.midX, y: row.minY + 5, width: row.width / 2 - 34, height: 34))
        #expect(isNear(row.height, 44) && isNear(chevrons.height, 12.67, within: 1))
        #expect(isNear(row.maxX - chevrons.maxX, 22, within: 1), "\(row) \(chevrons)")
        #expect(isNear(row.maxX - value.maxX, 37.67, within: 1), "\(value)")
        harness.tap(at: CGPoint(x: 150, y: row.midY))
        #expect(try isNear(harness.frame("Navy").maxX, row.maxX - 20, within: 1))
        harness.tap("Navy")
        #expect(harness.shows("Theme, Navy"))
    }

    @Test func anInlinePickerIsARowForEachOption() {
        let harness = launch {
            WithState("Small") { size in Form { Picker("Size", selection: size) { sizes }.pickerStyle(.inline) } }
        }
        #expect(harness.elements(.cell).count == 4 && harness.checked == ["Small"])
        harness.tap("Large")
        #expect(harness.checked == ["Large"])
    }

    @Test func aLinkPickerPushesItsOptionsAndReturnsWithTheChoice() {
        let harness = launch {
            WithState("Small") { size in
                NavigationStack { Form { Picker("Size", selection: size) { sizes }.pickerStyle(.navigationLink) } }
            }
        }
        harness.tap("Size")
        #expect(harness.checked == ["Small"])
        harness.tap("Large")
        #expect(harness.shows("Size, Large") && !harness.shows("Medium"))
    }
}
