import UIKit

/// Writes its life-cycle callbacks in a log that several controllers can share.
final class RecordingController: UIViewController {
    @MainActor final class Journal {
        private var entries: [String] = []

        func note(_ entry: String) { entries.append(entry) }

        /// What has happened since the last call.
        func take() -> [String] {
            defer { entries = [] }
            return entries
        }
    }

    var recordsLayout = false
    var style = UIStatusBarStyle.default
    var hidesStatusBar = false
    private let name: String
    private let journal: Journal

    init(_ name: String, _ journal: Journal) {
        self.name = name
        self.journal = journal
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override var preferredStatusBarStyle: UIStatusBarStyle { style }
    override var prefersStatusBarHidden: Bool { hidesStatusBar }

    override func viewDidLoad() {
        view.backgroundColor = .systemGroupedBackground
        let label = UILabel(frame: CGRect(x: 100, y: 150, width: 200, height: 30))
        label.text = name
        view.addSubview(label)
        noteLayout("load")
    }

    override func viewWillAppear(_ animated: Bool) { journal.note("\(name) willAppear") }
    override func viewDidAppear(_ animated: Bool) { journal.note("\(name) didAppear") }
    override func viewWillDisappear(_ animated: Bool) { journal.note("\(name) willDisappear") }
    override func viewDidDisappear(_ animated: Bool) { journal.note("\(name) didDisappear") }
    override func viewIsAppearing(_ animated: Bool) { noteLayout("isAppearing \(Int(view.safeAreaInsets.top))") }
    override func viewWillLayoutSubviews() { noteLayout("willLayout") }
    override func viewDidLayoutSubviews() { noteLayout("didLayout") }

    override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        journal.note("\(name) \(Int(view.bounds.width)) to \(Int(size.width))")
        coordinator.animate(alongsideTransition: nil) { [self] _ in
            journal.note("\(name) now \(Int(view.bounds.width))")
        }
        super.viewWillTransition(to: size, with: coordinator)
    }

    private func noteLayout(_ entry: String) {
        if recordsLayout { journal.note(entry) }
    }
}
