/// A word that the stepper and the pickers show or speak of their own accord.
enum ControlWord {
    case increment, decrement
    case previousMonth, nextMonth, time, today
    case colors, grid, sliders, red, green, blue, opacity

    /// The word in Japanese where that is the locale's language, and otherwise in English.
    var text: String {
        System.currentConfiguration.languageCode == "ja" ? translations.japanese : translations.english
    }

    private var translations: (english: String, japanese: String) {
        switch self {
        case .increment: ("Increment", "増やす")
        case .decrement: ("Decrement", "減らす")
        case .previousMonth: ("Previous Month", "前の月")
        case .nextMonth: ("Next Month", "次の月")
        case .time: ("Time", "時刻")
        case .today: ("Today", "今日")
        case .colors: ("Colors", "カラー")
        case .grid: ("Grid", "グリッド")
        case .sliders: ("Sliders", "スライダ")
        case .red: ("Red", "レッド")
        case .green: ("Green", "グリーン")
        case .blue: ("Blue", "ブルー")
        case .opacity: ("Opacity", "不透明度")
        }
    }
}
