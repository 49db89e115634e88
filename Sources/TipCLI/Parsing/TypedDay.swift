import TipAnalysis
import TipCore
import TipImport
import TipLanguage
import TipPipeline

/// A day as it was typed: `today`, `yesterday`, `tomorrow`, a weekday or a date. Which day it is depends on the worker.
struct TypedDay {
  private static let daysFromToday: [String: Int] = [
    "yesterday": -1, "last night": -1, "hier": -1, "ayer": -1,
    "today": 0, "tonight": 0, "aujourd'hui": 0, "aujourd’hui": 0, "hoy": 0,
    "tomorrow": 1, "demain": 1, "mañana": 1,
  ]

  /// The year around that day ends in 45 days, which leaves room for a coming payday or due date.
  private static var daysToMiddleOfPast: Int { 137 }

  let text: String

  init(_ text: String) { self.text = text }

  /// A weekday is the next one if `looksAhead`, and otherwise the last. A date with no year is the nearest.
  func day(in log: Worklog, looksAhead: Bool = false) throws -> Day {
    try dayByName(today: log.today, looksAhead: looksAhead)
      ?? date(near: log.today, order: log.ledger.settings[.dateOrder])
  }

  /// For what has happened. In January `Apr 15` is last year's, though this year's is nearer.
  func pastDay(in log: Worklog, order: DateOrder? = nil) throws -> Day {
    try dayByName(today: log.today)
      ?? date(near: log.today - Self.daysToMiddleOfPast, order: order ?? log.ledger.settings[.dateOrder])
  }

  func day(ofShiftThatIsWorked isWorked: Bool, in log: Worklog, looksAhead: Bool = false) throws -> Day {
    try isWorked ? pastDay(in: log) : day(in: log, looksAhead: looksAhead)
  }

  func dayByName(today: Day, looksAhead: Bool = false) -> Day? {
    let word = text.lowercased()
    if let days = Self.daysFromToday[word] { return today + days }
    let saysLast = word.hasPrefix("last ")
    guard let weekday = Weekday(word: saysLast ? String(word.dropFirst(5)) : word) else { return nil }
    let ahead = (weekday.number - today.weekday.number).modulo(7)
    return today + (!saysLast && (looksAhead || ahead == 0) ? ahead : ahead - 7)
  }

  private func date(near middle: Day, order: DateOrder?) throws -> Day {
    guard let day = Day(typed: text, order: order, near: middle) else {
      let readings = DateOrder.allCases.compactMap { Day(typed: text, order: $0, near: middle) }
      guard readings.count == 2 else { throw Failure.unreadable(Field.date.name, text, expected: .date) }
      throw Failure(.usage, .couldBeEitherDay(text, readings), hint: .spellTheDay(readings[0]))
    }
    return day
  }
}
