import Foundation
import RingoChannel

/// An app that is ready to launch. The cache keeps it for as long as this value lives.
package struct BuiltApp: Sendable {
    package let project: AppProject
    package let program: AppProgram
    fileprivate let entry: BuildCache.Entry
}

/// Turns a project into a bundle, or finds the bundle that the same inputs gave before.
package struct AppBuilder {
    /// How many toolchains' module caches are kept.
    private static let moduleCacheCapacity: Int = 2

    private let installation: Installation
    private let cacheFolder: URL

    package init(installation: Installation = .current, cacheFolder: URL = CacheFolder.url) {
        self.installation = installation
        self.cacheFolder = cacheFolder
    }

    /// Builds the app. `willCompile` is called first, unless the cache already has it.
    package func build(_ project: AppProject, willCompile: () -> Void = {}) throws -> BuiltApp {
        let apps: BuildCache = BuildCache(folder: cacheFolder.appendingPathComponent("apps"))
        let entry: BuildCache.Entry = try apps.entry(named: fingerprint(of: project).name) { folder in
            willCompile()
            let bundle: AppBundle = AppBundle(for: project, in: folder)
            try bundle.create()
            let modules: BuildCache.Entry = try moduleCache()
            defer { withExtendedLifetime(modules) {} }
            try Compiler(installation: installation, moduleCache: modules.url).compile(project, to: bundle.executable)
        }
        let executable: URL = AppBundle(for: project, in: entry.url).executable
        let program: AppProgram = AppProgram(executable: executable, symbolizer: installation.symbolizer)
        return BuiltApp(project: project, program: program, entry: entry)
    }

    private func moduleCache() throws -> BuildCache.Entry {
        var toolchain: Fingerprint = Fingerprint()
        toolchain.add(Compiler.hiddenModules.joined(separator: " "))
        toolchain.addStatus(of: installation.compiler)
        let folder: URL = cacheFolder.appendingPathComponent("modules")
        return try BuildCache(folder: folder, capacity: Self.moduleCacheCapacity).entry(named: toolchain.name) { url in
            try Compiler.prepare(moduleCache: url)
        }
    }

    private func fingerprint(of project: AppProject) -> Fingerprint {
        var fingerprint: Fingerprint = Fingerprint()
        fingerprint.add(project.name)
        for source in project.sources {
            fingerprint.add(source.url.path)
            fingerprint.add(source.text)
        }
        for file in project.resources + [installation.command, installation.library, installation.macroPlugin] {
            fingerprint.addStatus(of: file)
        }
        return fingerprint
    }
}
