import TestSupport
import Testing
import UIKit

@MainActor
struct ContextMenuTests {
    final class Card: UIView, UIContextMenuInteractionDelegate {
        var configuration: UIContextMenuConfiguration?
        var events: [String] = []

        func contextMenuInteraction(
            _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
        ) -> UIContextMenuConfiguration? { configuration }

        func contextMenuInteraction(
            _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
            animator: (any UIContextMenuInteractionAnimating)?
        ) { events.append("end") }

        func contextMenuInteraction(
            _ interaction: UIContextMenuInteraction,
            willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
            animator: any UIContextMenuInteractionCommitAnimating
        ) { animator.addCompletion { self.events.append(animator.previewViewController?.title ?? "") } }
    }

    final class Rows: UITableViewController {
        var events: [String] = []

        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

        override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
            cell.textLabel?.text = "Row \(indexPath.row)"
            return cell
        }

        override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
            events.append("select \(indexPath.row)")
        }

        override func tableView(
            _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
        ) -> UIContextMenuConfiguration? {
            guard indexPath.row > 0 else { return nil }
            let pin = UIAction(title: "Pin") { [weak self] _ in self?.events.append("pin \(indexPath.row)") }
            return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: [pin]) })
        }
    }

    func addCard(to bench: MenuBench, preview: UIViewController? = nil) -> Card {
        let card = Card(frame: CGRect(x: 100, y: 300, width: 200, height: 100))
        card.backgroundColor = .red
        card.configuration = UIContextMenuConfiguration(
            previewProvider: { preview }, actionProvider: { _ in UIMenu(children: [bench.action("Copy")]) })
        card.addInteraction(UIContextMenuInteraction(delegate: card))
        bench.harness.root.view.addSubview(card)
        return card
    }

    @Test func aLongPressLiftsTheViewAboveABlurredScreen() {
        let bench = MenuBench()
        let card = addCard(to: bench)
        bench.harness.tap(at: card.center)
        #expect(bench.panel == nil)
        bench.harness.press(at: card.center)
        #expect(bench.panel?.frame.minY == 408)
        #expect(bench.harness.pixel(at: card.center).green == 0)
        #expect(bench.harness.pixel(at: CGPoint(x: 20, y: 700)).green < 230)
        bench.harness.tap("Copy")
        #expect(bench.chosen == ["Copy"] && card.events == ["end"])
        card.removeInteraction(card.interactions[0])
        bench.harness.press(at: card.center)
        #expect(bench.panel == nil)
    }

    @Test func aTapOnAControllersPreviewCommitsIt() {
        let bench = MenuBench()
        let preview = UIViewController()
        preview.title = "Detail"
        preview.view.backgroundColor = .blue
        preview.preferredContentSize = CGSize(width: 300, height: 200)
        let card = addCard(to: bench, preview: preview)
        bench.harness.press(at: card.center)
        #expect(bench.harness.pixel(at: CGPoint(x: 60, y: 270)).red == 0)
        bench.harness.tap(at: card.center)
        #expect(card.events == ["end", "Detail"] && preview.view.superview == nil)
    }

    @Test func aRowWithAMenuIsNotSelectedByALongPress() {
        let rows = Rows(style: .insetGrouped)
        let harness = Harness { rows }
        harness.press("Row 2")
        #expect(harness.elements(.menu).first?.frame.minX == rows.tableView.visibleCells.first?.frame.minX)
        harness.tap("Pin")
        harness.press("Row 0")
        #expect(rows.events == ["pin 2", "select 0"])
    }
}
