// The C spellings of the geometry initialisers, which older apps still use.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let CGPointZero: CGPoint = .zero
public let CGSizeZero: CGSize = .zero
public let CGRectZero: CGRect = .zero
public let CGAffineTransformIdentity: CGAffineTransform = .identity

public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
    CGPoint(x: x, y: y)
}

public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize {
    CGSize(width: width, height: height)
}

public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}
