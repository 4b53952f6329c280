extension CALayer {
    /// - Parameter index: Asked only after the layer has left its old place, which may be among these children.
    func insertChild(_ layer: CALayer, at index: () -> Int) {
        guard !sequence(first: self, next: \.parent).contains(where: { $0 === layer }) else {
            stop("A layer cannot be added to itself or to one of its own sublayers.")
        }
        if layer.parent !== self {
            layer.commitCountWhenAdded = LayerTree.commitCount
        }
        layer.detach()
        children.insert(layer, at: index())
        adopt(layer)
    }

    func replaceChildren(with layers: [CALayer]) {
        let kept = Set(layers.map(ObjectIdentifier.init))
        for child in children where !kept.contains(ObjectIdentifier(child)) {
            child.removeFromSuperlayer()
        }
        for layer in layers {
            addSublayer(layer)
        }
    }

    func detach() {
        guard let parent else { return }
        self.parent = nil
        if let index = parent.children.lastIndex(where: { $0 === self }) {
            parent.children.remove(at: index)
        } else if parent.mask === self {
            parent.mask = nil
        }
        parent.sublayersDidChange()
        LayerTree.noteChange()
    }

    func replaceMask(_ oldMask: CALayer?) {
        guard mask !== oldMask else { return }
        guard !sequence(first: self, next: \.parent).contains(where: { $0 === mask }) else {
            stop("A layer cannot be masked by itself or by one of its superlayers.")
        }
        oldMask?.parent = nil
        if let mask {
            mask.detach()
            mask.commitCountWhenAdded = LayerTree.commitCount
            adopt(mask)
        }
        LayerTree.noteChange()
    }

    private func adopt(_ layer: CALayer) {
        layer.parent = self
        if layer.layoutStatus.isNeeded || layer.layoutStatus.isNeededBelow {
            layer.markAncestorsForLayout()
        }
        sublayersDidChange()
        LayerTree.noteChange()
    }
}
