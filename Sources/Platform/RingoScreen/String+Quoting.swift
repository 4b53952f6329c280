extension String {
    /// An app's text as a message quotes it: with its control characters spelled out, so that it stays text.
    package var inQuotes: String { JSON(self).text }
}
