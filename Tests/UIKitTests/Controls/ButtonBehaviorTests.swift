import TestSupport
import Testing
import UIKit

@MainActor
struct ButtonBehaviorTests {
    let bench = MenuBench()
    var harness: Harness { bench.harness }

    @discardableResult
    func add(_ button: UIButton, y: CGFloat = 300, to controller: UIViewController? = nil) -> UIButton {
        (controller ?? harness.root).view.addSubview(button)
        button.sizeToFit()
        button.frame.origin = CGPoint(x: 100, y: y)
        harness.settle()
        return button
    }

    func make(_ title: String, _ style: UIButton.Configuration = .gray(), role: UIButton.Role = .normal) -> UIButton {
        let button = UIButton(configuration: style, primaryAction: bench.action(title))
        button.role = role
        return button
    }

    func fill(of button: UIButton) -> Pixel { harness.pixel(at: CGPoint(x: button.frame.minX + 5, y: button.center.y)) }

    func presentSheet() -> UIViewController {
        let sheet = UIViewController()
        harness.root.present(sheet, animated: true)
        harness.settle()
        return sheet
    }

    @Test func allTwelvePairsOfStyleAndSizeHaveTheirHeightAndFillAndFire() {
        let styles: [(UIButton.Configuration, Int)] = [
            (.plain(), 255), (.gray(), 233), (.tinted(), 209), (.filled(), 0),
        ]
        let sizes: [(UIButton.Configuration.Size, CGFloat)] = [(.small, 28), (.medium, 34.33), (.large, 50.33)]
        for (style, red) in styles {
            for (size, height) in sizes {
                let button = make("Go", style)
                button.configuration?.buttonSize = size
                add(button)
                #expect(abs(button.bounds.height - height) < 0.1 && abs(Int(fill(of: button).red) - red) <= 1)
                harness.tap("Go")
                button.removeFromSuperview()
            }
        }
        #expect(bench.chosen.count == 12)
    }

    @Test func aTapCanStartTheSpinnerAndChangeTheTitle() {
        var configuration = UIButton.Configuration.filled()
        configuration.title = "Buy"
        configuration.subtitle = "$4"
        let button = add(UIButton(configuration: configuration))
        button.changesSelectionAsPrimaryAction = true
        button.configurationUpdateHandler = { button in
            button.configuration?.showsActivityIndicator = button.isSelected
            button.configuration?.title = button.isSelected ? "Buying" : "Buy"
        }
        harness.tap("Buy, $4")
        #expect(harness.labels.contains("Buying, $4"))
        #expect(button.subviews.contains { ($0 as? UIActivityIndicatorView)?.isAnimating == true })
    }

    @Test func attributesAndTheirTransformerChangeTheTitle() {
        var configuration = UIButton.Configuration.plain()
        configuration.attributedTitle = AttributedString(
            "Big", attributes: AttributeContainer([.font: UIFont.systemFont(ofSize: 40)]))
        let button = add(UIButton(configuration: configuration))
        #expect(button.bounds.height > 60 && button.configuration?.title == "Big")
        button.configuration?.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { incoming in
            var outgoing = incoming
            outgoing.font = .systemFont(ofSize: 10)
            return outgoing
        }
        #expect(button.intrinsicContentSize.height < 30)
    }

    @Test func thePointerShadesAButtonUntilItLeaves() {
        let button = add(make("Go"))
        let plain = fill(of: button)
        UIApplication.shared.deliver(.hover(at: button.center))
        #expect(button.isHovered && fill(of: button).red < plain.red - 10)
        UIApplication.shared.deliver(.hover(at: nil))
        #expect(!button.isHovered && fill(of: button) == plain)
    }

    @Test func aHoverRecognizerFollowsThePointerAndIgnoresTouches() {
        let button = add(make("Go"))
        var states: [UIGestureRecognizer.State] = []
        button.addGestureRecognizer(UIHoverGestureRecognizer { states.append($0.state) })
        for x in [50, 105, 110, 300, 105] { UIApplication.shared.deliver(.hover(at: CGPoint(x: x, y: 310))) }
        harness.tap("Go")
        #expect(states == [.began, .changed, .ended, .began] && bench.chosen == ["Go"])
    }

    @Test func tabMovesARingPastDisabledButtonsAndReturnPressesWhatHasIt() {
        add(make("First", role: .primary), y: 200)
        add(make("Off"), y: 300).isEnabled = false
        let last = add(make("Last"), y: 400)
        harness.key(.tab)
        harness.key(.tab)
        #expect(last.state.contains(.focused))
        #expect(harness.pixel(at: CGPoint(x: 98.5, y: last.center.y)).red < 150)
        harness.key(.return)
        #expect(bench.chosen == ["Last"])
    }

    @Test func returnPressesThePrimaryButtonOfASheetAndClosesIt() {
        add(make("Behind", role: .primary), y: 100)
        let save = add(make("Save", role: .primary), to: presentSheet())
        #expect(save.intrinsicContentSize.width > make("Save").intrinsicContentSize.width)
        harness.key(.return)
        #expect(bench.chosen == ["Save"] && harness.root.presentedViewController == nil)
    }

    @Test func escapePressesTheCancelButtonWhileItIsEnabled() {
        let cancel = add(make("Cancel", role: .cancel))
        harness.key(.escape)
        cancel.isEnabled = false
        harness.key(.escape)
        #expect(bench.chosen == ["Cancel"])
    }

    @Test func aDestructiveButtonIsRed() {
        let pixel = fill(of: add(make("Delete", .filled(), role: .destructive)))
        #expect([pixel.red, pixel.green, pixel.blue] == [255, 59, 48])
    }

    @Test func aPlainToggleGainsABackground() {
        let button = add(make("Flag", .plain()))
        button.changesSelectionAsPrimaryAction = true
        harness.tap("Flag")
        #expect(fill(of: button).red < 220)
        harness.tap("Flag")
        #expect(fill(of: button).red == 255)
    }

    @Test func aCloseButtonClosesASheet() {
        let close = UIButton(type: .close, primaryAction: UIAction { _ in harness.root.dismiss(animated: true) })
        #expect(add(close, to: presentSheet()).bounds.size == CGSize(width: 30, height: 30))
        harness.tap("Close")
        #expect(harness.root.presentedViewController == nil)
    }

    @Test func aCloseButtonRemovesItsItem() {
        let stack = UIStackView(frame: CGRect(x: 20, y: 200, width: 200, height: 30))
        for name in ["Red", "Green"] {
            let close = UIButton(
                type: .close, primaryAction: UIAction { ($0.sender as? UIView)?.removeFromSuperview() })
            close.accessibilityLabel = "Remove \(name)"
            stack.addArrangedSubview(close)
        }
        harness.root.view.addSubview(stack)
        harness.tap("Remove Red")
        #expect(harness.elements(.button).map(\.label) == ["Remove Green"])
    }

    @Test(arguments: [
        (UIButton.ButtonType.infoLight, "More Info"), (.detailDisclosure, "More Info"), (.contactAdd, "Add"),
    ])
    func aButtonOfASystemTypeIsARoundGlyphWithAName(type: UIButton.ButtonType, name: String) {
        let button = add(UIButton(type: type, primaryAction: bench.action("")))
        let ink = harness.ink(in: button.frame.insetBy(dx: -5, dy: -5))
        #expect(abs(ink.width - 22) < 2 && abs(ink.width - ink.height) < 1)
        harness.tap(name)
        #expect(bench.chosen.count == 1)
    }
}
