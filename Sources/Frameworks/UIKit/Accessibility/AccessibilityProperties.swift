import QuartzCore

/// The accessibility properties for which "not set" differs from every value.
package struct AccessibilityProperties {
    package var isElement: Bool?
    package var traits: UIAccessibilityTraits?
}

/// An object that tests can find by a name that people never see.
@preconcurrency @MainActor
public protocol UIAccessibilityIdentification: NSObjectProtocol {
    var accessibilityIdentifier: String? { get set }
}

/// A view that can say what it is. The app's accessibility properties then override what it says.
@MainActor
package protocol ElementDescribing {
    func describe(_ element: inout Element)
}
