import RingoRuntime
import TestSupport
import Testing
import UIKit

@MainActor @Suite final class AutoLayoutTests {
    // Lazy, so that the screen is set up inside the test, where no other test can come between.
    lazy var controller = UIViewController()
    lazy var harness = Harness { controller }
    /// 300 by 200, and clear of the safe area.
    lazy var canvas: UIView = {
        let canvas = UIView(frame: CGRect(x: 0, y: 100, width: 300, height: 200))
        harness.settle()
        controller.view.addSubview(canvas)
        return canvas
    }()

    @Test func edgesFollowAResizedSuperview() {
        let view = SizedView(in: canvas)
        view.pin(to: canvas, inset: 10)
        #expect(view.laidOutFrame == [10, 10, 280, 180])
        canvas.frame.size = CGSize(width: 100, height: 50)
        #expect(view.laidOutFrame == [10, 10, 80, 30])
    }

    @Test func aFrameSetByHandLastsUntilTheNextLayout() {
        let view = SizedView(in: canvas)
        view.pin(to: canvas)
        canvas.layoutIfNeeded()
        view.frame.origin.x = 40
        #expect(view.laidOutFrame[0] == 40)
        canvas.setNeedsLayout()
        #expect(view.laidOutFrame[0] == 0)
    }

    @Test func centresAndRatiosLandOnPixels() {
        let view = SizedView(in: canvas)
        NSLayoutConstraint.activate([
            view.centerXAnchor.constraint(equalTo: canvas.centerXAnchor),
            view.centerYAnchor.constraint(equalTo: canvas.centerYAnchor),
            view.widthAnchor.constraint(equalToConstant: 51),
            view.heightAnchor.constraint(equalTo: view.widthAnchor, multiplier: 2, constant: -2),
        ])
        #expect(view.laidOutFrame == [374.0 / 3, 50, 51, 100])
    }

    @Test func theSafeAreaGuideFollowsRotation() {
        harness.settle()
        let view = SizedView(in: controller.view)
        view.pin(to: controller.view.safeAreaLayoutGuide)
        #expect(view.laidOutFrame == [0, 59, 393, 759])
        harness.rotate(.landscape)
        #expect(view.laidOutFrame == [59, 0, 734, 372])
    }

    @Test func marginsAndReadableWidth() {
        let (margins, readable) = (SizedView(in: canvas), SizedView(in: canvas))
        margins.pin(to: canvas.layoutMarginsGuide)
        readable.pin(to: canvas.readableContentGuide)
        #expect(readable.laidOutFrame == [8, 8, 284, 184])
        canvas.layoutMargins = UIEdgeInsets(top: 1, left: 20, bottom: 3, right: 20)
        canvas.frame.size.width = 1000
        #expect(margins.laidOutFrame == [20, 1, 960, 196])
        #expect(readable.laidOutFrame == [164, 1, 672, 196])
    }

    @Test func aCustomGuideHasAFrameAndTakesItsConstraintsWithIt() {
        let guide = UILayoutGuide()
        canvas.addLayoutGuide(guide)
        guide.trailingAnchor.constraint(equalTo: canvas.trailingAnchor).activated()
        guide.widthAnchor.constraint(equalTo: canvas.widthAnchor, multiplier: 0.25).activated()
        canvas.layoutIfNeeded()
        #expect(guide.layoutFrame == CGRect(x: 225, y: 0, width: 75, height: 0))
        canvas.removeLayoutGuide(guide)
        #expect(canvas.constraints.isEmpty)
    }

    func row(_ format: String, _ views: [UIView], options: NSLayoutConstraint.FormatOptions = []) {
        let names = Dictionary(uniqueKeysWithValues: zip(["a", "b"], views))
        canvas.addConstraints(
            NSLayoutConstraint.constraints(
                withVisualFormat: format, options: options, metrics: ["gap": 12], views: names))
    }

    @Test func huggingAndResistanceDecideWhoGivesWay() {
        let (first, second) = (SizedView(100, 20, in: canvas), SizedView(100, 20, in: canvas))
        row("H:|[a][b]|", [first, second])
        first.setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
        #expect(second.laidOutFrame == [100, 0, 200, 20])
        first.setContentCompressionResistancePriority(.defaultHigh - 1, for: .horizontal)
        second.size.width = 260
        #expect(first.laidOutFrame == [0, 0, 40, 20])
    }

