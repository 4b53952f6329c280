import TestSupport
import Testing
import UIKit

private final class FieldTable: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 30 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
        cell.contentView.addSubview(UITextField("Field \(indexPath.row)", y: 5))
        return cell
    }
}

@MainActor struct KeyboardTests {
    let field = UITextField("Name")

    @Test func keysTypeLettersNumbersAndSymbols() {
        let harness = Harness(controls: field)
        harness.tapKeys("Name", "H", "i", "123", "4", ".", "space", "O", "shift", "K", "123", "#+=", "€", "delete", "%")
        #expect(field.text == "Hi4. OK%")
    }

    @Test func doubleTapLocksShiftAndHeldDeleteRepeats() {
        field.autocapitalizationType = .none
        let harness = Harness(controls: field)
        harness.tap("Name")
        harness.doubleTap("shift")
        harness.tapKeys("A", "B", "C", "D")
        harness.touchDown("delete")
        harness.wait(0.65)
        harness.touchUp()
        harness.wait(1)
        #expect(field.text == "A")
    }

    @Test(arguments: [
        (UIKeyboardType.emailAddress, ["a", "@", "."], "a@."), (.URL, ["a", ".com", "/"], "a.com/"),
        (.numberPad, ["4", "0"], "40"), (.decimalPad, ["1", ".", "5"], "1.5"),
        (.phonePad, ["+*#", "+", "123", "1"], "+1"), (.numbersAndPunctuation, ["7", "space", "$"], "7 $"),
    ])
    func eachTypeHasItsKeys(type: UIKeyboardType, keys: [String], text: String) {
        field.keyboardType = type
        let harness = Harness(controls: field)
        for key in ["Name"] + keys {
            harness.tap(key)
        }
        #expect(field.text == text)
    }

    /// The heights, margins and gaps were measured on iOS 18; the landscape height is an estimate.
    @Test func keysStandWhereIOSHasThem() throws {
        let harness = Harness(controls: field)
        harness.tap("Name")
        #expect(harness.keyboardFrame == CGRect(x: 0, y: 561, width: 393, height: 291))
        #expect(try harness.element("Q").frame == CGRect(x: 3, y: 569, width: 100.0 / 3, height: 42))
        #expect(try harness.element("return").frame.minY == 731)
        #expect(harness.pixel(at: CGPoint(x: 100, y: 800)).rgbValue == 0xD2D4DA)
        harness.rotate(.landscape)
        #expect(harness.keyboardFrame == CGRect(x: 0, y: 210, width: 852, height: 183))
        harness.tap("P")
        #expect(field.text == "P")
    }

    @Test func notificationsCarryTheFrameAndSkipAChangeOfField() {
        let harness = Harness(controls: field, UITextField("Other", y: 200))
        nonisolated(unsafe) var heard: [String] = []
        let names = [
            UIResponder.keyboardWillShowNotification, UIResponder.keyboardDidShowNotification,
            UIResponder.keyboardWillHideNotification, UIResponder.keyboardDidHideNotification,
        ]
        let observers = names.enumerated().map { index, name in
            NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { note in
                let frame = note.userInfo?[UIResponder.keyboardFrameEndUserInfoKey]
                #expect((frame as? NSValue)?.cgRectValue == frame as? CGRect)
                #expect(note.userInfo?[UIResponder.keyboardAnimationDurationUserInfoKey] as? Double == 0.25)
                heard.append("\(index) \((frame as? CGRect)?.minY ?? 0)")
            }
        }
        defer { observers.forEach(NotificationCenter.default.removeObserver) }
        harness.tapKeys("Name", "Other")
        harness.window.endEditing(true)
        harness.settle()
        #expect(heard == ["0 561.0", "1 561.0", "2 852.0", "3 852.0"])
    }

    @Test func keyboardCoversTheTabBarAndTheToolbar() {
        let page = UIViewController()
        page.view.addSubview(field)
        page.toolbarItems = [UIBarButtonItem(title: "Tool")]
        let navigation = UINavigationController(rootViewController: page)
        navigation.isToolbarHidden = false
        navigation.tabBarItem.title = "Tab"
        let tabs = UITabBarController()
        tabs.viewControllers = [navigation]
        let harness = Harness { tabs }
        #expect(Set(harness.labels).isSuperset(of: ["Tool", "Tab"]))
        harness.tap("Name")
        #expect(Set(harness.labels).isDisjoint(with: ["Tool", "Tab"]))
    }

    @Test func tableControllerRevealsTheFieldAndADragDismisses() throws {
        let table = FieldTable(style: .plain)
        table.tableView.keyboardDismissMode = .onDrag
        let harness = Harness { table }
        harness.tap("Field 15")
        #expect(table.tableView.adjustedContentInset.bottom == 291)
        #expect(try abs(harness.element("Field 15").frame.maxY - 550) < 1)
        harness.drag(from: CGPoint(x: 300, y: 300), to: CGPoint(x: 300, y: 250))
        #expect(harness.keyboardFrame == nil && table.tableView.adjustedContentInset.bottom == 34)
    }

    @Test func interactiveDismissalFollowsTheFinger() {
        let table = FieldTable(style: .plain)
        table.tableView.keyboardDismissMode = .interactive
        let harness = Harness { table }
        harness.tap("Field 1")
        harness.touchDown(at: CGPoint(x: 300, y: 400))
        harness.touchMove(to: CGPoint(x: 300, y: 650), seconds: 0.3)
        #expect(harness.keyboardFrame?.minY == 650)
        harness.touchUp()
        harness.settle()
        #expect(harness.keyboardFrame == nil)
    }

    @Test func layoutGuideRisesOverTheKeyboardAndItsAccessory() {
        let rider = UIView()
        rider.translatesAutoresizingMaskIntoConstraints = false
        field.inputAccessoryView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 44))
        let harness = Harness(controls: field, rider)
        rider.heightAnchor.constraint(equalToConstant: 10).isActive = true
        rider.bottomAnchor.constraint(equalTo: harness.root.view.keyboardLayoutGuide.topAnchor).isActive = true
        harness.settle()
        #expect(rider.frame.maxY == 818)
        harness.tap("Name")
        #expect(rider.frame.maxY == 517)
    }

    @Test func padKeyboardHidesItself() throws {
        let harness = Harness(Configuration(device: try #require(Device.named("ipad-11"))), controls: field)
        harness.tapKeys("Name", "A", "Hide keyboard")
        #expect(field.text == "A" && !field.isEditing && harness.keyboardFrame == nil)
    }
}
