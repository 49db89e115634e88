import TipCore

/// The signs by which a row is known again.
extension Shift {
  /// The money and times of an entry, which stay the same when its date or employer is corrected.
  struct Takings: Hashable {
    let timing: Timing
    let tips: Money
    let sales: Money
  }

  /// Nil without tips, since many shifts have the same times.
  var takings: Takings? {
    guard let entry, let tips = entry.tips?.nonZero else { return nil }
    return Takings(timing: entry.timing, tips: tips, sales: entry.sales)
  }

  var uuid: String? {
    guard let key = $details?.key, key.isUUID else { return nil }
    return key.lowercased()
  }

  var starts: [LocalTime] {
    [entry?.timing.start, plan?.timing.start].compactMap { $0 }.map { LocalTime(day, $0) }
  }

  /// The shift's date, and its plan's where that is another.
  var dates: [Day] { [day] + starts.map(\.day).filter { $0 != day } }

  /// A date that was written down ahead, with nothing beside it.
  var isBareDate: Bool { status == .planned && timing == Timing() && notes == nil }

  var hasTypedEntry: Bool { entry?.origin == .typed }

  func hasSameTips(as other: Shift) -> Bool {
    guard let tips = entry?.tips?.nonZero else { return false }
    return tips == other.entry?.tips
  }

  /// Whether this has the times and the money of `old`, and names the employer that `old` lacks.
  func namesEmployer(of old: Shift) -> Bool {
    guard old.employer == .unnamed, employer != .unnamed, let entry, entry.hasMoney else { return false }
    return entry.timing == old.entry?.timing && entry.amounts == old.entry?.amounts
  }

  /// Whether this has the money, the month and the day of `old`, but not its year.
  func differsOnlyInYear(from old: Shift) -> Bool {
    day.year != old.day.year && day.month.number == old.day.month.number
      && day.dayOfMonth == old.day.dayOfMonth
      && entry?.amounts == old.entry?.amounts
  }

  func hasEntry(from sources: Set<SourceID>) -> Bool {
    entry.map { sources.contains($0.origin.source) } ?? false
  }

  func hasPlan(from sources: Set<SourceID>) -> Bool {
    plan.map { sources.contains($0.origin.source) } ?? false
  }

  func isPartly(from sources: Set<SourceID>) -> Bool { hasEntry(from: sources) || hasPlan(from: sources) }

  mutating func changeOrigins(_ change: (Origin) -> Origin) {
    if let origin = entry?.origin { entry?.origin = change(origin) }
    if let origin = plan?.origin { plan?.origin = change(origin) }
  }
}
