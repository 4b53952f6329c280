internal import CPixbuf

extension CGImage {
    /// The image as a JPEG file, at a quality from 0 to 1. Alpha is dropped.
    package func jpegData(quality: CGFloat) -> Data? {
        guard let picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, Int32(width), Int32(height)) else { return nil }
        defer { g_object_unref(UnsafeMutableRawPointer(picture)) }
        bitmap.write(
            to: gdk_pixbuf_get_pixels(picture), bytesPerRow: Int(gdk_pixbuf_get_rowstride(picture)), layout: .rgb)

        let percent = quality > 0 ? Int(min(quality, 1) * 100) : 0
        var keys: [UnsafeMutablePointer<CChar>?] = [g_strdup("quality"), nil]
        var values: [UnsafeMutablePointer<CChar>?] = [g_strdup(String(percent)), nil]
        var buffer: UnsafeMutablePointer<CChar>?
        var length: gsize = 0
        defer {
            g_free(keys[0])
            g_free(values[0])
            g_free(buffer)
        }
        guard gdk_pixbuf_save_to_bufferv(picture, &buffer, &length, "jpeg", &keys, &values, nil) != 0 else {
            return nil
        }
        return buffer.map { Data(bytes: $0, count: Int(length)) }
    }
}
