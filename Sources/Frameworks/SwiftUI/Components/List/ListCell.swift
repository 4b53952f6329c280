/// A table's cell that shows a row's box.
final class ListCell: UITableViewCell {
    private let host: HostView = HostView()
    private let backgroundHost: HostView = HostView()
    private var row: ListModel.Row?
    private lazy var standardBackground: UIColor? = backgroundColor

    /// The buttons that a tap on the row presses.
    var buttons: [ButtonBox] { host.box?.descendants(ofType: ButtonBox.self).filter { $0.handling == .row } ?? [] }

    func show(_ newRow: ListModel.Row?) {
        release()
        row = newRow
        if host.superview == nil {
            host.alignment = .leading
            host.limitsHeight = false
            contentView.addSubview(host)
        }
        host.onSizeChange = nil
        host.box = newRow?.makeBox()
        guard newRow != nil else { return }
        configure()
        host.onSizeChange = { [weak self] in
            UpdateQueue.afterUpdate {
                self?.configure()
                self?.invalidateIntrinsicContentSize()
            }
        }
    }

    func update(to newRow: ListModel.Row) {
        guard newRow.makeBox() !== host.box else { return }
        show(newRow)
        invalidateIntrinsicContentSize()
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let insets = insets
        let width = max(0, contentWidth(forWidth: size.width) - insets.horizontal)
        let height = host.box?.size(for: ProposedViewSize(width: width, height: nil)).height ?? 0
        return CGSize(width: size.width, height: max(height + insets.vertical, minimumHeight))
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let box = host.box else { return }
        host.frame = contentView.bounds.inset(by: insets.physical(isRightToLeft: box.isRightToLeft))
        host.layoutIfNeeded()
        // The separator starts where the row's first text does.
        guard let text = box.descendants(ofType: TextBox.self).first?.view else { return }
        let frame = convert(text.bounds, from: text)
        separatorInset = UIEdgeInsets(
            top: 0, left: box.isRightToLeft ? bounds.width - frame.maxX : frame.minX, bottom: 0, right: 0)
    }

    private var insets: EdgeInsets { host.box?.trait(RowInsetsTrait.self) ?? EdgeInsets(contentInsets) }

    private func configure() {
        let accessory: AccessoryType = buttons.contains(where: \.action.isLink) ? .disclosureIndicator : .none
        if accessoryType != accessory { accessoryType = accessory }
        let standardBackground = standardBackground
        backgroundHost.box = host.box?.trait(RowBackgroundTrait.self)
        backgroundView = backgroundHost.box == nil ? nil : backgroundHost
        backgroundColor = backgroundHost.box == nil ? standardBackground : .clear
    }

    /// A reload hands the row straight to another cell, so only after layout is it known to be off screen.
    private func release() {
        guard let source = row?.source, let element = row?.identity.element, let box = host.box else { return }
        UpdateQueue.afterLayout {
            if box.host == nil, !box.isRetired { source.releaseRow(element) }
        }
    }
}

/// A table's header or footer that shows a box.
final class ListSectionView: UITableViewHeaderFooterView {
    private let host: HostView = HostView()

    func show(_ box: Box) {
        host.alignment = .leading
        host.limitsHeight = false
        host.box = box
        host.onSizeChange = { [weak self] in UpdateQueue.afterUpdate { self?.invalidateIntrinsicContentSize() } }
        contentView.addSubview(host)
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let insets = EdgeInsets(textStyle.insets)
        let proposal = ProposedViewSize(
            width: max(0, contentWidth(forWidth: size.width) - insets.horizontal), height: nil)
        return CGSize(width: size.width, height: (host.box?.size(for: proposal).height ?? 0) + insets.vertical)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        host.frame = contentView.bounds.inset(
            by: EdgeInsets(textStyle.insets).physical(isRightToLeft: host.box?.isRightToLeft ?? false))
    }
}
