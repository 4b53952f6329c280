/// One machine's share of a list of jobs.
struct Shard {
    /// Counted from 1.
    let index: Int
    let count: Int

    /// All of the work, unless `--shard` says otherwise.
    init(_ arguments: Arguments) throws(UsageError) {
        let text: String = try arguments.value(.shard) ?? "1/1"
        let numbers: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
        guard numbers.count == 2, let index = numbers[0], let count = numbers[1], index >= 1, index <= count else {
            throw UsageError("--shard takes I/N, with I from 1 to N, not '\(text)'")
        }
        self.index = index
        self.count = count
    }

    func share<Job>(of jobs: [Job]) -> [Job] {
        jobs.enumerated().filter { $0.offset % count == index - 1 }.map(\.element)
    }
}
