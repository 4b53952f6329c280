internal import CCairo

/// A destination for drawing, backed by a bitmap.
public final class CGContext {
    /// Pixels in the format that the maker of the context asked for, kept in step with the bitmap.
    private struct ClientMemory {
        let bytes: UnsafeMutableRawPointer
        let bytesPerRow: Int
        let layout: ByteLayout
        let isOwned: Bool
        /// Until someone outside has the address, there is nothing to keep in step.
        var isShared: Bool
    }

    let canvas: Canvas
    /// The transform that the context started with, in whose space shadows are measured.
    let baseTransform: CGAffineTransform
    var state: GraphicsState
    /// In pixels, so that changing the transform does not move what is already there.
    var currentPath: CGMutablePath = CGMutablePath()
    var allowsAntialiasing: Bool = true
    /// Whether any drawing operation has run.
    package internal(set) var hasPainted: Bool = false
    private var savedStates: [GraphicsState] = []
    /// For each open transparency layer, the number of saved states that belong outside it.
    private var layerDepths: [Int] = []
    private var memory: ClientMemory?

    /// A context that draws into `bitmap`, with `transform` leading from user space to pixels from the top left.
    package init(bitmap: Bitmap, transform: CGAffineTransform) {
        canvas = Canvas(bitmap)
        baseTransform = transform
        state = GraphicsState(transform: transform)
    }

    /// A transparent context measured in points from the top left, as UIKit's are.
    package convenience init?(pixelWidth: Int, pixelHeight: Int, scale: CGFloat) {
        guard scale > 0, scale.isFinite, let bitmap = Bitmap(width: pixelWidth, height: pixelHeight) else { return nil }
        self.init(bitmap: bitmap, transform: CGAffineTransform(scaleX: scale, y: scale))
    }

    /// A context measured in pixels from the bottom left. Components must have eight bits.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        guard bitsPerComponent == 8, let layout = CGBitmapInfo(rawValue: bitmapInfo).layout(in: space),
            let bitmap = Bitmap(width: width, height: height)
        else { return nil }
        let rowLength = bytesPerRow == 0 && data == nil ? width * layout.size : bytesPerRow
        guard rowLength >= width * layout.size, rowLength <= 4 * Bitmap.maximumArea / height,
            let bytes = data ?? calloc(height, rowLength)
        else { return nil }
        bitmap.read(from: bytes, bytesPerRow: rowLength, layout: layout)
        self.init(bitmap: bitmap, transform: CGAffineTransform(1, 0, 0, -1, 0, CGFloat(height)))
        memory = ClientMemory(
            bytes: bytes, bytesPerRow: rowLength, layout: layout, isOwned: data == nil, isShared: data != nil)
    }

    deinit {
        if let memory, memory.isOwned {
            free(memory.bytes)
        }
    }

    public var width: Int { canvas.bitmap.width }
    public var height: Int { canvas.bitmap.height }
    public var bytesPerRow: Int { memory?.bytesPerRow ?? canvas.bitmap.bytesPerRow }

    public var data: UnsafeMutableRawPointer? {
        if memory?.isShared == false {
            memory?.isShared = true
            writeClientMemory()
        }
        return memory?.bytes ?? UnsafeMutableRawPointer(canvas.bitmap.words)
    }

    public func makeImage() -> CGImage? {
        // The round trip also reduces the pixels to what the client's format can hold.
        if data != nil {
            readClientMemory()
        }
        return CGImage(canvas.bitmap.copy())
    }

    public func saveGState() {
        savedStates.append(state)
        cairo_save(canvas.cairo)
    }

    public func restoreGState() {
        guard savedStates.count > layerDepths.last ?? 0 else {
            return Log.warning("CGContext.restoreGState() was called without a matching saveGState().")
        }
        state = savedStates.removeLast()
        cairo_restore(canvas.cairo)
    }

    /// Gathers drawing until ``endTransparencyLayer()``, so that alpha, blend mode and shadow apply to it as a whole.
    public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) {
        savedStates.append(state)
        layerDepths.append(savedStates.count)
        cairo_push_group(canvas.cairo)
        state.alpha = 1
        state.blendMode = .normal
        state.shadow = nil
        state.clipMasks = []
    }

    public func endTransparencyLayer() {
        guard let depth = layerDepths.last else {
            return Log.warning("CGContext.endTransparencyLayer() was called without a matching beginning.")
        }
        while savedStates.count > depth {
            restoreGState()
        }
        layerDepths.removeLast()
        state = savedStates.removeLast()
        let layer = cairo_pop_group(canvas.cairo)
        defer { cairo_pattern_destroy(layer) }
        paint {
            cairo_set_source(canvas.cairo, layer)
            cairo_paint(canvas.cairo)
        }
    }

    func readClientMemory() {
        guard let memory, memory.isShared else { return }
        canvas.bitmap.read(from: memory.bytes, bytesPerRow: memory.bytesPerRow, layout: memory.layout)
        cairo_surface_mark_dirty(cairo_get_target(canvas.cairo))
    }

    func writeClientMemory() {
        guard let memory, memory.isShared else { return }
        canvas.bitmap.write(to: memory.bytes, bytesPerRow: memory.bytesPerRow, layout: memory.layout)
    }
}
