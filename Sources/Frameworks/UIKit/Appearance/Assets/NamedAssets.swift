extension UIImage {
    public convenience init?(named name: String) {
        self.init(named: name, in: nil, compatibleWith: nil)
    }

    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        guard let image = UIImage(named: name, in: bundle, compatibleWith: nil) else { return nil }
        self.init(content: (configuration.map(image.withConfiguration) ?? image).content)
    }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard !name.isEmpty else { return nil }
        let scale = (traitCollection ?? .current).pixelScale
        guard var content = AssetCatalog.of(bundle ?? .main).image(named: name, scale: scale) else {
            MissingResource.report("The app has no image named \"\(name)\".")
            return nil
        }
        content.traits = traitCollection
        self.init(content: content)
    }
}

extension UIColor {
    public convenience init?(named name: String) {
        self.init(named: name, in: nil, compatibleWith: nil)
    }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let color = AssetCatalog.of(bundle ?? .main).color(named: name) else {
            MissingResource.report("The app has no colour named \"\(name)\".")
            return nil
        }
        self.init(copying: traitCollection.map(color.resolvedColor) ?? color)
    }
}
