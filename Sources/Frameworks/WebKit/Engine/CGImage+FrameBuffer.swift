import RingoChannel
import RingoPixels
import UIKit

extension CGImage {
    convenience init?(copying buffer: FrameBuffer) {
        guard let bitmap = Bitmap(width: buffer.width, height: buffer.height) else { return nil }
        memcpy(bitmap.words, buffer.pixels, bitmap.byteCount)
        self.init(bitmap)
    }
}
