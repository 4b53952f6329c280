extension Screen {
    var navigationBars: [(element: Element, facts: NavigationBarFacts)] {
        elements.compactMap { element in
            guard case .navigationBar(let facts) = element.facts else { return nil }
            return (element, facts)
        }
    }

    /// Action sheets have the same facts but their own guidelines, and are left out.
    var alerts: [(element: Element, facts: AlertFacts)] {
        elements.compactMap { element in
            guard element.role == .alert, case .alert(let facts) = element.facts else { return nil }
            return (element, facts)
        }
    }
}
