import TestSupport
import Testing
import UIKit

@MainActor
final class ButtonTests {
    let harness = Harness { UIViewController() }
    var taps = 0

    func show(_ button: UIButton) -> UIButton {
        harness.root.view.backgroundColor = .white
        button.addAction(UIAction { [unowned self] _ in taps += 1 }, for: .primaryActionTriggered)
        harness.root.view.addSubview(button)
        button.sizeToFit()
        button.frame.origin = CGPoint(x: 100, y: 300)
        harness.settle()
        return button
    }

    func show(_ base: UIButton.Configuration, _ change: (inout UIButton.Configuration) -> Void = { _ in }) -> UIButton {
        var configuration = base
        configuration.title = "Execute"
        change(&configuration)
        return show(UIButton(configuration: configuration))
    }

    func fill(of button: UIButton) -> [Int] {
        let pixel = harness.pixel(at: CGPoint(x: button.frame.minX + 5, y: button.center.y))
        return [pixel.red, pixel.green, pixel.blue].map(Int.init)
    }

    func isClose(_ first: [Int], _ second: [Int]) -> Bool { zip(first, second).allSatisfy { abs($0 - $1) <= 1 } }

    @Test(arguments: [(UIButton.Configuration.Size.small, 28.0), (.medium, 34.33), (.large, 50.33)])
    func eachSizeHasItsHeight(size: UIButton.Configuration.Size, height: Double) {
        let button = show(.filled()) { $0.buttonSize = size }
        #expect(abs(button.bounds.height - height) < 0.1)
        if size == .medium { #expect(abs(button.bounds.width - 84.67) < 1) }
    }

    @Test func eachStyleHasItsFill() {
        let styles: [(UIButton.Configuration, [Int])] = [
            (.plain(), [255, 255, 255]), (.gray(), [233, 233, 235]), (.tinted(), [209, 231, 255]),
            (.filled(), [0, 122, 255]),
        ]
        for (configuration, expected) in styles {
            let button = show(configuration)
            #expect(isClose(fill(of: button), expected))
            button.removeFromSuperview()
        }
    }

    @Test func theFillFollowsTheTintAndTheState() {
        let button = show(.filled())
        harness.window.tintColor = .red
        #expect(fill(of: button) == [255, 0, 0])
        harness.touchDown("Execute")
        #expect(isClose(fill(of: button), [255, 64, 64]))
        button.isEnabled = false
        harness.touchUp()
        #expect(isClose(fill(of: button), [239, 239, 240]))
        harness.tap(at: button.center)
        #expect(taps == 0)
    }

    @Test func aTouchThatDragsOutDoesNotFireUnlessItReturns() {
        let button = show(.gray())
        let (near, far) = (CGPoint(x: 140, y: 390), CGPoint(x: 140, y: 420))
        harness.touchDown("Execute")
        harness.touchMove(to: near)
        #expect(button.isHighlighted)
        harness.touchMove(to: far)
        #expect(!button.isHighlighted)
        harness.touchUp()
        #expect(taps == 0)
        harness.touchDown("Execute")
        harness.touchMove(to: far)
        harness.touchMove(to: near)
        harness.touchUp()
        #expect(taps == 1)
    }

    @Test func aToggleFlipsAndItsHandlerUpdatesIt() throws {
        let button = show(.plain())
        button.changesSelectionAsPrimaryAction = true
        button.configurationUpdateHandler = { $0.configuration?.title = $0.isSelected ? "On" : "Off" }
        harness.settle()
        harness.tap("Off")
        #expect(try harness.element("On").traits.contains(.selected))
        #expect(isClose(fill(of: button), [209, 231, 255]))
    }

    @Test func theImageAndSubtitleTakeTheirPlaces() throws {
        let button = show(.filled()) {
            $0.image = UIImage(systemName: "star")
            $0.subtitle = "Now"
            $0.imagePadding = 8
        }
        let (image, title, subtitle) = try (
            #require(button.imageView), #require(button.titleLabel), #require(button.subtitleLabel)
        )
        #expect(abs(title.frame.minX - image.frame.maxX - 8) < 0.4)
        #expect(subtitle.frame.minY > title.frame.maxY && subtitle.frame.minX == title.frame.minX)
        button.semanticContentAttribute = .forceRightToLeft
        harness.settle()
        #expect(image.frame.minX > title.frame.maxX)
        button.configuration?.imagePlacement = .top
        button.sizeToFit()
        harness.settle()
        #expect(abs(title.frame.minY - image.frame.maxY - 8) < 0.4)
    }

    @Test func aSpinnerReplacesTheImage() {
        let button = show(.gray()) { $0.image = UIImage(systemName: "star") }
        button.configuration?.showsActivityIndicator = true
        #expect(button.imageView?.isHidden == true)
        #expect(button.subviews.contains { ($0 as? UIActivityIndicatorView)?.isAnimating == true })
    }

    @Test func aConfiguredButtonGrowsWithTheTextSize() {
        let button = show(.filled())
        System.configuration.textSize = .ax5
        #expect(button.intrinsicContentSize.height > 70)
    }

    @Test func aSystemButtonShowsEachStatesTitleAndFadesWhenPressed() {
        let button = UIButton(type: .system)
        button.setTitle("Play", for: .normal)
        button.setTitle("Stop", for: .selected)
        #expect(show(button).bounds.height == 30)
        harness.touchDown("Play")
        #expect((button.titleLabel?.alpha ?? 1) < 0.3)
        harness.touchUp()
        button.isSelected = true
        #expect(harness.labels.contains("Stop") && button.titleLabel?.alpha == 1)
    }

    @Test func aControlReportsEachStepOfATouchUntilAnActionIsRemoved() {
        let button = show(.plain())
        var log: [String] = []
        let events: KeyValuePairs<String, UIControl.Event> = [
            "down": .touchDown, "exit": .touchDragExit, "enter": .touchDragEnter, "up": .touchUpInside,
        ]
        for (name, event) in events {
            button.addAction(UIAction(identifier: .init(name)) { _ in log.append(name) }, for: event)
        }
        harness.touchDown("Execute")
        harness.touchMove(to: CGPoint(x: 140, y: 600))
        harness.touchMove(to: button.center)
        harness.touchUp()
        button.removeAction(identifiedBy: .init("down"), for: .allEvents)
        harness.tap("Execute")
        #expect(log == ["down", "exit", "enter", "up", "up"])
    }

    @Test func aBackgroundOfItsOwnReplacesTheStyles() {
        let button = show(.filled()) {
            $0.background.backgroundColor = .green
            $0.background.strokeColor = .red
            $0.background.strokeWidth = 2
        }
        #expect(fill(of: button) == [0, 255, 0])
        #expect(harness.pixel(at: CGPoint(x: 101, y: button.center.y)).red == 255)
    }

    @Test func underConstraintsItFollowsAChangeOfItsLabelsFont() {
        let button = UIButton(type: .system)
        button.setTitle("Continue", for: .normal)
        show(button).translatesAutoresizingMaskIntoConstraints = false
        button.centerXAnchor.constraint(equalTo: harness.root.view.centerXAnchor).isActive = true
        button.centerYAnchor.constraint(equalTo: harness.root.view.centerYAnchor).isActive = true
        harness.settle()
        let width = button.bounds.width
        button.titleLabel?.font = .systemFont(ofSize: 30)
        harness.settle()
        #expect(button.bounds.width > width * 1.8)
    }
}
