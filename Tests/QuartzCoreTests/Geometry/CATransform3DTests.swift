import Testing

@testable import QuartzCore

struct CATransform3DTests {
    static let samples = [
        CATransform3DMakeRotation(.pi, 0, 0, 1), CATransform3DMakeRotation(3.1, 1, -2, 3),
        CATransform3DMakeScale(-1, 2, 1), CATransform3DMakeScale(1, -1, 1),
        CATransform3DMakeAffineTransform(CGAffineTransform(1, 2, 3, -4, 5, 6)),
        CATransform3DMakeAffineTransform(CGAffineTransform(-3, 1, 1, 4, 5, 6)),
        CATransform3DRotate(CATransform3DMakeTranslation(1, 2, 3), 1, 0, 1, 0),
    ]

    func isClose(_ first: CATransform3D, _ second: CATransform3D) -> Bool {
        zip(first.entries, second.entries).allSatisfy { abs($0 - $1) < 1e-9 }
    }

    @Test(arguments: samples + [CATransform3DMakeScale(0, 0, 1), CATransform3DMakeScale(0, 1, 1)])
    func thePartsPutTogetherGiveTheWhole(transform: CATransform3D) {
        #expect(isClose(CATransform3D(components: transform.components), transform))
    }

    @Test(arguments: samples) func theInverseUndoesIt(transform: CATransform3D) {
        #expect(isClose(CATransform3DConcat(transform, CATransform3DInvert(transform)), CATransform3DIdentity))
    }

    @Test func aTurnAboutZIsTheAffineRotation() {
        let affine = CATransform3DMakeAffineTransform(CGAffineTransform(rotationAngle: 1))
        #expect(isClose(CATransform3DMakeRotation(1, 0, 0, 1), affine))
    }
}
