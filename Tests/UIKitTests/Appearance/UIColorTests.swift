import Testing
import UIKit

struct UIColorTests {
    private func value(_ color: UIColor, _ traits: UITraitCollection, tint: UIColor? = nil) -> Int {
        color.cgColor(for: traits, tint: tint).rgba.pixel.rgbValue
    }

    @Test func backgroundsDarkenAndRiseInSheets() {
        let raised = UITraitCollection.standardDark.changing { $0.userInterfaceLevel = .elevated }
        #expect([.standard, .standardDark, raised].map { value(.systemBackground, $0) } == [0xFFFFFF, 0, 0x1C1C1E])
    }

    @Test func aFadedDynamicColourStaysDynamicAndComparable() {
        let faded = UIColor.label.withAlphaComponent(0.5)
        #expect(faded.resolvedColor(with: .standardDark) == UIColor(white: 1, alpha: 0.5))
        #expect(faded == UIColor.label.withAlphaComponent(0.5))
        #expect(faded != .label)
    }

    @Test func theTintColourStandsForTheViewsTintEvenWhenThatIsMadeFromIt() {
        #expect(value(.tintColor, .standard) == 0x007AFF)
        #expect(value(.tintColor, .standardDark, tint: .systemRed) == 0xFF453A)
        #expect(value(.tintColor, .standard, tint: .tintColor.withAlphaComponent(0.5)) == 0x007AFF)
    }

    @Test func currentTraitsLastOnlyForTheClosure() {
        UITraitCollection.standard.performAsCurrent {
            UITraitCollection.standardDark.performAsCurrent { #expect(UIColor.label.cgColor.rgba.red == 1) }
            #expect(UIColor.label.cgColor.rgba.red == 0)
        }
    }

    @Test(arguments: [0.05, 0.3, 0.55, 0.9] as [CGFloat])
    func hueSurvivesTheRoundTrip(hue: CGFloat) {
        var parts: (hue: CGFloat, saturation: CGFloat, brightness: CGFloat) = (0, 0, 0)
        UIColor(hue: hue, saturation: 0.6, brightness: 0.8, alpha: 1)
            .getHue(&parts.hue, saturation: &parts.saturation, brightness: &parts.brightness, alpha: nil)
        #expect(abs(parts.hue - hue) + abs(parts.saturation - 0.6) + abs(parts.brightness - 0.8) < 1e-9)
    }

    @Test func aLiteralIsAColour() {
        let literal = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)
        #expect(literal == UIColor.red)
    }
}
