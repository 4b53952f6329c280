import Foundation

/// One end of a socket that carries messages: each is JSON, after its length in four bytes.
package struct Connection<Outgoing: Encodable, Incoming: Decodable>: Sendable {
    package let socket: Descriptor

    package init(_ socket: Descriptor) {
        self.socket = socket
    }

    package func send(_ message: Outgoing) throws(ConnectionError) {
        let encoder: JSONEncoder = JSONEncoder()
        // An app can give a view an infinite or undefined frame, which JSON has no number for.
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        let body: Data
        do {
            body = try encoder.encode(message)
        } catch {
            throw .malformed("\(error)")
        }
        let length: Data = withUnsafeBytes(of: UInt32(body.count).bigEndian) { Data($0) }
        guard socket.send(length + body) else { throw .closed }
    }

    /// Waits for the next message. Nothing beyond it is read, so the socket is readable whenever another is waiting.
    package func receive(deadline: ContinuousClock.Instant? = nil) throws(ConnectionError) -> Incoming {
        let length: Int = try read(MemoryLayout<UInt32>.size, deadline: deadline).reduce(0) { $0 << 8 | Int($1) }
        let body: Data = try read(length, deadline: deadline)
        let decoder: JSONDecoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        do {
            return try decoder.decode(Incoming.self, from: body)
        } catch {
            throw .malformed("\(error)")
        }
    }

    private func read(_ count: Int, deadline: ContinuousClock.Instant?) throws(ConnectionError) -> Data {
        var data: Data = Data()
        while data.count < count {
            guard socket.waitUntilReadable(deadline: deadline) else { throw .timedOut }
            guard let part = socket.read(upTo: min(count - data.count, 262_144)) else { throw .closed }
            data.append(part)
        }
        return data
    }
}

/// Why a message was not sent or received.
package enum ConnectionError: Error, Equatable {
    case closed
    case timedOut
    case malformed(String)
}
