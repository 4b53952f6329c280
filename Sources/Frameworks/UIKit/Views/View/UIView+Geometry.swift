import QuartzCore

/// Something with coordinates of its own, to and from which points can be converted.
@preconcurrency @MainActor
public protocol UICoordinateSpace: NSObjectProtocol {
    var bounds: CGRect { get }
    func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint
    func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint
    func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect
    func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect
}

extension UIView {
    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        layer.convert(point, to: (view ?? rootView).layer)
    }

    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        layer.convert(point, from: (view ?? rootView).layer)
    }

    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        layer.convert(rect, to: (view ?? rootView).layer)
    }

    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        layer.convert(rect, from: (view ?? rootView).layer)
    }

    @_disfavoredOverload
    public func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint {
        guard let view = coordinateSpace as? UIView else { return coordinateSpace.convert(point, from: self) }
        return layer.convert(point, to: view.layer)
    }

    @_disfavoredOverload
    public func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint {
        guard let view = coordinateSpace as? UIView else { return coordinateSpace.convert(point, to: self) }
        return layer.convert(point, from: view.layer)
    }

    @_disfavoredOverload
    public func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
        guard let view = coordinateSpace as? UIView else { return coordinateSpace.convert(rect, from: self) }
        return layer.convert(rect, to: view.layer)
    }

    @_disfavoredOverload
    public func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
        guard let view = coordinateSpace as? UIView else { return coordinateSpace.convert(rect, to: self) }
        return layer.convert(rect, from: view.layer)
    }

    package func convertFromScreen(_ point: CGPoint) -> CGPoint {
        layer.convert(point, from: UIScreen.main.rootLayer)
    }

    package func convertToScreen(_ point: CGPoint) -> CGPoint {
        layer.convert(point, to: UIScreen.main.rootLayer)
    }

    /// The frame that the view would have without its transform. Layout works with this one.
    package var untransformedFrame: CGRect {
        get {
            let size = layer.bounds.size
            let x = layer.position.x - size.width * layer.anchorPoint.x
            let y = layer.position.y - size.height * layer.anchorPoint.y
            return CGRect(x: x, y: y, width: size.width, height: size.height)
        }
        set {
            if transform.isIdentity {
                frame = newValue
                return
            }
            bounds.size = newValue.size
            center = CGPoint(
                x: newValue.minX + newValue.width * layer.anchorPoint.x,
                y: newValue.minY + newValue.height * layer.anchorPoint.y)
        }
    }

    /// One pixel, in points.
    package var hairline: CGFloat { 1 / UIScreen.main.scale }

    /// Changes the layer's bounds or position, and updates all that depends on them.
    func changeGeometry(_ change: () -> Void) {
        let oldSize = layer.bounds.size
        let oldPosition = layer.position
        let oldFrame = existingConstraintState == nil ? nil : untransformedFrame
        let oldOffset = layer.bounds.origin
        change()
        if let oldFrame { AutoLayout.geometryDidChange(in: self, from: oldFrame, offset: oldOffset) }
        let isResized = layer.bounds.size != oldSize
        guard isResized || layer.position != oldPosition else { return }
        ViewAnimation.noteChange(of: self)
        guard isResized else { return SafeArea.update(self) }
        setNeedsLayout()
        if contentMode == .redraw { setNeedsDisplay() }
        ViewDrawing.viewDidResize(self)
        SafeArea.update(self) { Autoresizing.resizeSubviews(of: self, from: oldSize) }
    }

    /// Changes an animatable property of the layer on which nothing else depends.
    func changeLayer<Value: Equatable>(from oldValue: Value, to newValue: Value, _ change: () -> Void) {
        guard newValue != oldValue else { return }
        change()
        ViewAnimation.noteChange(of: self)
    }
}
