import Foundation

/// A page that shows the pictures beside it.
struct Gallery {
    let title: String
    let shots: [Shot]

    var html: String {
        """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(Self.escape(title))</title>
        <style>
        :root { color-scheme: light dark; font: 15px system-ui, sans-serif }
        body { margin: 32px }
        main { display: flex; flex-wrap: wrap; gap: 32px; align-items: start }
        figure { margin: 0 }
        img { max-width: 100%; height: auto; border: 1px solid #8884; border-radius: 12px }
        small { display: block; opacity: .6 }
        </style>
        <h1>\(Self.escape(title))</h1>
        <main>
        \(shots.map(Self.figure).joined(separator: "\n"))
        </main>
        </html>

        """
    }

    private static func figure(_ shot: Shot) -> String {
        let address: String = escape(shot.fileName)
        let size: CGSize = shot.configuration.metrics.size
        return """
            <figure><a href="\(address)"><img src="\(address)" alt="\(escape(shot.title))" \
            width="\(Int(size.width))" height="\(Int(size.height))" loading="lazy"></a>\
            <figcaption>\(escape(shot.title))<small>\(escape(shot.variations.listed))</small></figcaption></figure>
            """
    }

    private static func escape(_ text: String) -> String {
        text.replacingOccurrences(of: "&", with: "&amp;").replacingOccurrences(of: "<", with: "&lt;")
            .replacingOccurrences(of: "\"", with: "&quot;")
    }
}
