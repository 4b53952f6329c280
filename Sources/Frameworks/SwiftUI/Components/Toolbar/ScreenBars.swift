/// Passes what a screen's content says of its bars on to the screen's controller. What the content does not speak of is
/// left as it is, since a UIKit app may have set it.
@MainActor
final class ScreenBars {
    static let preferenceKeys: Set<ObjectIdentifier> = Set(
        ([
            NavigationTitleKey.self, TitleDisplayModeKey.self, BackButtonHiddenKey.self, NavigationBarHiddenKey.self,
            ToolbarItemsKey.self, DestinationsKey.self,
        ] as [Any.Type]).map(ObjectIdentifier.init))

    private var title: NavigationTitle?
    private var displayMode: NavigationBarItem.TitleDisplayMode?
    private var hidesBackButton: Bool?
    private var hidesNavigationBar: Bool?
    private var items: [(box: Box, item: UIBarButtonItem)] = []
    private var isManaged: Bool = false

    /// A screen of a SwiftUI stack has no other source of bars, so silence there means the standard ones.
    func apply(preferencesOf content: Node, to controller: UIViewController, isManaged: Bool) {
        self.isManaged = isManaged
        let item = controller.navigationItem
        if Self.update(&title, to: content.preference(NavigationTitleKey.self)) {
            item.title = title?.text
            item.titleSite = title?.site
        }
        if Self.update(&displayMode, to: content.preference(TitleDisplayModeKey.self)) || isManaged {
            // A screen without a title leaves no room for a large one.
            let mode: UINavigationItem.LargeTitleDisplayMode =
                displayMode == .inline || (isManaged && title == nil)
                ? .never : displayMode == .large ? .always : .automatic
            if item.largeTitleDisplayMode != mode { item.largeTitleDisplayMode = mode }
        }
        if Self.update(&hidesBackButton, to: content.preference(BackButtonHiddenKey.self)) {
            item.hidesBackButton = hidesBackButton ?? false
        }
        hidesNavigationBar = content.preference(NavigationBarHiddenKey.self)
        showItems(content.preference(ToolbarItemsKey.self), in: controller)
        if controller.navigationController?.topViewController === controller {
            applyVisibility(to: controller, animated: UpdateQueue.transaction.animation != nil)
        }
    }

    func applyVisibility(to controller: UIViewController, animated: Bool) {
        guard let navigation = controller.parent as? UINavigationController else { return }
        let isEmptyRoot =
            title == nil && items.isEmpty && controller.navigationItem.searchController == nil
            && navigation.viewControllers.first === controller
        if let isHidden = hidesNavigationBar ?? (isManaged ? isEmptyRoot : nil),
            isHidden != navigation.isNavigationBarHidden
        {
            navigation.setNavigationBarHidden(isHidden, animated: animated)
        }
        let hidesToolbar = controller.toolbarItems?.isEmpty ?? true
        if isManaged || !items.isEmpty, hidesToolbar != navigation.isToolbarHidden {
            navigation.setToolbarHidden(hidesToolbar, animated: animated)
        }
    }

    private func showItems(_ boxes: [Box], in controller: UIViewController) {
        guard !boxes.elementsEqual(items.map(\.box), by: ===) else { return }
        items = boxes.map { box in items.first { $0.box === box } ?? (box, Self.makeItem(for: box)) }
        func placed(at position: ToolbarItemPlacement.Position) -> [UIBarButtonItem] {
            items.filter { ($0.box.trait(ToolbarPlacementTrait.self) ?? .automatic).position == position }.map(\.item)
        }
        let item = controller.navigationItem
        item.leftItemsSupplementBackButton = true
        item.leftBarButtonItems = placed(at: .leading)
        item.rightBarButtonItems = placed(at: .trailing).reversed()
        item.titleView = placed(at: .principal).first?.customView
        controller.toolbarItems = Self.bottomItems(placed(at: .bottom), status: placed(at: .status))
    }

    /// A status item stands in the middle, as does a lone item.
    private static func bottomItems(_ items: [UIBarButtonItem], status: [UIBarButtonItem]) -> [UIBarButtonItem] {
        guard !status.isEmpty || items.count == 1 else { return items }
        guard !status.isEmpty else { return [.flexibleSpace()] + items + [.flexibleSpace()] }
        let controls = items.filter { $0.customView != nil }
        let middle: [UIBarButtonItem] = [.flexibleSpace()] + status + [.flexibleSpace()]
        return Array(controls.prefix(1)) + middle + controls.dropFirst()
    }

    private static func makeItem(for box: Box) -> UIBarButtonItem {
        if box.boundary(at: .leading) == .spacer { return .flexibleSpace() }
        let host = HostView()
        host.box = box
        host.onSizeChange = { [weak host] in host?.superview?.setNeedsLayout() }
        return UIBarButtonItem(customView: host)
    }

    private static func update<Value: Equatable>(_ stored: inout Value, to value: Value) -> Bool {
        defer { stored = value }
        return stored != value
    }
}
