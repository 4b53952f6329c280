import Foundation

/// A meaning that rules look for, with its English and Japanese spellings. Text in other languages matches none.
struct Wording {
    static let yesOrNo: Wording = Wording(spellings: ["yes", "no", "はい", "いいえ", "イエス", "ノー"])
    static let cancel: Wording = Wording(spellings: ["cancel", "キャンセル", "キャンセルする", "取り消し", "取消", "やめる"])

    private let spellings: Set<String>

    /// Whether `text` says this and nothing more, whatever its case, width and surrounding punctuation.
    func matches(_ text: String) -> Bool {
        let trimmed = text.precomposedStringWithCompatibilityMapping.trimmingCharacters(in: .alphanumerics.inverted)
        return spellings.contains(trimmed.lowercased())
    }
}
