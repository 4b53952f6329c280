import RingoScreen

struct DevicesCommand: Command {
    let name: String = "devices"
    let operands: String = ""
    let operandCount: ClosedRange<Int> = 0...0
    let summary: String = "List the devices"
    let options: [Option] = []

    func run(_ arguments: Arguments) -> ExitCode {
        let rows: [[String]] = Device.all.map { device in
            let size: String = "\(Int(device.size.width)) x \(Int(device.size.height)) points"
            let scale: String = "\(Int(device.scale))x" + (device == Configuration().device ? "  (default)" : "")
            return [device.name, device.idiom.rawValue, size, scale]
        }
        Console.result(Console.table(rows))
        return .success
    }
}
