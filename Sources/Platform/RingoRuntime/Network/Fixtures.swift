/// A folder of files that answer requests.
///
/// `https://example.com/a/b?c=d` is answered by the first there is of `example.com/a/b?c=d`, `example.com/a/b`,
/// `a/b?c=d` and `a/b`. Each may also have `.json` added, or be a folder with an `index.json` or `index.html`.
package struct Fixtures: Codable, Equatable, Sendable {
    private static let endings: [String] = ["", ".json", "/index.json", "/index.html"]
    private static let contentTypes: [String: String] = [
        "json": "application/json", "html": "text/html", "txt": "text/plain", "xml": "application/xml",
        "css": "text/css", "js": "text/javascript", "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg",
        "gif": "image/gif", "svg": "image/svg+xml", "pdf": "application/pdf",
    ]

    var folder: URL

    package static func contentType(of file: URL) -> String {
        contentTypes[file.pathExtension.lowercased()] ?? "application/octet-stream"
    }

    package func file(answering url: URL) -> URL? {
        let paths = url.query.map { ["\(url.path)?\($0)", url.path] } ?? [url.path]
        let stems = paths.map { (url.host ?? "") + $0 } + paths
        let names = stems.flatMap { stem in Self.endings.map { stem + $0 } }
        return names.lazy
            .filter { !$0.split(separator: "/").contains("..") }
            .map { URL(fileURLWithPath: folder.path + "/" + $0) }
            .first(where: Self.isFile)
    }

    private static func isFile(_ url: URL) -> Bool {
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) && !isFolder.boolValue
    }
}
