import QuartzCore

/// Makes a collection's views, or finds spare ones, and has the data source fill them in.
@MainActor final class CollectionViewFactory {
    private unowned let collection: UICollectionView
    /// By element kind; cells have none.
    private var pools: [String?: ReusePool<UICollectionReusableView>] = [:]
    /// The attributes of the view being asked for, and the view to hand out again if it is only being refilled.
    private var request: (attributes: UICollectionViewLayoutAttributes, view: UICollectionReusableView?)?

    init(collection: UICollectionView) {
        self.collection = collection
    }

    func register(_ viewClass: AnyClass?, kind: String?, identifier: String) {
        if kind == nil, let viewClass, !(viewClass is UICollectionViewCell.Type) {
            stop("\(viewClass) cannot be registered for \"\(identifier)\", because it is not a UICollectionViewCell.")
        }
        pools[kind, default: ReusePool()].register(viewClass, for: identifier)
    }

    func dequeueRegistering<View: UICollectionReusableView>(_ identifier: String, for element: CollectionElement)
        -> View
    {
        if pools[element.kind]?.classes[identifier] == nil {
            register(View.self, kind: element.kind, identifier: identifier)
        }
        return dequeue(identifier, for: element)
    }

    func dequeue<View: UICollectionReusableView>(_ identifier: String, for element: CollectionElement) -> View {
        let request = request?.attributes.element.kind == element.kind ? request : nil
        if let view = request?.view as? View, view.reuseIdentifier == identifier { return view }
        let spare = pools[element.kind]?.take(identifier)
        spare?.prepareForReuse()
        let frame = request?.attributes.frame ?? .zero
        guard let view = (spare ?? pools[element.kind]?.classes[identifier]?.instantiate(frame: frame)) as? View else {
            let known = (pools[element.kind]?.classes.keys.sorted() ?? []).map { "\"\($0)\"" }.joined(separator: ", ")
            let method =
                element.kind == nil ? "forCellWithReuseIdentifier:" : "forSupplementaryViewOfKind:withReuseIdentifier:"
            stop(
                "No class is registered for the identifier \"\(identifier)\" (\(element)). Call register(_:\(method)) "
                    + "first. Registered: \(known.isEmpty ? "none" : known).")
        }
        view.reuseIdentifier = identifier
        (view as? UICollectionViewCell)?.isInEditMode = collection.isEditing
        if let request { view.adopt(request.attributes) }
        return view
    }

    /// With `existing`, the data source is handed that view to fill in again.
    func view(for attributes: UICollectionViewLayoutAttributes, refilling existing: UICollectionReusableView? = nil)
        -> UICollectionReusableView?
    {
        let element = attributes.element
        request = (attributes, existing)
        defer { request = nil }
        guard let view = makeView(for: element) else { return nil }
        guard view.reuseIdentifier != nil else {
            stop("The data source's view for \(element) was not dequeued from the collection view.")
        }
        pools[element.kind]?.withdraw(view, for: view.reuseIdentifier)
        return view
    }

    private func makeView(for element: CollectionElement) -> UICollectionReusableView? {
        guard let kind = element.kind else {
            let indexPath = collection.mover.dataIndexPath(for: element.indexPath)
            return collection.dataSource?.collectionView(collection, cellForItemAt: indexPath)
        }
        guard element.category == .decorationView else {
            return collection.dataSource?.collectionView(
                collection, viewForSupplementaryElementOfKind: kind, at: element.indexPath)
        }
        guard let viewClass = collection.layout.decorationClasses[kind] else {
            stop(
                "No class is registered for the decoration \"\(kind)\". Call the layout's register(_:forDecorationViewOfKind:) first."
            )
        }
        if pools[kind]?.classes[kind].map({ $0 == viewClass }) != true {
            register(viewClass, kind: kind, identifier: kind)
        }
        return dequeue(kind, for: element) as UICollectionReusableView
    }

    func recycle(_ view: UICollectionReusableView, kind: String?) {
        if let cell = view as? UICollectionViewCell { collection.swiper.forget(cell) }
        view.collection = nil
        view.removeFromSuperview()
        view.layer.removeAllAnimations()
        pools[kind]?.keep(view, for: view.reuseIdentifier)
    }
}
