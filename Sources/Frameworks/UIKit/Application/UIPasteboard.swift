import QuartzCore

/// Holds what the app has copied, and hands it to the host's clipboard. It does not see what other programs copy.
@preconcurrency @MainActor
open class UIPasteboard: NSObject {
    public private(set) static var general: UIPasteboard = UIPasteboard()

    open var string: String? {
        didSet { if let string { System.host.perform(.copy(string)) } }
    }

    open var url: URL? {
        get { string.flatMap { URL(string: $0) }.flatMap { $0.scheme == nil ? nil : $0 } }
        set { string = newValue?.absoluteString }
    }

    open var hasStrings: Bool { string != nil }
    open var hasURLs: Bool { url != nil }

    static func reset() {
        general = UIPasteboard()
    }
}
