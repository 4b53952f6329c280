import Foundation
import RingoChannel
import Testing

struct ConnectionTests {
    @Test func carriesMessagesLargerThanTheSocketsBufferInOrder() throws {
        let (first, second) = try Descriptor.socketPair()
        let messages = ["a", String(repeating: "林檎", count: 300_000), ""]
        Thread.detachNewThread {
            for message in messages {
                try? Connection<String, String>(first).send(message)
            }
        }
        let receiver = Connection<String, String>(second)
        #expect(try messages.map { _ in try receiver.receive() } == messages)
    }

    @Test func carriesNumbersThatJSONLacks() throws {
        let (first, second) = try Descriptor.socketPair()
        try Connection<[Double], Int>(first).send([.infinity, .nan])
        let numbers = try Connection<Int, [Double]>(second).receive()
        #expect(numbers[0] == .infinity && numbers[1].isNaN)
    }

    @Test func tellsSilenceFromAClosedSocket() throws {
        var sockets: (near: Descriptor, far: Descriptor?) = try { try Descriptor.socketPair() }()
        let connection = Connection<Int, Int>(sockets.near)
        #expect(throws: ConnectionError.timedOut) { try connection.receive(deadline: .now) }
        sockets.far = nil
        #expect(throws: ConnectionError.closed) { try connection.receive() }
        #expect(throws: ConnectionError.closed) { try connection.send(1) }
    }

    @Test func aFrameBufferSharesOnlyTheCopiedPixels() throws {
        let memory = try FrameBuffer.makeMemory()
        let writer = try FrameBuffer(descriptor: memory.number, width: 2, height: 2)
        let reader = try FrameBuffer(descriptor: memory.number, width: 2, height: 2)
        let picture: [UInt32] = [1, 2, 3, 4]
        picture.withUnsafeBytes { writer.copy(CGRect(x: 1, y: -5, width: 10, height: 10), from: $0) }
        #expect((0..<4).map { reader.pixels.load(fromByteOffset: $0 * 4, as: UInt32.self) } == [0, 2, 0, 4])
    }
}
