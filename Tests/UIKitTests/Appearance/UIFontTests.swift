import Testing
import UIKit

@MainActor
struct UIFontTests {
    private let largest = UITraitCollection(preferredContentSizeCategory: .accessibilityExtraExtraExtraLarge)

    @Test func bodyFollowsAllTwelveSizes() {
        let sizes = UIContentSizeCategory.ordered.map {
            UIFont.preferredFont(forTextStyle: .body, compatibleWith: .init(preferredContentSizeCategory: $0)).pointSize
        }
        #expect(sizes == [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53])
    }

    @Test func theWatchHasItsOwnSizes() {
        let font = UIFont.preferredFont(
            forTextStyle: .title1, compatibleWith: UITraitCollection.standard.changing { $0.isWatch = true })
        #expect(font.pointSize == 38)
        #expect(abs(font.lineHeight + font.leading - 40.5) < 0.001)
    }

    @Test func aBoldVariantOfAStyleStillScalesAndAResizedOneDoesNot() throws {
        let body = UIFont.preferredFont(forTextStyle: .body, compatibleWith: .standard)
        let bold = UIFont(descriptor: try #require(body.fontDescriptor.withSymbolicTraits(.traitBold)), size: 0)
        #expect(bold.fontName == ".SFUI-Semibold")
        #expect(bold.scaled(for: largest).pointSize == 53)
        #expect(body.withSize(20).scaled(for: largest).pointSize == 20)
    }

    @Test func metricsScaleUpToAMaximum() {
        let font = UIFontMetrics.default.scaledFont(
            for: .systemFont(ofSize: 20), maximumPointSize: 30, compatibleWith: .standard)
        #expect(font.pointSize == 20)
        #expect(font.scaled(for: largest).pointSize == 30)
        #expect(UIFontMetrics.default.scaledValue(for: 22, compatibleWith: largest) == 62)
    }

    @Test func aNamedFontIsReplacedByASimilarOneWithOneWarning() {
        var fonts: [UIFont?] = []
        let warnings = Log.capture { fonts = [12, 14].map { UIFont(name: "Menlo-BoldItalic", size: $0) } }
        #expect(warnings.count == 1)
        #expect(warnings.first?.contains("Menlo-BoldItalic") == true)
        #expect(fonts[1]?.fontDescriptor.symbolicTraits == [.traitBold, .traitItalic, .traitMonoSpace])
    }

    @Test func laterTraitsOverrideOnlyWhatTheySpecify() {
        let merged = UITraitCollection(traitsFrom: [.standardDark, largest])
        #expect(merged.userInterfaceStyle == .dark)
        #expect(merged.preferredContentSizeCategory.isAccessibilityCategory)
        #expect(merged.containsTraits(in: largest))
        #expect(!largest.containsTraits(in: merged))
    }
}
