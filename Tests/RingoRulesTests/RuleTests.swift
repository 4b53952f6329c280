import Foundation
import RingoRules
import Testing

struct RuleTests {
    typealias Button = AlertFacts.Button

    func violations(_ id: String, _ element: Element) throws -> [Violation] {
        let screen = Screen(root: Element(role: .window, children: [element]), configuration: Configuration())
        return try #require(Rule.named(id)).violations(on: screen)
    }

    func bar(_ title: String?) -> Element {
        let facts = NavigationBarFacts(
            title: title, titleSite: CallSite(addresses: [7]), titleFrame: CGRect(x: 1, y: 2, width: 3, height: 4))
        return Element(role: .navigationBar, facts: .navigationBar(facts))
    }

    func alert(_ buttons: [Button], role: Role = .alert) -> Element {
        Element(role: role, facts: .alert(AlertFacts(title: "Erase?", buttons: buttons)))
    }

    @Test func rulesHaveDistinctIdentifiers() {
        #expect(Set(Rule.all.map(\.id)).count == Rule.all.count)
    }

    @Test func levelsAreOrdered() {
        #expect([Level.warning, .review, .error, .note].sorted() == [.review, .note, .warning, .error])
    }

    @Test func aLongTitlePointsAtWhereItWasSet() throws {
        let violation = try #require(try violations("nav-title-length", bar("Sixteen letters!")).first)
        #expect(violation.message == #"The navigation title "Sixteen letters!" has 16 characters."#)
        #expect(violation.site == CallSite(addresses: [7]))
        #expect(violation.frame == CGRect(x: 1, y: 2, width: 3, height: 4))
    }

    @Test(arguments: [nil, "Fifteen letters", "👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦 Family", "アカウントとプライバシーの設定"])
    func aShortTitlePasses(title: String?) throws {
        #expect(try violations("nav-title-length", bar(title)).isEmpty)
    }

    @Test(arguments: [["Yes", "No"], ["YES!", "Cancel"], ["はい", "いいえ"], ["削除", "いいえ。"], ["Ｎｏ"]])
    func yesOrNoIsOneViolation(titles: [String]) throws {
        #expect(try violations("alert-yes-no", alert(titles.map { Button(title: $0) })).count == 1)
    }

    @Test func otherWordsAreNotYesOrNo() throws {
        let buttons = ["Not Now", "Notes", "Yesterday", "はいる", "Oui"].map { Button(title: $0) }
        #expect(try violations("alert-yes-no", alert(buttons)).isEmpty)
    }

    @Test func aDestructiveAlertNeedsAWayOut() throws {
        let id = "alert-destructive-no-cancel"
        let erase = Button(title: "Erase", style: .destructive, site: CallSite(addresses: [9]))
        #expect(try violations(id, alert([Button(title: "Archive"), erase])).map(\.site) == [erase.site])
        #expect(try violations(id, alert([erase, Button(title: "Keep", style: .cancel)])).isEmpty)
        #expect(try violations(id, alert([erase, Button(title: "キャンセル")])).isEmpty)
        #expect(try violations(id, alert([Button(title: "OK")])).isEmpty)
        #expect(try violations(id, alert([erase], role: .actionSheet)).isEmpty)
    }
}
