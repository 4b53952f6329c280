/// A box that knows what it becomes in a menu.
@MainActor
protocol MenuElementSource {
    var menuElement: UIMenuElement { get }
}

enum DividerTrait: TraitKey {
    typealias Value = Bool
}

/// Turns boxes into the elements of a menu.
@MainActor
struct MenuReader {
    /// What becomes of a box that is no control. Ordinarily it is a row that cannot be chosen.
    var plainElement: (Box) -> UIMenuElement = { $0.makeMenuAction(attributes: .disabled) {} }

    func elements(of list: ViewList) -> [UIMenuElement] {
        let elements = list.runs.flatMap { run -> [UIMenuElement?] in
            guard case .section(let section) = run else { return ViewList(runs: [run]).boxes.flatMap(elements(of:)) }
            let title = section.header.boxes.first?.text ?? ""
            return [UIMenu(title: title, options: .displayInline, children: self.elements(of: section.rows))]
        }
        let groups = elements.split { $0 == nil }.map { $0.compactMap(\.self) }
        return groups.count == 1 ? groups[0] : groups.map { UIMenu(options: .displayInline, children: $0) }
    }

    /// Nil stands for a divider.
    private func elements(of box: Box) -> [UIMenuElement?] {
        if box.trait(DividerTrait.self) == true { return [nil] }
        if let source = box as? any MenuElementSource { return [source.menuElement] }
        if !box.descendants(ofType: (any MenuElementSource).self).isEmpty { return box.children.flatMap(elements(of:)) }
        return box.menuTitles.isEmpty && box.menuImage == nil ? [] : [plainElement(box)]
    }
}

extension Box {
    /// A menu shows no more of a view than its first two texts and its first image.
    var menuTitles: [String] { descendants(ofType: TextBox.self).prefix(2).map(\.string) }
    var menuImage: Image? { descendants(ofType: ImageBox.self).first?.source }

    func makeMenuAction(
        attributes: UIMenuElement.Attributes, isOn: Bool = false, perform: @escaping @MainActor () -> Void
    ) -> UIAction {
        let titles = menuTitles
        return UIAction(
            title: titles.first ?? "", subtitle: titles.dropFirst().first, image: menuImage?.uiImage,
            attributes: attributes, state: isOn ? .on : .off
        ) { _ in perform() }
    }
}

extension EnvironmentValues {
    /// The attributes that the environment gives to an action in a menu.
    var menuAttributes: UIMenuElement.Attributes {
        let kept: UIMenuElement.Attributes = menuActionDismissBehavior.keepsMenu ? .keepsMenuPresented : []
        return isEnabled ? kept : kept.union(.disabled)
    }
}
