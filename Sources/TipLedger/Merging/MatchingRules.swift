import TipCore

/// One way of telling that a row stands for a known shift: they have a key in common, and they fit.
struct MatchingRule<Key: Hashable> {
  let name: MergeRule
  let keys: (Shift) -> [Key]
  let fits: (_ row: Shift, _ known: KnownShift) -> Bool
}

/// The rules, as they hold for one file. `Matcher` tries them from the surest to the weakest.
struct MatchingRules {
  let file: FileInLedger
  let columns: Set<Field>?
  let usualEmployer: EmployerID?

  var sameID: MatchingRule<String> {
    MatchingRule(name: .sameID, keys: { [$0.uuid].compactMap { $0 } }, fits: { _, _ in true })
  }

  var sameRow: MatchingRule<Shift> {
    MatchingRule(name: .sameRow, keys: { [$0.content] }, fits: { _, _ in true })
  }

  /// The row has fewer columns, and agrees in all that it has.
  var nothingNew: MatchingRule<Day> {
    MatchingRule(name: .nothingNew, keys: \.dates) { row, known in
      guard hasEmployer(row, of: known) else { return false }
      let revised = known.row.revised(by: row, from: file.earlierVersions)
      return revised.keeping(known.row, beyond: columns).content == known.row.content
    }
  }

  /// The log was first read without its employers.
  var employerNamed: MatchingRule<Day> {
    onSameDate(.employerNamed) { row, known in
      file.isOwn(known) && row.namesEmployer(of: known.row)
    }
  }

  var sameStart: MatchingRule<LocalTime> { MatchingRule(name: .sameStart, keys: \.starts, fits: hasEmployer) }

  /// A calendar names no employer, so its event may be a shift that came with a plan of its own.
  var sameEvent: MatchingRule<LocalTime> {
    MatchingRule(name: .sameEvent, keys: \.starts) { row, known in
      let oneIsEvent = [row, known.row].contains { $0.status == .planned && $0.employer == .unnamed }
      return oneIsEvent && row.plan != nil && known.row.plan != nil && !file.isOwn(known)
    }
  }

  /// An event that has moved is still the plan of the shift that was worked for it.
  var movedEvent: MatchingRule<Day> {
    onSameDate(.sameEvent) { row, known in
      row.entry == nil && known.row.hasPlan(from: file.earlierVersions) && known.current?.entry != nil
        && row.sharedTime(with: known.row) > .zero && hasEmployer(row, of: known)
    }
  }

  /// With no start to go by, the second row of a date is the second that the file had for that date before.
  var sameTurn: MatchingRule<Day> {
    onSameDate(.sameTurn) { row, known in
      let old = known.row
      let ownTiming = old.hasEntry(from: file.earlierVersions) ? old.entry?.timing : old.plan?.timing
      return row.start == nil && file.isOwn(known) && ownTiming?.start == nil && hasEmployer(row, of: known)
    }
  }

  /// Another source has a shift on the row's date that may be the same one, logged in another way.
  var likelyTwin: MatchingRule<Day> {
    onSameDate(.likelyTwin) { row, known in
      guard let shift = known.current, let new = row.entry, let old = shift.entry else { return false }
      guard row.employer.mayBe(shift.employer), !shift.hasEntry(from: file.earlierVersions) else {
        return false
      }
      if row.hasSameTips(as: shift), shift.start == nil || shift.start == row.start { return true }
      let isOneJob = [shift.employer, .unnamed].contains(row.employer) || !new.hasMoney || !old.hasMoney
      guard let start = row.start, let knownStart = shift.start else { return isOneJob }
      // A time clock has the minutes that a worker rounds when typing.
      return (start - knownStart).magnitude <= .minutes(15) && (isOneJob || shift.hasTypedEntry)
    }
  }

  private func onSameDate(_ name: MergeRule, fits: @escaping (Shift, KnownShift) -> Bool) -> MatchingRule<Day>
  {
    MatchingRule(name: name, keys: { [$0.day] }, fits: fits)
  }

  /// A row that names no employer is at the one that its log's rows went to, or at the usual one.
  private func hasEmployer(_ row: Shift, of known: KnownShift) -> Bool {
    guard row.employer == .unnamed else { return row.employer == known.row.employer }
    return [.unnamed, usualEmployer].contains(known.row.employer) || file.isOwn(known)
      || file.isOfSameLog(known)
  }
}

/// A synced file is the whole of its log, so a row that is left over may correct any shift that is.
extension MatchingRules {
  /// Only the employer or the lesser fields were corrected.
  var sameDateAndTakings: MatchingRule<Day> {
    correction { row, old in row.takings != nil && row.takings == old.takings }
  }

  var movedTakings: MatchingRule<Shift.Takings> {
    MatchingRule(name: .movedRow, keys: { [$0.takings].compactMap { $0 } }, fits: { isInLog($1) })
  }

  /// Of several shifts on one date, a corrected row is the one that it has most in common with.
  var sameDateAndPart: [MatchingRule<Day>] {
    [
      correction { row, old in row.employer.mayBe(old.employer) && row.hasSameTips(as: old) },
      correction { row, old in row.employer.mayBe(old.employer) && row.timing == old.timing },
    ]
  }

  var sameDate: [MatchingRule<Day>] {
    [
      correction { row, old in row.employer.mayBe(old.employer) },
      correction { row, old in row.hasSameTips(as: old) || row.timing == old.timing },
    ]
  }

  /// The date was corrected along with another field, or on a row with no tips to know it by.
  var movedInPlace: MatchingRule<Int> {
    MatchingRule(name: .movedRow, keys: \.lines) { row, known in
      guard isInLog(known) else { return false }
      if row.hasSameTips(as: known.row) { return true }
      // A plan that has been worked stays on the date of its entry.
      let isWorkedPlan = row.entry == nil && known.current?.entry != nil
      return row.takings == nil && known.row.takings == nil && row.timing == known.row.timing && !isWorkedPlan
    }
  }

  private func correction(where fits: @escaping (_ row: Shift, _ old: Shift) -> Bool) -> MatchingRule<Day> {
    onSameDate(.sameDate) { row, known in isInLog(known) && fits(row, known.row) }
  }

  private func isInLog(_ known: KnownShift) -> Bool {
    file.isOwn(known) && file.reach.contains(known.row.day) && !known.isInThisRun
  }
}

extension Shift {
  fileprivate var lines: [Int] { [origin.line] }
}
