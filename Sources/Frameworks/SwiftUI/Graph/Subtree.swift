/// Content whose boxes go to a container of their own, instead of upward with the rest.
final class Subtree: Node {
    /// Called when the content's boxes are no longer the same ones.
    var onStructureChange: (() -> Void)?
    /// Called when the subtree's turn in the update queue comes.
    var onRefresh: (() -> Void)?
    /// Called when a preference of the content may have changed.
    var onPreferenceChange: ((ObjectIdentifier) -> Void)?
    /// Whether preferences stop here, as a screen's title does at its screen.
    var keepsPreference: (ObjectIdentifier) -> Bool = { _ in false }

    private var content: Node?

    override var children: [Node] { content.map { [$0] } ?? [] }

    init(parent: Node?, isConcealed: Bool = false) {
        super.init()
        self.isConcealed = isConcealed
        attach(to: parent, in: parent?.environment ?? EnvironmentValues())
    }

    func setContent(_ view: some View, in environment: EnvironmentValues) {
        self.environment = environment
        content = reconciled(content, with: view)
    }

    override func refresh() {
        onRefresh?()
    }

    override func structureDidChange() {
        discardList()
        onStructureChange?()
    }

    override func preferenceDidChange(_ key: ObjectIdentifier) {
        onPreferenceChange?(key)
        if !keepsPreference(key) { super.preferenceDidChange(key) }
    }
}