    @Test func visualFormatReadsGapsSizesPrioritiesAndAlignment() {
        let (first, second) = (SizedView(in: canvas), SizedView(in: canvas))
        row(
            "|-[a(>=40,<=90@900)]-gap-[b(==a)]-(>=20,==20@500)-|", [first, second],
            options: [.alignAllTop, .alignAllBottom])
        row("V:|-(-5)-[a(30)]", [first])
        #expect(first.laidOutFrame == [8, -5, 90, 30])
        #expect(second.laidOutFrame == [110, -5, 90, 30])
    }

    @Test func leadingIsOnTheRightInRightToLeft() {
        let view = SizedView(50, 20, in: canvas)
        row("|-(>=10,0@500)-[a]", [view])
        #expect(view.laidOutFrame[0] == 10)
        canvas.semanticContentAttribute = .forceRightToLeft
        #expect(view.laidOutFrame == [240, 0, 50, 20])
    }

    @Test func constraintsReachAcrossViewsThatHaveFrames() {
        let framed = UIView(frame: CGRect(x: 30, y: 40, width: 100, height: 100))
        canvas.addSubview(framed)
        let inner = SizedView(10, 10, in: framed)
        let across = inner.trailingAnchor.constraint(equalTo: canvas.trailingAnchor).activated()
        inner.bottomAnchor.constraint(equalTo: framed.bottomAnchor).activated()
        #expect(inner.laidOutFrame == [260, 90, 10, 10])
        framed.frame.origin.x = 50
        #expect(inner.laidOutFrame[0] == 240)
        across.isActive = false
        framed.frame.size.height = 60
        #expect(inner.laidOutFrame == [240, 50, 10, 10])
    }

    @Test func aViewThatLeavesKeepsOnlyItsInnerConstraints() {
        weak var released: UIView?
        do {
            let outer = SizedView(in: canvas)
            let inner = SizedView(40, 20, in: outer)
            inner.pin(to: outer, inset: 5)
            let across = inner.topAnchor.constraint(equalTo: canvas.topAnchor, constant: 50).activated()
            #expect(outer.laidOutFrame == [0, 45, 50, 30])
            outer.removeFromSuperview()
            #expect(!across.isActive && canvas.constraints.isEmpty && outer.constraints.count == 4)
            inner.size.width = 60
            #expect(outer.laidOutFrame[2] == 70)
            released = outer
        }
        harness.settle()
        #expect(released == nil)
    }

    @Test func aChangeLaysOutOnlyWhatItMoves() {
        let (changed, still) = (SizedView(in: canvas), SizedView(in: canvas))
        let child = SizedView(10, 10, in: changed)
        changed.pin(to: canvas)
        still.pin(to: canvas)
        let top = child.topAnchor.constraint(equalTo: changed.topAnchor).activated()
        canvas.layoutIfNeeded()
        let before = [changed, still, child].map(\.layoutCount)
        top.constant = 30
        #expect(child.laidOutFrame[1] == 30)
        #expect([changed, still, child].map(\.layoutCount) == [before[0] + 1, before[1], before[2]])
    }

