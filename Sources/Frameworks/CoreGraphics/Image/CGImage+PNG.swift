internal import CPNG

extension CGImage {
    /// The image as a PNG file. The same pixels always give the same bytes.
    package func pngData() -> Data {
        let layout: ByteLayout = isOpaque ? .rgb : .rgba
        let rowLength = width * layout.size
        let rows = UnsafeMutablePointer<UInt8>.allocate(capacity: rowLength * height)
        defer { rows.deallocate() }
        bitmap.write(to: rows, bytesPerRow: rowLength, layout: layout)

        // With a size that a bitmap allows and a sink that cannot fail, libpng has no error to jump out with.
        var writer = png_create_write_struct(png_get_libpng_ver(nil), nil, nil, nil)
        var header = png_create_info_struct(writer)
        defer { png_destroy_write_struct(&writer, &header) }
        var data = Data()
        withUnsafeMutablePointer(to: &data) { sink in
            let append: png_rw_ptr = { writer, bytes, count in
                guard let bytes else { return }
                png_get_io_ptr(writer).assumingMemoryBound(to: Data.self).pointee.append(bytes, count: count)
            }
            png_set_write_fn(writer, sink, append) { _ in }
            // Screens are mostly flat colour, which the fastest level and a single filter already squeeze well.
            png_set_compression_level(writer, 1)
            png_set_filter(writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP)
            let colorType = PNG_COLOR_MASK_COLOR | (layout.size == 4 ? PNG_COLOR_MASK_ALPHA : 0)
            png_set_IHDR(
                writer, header, UInt32(width), UInt32(height), 8, colorType, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE)
            png_write_info(writer, header)
            for row in 0..<height {
                png_write_row(writer, rows + row * rowLength)
            }
            png_write_end(writer, nil)
        }
        return data
    }
}
