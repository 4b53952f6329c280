import QuartzCore

/// A place in a menu for elements that are fetched only when the menu opens.
@preconcurrency @MainActor
open class UIDeferredMenuElement: UIMenuElement {
    private let provider: (@escaping ([UIMenuElement]) -> Void) -> Void
    private let keepsElements: Bool
    private var keptElements: [UIMenuElement]?

    /// The provider is asked once, and its answer serves every later opening.
    public convenience init(_ elementProvider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void) {
        self.init(provider: elementProvider, keepsElements: true)
    }

    private init(provider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void, keepsElements: Bool) {
        self.provider = provider
        self.keepsElements = keepsElements
        super.init(title: "", subtitle: nil, image: nil)
    }

    /// The provider is asked each time the menu opens.
    public static func uncached(
        _ elementProvider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void
    ) -> UIDeferredMenuElement {
        UIDeferredMenuElement(provider: elementProvider, keepsElements: false)
    }

    func load(completion: @escaping ([UIMenuElement]) -> Void) {
        if let keptElements { return completion(keptElements) }
        provider { [self] elements in
            if keepsElements { keptElements = elements }
            completion(elements)
        }
    }
}
