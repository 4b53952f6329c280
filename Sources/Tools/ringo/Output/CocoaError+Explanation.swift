import Foundation

extension CocoaError {
    /// The file and the system's reason. On Linux the standard description often has neither.
    var explanation: String {
        let code: Int32? = (underlying as? POSIXError)?.code.rawValue
        let reason: String = code.map { String(cString: strerror($0)) } ?? localizedDescription
        return (filePath ?? url?.path).map { "\($0): \(reason)" } ?? reason
    }
}
