/// What may be done to one row of a list, as its loop and its own modifiers say.
@MainActor
struct RowPermissions {
    let origin: RowOrigin
    let offset: Int
    /// Nil where the row may not be deleted, or moved.
    let delete: ((IndexSet) -> Void)?
    let move: ((IndexSet, Int) -> Void)?

    /// Nil for a row that comes from no loop.
    init?(_ box: Box) {
        guard let origin = box.trait(RowOriginTrait.self), let offset = origin.offset() else { return nil }
        self.origin = origin
        self.offset = offset
        delete = box.trait(DeleteDisabledTrait.self) == true ? nil : origin.editing().delete
        move = box.trait(MoveDisabledTrait.self) == true ? nil : origin.editing().move
    }
}
