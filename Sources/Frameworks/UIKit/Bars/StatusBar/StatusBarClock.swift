import QuartzCore

/// What the status bar says the time is. Without a window it is always 9:41, so that screenshots never differ.
@MainActor enum StatusBarClock {
    private static let fixedTime: (hour: Int, minute: Int) = (9, 41)

    /// Nil if the time never changes.
    static var secondsUntilChange: TimeInterval? {
        System.host.isLive ? 60 - Date().timeIntervalSince1970.truncatingRemainder(dividingBy: 60) : nil
    }

    static func time(showsPeriod: Bool) -> String {
        var (hour, minute) = fixedTime
        if System.host.isLive {
            let now = Date()
            hour = Calendar.current.component(.hour, from: now)
            minute = Calendar.current.component(.minute, from: now)
        }
        let minutes = minute < 10 ? "0\(minute)" : "\(minute)"
        guard System.configuration.languageCode == "en" else { return "\(hour):\(minutes)" }
        let period = hour < 12 ? " AM" : " PM"
        return "\((hour + 11) % 12 + 1):\(minutes)\(showsPeriod ? period : "")"
    }

    static var date: String {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: System.configuration.locale)
        formatter.setLocalizedDateFormatFromTemplate("EEEMMMd")
        return formatter.string(from: Date()).replacingOccurrences(of: ",", with: "")
    }
}
