import Foundation

/// Where an app was when it crashed, or when it was asked because it seemed to hang.
package struct StackReport: Sendable, Equatable {
    package var signal: Int32
    package var site: CallSite

    /// Reads the first line that the app's signal handler wrote: the signal and then the frames, in hexadecimal.
    package init?(parsing data: Data) {
        let line = String(decoding: data.prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
        let numbers = line.split(separator: " ").compactMap { UInt($0, radix: 16) }
        guard let signal = numbers.first.flatMap(Int32.init(exactly:)) else { return nil }
        self.signal = signal
        self.site = CallSite(addresses: Array(numbers.dropFirst()))
    }
}
