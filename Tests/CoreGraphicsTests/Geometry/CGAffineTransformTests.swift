import CoreGraphics
import Testing

struct CGAffineTransformTests {
    @Test func theLastStepAddedIsTheFirstApplied() {
        let transform = CGAffineTransform(translationX: 10, y: 20).scaledBy(x: 2, y: 3)
        #expect(CGPoint(x: 1, y: 1).applying(transform) == CGPoint(x: 12, y: 23))
        #expect(CGPoint(x: 12, y: 26).applying(transform.inverted()) == CGPoint(x: 1, y: 2))
    }

    @Test func aSingularTransformIsItsOwnInverse() {
        let flat = CGAffineTransform(scaleX: 0, y: 1)
        #expect(flat.inverted() == flat)
    }

    @Test func aRectangleMapsToTheBoxAroundItsCorners() {
        let rect = CGRect(x: 1, y: 2, width: 10, height: 20)
        #expect(rect.applying(CGAffineTransform(0, 1, -1, 0, 0, 0)) == CGRect(x: -22, y: 1, width: 20, height: 10))
        #expect(rect.applying(CGAffineTransform(scaleX: -1, y: 1)) == CGRect(x: -11, y: 2, width: 10, height: 20))
    }
}
