import Foundation

/// A flat `X.app` folder, laid out as on iOS: the executable, Info.plist and the resources side by side.
struct AppBundle {
    private static let informationFileName: String = "Info.plist"

    let url: URL
    private let project: AppProject

    init(for project: AppProject, in folder: URL) {
        url = folder.appendingPathComponent(project.moduleName + ".app")
        self.project = project
    }

    var executable: URL {
        url.appendingPathComponent(project.moduleName)
    }

    /// Makes the folder, with everything but the executable.
    func create() throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        // Of two files with one name, the one nearer the top of the project is kept.
        let resources: [URL] = project.resources.sorted { $0.pathComponents.count < $1.pathComponents.count }
        try writeInformation(from: resources.first { $0.lastPathComponent.hasSuffix(Self.informationFileName) })
        for resource in resources where resource.lastPathComponent != project.moduleName {
            try copy(resource, to: destination(for: resource))
        }
    }

    /// Asset catalogues that share a name are numbered, because each holds different assets.
    private func destination(for resource: URL) -> URL {
        var destination: URL = url.appendingPathComponent(resource.lastPathComponent)
        var number: Int = 1
        while resource.pathExtension == "xcassets", destination.fileType != nil {
            number += 1
            let stem: String = resource.deletingPathExtension().lastPathComponent
            destination = url.appendingPathComponent("\(stem)-\(number).xcassets")
        }
        return destination
    }

    /// Merges folders, and copies what links point to, so that nothing in the bundle leads back into the project.
    private func copy(_ source: URL, to destination: URL) throws {
        let original: URL = source.resolvingSymlinksInPath()
        if source.fileType == .typeDirectory {
            try FileManager.default.createDirectory(at: destination, withIntermediateDirectories: true)
            for name in try FileManager.default.contentsOfDirectory(atPath: source.path) {
                try copy(source.appendingPathComponent(name), to: destination.appendingPathComponent(name))
            }
        } else if original.fileType == .typeRegular, destination.fileType == nil {
            try FileManager.default.copyItem(at: original, to: destination)
        }
    }

    private func writeInformation(from file: URL?) throws {
        let identifier: String = "app.ringo." + project.moduleName
        let settings: [String: String] = [
            "PRODUCT_MODULE_NAME": project.moduleName, "EXECUTABLE_NAME": project.moduleName,
            "PRODUCT_NAME": project.name, "TARGET_NAME": project.name, "PRODUCT_BUNDLE_IDENTIFIER": identifier,
            "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL", "DEVELOPMENT_LANGUAGE": "en", "MARKETING_VERSION": "1.0",
            "CURRENT_PROJECT_VERSION": "1",
        ]
        var information: [String: Any] = [
            "CFBundleIdentifier": identifier, "CFBundleName": project.name, "CFBundlePackageType": "APPL",
            "CFBundleDevelopmentRegion": "en", "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
        ]
        if let file {
            let list: Any? = try? PropertyListSerialization.propertyList(from: Data(contentsOf: file), format: nil)
            guard let entries = list as? [String: Any] else {
                throw BuildError("\(file.path) is not a valid property list")
            }
            information.merge(entries.mapValues { Self.expand(settings, in: $0) }) { $1 }
        }
        information["CFBundleExecutable"] = project.moduleName
        let data: Data = try PropertyListSerialization.data(fromPropertyList: information, format: .xml, options: 0)
        try data.write(to: url.appendingPathComponent(Self.informationFileName))
    }

    /// Replaces references to Xcode's build settings, such as `$(PRODUCT_MODULE_NAME)`.
    private static func expand(_ settings: [String: String], in value: Any) -> Any {
        switch value {
        case let text as String:
            settings.reduce(text) { text, setting in
                text.replacingOccurrences(of: "$(\(setting.key))", with: setting.value)
                    .replacingOccurrences(of: "${\(setting.key)}", with: setting.value)
            }
        case let items as [Any]: items.map { expand(settings, in: $0) }
        case let entries as [String: Any]: entries.mapValues { expand(settings, in: $0) }
        default: value
        }
    }
}
