import TipCore

/// Finds, for each row of a file, the known shift that it stands for.
struct Matcher {
  struct Match {
    let rule: MergeRule
    /// An index into the file's candidates.
    let candidate: Int
  }

  /// No real day has this many shifts, and the bound keeps a file of one date from taking quadratic time.
  static var mostCandidates: Int { 100 }

  /// One for each row.
  private(set) var matches: [Match?]

  private let rows: [Shift]
  private let candidates: [KnownShift]
  private var isTaken: [Bool]

  init(_ batch: Batch, in file: FileInLedger, usualEmployer: EmployerID?) {
    rows = batch.shifts
    candidates = file.candidates
    matches = Array(repeating: nil, count: rows.count)
    isTaken = Array(repeating: false, count: candidates.count)

    let rules = MatchingRules(file: file, columns: batch.columns, usualEmployer: usualEmployer)
    apply(rules.sameID)
    apply(rules.sameRow)
    apply(rules.nothingNew)
    if file.namesEmployers { apply(rules.employerNamed) }
    if file.isSynced {
      apply(rules.sameDateAndTakings)
      apply(rules.movedTakings)
    }
    apply(rules.sameStart)
    apply(rules.sameEvent)
    apply(rules.movedEvent)
    if file.isSynced {
      for rule in rules.sameDateAndPart { apply(rule) }
    }
    apply(rules.sameTurn)
    if file.isSynced {
      for rule in rules.sameDate { apply(rule) }
      apply(rules.movedInPlace)
    }
    completePlans()
    apply(rules.likelyTwin)
  }

  /// The shifts that no row stands for, even in doubt.
  var unmatched: [KnownShift] { openCandidates.map { candidates[$0] } }

  private var openRows: [Int] { rows.indices.filter { matches[$0] == nil } }
  private var openCandidates: [Int] { candidates.indices.filter { !isTaken[$0] } }

  private mutating func match(_ row: Int, to candidate: Int, by rule: MergeRule) {
    matches[row] = Match(rule: rule, candidate: candidate)
    isTaken[candidate] = true
  }

  /// Gives each open row the first open shift that the rule accepts.
  private mutating func apply<Key>(_ rule: MatchingRule<Key>) {
    let rowsToMatch = openRows
    guard !rowsToMatch.isEmpty else { return }
    var queues = queues(by: rule.keys)
    guard !queues.isEmpty else { return }
    for row in rowsToMatch {
      for key in rule.keys(rows[row]) where matches[row] == nil {
        guard let queue = queues[key]?.drop(while: { isTaken[$0] }) else { continue }
        queues[key] = queue
        let found = queue.prefix(Self.mostCandidates).first {
          !isTaken[$0] && rule.fits(rows[row], candidates[$0])
        }
        if let found { match(row, to: found, by: rule.name) }
      }
    }
  }

  /// The open shifts by their keys: first as they were imported, then as they have been edited.
  private func queues<Key>(by keys: (Shift) -> [Key]) -> [Key: ArraySlice<Int>] {
    var queues: [Key: ArraySlice<Int>] = [:]
    let open = openCandidates
    for index in open {
      for key in keys(candidates[index].row) { queues[key, default: []].append(index) }
    }
    for index in open where !candidates[index].versions.isEmpty {
      for key in candidates[index].current.map(keys) ?? [] { queues[key, default: []].append(index) }
    }
    return queues
  }

  /// Joins entries and plans, those that overlap most first.
  private mutating func completePlans() {
    var byDay: [Day: [(candidate: Int, shift: Shift)]] = [:]
    for index in openCandidates {
      if let shift = candidates[index].current { byDay[shift.day, default: []].append((index, shift)) }
    }
    guard !byDay.isEmpty else { return }
    var pairs: [(row: Int, candidate: Int, shared: WorkTime)] = []
    for row in openRows {
      let nearby = (-1...1).flatMap { byDay[rows[row].day + $0]?.prefix(Self.mostCandidates) ?? [] }
      let partners = PlanCompletion.partners(of: rows[row], among: nearby.map(\.shift))
      pairs += partners.map { (row, nearby[$0.position].candidate, $0.shared) }
    }
    let untimedPairs = Dictionary(grouping: pairs.filter { $0.shared == .zero }, by: \.candidate)
    for pair in pairs.sorted(by: { $0.shared > $1.shared }) {
      guard matches[pair.row] == nil, !isTaken[pair.candidate] else { continue }
      // Of two plans that arrive after an entry with no times, neither is the only one.
      let isUntimedPlan = pair.shared == .zero && rows[pair.row].entry == nil
      if isUntimedPlan, untimedPairs[pair.candidate]?.count != 1 { continue }
      match(pair.row, to: pair.candidate, by: .completesPlan)
    }
  }
}
