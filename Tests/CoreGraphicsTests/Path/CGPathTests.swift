import CoreGraphics
import Testing

struct CGPathTests {
    let square = CGRect(x: 0, y: 0, width: 100, height: 100)

    func line(_ points: (CGFloat, CGFloat)...) -> CGMutablePath {
        let path = CGMutablePath()
        path.addLines(between: points.map { CGPoint(x: $0.0, y: $0.1) })
        return path
    }

    @Test func fillRulesDifferWhereShapesOverlap() {
        let path = CGMutablePath()
        path.addRects([square, square.insetBy(dx: 25, dy: 25)])
        #expect(path.contains(CGPoint(x: 50, y: 50)))
        #expect(!path.contains(CGPoint(x: 50, y: 50), using: .evenOdd))
        #expect(path.contains(CGPoint(x: 10, y: 50), using: .evenOdd))
        #expect(!path.contains(CGPoint(x: 101, y: 50)))
    }

    @Test func onlyTheLooseBoxHoldsControlPoints() {
        let path = line((0, 0))
        path.addQuadCurve(to: CGPoint(x: 100, y: 0), control: CGPoint(x: 50, y: 100))
        #expect(path.boundingBox == square)
        #expect(abs(path.boundingBoxOfPath.height - 50) < 1e-6)
        #expect(CGMutablePath().boundingBox.isNull)
    }

    @Test(arguments: [(false, 0.25), (true, 0.75)])
    func anArcGoesTheWayItIsTold(clockwise: Bool, turns: Double) {
        let path = CGMutablePath()
        path.addArc(center: .zero, radius: 100, startAngle: 0, endAngle: .pi / 2, clockwise: clockwise)
        #expect(abs(path.length - turns * 200 * .pi) < 0.2)
        #expect(abs(path.currentPoint.y - 100) < 1e-6)
    }

    @Test func aTangentArcRoundsACorner() {
        let path = line((0, 0))
        path.addArc(tangent1End: CGPoint(x: 100, y: 0), tangent2End: CGPoint(x: 100, y: 100), radius: 20)
        #expect(hypot(path.currentPoint.x - 100, path.currentPoint.y - 20) < 1e-6)
        #expect(abs(path.length - (80 + 10 * .pi)) < 0.05)
    }

    @Test func aContinuousCornerLeavesTheSideSoonerThanACircle() {
        let nearSide = CGPoint(x: 21, y: 0.05)
        #expect(CGPath.circularRoundedRect(square, radius: 20).contains(nearSide))
        let continuous = CGPath.continuousRoundedRect(square, radius: 20, corners: .topLeft)
        #expect(!continuous.contains(nearSide))
        #expect(continuous.contains(CGPoint(x: 6.1, y: 6.1)) && !continuous.contains(CGPoint(x: 5.6, y: 5.6)))
        #expect(continuous.contains(CGPoint(x: 99.9, y: 0.1)))
    }

    @Test func aRadiusTooLargeGivesACapsule() {
        let rect = CGRect(x: 0, y: 0, width: 100, height: 40)
        #expect(CGPath.continuousRoundedRect(rect, radius: 1000).boundingBox == rect)
        #expect(abs(CGPath.circularRoundedRect(rect, radius: .infinity).length - (120 + 40 * .pi)) < 0.1)
    }

    @Test func trimmingGoesByLength() {
        let trimmed = line((0, 0), (30, 0), (30, 10)).trimmed(from: 0.375, to: 0.875)
        #expect(trimmed == line((15, 0), (30, 0), (30, 5)))
        let circle = CGPath(ellipseIn: square, transform: nil)
        #expect(abs(circle.trimmed(from: 0.1, to: 0.4).length - 30 * .pi) < 0.1)
        #expect(circle.trimmed(from: 0.5, to: 0.5).isEmpty)
    }

    @Test func dashesStartAtThePhase() {
        let expected = line((0, 0), (3, 0))
        expected.addPath(line((7, 0), (11, 0)))
        expected.addPath(line((15, 0), (16, 0)))
        #expect(line((0, 0), (16, 0)).copy(dashingWithPhase: 1, lengths: [4]) == expected)
    }

    @Test(arguments: [(CGLineJoin.miter, CGLineCap.square, true), (.round, .round, false), (.bevel, .butt, false)])
    func aStrokedCopyHasJoinsAndCaps(join: CGLineJoin, cap: CGLineCap, isSquare: Bool) {
        let outline = line((0, 0), (100, 0), (100, 100))
            .copy(strokingWithWidth: 20, lineCap: cap, lineJoin: join, miterLimit: 10)
        #expect(outline.contains(CGPoint(x: 109, y: -9)) == isSquare)
        #expect(outline.contains(CGPoint(x: -9, y: -9)) == isSquare)
        #expect(outline.contains(CGPoint(x: 106, y: -6)) == (join != .bevel))
        #expect(outline.contains(CGPoint(x: -5, y: 0)) == (cap != .butt))
        #expect(outline.contains(CGPoint(x: 95, y: 5)) && !outline.contains(CGPoint(x: 85, y: 15)))
    }

    @Test func aStrokedRingIsHollow() {
        let ring = CGPath(ellipseIn: square, transform: nil)
            .copy(strokingWithWidth: 10, lineCap: .butt, lineJoin: .miter, miterLimit: 10)
        #expect(ring.contains(CGPoint(x: 3, y: 51)) && !ring.contains(CGPoint(x: 50, y: 51)))
    }

    @Test func elementsAreLentInOrder() {
        let path = line((1, 2), (3, 4))
        path.closeSubpath()
        var types: [CGPathElementType] = []
        var points: [CGPoint] = []
        path.applyWithBlock {
            types.append($0.pointee.type)
            points.append($0.pointee.points[0])
        }
        #expect(types == [.moveToPoint, .addLineToPoint, .closeSubpath])
        #expect(points[1] == CGPoint(x: 3, y: 4))
        #expect(path.currentPoint == CGPoint(x: 1, y: 2))
    }
}