    @Test func aConstantAnimatesThroughLayoutIfNeeded() throws {
        let view = SizedView(10, 10, in: canvas)
        let leading = view.leadingAnchor.constraint(equalTo: canvas.leadingAnchor).activated()
        harness.settle()
        leading.constant = 100
        UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) { self.canvas.layoutIfNeeded() }
        harness.wait(0.5)
        #expect(view.frame.minX == 100)
        #expect(abs(try #require(view.layer.presentation()).frame.minX - 50) < 3)
    }

    @Test func aConflictIsLoggedOnceAndHealsWhenItsCauseGoes() {
        let view = SizedView(in: canvas)
        let first = view.widthAnchor.constraint(equalToConstant: 100).activated()
        view.widthAnchor.constraint(equalToConstant: 200).activated().identifier = "wide"
        let log = Log.capture {
            #expect(view.laidOutFrame[2] == 100)
            first.constant = 120
            #expect(view.laidOutFrame[2] == 120)
        }
        #expect(log.count == 1)
        #expect(log.joined().contains("    SizedView.width == 100\n"))
        #expect(log.joined().hasSuffix("Breaking 'wide' SizedView.width == 200"))
        first.isActive = false
        #expect(view.laidOutFrame[2] == 200)
    }

    @Test func aConflictWithAFrameSaysWhereItComesFrom() {
        canvas.widthAnchor.constraint(equalToConstant: 50).activated()
        let log = Log.capture { #expect(canvas.laidOutFrame[2] == 300) }
        #expect(log.joined().contains("UIView.width == 300, from its frame (translatesAutoresizingMaskIntoConstraints"))
    }

    @Test func constantsThatChangeTogetherDoNotConflict() {
        let view = SizedView(in: canvas)
        let widths = (0..<2).map { _ in view.widthAnchor.constraint(equalToConstant: 10).activated() }
        canvas.layoutIfNeeded()
        for width in widths { width.constant = 70 }
        let log = Log.capture { #expect(view.laidOutFrame[2] == 70) }
        #expect(log.isEmpty)
    }

    @Test func activatingWithNoCommonAncestorStops() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let views = [UIView(), UIView()]
                views[0].topAnchor.constraint(equalTo: views[1].topAnchor).isActive = true
                withExtendedLifetime(views) {}
            }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("no common ancestor"))
    }

    func paragraph(in parent: UIView) -> UILabel {
        let label = UILabel()
        label.text = String(repeating: "Some words that wrap. ", count: 6)
        label.numberOfLines = 0
        label.translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(label)
        return label
    }

    @Test func aLabelIsAsHighAsItsWrappedText() {
        let label = paragraph(in: canvas)
        row("|[a]|", [label])
        for width in [300, 150, 390] as [CGFloat] {
            canvas.frame.size.width = width
            let expected = label.sizeThatFits(CGSize(width: width, height: 1000)).height
            #expect(expected > 40)
            #expect(abs(label.laidOutFrame[3] - expected) < 0.01)
        }
    }

    @Test func fittingMeasuresWithoutMovingAnything() {
        let label = paragraph(in: canvas)
        label.pin(to: canvas, inset: 10)
        let before = label.laidOutFrame
        let size = canvas.systemLayoutSizeFitting(
            CGSize(width: 200, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(size.width == 200)
        #expect(abs(size.height - 20 - label.sizeThatFits(CGSize(width: 180, height: 1000)).height) < 0.01)
        #expect(label.laidOutFrame == before)
    }

    @Test func baselinesLineUp() {
        let (large, small) = (paragraph(in: canvas), paragraph(in: canvas))
        large.font = .systemFont(ofSize: 40)
        row("|[a(200)][b]|", [large, small], options: .alignAllFirstBaseline)
        row("V:|[a]", [large])
        let expected = large.firstBaseline(forWidth: 200) - small.firstBaseline(forWidth: 100)
        #expect(expected > 15)
        #expect(abs(small.laidOutFrame[1] - expected) < 0.34)
    }

    @Test func constraintsAreUpdatedFromTheBottomUpAndOnlyWhenAsked() {
        final class Updating: UIView {
            static var order: [Int] = []

            override func updateConstraints() {
                Self.order.append(tag)
                super.updateConstraints()
            }
        }
        let (outer, inner) = (Updating(), Updating())
        inner.tag = 1
        outer.addSubview(inner)
        canvas.addSubview(outer)
        harness.settle()
        inner.setNeedsUpdateConstraints()
        harness.settle()
        #expect(Updating.order == [1, 0, 1])
    }

    @Test(arguments: [false, true]) func constraintsSizeAScrollViewsContent(usesGuide: Bool) {
        let scrollView = UIScrollView()
        canvas.addSubview(scrollView)
        scrollView.pin(to: canvas)
        let content = SizedView(-1, 900, in: scrollView)
        content.pin(to: usesGuide ? scrollView.contentLayoutGuide : scrollView)
        content.widthAnchor.constraint(
            equalTo: usesGuide ? scrollView.frameLayoutGuide.widthAnchor : scrollView.widthAnchor
        ).activated()
        let floating = SizedView(10, 10, in: scrollView)
        floating.topAnchor.constraint(equalTo: usesGuide ? scrollView.frameLayoutGuide.topAnchor : canvas.topAnchor)
            .activated()
        harness.settle()
        #expect(scrollView.contentSize == CGSize(width: 300, height: 900))
        scrollView.contentOffset.y = 120
        #expect(floating.laidOutFrame[1] == 120)
        #expect(content.laidOutFrame == [0, 0, 300, 900])
    }
}
