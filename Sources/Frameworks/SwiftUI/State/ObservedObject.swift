/// An object, owned elsewhere, whose announced changes update the view.
@propertyWrapper
@preconcurrency @MainActor
public struct ObservedObject<ObjectType: ObservableObject> {
    /// Makes bindings to the object's properties.
    @dynamicMemberLookup
    @preconcurrency @MainActor
    public struct Wrapper {
        let object: ObjectType

        public subscript<Subject>(
            dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>
        ) -> Binding<Subject> {
            Binding(get: { [object] in object[keyPath: keyPath] }, set: { [object] in object[keyPath: keyPath] = $0 })
        }
    }

    public var wrappedValue: ObjectType

    public init(wrappedValue: ObjectType) {
        self.wrappedValue = wrappedValue
    }

    public init(initialValue: ObjectType) {
        wrappedValue = initialValue
    }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

extension ObservedObject: DynamicProperty, InstallableProperty {
    mutating func install(in slot: PropertySlot) {
        slot.observe(wrappedValue)
    }
}

/// An object that the view makes once and owns, whose announced changes update the view.
@propertyWrapper
@preconcurrency @MainActor
public struct StateObject<ObjectType: ObservableObject> {
    private let makeObject: () -> ObjectType
    private var object: ObjectType?

    public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) {
        makeObject = thunk
    }

    public var wrappedValue: ObjectType {
        if let object { return object }
        Log.warning(
            "A StateObject of \(ObjectType.self) was read outside a view on screen, which makes a new one each time.")
        return makeObject()
    }

    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension StateObject: DynamicProperty, InstallableProperty, ChangeComparable {
    mutating func install(in slot: PropertySlot) {
        let object = slot.storage(makeObject)
        self.object = object
        slot.observe(object)
    }

    nonisolated func isUnchanged(from other: Self) -> Bool { true }
}

/// An object that a view above supplies, whose announced changes update the view.
@propertyWrapper
@preconcurrency @MainActor
public struct EnvironmentObject<ObjectType: ObservableObject> {
    private var object: ObjectType?

    public init() {}

    public var wrappedValue: ObjectType {
        guard let object else {
            stop("No \(ObjectType.self) is in the environment. Add environmentObject(_:) to a view above this one.")
        }
        return object
    }

    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension EnvironmentObject: DynamicProperty, InstallableProperty {
    mutating func install(in slot: PropertySlot) {
        let object = slot.environment[object: ObjectKey<ObjectType>()]
        self.object = object
        slot.isOutdated = { $0[object: ObjectKey<ObjectType>()] !== object }
        if let object { slot.observe(object) }
    }
}

extension View {
    public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
        environment(\.[object: ObjectKey<Object>()], object)
    }
}
