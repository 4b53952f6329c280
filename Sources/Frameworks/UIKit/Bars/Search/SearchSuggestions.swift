import QuartzCore

/// Something that the user might be searching for.
@preconcurrency @MainActor
public protocol UISearchSuggestion: AnyObject {
    var localizedSuggestion: String? { get }
    var localizedDescription: String? { get }
    var iconImage: UIImage? { get }
    var representedObject: Any? { get set }
}

extension UISearchSuggestion {
    public var localizedDescription: String? { nil }
    public var iconImage: UIImage? { nil }
}

@preconcurrency @MainActor
open class UISearchSuggestionItem: NSObject, UISearchSuggestion {
    public let localizedSuggestion: String?
    /// What assistive technology says in place of the suggestion.
    public let localizedDescription: String?
    public let iconImage: UIImage?
    open var representedObject: Any?

    public init(localizedSuggestion suggestion: String, localizedDescription: String? = nil, iconImage: UIImage? = nil)
    {
        localizedSuggestion = suggestion
        self.localizedDescription = localizedDescription
        self.iconImage = iconImage
    }
}

/// The list of suggestions under a search bar.
final class SearchSuggestionList: UITableViewController {
    private static let reuseIdentifier: String = "suggestion"

    var suggestions: [any UISearchSuggestion] = [] { didSet { tableView.reloadData() } }
    var onSelect: (any UISearchSuggestion) -> Void = { _ in }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { suggestions.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell =
            tableView.dequeueReusableCell(withIdentifier: Self.reuseIdentifier)
            ?? UITableViewCell(style: .default, reuseIdentifier: Self.reuseIdentifier)
        let suggestion = suggestions[indexPath.row]
        cell.textLabel?.text = suggestion.localizedSuggestion
        cell.imageView?.image = suggestion.iconImage
        cell.accessibilityLabel = suggestion.localizedDescription
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        onSelect(suggestions[indexPath.row])
    }
}
