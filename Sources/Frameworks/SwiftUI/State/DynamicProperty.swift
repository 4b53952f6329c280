/// A property of a view that is brought up to date before the view's body runs.
public protocol DynamicProperty {
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A built-in dynamic property, which the graph connects to what its node keeps for it.
protocol InstallableProperty: DynamicProperty {
    @MainActor mutating func install(in slot: PropertySlot)
}

/// A view of Ringo's that runs the body of a value of the app's, such as a modifier or a style, which it holds as a
/// field. That value's dynamic properties are installed as the view's own.
@MainActor
protocol PropertyContainer {
    static var containedTypes: [Any.Type] { get }
}

/// What a node keeps for one dynamic property.
@MainActor
final class PropertySlot {
    private unowned let node: Node
    private var storage: AnyObject?
    private var subscription: (object: ObjectIdentifier, token: AnyCancellable)?

    /// Says whether an environment differs in what the property read from the last one.
    var isOutdated: ((EnvironmentValues) -> Bool)?

    var environment: EnvironmentValues { node.environment }
    var holdsState: Bool { storage != nil }

    init(node: Node) {
        self.node = node
    }

    /// The object that lasts as long as the view's identity, made on first use.
    func storage<Storage: AnyObject>(_ make: () -> Storage) -> Storage {
        let object = storage as? Storage ?? make()
        storage = object
        return object
    }

    /// Updates the view whenever the object announces a change.
    func observe(_ object: some ObservableObject) {
        guard subscription?.object != ObjectIdentifier(object) else { return }
        let token = Self.subscribe(to: object) { [weak node] in
            if let node { UpdateQueue.enqueue(node) }
        }
        subscription = (ObjectIdentifier(object), token)
    }

    private nonisolated static func subscribe(
        to object: some ObservableObject, onChange: @escaping @MainActor () -> Void
    ) -> AnyCancellable {
        object.objectWillChange.sink { _ in MainLoop.perform(onChange) }
    }
}

/// The dynamic properties of one view.
@MainActor
final class PropertyStore {
    private typealias Step = (UnsafeMutableRawPointer, PropertySlot) -> Void

    private static var plans: [ObjectIdentifier: [Step]] = [:]

    private let plan: [Step]
    private var slots: [PropertySlot]

    init(for type: Any.Type, owner: Node) {
        plan = Self.plans[ObjectIdentifier(type)] ?? Self.makePlan(for: type, offset: 0)
        Self.plans[ObjectIdentifier(type)] = plan
        slots = plan.map { _ in PropertySlot(node: owner) }
    }

    var holdsState: Bool { slots.contains(where: \.holdsState) }

    func isOutdated(by environment: EnvironmentValues) -> Bool {
        slots.contains { $0.isOutdated?(environment) ?? false }
    }

    func install<Value>(in value: inout Value) {
        guard !plan.isEmpty else { return }
        withUnsafeMutablePointer(to: &value) { pointer in
            for (step, slot) in zip(plan, slots) {
                step(pointer, slot)
            }
        }
    }

    func removeAll() {
        slots = []
    }

    private static func makePlan(for type: Any.Type, offset: Int) -> [Step] {
        let containedTypes = (type as? any PropertyContainer.Type)?.containedTypes
        return StoredField.all(of: type).flatMap { field -> [Step] in
            let offset = offset + field.offset
            if let containedTypes, containedTypes.contains(where: { $0 == field.type }) {
                return makePlan(for: field.type, offset: offset)
            } else if let property = field.type as? any InstallableProperty.Type {
                return [installStep(property, offset: offset)]
            } else if let property = field.type as? any DynamicProperty.Type {
                return makePlan(for: property, offset: offset) + [updateStep(property, offset: offset)]
            }
            return []
        }
    }

    private static func installStep<Property: InstallableProperty>(_ type: Property.Type, offset: Int) -> Step {
        { value, slot in (value + offset).assumingMemoryBound(to: type).pointee.install(in: slot) }
    }

    private static func updateStep<Property: DynamicProperty>(_ type: Property.Type, offset: Int) -> Step {
        { value, _ in (value + offset).assumingMemoryBound(to: type).pointee.update() }
    }
}
