internal import CGTK
import Foundation
import RingoChannel

/// The app's frame buffer as something that Cairo can paint, without a copy.
final class FramePicture {
    private let buffer: FrameBuffer
    private let surface: OpaquePointer?
    /// Pixels to a point.
    private let scale: CGFloat

    init(for frame: Frame) throws(SystemError) {
        buffer = try FrameBuffer(descriptor: InheritedDescriptor.frameBuffer, width: frame.width, height: frame.height)
        scale = frame.scale
        surface = cairo_image_surface_create_for_data(
            buffer.pixels.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_RGB24, Int32(frame.width),
            Int32(frame.height), Int32(buffer.bytesPerRow))
    }

    deinit {
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
    }

    /// In points.
    var size: CGSize {
        CGSize(width: CGFloat(buffer.width) / scale, height: CGFloat(buffer.height) / scale)
    }

    func canShow(_ frame: Frame) -> Bool {
        frame.width == buffer.width && frame.height == buffer.height && frame.scale == scale
    }

    /// Paints the part that the context is clipped to. `zoom` is the context's units to a point.
    func paint(in context: OpaquePointer, zoom: CGFloat) {
        cairo_surface_mark_dirty(surface)
        cairo_scale(context, zoom / scale, zoom / scale)
        cairo_set_source_surface(context, surface, 0, 0)
        // A bilinear filter skips pixels below half size, and so loses hairlines.
        cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_GOOD)
        cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD)
        cairo_paint(context)
    }
}
