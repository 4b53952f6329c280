extension CALayer {
    /// A nil layer stands for the space that the root layer's frame is in.
    public func convert(_ p: CGPoint, from l: CALayer?) -> CGPoint {
        p.applying(Self.transform(from: l, to: self))
    }

    public func convert(_ p: CGPoint, to l: CALayer?) -> CGPoint {
        p.applying(Self.transform(from: self, to: l))
    }

    public func convert(_ r: CGRect, from l: CALayer?) -> CGRect {
        r.applying(Self.transform(from: l, to: self))
    }

    public func convert(_ r: CGRect, to l: CALayer?) -> CGRect {
        r.applying(Self.transform(from: self, to: l))
    }

    /// Goes only as far up as the common ancestor, so a transform above it can neither flatten nor blur the result.
    private static func transform(from source: CALayer?, to target: CALayer?) -> CGAffineTransform {
        var (up, down) = (source?.lineage ?? [], target?.lineage ?? [])
        while let last = up.last, last.model() === down.last?.model() {
            up.removeLast()
            down.removeLast()
        }
        func combined(_ layers: [CALayer]) -> CGAffineTransform {
            layers.reduce(.identity) { $0.concatenating($1.transformIntoSuperlayer) }
        }
        return combined(up).concatenating(combined(down).inverted())
    }

    private var lineage: [CALayer] { Array(sequence(first: self) { $0.superlayer }) }

    private var transformIntoSuperlayer: CGAffineTransform {
        guard let superlayer, superlayer.state.sublayerTransform != CATransform3DIdentity else {
            return state.transformToSuperlayer
        }
        return state.transformToSuperlayer.concatenating(superlayer.state.transformFromSublayers)
    }

    func frontmostLayer(at point: CGPoint) -> CALayer? {
        let transform = transformIntoSuperlayer
        guard !isHidden, opacity > 0, transform.isInvertible else { return nil }
        let local = point.applying(transform.inverted())
        guard !masksToBounds || contains(local) else { return nil }
        for layer in (sublayers ?? []).sorted(by: { $0.zPosition < $1.zPosition }).reversed() {
            if let hit = layer.hitTest(local) {
                return hit
            }
        }
        return contains(local) ? self : nil
    }

    func changeBounds(to bounds: CGRect) {
        guard bounds != state.bounds, accepts(bounds, as: "bounds") else { return }
        let isResized = bounds.size != state.bounds.size
        change(\.bounds, to: bounds, animating: .bounds)
        setNeedsLayout()
        guard isResized else { return }
        parent?.sublayersDidChange()
        if needsDisplayOnBoundsChange {
            setNeedsDisplay()
        }
    }

    func changePosition(to position: CGPoint) {
        guard position != state.position, accepts(CGRect(origin: position, size: .zero), as: "position") else { return }
        change(\.position, to: position, animating: .position)
    }

    func changeFrame(to frame: CGRect) {
        guard frame != assignedFrame, accepts(frame, as: "frame") else { return }
        let transform = affineTransform()
        var resized = state
        resized.bounds.size = CGRect(origin: .zero, size: frame.size).applying(transform.inverted()).size
        resized.position = .zero
        let unmoved = resized.bounds.applying(resized.transformToSuperlayer)
        let center = CGPoint(x: frame.minX - unmoved.minX, y: frame.minY - unmoved.minY)
        position = center
        bounds = resized.bounds
        if transform.isIdentity, state.position == center, state.bounds == resized.bounds {
            assignedFrame = frame
        }
    }

    /// A value that is not a number never equals itself, so keeping one would ask for layout for ever.
    private func accepts(_ rect: CGRect, as property: String) -> Bool {
        guard rect.origin.x.isNaN || rect.origin.y.isNaN || rect.size.width.isNaN || rect.size.height.isNaN else {
            return true
        }
        let owner: AnyObject = delegate ?? self
        Log.warning(
            "The \(property) of a \(type(of: owner)) was set to a value that is not a number, and is unchanged.")
        return false
    }
}
