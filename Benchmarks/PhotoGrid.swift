import UIKit

extension Measure {
    /// Shrinking even one of these photos afresh for each frame would take several frames.
    static let photoGrid: Measure = Measure(
        name: "a frame of scrolling 12-megapixel photos shown small at 2x", target: ScrollingFrames.target
    ) {
        let grid = PhotoGrid()
        show(grid)
        return try ScrollingFrames.meanCost(compositor: Compositor(root: UIScreen.main.rootLayer, scale: 2)) { offset in
            grid.scrollView.contentOffset.y = offset
        }
    }
}

private final class PhotoGrid: UIViewController {
    private static let photoSize: CGSize = CGSize(width: 4032, height: 3024)
    private static let tileSize: CGSize = CGSize(width: 192, height: 144)
    private static let rowCount: Int = 60

    let scrollView: UIScrollView = UIScrollView()

    override func loadView() {
        view = scrollView
        let photos = [UIColor.red, .green, .blue, .orange, .purple, .brown].map(Self.makePhoto)
        let (width, height) = (Self.tileSize.width, Self.tileSize.height)
        for index in 0..<Self.rowCount * 2 {
            let tile = UIImageView(image: photos[index % photos.count])
            tile.frame = CGRect(
                origin: CGPoint(x: CGFloat(index % 2) * width, y: CGFloat(index / 2) * height), size: Self.tileSize)
            scrollView.addSubview(tile)
        }
        scrollView.backgroundColor = .white
        scrollView.contentSize = CGSize(width: 2 * width, height: CGFloat(Self.rowCount) * height)
    }

    private static func makePhoto(color: UIColor) -> UIImage {
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        let bounds = CGRect(origin: .zero, size: photoSize)
        return UIGraphicsImageRenderer(size: photoSize, format: format).image { context in
            color.setFill()
            context.fill(bounds)
            UIColor.white.setFill()
            UIBezierPath(ovalIn: bounds).fill()
        }
    }
}
