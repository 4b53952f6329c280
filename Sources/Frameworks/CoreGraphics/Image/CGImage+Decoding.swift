internal import CPixbuf

extension CGImage {
    /// Reads a PNG, JPEG, GIF or other picture file. Gives nil if it is corrupt, cut short or too large to hold.
    package static func decode(_ data: Data) -> CGImage? {
        guard !data.isEmpty, let loader = gdk_pixbuf_loader_new() else { return nil }
        defer { g_object_unref(loader) }
        refuseOversizedPictures(in: loader)
        let wasRead = data.withUnsafeBytes { bytes in
            gdk_pixbuf_loader_write(loader, bytes.bindMemory(to: UInt8.self).baseAddress, gsize(bytes.count), nil) != 0
        }
        let wasClosed = gdk_pixbuf_loader_close(loader, nil) != 0
        guard wasRead, wasClosed, !isUnfinishedPNG(data), let stored = gdk_pixbuf_loader_get_pixbuf(loader),
            let picture = gdk_pixbuf_apply_embedded_orientation(stored)
        else { return nil }
        defer { g_object_unref(UnsafeMutableRawPointer(picture)) }
        let size = (width: Int(gdk_pixbuf_get_width(picture)), height: Int(gdk_pixbuf_get_height(picture)))
        guard let bitmap = Bitmap(width: size.width, height: size.height) else { return nil }
        bitmap.read(
            from: gdk_pixbuf_read_pixels(picture), bytesPerRow: Int(gdk_pixbuf_get_rowstride(picture)),
            layout: gdk_pixbuf_get_has_alpha(picture) != 0 ? .rgba : .rgb)
        return CGImage(bitmap)
    }

    /// The loader takes a PNG that stops early for one that is still arriving, and reports nothing.
    private static func isUnfinishedPNG(_ data: Data) -> Bool {
        data.dropFirst().starts(with: "PNG".utf8) && data.range(of: Data("IEND".utf8), options: .backwards) == nil
    }

    /// A file of a few bytes can claim any size. Asking for a size of zero stops the loader before it allocates.
    private static func refuseOversizedPictures(in loader: UnsafeMutablePointer<GdkPixbufLoader>) {
        typealias Handler = @convention(c) (UnsafeMutablePointer<GdkPixbufLoader>?, Int32, Int32, gpointer?) -> Void
        let handler: Handler = { loader, width, height, _ in
            if Int(width) * Int(height) > Bitmap.maximumArea {
                gdk_pixbuf_loader_set_size(loader, 0, 0)
            }
        }
        g_signal_connect_data(
            loader, "size-prepared", unsafeBitCast(handler, to: GCallback.self), nil, nil, GConnectFlags(rawValue: 0))
    }
}
