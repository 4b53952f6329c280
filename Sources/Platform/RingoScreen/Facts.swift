import Foundation

/// What a component knows of itself that the guidelines ask about.
package enum Facts: Codable, Sendable, Equatable {
    case navigationBar(NavigationBarFacts)
    case alert(AlertFacts)
}

package struct NavigationBarFacts: Codable, Sendable, Equatable {
    package var title: String?
    package var titleSite: CallSite?
    /// In the bar's coordinates until captured, then in the screen's.
    package var titleFrame: CGRect
    package var isLargeTitle: Bool
    /// How many items are on the bar's stack.
    package var depth: Int

    package init(
        title: String? = nil, titleSite: CallSite? = nil, titleFrame: CGRect = .zero, isLargeTitle: Bool = false,
        depth: Int = 1
    ) {
        self.title = title
        self.titleSite = titleSite
        self.titleFrame = titleFrame
        self.isLargeTitle = isLargeTitle
        self.depth = depth
    }
}

package struct AlertFacts: Codable, Sendable, Equatable {
    package struct Button: Codable, Sendable, Equatable {
        package enum Style: String, Codable, Sendable {
            case `default`, cancel, destructive
        }

        package var title: String
        package var style: Style
        package var isPreferred: Bool
        package var site: CallSite?

        package init(title: String, style: Style = .default, isPreferred: Bool = false, site: CallSite? = nil) {
            self.title = title
            self.style = style
            self.isPreferred = isPreferred
            self.site = site
        }
    }

    package var title: String?
    package var message: String?
    package var buttons: [Button]

    package init(title: String? = nil, message: String? = nil, buttons: [Button] = []) {
        self.title = title
        self.message = message
        self.buttons = buttons
    }
}
