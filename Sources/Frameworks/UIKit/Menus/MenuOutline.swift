import QuartzCore

/// A run of a menu's rows, set apart from the next by a gap.
struct MenuGroup {
    var title: String = ""
    /// Actions, submenus, and deferred elements that are still loading.
    var elements: [UIMenuElement] = []
}

/// Turns a menu's tree of elements into the groups that one panel shows, for as long as the menu is open.
@MainActor
final class MenuOutline {
    /// Called when a deferred element has answered.
    var onChange: () -> Void = {}

    private var requested: Set<UIDeferredMenuElement> = []
    private var loaded: [UIDeferredMenuElement: [UIMenuElement]] = [:]

    func groups(of menu: UIMenu) -> [MenuGroup] {
        var groups: [MenuGroup] = [MenuGroup()]
        for element in expanded(menu.children) {
            if let inline = element as? UIMenu, inline.options.contains(.displayInline) {
                var inner = self.groups(of: inline)
                guard !inner.isEmpty else { continue }
                if !inline.title.isEmpty { inner[0].title = inline.title }
                groups += inner + [MenuGroup()]
            } else if isShown(element) {
                groups[groups.count - 1].elements.append(element)
            }
        }
        return groups.filter { !$0.elements.isEmpty }
    }

    private func isShown(_ element: UIMenuElement) -> Bool {
        if let action = element as? UIAction { return !action.attributes.contains(.hidden) }
        return (element as? UIMenu)?.children.contains(where: isShown) ?? true
    }

    private func expanded(_ elements: [UIMenuElement]) -> [UIMenuElement] {
        elements.flatMap { element -> [UIMenuElement] in
            guard let deferred = element as? UIDeferredMenuElement else { return [element] }
            if requested.insert(deferred).inserted { request(deferred) }
            return loaded[deferred].map(expanded) ?? [deferred]
        }
    }

    private func request(_ deferred: UIDeferredMenuElement) {
        // An answer that comes at once is used at once, and so changes nothing that is on show.
        var isLate = false
        deferred.load { [weak self] elements in
            self?.loaded[deferred] = elements
            if isLate { self?.onChange() }
        }
        isLate = true
    }
}
