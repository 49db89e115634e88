/// The rule by which an import dealt with a row or a shift. `--dry-run` prints these names.
package enum MergeRule: String, CaseIterable, Sendable {
  // A row is a shift that is known.
  case sameID = "same-id"
  case sameRow = "same-row"
  case nothingNew = "nothing-new"
  case employerNamed = "employer-named"
  case sameStart = "same-start"
  case sameEvent = "same-event"
  case sameTurn = "same-turn"
  case completesPlan = "completes-plan"
  case likelyTwin = "likely-twin"

  // A row of a synced log is one that the log had before.
  case sameDate = "same-date"
  case movedRow = "moved-row"

  case newRow = "new-row"

  // A known shift has no row.
  case deletedRow = "deleted-row"
  case dayOff = "day-off"
  case replacedDates = "replaced-dates"
  case missingRow = "missing-row"
  case beyondFile = "beyond-file"
}

/// What merging some files did to one worker's shifts.
package struct MergeOutcome: Sendable {
  package enum Effect: String, CaseIterable, Sendable {
    case added, updated, unchanged, removed
    /// The file lacks the shift, and it stays.
    case kept
  }

  package struct Decision: Hashable, Sendable {
    package let rule: MergeRule
    package let effect: Effect

    package init(_ rule: MergeRule, _ effect: Effect) {
      self.rule = rule
      self.effect = effect
    }
  }

  /// A shift that the worker is told of.
  package struct Line: Sendable {
    package let decision: Decision
    package let shift: ShiftSummary
    /// What an updated shift was.
    package let before: ShiftSummary?

    package init(_ decision: Decision, shift: ShiftSummary, before: ShiftSummary?) {
      self.decision = decision
      self.shift = shift
      self.before = before
    }
  }

  package var counts: [Decision: Int] = [:]
  package var lines: [Line] = []
  /// The files whose logs are synced from now on.
  package var newlySyncedFiles: [String] = []
  /// The employer that new rows went to for want of one of their own.
  package var assumedEmployer: String?
  /// How many expenses a sheet no longer has, that stay because they lie outside its dates.
  package var expensesBeyondFile: Int = 0
  /// Expenses of another file, that a new row with the same date and category may correct.
  package var expensesPerhapsCorrected: [KeptExpense] = []

  package init() {}

  package func count(_ effect: Effect) -> Int {
    counts.filter { $0.key.effect == effect }.values.reduce(0, +)
  }

  /// Adds another worker's outcome to this one.
  package mutating func add(_ other: MergeOutcome) {
    counts.merge(other.counts, uniquingKeysWith: +)
    expensesBeyondFile += other.expensesBeyondFile
    expensesPerhapsCorrected += other.expensesPerhapsCorrected
    lines += other.lines
    newlySyncedFiles += other.newlySyncedFiles.filter { !newlySyncedFiles.contains($0) }
    assumedEmployer = assumedEmployer ?? other.assumedEmployer
  }
}
