import RingoWebChannel
import UIKit

/// Clear views over a page's text and controls, through which tools can read them and aim at them.
@MainActor final class PageItemsView: UIView {
    private final class ItemView: UIView, ElementDescribing {
        var item: PageLayout.Item?

        func describe(_ element: inout Element) {
            element.role = item?.role
            element.label = item?.label
            element.value = item?.value
        }
    }

    private var items: [PageLayout.Item] = []

    func show(_ newItems: [PageLayout.Item]) {
        guard newItems != items else { return }
        items = newItems
        for view in subviews {
            view.removeFromSuperview()
        }
        for item in items {
            let view = ItemView(frame: item.frame)
            view.item = item
            // The box around text that wraps can cover a link within it.
            view.isUserInteractionEnabled = item.role.isControl
            addSubview(view)
        }
    }
}
