import Foundation

// Prints a line for each measure, or for those whose names contain an argument, and fails if any misses its target.

let measures: [Measure] = [
    .scrollingLayers
]

let filters: [String] = Array(CommandLine.arguments.dropFirst())
let chosen: [Measure] = measures.filter { measure in filters.isEmpty || filters.contains { measure.name.contains($0) } }
guard !chosen.isEmpty else {
    print("No measure has that in its name. There are:\n" + measures.map(\.name).joined(separator: "\n"))
    exit(2)
}

var didAllPass: Bool = true
for measure in chosen {
    do {
        let milliseconds = try measure.run()
        let didPass = milliseconds <= measure.target
        let figures = String(format: "%.2f ms (target %g ms)", milliseconds, measure.target)
        print("\(didPass ? "ok  " : "SLOW") \(measure.name): \(figures)")
        didAllPass = didAllPass && didPass
    } catch {
        print("FAIL \(measure.name): \(error)")
        didAllPass = false
    }
}
exit(didAllPass ? 0 : 1)
