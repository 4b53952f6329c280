import RingoChannel
import UIKit

/// The app's end of its window: input comes in, and frames go out no faster than the window shows them.
@MainActor final class WindowLink {
    /// Text is drawn at no less than this scale and then reduced, which keeps the shapes it has on a device.
    private static let leastScale: CGFloat = 2

    private let connection: Connection<WindowCommand, WindowEvent> = Connection(
        Descriptor(owning: InheritedDescriptor.window))
    private let deviceScale: CGFloat = System.configuration.device.scale
    private var buffer: FrameBuffer?
    private var title: String?
    private var isWindowReady: Bool = false
    private var hasUnsentChanges: Bool = true

    init() {
        adopt(windowScale: 1)
    }

    func start() {
        MainLoop.watch(descriptor: connection.socket.number, receive)
    }

    func screenDidChange() {
        hasUnsentChanges = true
        sendFrame()
        if let sceneTitle = UIApplication.shared.connectedScenes.first?.title, !sceneTitle.isEmpty, sceneTitle != title
        {
            title = sceneTitle
            try? connection.send(.setTitle(sceneTitle))
        }
    }

    func perform(_ effect: Effect) {
        try? connection.send(.perform(effect))
    }

    /// Gives the device no more pixels than the window can show, since every one costs time in every frame.
    private func adopt(windowScale: CGFloat) {
        System.configuration.device.scale = min(deviceScale, max(Self.leastScale, windowScale.rounded(.up)))
    }

    private func receive() {
        switch try? connection.receive() {
        case .input(let input):
            UIApplication.shared.deliver(input)
        case .scale(let scale):
            adopt(windowScale: scale)
            isWindowReady = true
            sendFrame()
        case .frameShown:
            isWindowReady = true
            sendFrame()
        case nil:
            // The window has closed, and the command is about to end this process.
            isWindowReady = false
            MainLoop.unwatch(descriptor: connection.socket.number)
        }
    }

    private func sendFrame() {
        guard isWindowReady, hasUnsentChanges else { return }
        hasUnsentChanges = false
        let compositor: Compositor = UIScreen.main.compositor
        let damage: [CGRect] = compositor.render()
        guard !damage.isEmpty else { return }
        let buffer: FrameBuffer = frameBuffer(width: compositor.pixelWidth, height: compositor.pixelHeight)
        compositor.withPixels { pixels in
            for rectangle in damage {
                buffer.copy(rectangle, from: pixels)
            }
        }
        isWindowReady = false
        let frame: Frame = Frame(width: buffer.width, height: buffer.height, scale: UIScreen.main.scale, damage: damage)
        try? connection.send(.show(frame))
    }

    private func frameBuffer(width: Int, height: Int) -> FrameBuffer {
        if let buffer, buffer.width == width, buffer.height == height { return buffer }
        do {
            let replacement: FrameBuffer = try FrameBuffer(
                descriptor: InheritedDescriptor.frameBuffer, width: width, height: height)
            buffer = replacement
            return replacement
        } catch {
            stop(error.description)
        }
    }
}
