import Foundation
import RingoChannel
import RingoScreen

/// A picture to take: of what, and under which settings.
struct Shot: Sendable {
    let title: String
    let content: Launch.Content
    let configuration: Configuration
    private let stem: String

    /// The first screen, if the app has one, and each preview, in every configuration.
    static func all(hasApp: Bool, previews: [PreviewSummary], configurations: [Configuration]) -> [Shot] {
        var subjects: [(title: String, content: Launch.Content, stem: String)] = []
        if hasApp { subjects.append(("First screen", .app, "app")) }
        for (index, preview) in previews.enumerated() {
            let words: [Substring] = preview.name.split { !$0.isLetter && !$0.isNumber }
            let name: String = (["preview"] + words).joined(separator: "-")
            var stem: String = name
            var number: Int = 1
            while subjects.contains(where: { $0.stem == stem }) {
                number += 1
                stem = "\(name)-\(number)"
            }
            subjects.append((preview.name, .preview(index: index), stem))
        }
        return subjects.flatMap { subject in
            configurations.map {
                Shot(title: subject.title, content: subject.content, configuration: $0, stem: subject.stem)
            }
        }
    }

    /// The settings that differ from the defaults. Naming only these keeps a file's name whatever else is asked for.
    var variations: [String] {
        let standard: Configuration = Configuration()
        let words: [String?] = [
            configuration.device == standard.device ? nil : configuration.device.name,
            configuration.orientation == standard.orientation ? nil : configuration.orientation.rawValue,
            configuration.appearance == standard.appearance ? nil : configuration.appearance.rawValue,
            configuration.textSize == standard.textSize ? nil : configuration.textSize.rawValue,
            configuration.boldText ? "bold" : nil,
            configuration.locale == standard.locale ? nil : configuration.locale,
        ]
        return words.compactMap { $0 }
    }

    var fileName: String {
        ([stem] + variations + ["png"]).joined(separator: ".")
    }
}
