import RingoRuntime
import Testing

@MainActor
struct CurrentLocaleTests {
    @Test(arguments: [("en_US", "January 9, 2024", "1,234.5", 1), ("de_DE", "9. Januar 2024", "1.234,5", 2)])
    func formattersFollowTheConfiguration(locale: String, date: String, number: String, firstWeekday: Int) {
        MainLoop.reset()
        System.configuration = Configuration(locale: locale)
        defer { System.configuration = Configuration() }
        let formatter = DateFormatter()
        formatter.dateStyle = .long
        formatter.timeZone = .gmt
        #expect(Locale.current.identifier == locale)
        #expect(formatter.string(from: Date()) == date)
        #expect(1234.5.formatted() == number)
        #expect(Calendar.current.firstWeekday == firstWeekday)
    }
}
