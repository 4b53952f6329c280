import QuartzCore

extension UIScreen {
    public var coordinateSpace: any UICoordinateSpace { ScreenCoordinateSpace() }
}

/// The screen's coordinates, which are those of its root layer.
@MainActor
private final class ScreenCoordinateSpace: NSObject, UICoordinateSpace {
    var bounds: CGRect { UIScreen.main.bounds }

    func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint {
        UIScreen.main.rootLayer.convert(point, to: layer(of: coordinateSpace))
    }

    func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint {
        UIScreen.main.rootLayer.convert(point, from: layer(of: coordinateSpace))
    }

    func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
        UIScreen.main.rootLayer.convert(rect, to: layer(of: coordinateSpace))
    }

    func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
        UIScreen.main.rootLayer.convert(rect, from: layer(of: coordinateSpace))
    }

    private func layer(of space: any UICoordinateSpace) -> CALayer {
        (space as? UIView)?.layer ?? UIScreen.main.rootLayer
    }
}
