extension AuditReport {
    var json: JSON {
        let screens: [JSON] = visits.map { visit, configuration in
            .object([
                "name": JSON(visit.name), "configuration": configuration.json, "steps": visit.steps.json,
                "explored": .bool(visit.shortfall == nil), "notReached": JSON(visit.shortfall),
            ])
        }
        return .object([
            "version": JSON(Self.formatVersion), "findings": .array(findings.map(\.json)),
            "review": .array(review.map(\.json)), "screens": .array(screens),
        ])
    }
}

extension Finding {
    fileprivate var json: JSON {
        .object([
            "rule": JSON(rule), "level": JSON(level.rawValue), "message": JSON(message), "advice": JSON(advice),
            "file": JSON(location?.file), "line": JSON(location?.line), "frame": JSON(frame),
            "configuration": configuration.json, "steps": steps.json,
        ])
    }
}

extension Configuration {
    var json: JSON {
        .object([
            "device": JSON(device.name), "orientation": JSON(orientation.rawValue),
            "appearance": JSON(appearance.rawValue), "textSize": JSON(textSize.rawValue), "boldText": .bool(boldText),
            "locale": JSON(locale),
        ])
    }
}

extension [Step] {
    var json: JSON { .array(map { JSON($0.description) }) }
}
