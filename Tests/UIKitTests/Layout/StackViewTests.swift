import RingoRuntime
import Testing
import UIKit

@MainActor @Suite struct StackViewTests {
    let views = [SizedView(20, 10), SizedView(40, 30), SizedView(80, 20)]
    let stack: UIStackView

    init() {
        stack = UIStackView(arrangedSubviews: views)
        stack.frame = CGRect(x: 0, y: 0, width: 300, height: 50)
        stack.spacing = 10
    }

    var starts: [CGFloat] { views.map { $0.laidOutFrame[0] } }
    var widths: [CGFloat] { views.map { $0.laidOutFrame[2] } }
    var fittingSize: CGSize { stack.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) }

    @Test func fillStretchesTheFirstViewUnlessAnotherHugsLess() {
        #expect(widths == [160, 40, 80])
        views[1].setContentHuggingPriority(.defaultLow - 1, for: .horizontal)
        #expect(widths == [20, 180, 80])
        stack.frame.size.width = 130
        #expect(widths == [20, 40, 50])
    }

    @Test func otherDistributions() {
        stack.distribution = .fillProportionally
        #expect(widths == [40, 80, 160])
        views[0].size.width = 160
        #expect(widths == [160, 40, 80])
        views[0].size.width = 20
        stack.distribution = .equalSpacing
        #expect(starts == [0, 100, 220])
        stack.distribution = .equalCentering
        #expect(starts == [0, 115, 220])
        stack.distribution = .fillEqually
        stack.spacing = 15
        #expect(starts == [0, 105, 210])
    }

    @Test(arguments: [(UIStackView.Alignment.fill, 0, 50), (.top, 0, 10), (.center, 20, 10), (.bottom, 40, 10)])
    func alignments(alignment: UIStackView.Alignment, top: Int, height: Int) {
        stack.alignment = alignment
        #expect(views[0].laidOutFrame == [0, CGFloat(top), 160, CGFloat(height)])
        #expect(fittingSize == CGSize(width: 160, height: 30))
    }

    @Test func baselineAlignment() {
        let labels = [12, 36].map { size in
            let label = UILabel()
            label.text = "Text"
            label.font = .systemFont(ofSize: size)
            return label
        }
        let row = UIStackView(arrangedSubviews: labels)
        row.alignment = .firstBaseline
        row.frame = stack.frame
        let baselines = labels.map { $0.laidOutFrame[1] + $0.firstBaseline(forWidth: nil) }
        #expect(abs(baselines[0] - baselines[1]) < 0.34)
        #expect(labels[1].frame.minY == 0)
    }

    @Test func aColumnWithMarginsAndCustomSpacing() {
        stack.axis = .vertical
        stack.isLayoutMarginsRelativeArrangement = true
        stack.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
        stack.setCustomSpacing(25, after: views[0])
        stack.frame.size = fittingSize
        #expect(stack.frame.size == CGSize(width: 86, height: 99))
        #expect(views[1].laidOutFrame == [2, 36, 80, 30])
    }

    @Test func aHiddenViewGivesUpItsRoomWithoutAConflict() {
        views[1].widthAnchor.constraint(equalToConstant: 40).activated()
        views[1].isHidden = true
        let log = Log.capture { #expect(widths[0] == 210) }
        #expect(log.isEmpty)
        #expect(fittingSize == CGSize(width: 110, height: 20))
        views[1].isHidden = false
        #expect(widths == [160, 40, 80])
    }

    @Test func insertingAndRemoving() {
        stack.insertArrangedSubview(views[2], at: 0)
        #expect(starts == [230, 260, 0])
        views[0].removeFromSuperview()
        #expect(stack.arrangedSubviews == [views[2], views[1]])
        #expect(views[2].laidOutFrame == [0, 0, 250, 50])
    }

    @Test func aRowReadsFromTheRightInRightToLeft() {
        stack.semanticContentAttribute = .forceRightToLeft
        #expect(starts == [140, 90, 0])
    }

    @Test func nestedStacksSizeThemselves() {
        let column = UIStackView(arrangedSubviews: [stack, SizedView(200, 5)])
        column.axis = .vertical
        column.alignment = .trailing
        column.translatesAutoresizingMaskIntoConstraints = false
        #expect(column.laidOutFrame == [0, 0, 200, 35])
        #expect(stack.laidOutFrame == [40, 0, 160, 30])
    }
}
