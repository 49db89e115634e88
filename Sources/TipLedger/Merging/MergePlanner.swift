import TipCore

/// Works out the plan for one file: matches its rows, then decides about each row and each shift that has none.
struct MergePlanner {
  let batch: Batch
  let file: FileInLedger
  let policy: MergePolicy
  /// For names only; its shifts are among the file's candidates.
  let ledger: Ledger
  let usualEmployer: UsualEmployer

  /// A row, and the known shift that it stands for.
  typealias Pair = (row: Shift, rule: MergeRule, known: KnownShift)

  func plan() throws(MergeConflict) -> MergePlan {
    let matcher = Matcher(batch, in: file, usualEmployer: usualEmployer.id)
    var plan = MergePlan()
    var pairs: [Pair] = []
    for (row, match) in zip(batch.shifts, matcher.matches) {
      guard let match else {
        plan.newRows.append(row)
        continue
      }
      let known = file.candidates[match.candidate]
      if match.rule == .likelyTwin, let shift = known.current { plan.twins.append((row, shift)) }
      if match.rule == .likelyTwin, policy != .replace {
        plan.newRows.append(row)
      } else {
        pairs.append((row, match.rule, known))
      }
    }

    let ofLog = pairs.map(\.known).filter { file.isOwn($0) || file.isOfSameLog($0) }
    let employersOfLog = Set(ofLog.map(\.row.employer))
    if batch.namesNoEmployer, employersOfLog.count == 1, let employer = employersOfLog.first,
      employer != .unnamed
    {
      return try naming(employer).plan()
    }
    plan.giveNewRows(of: batch, to: usualEmployer, isLogUnnamed: employersOfLog.contains(.unnamed))

    let missing = MissingShifts(
      matcher.unmatched, from: batch, in: file, newRows: plan.newRows, lastShared: ofLog.map(\.row.day).max())
    try refuseDoubts(twins: plan.twins, pairs: pairs, missing: missing)
    plan.steps = pairs.map(update) + steps(for: missing)
    if policy == .append { plan.setAside = missing.deleted }
    return plan
  }

  /// The same file, with its rows under the employer whom its log was filed under.
  private func naming(_ employer: EmployerID) -> MergePlanner {
    var named = batch
    for index in named.shifts.indices { named.shifts[index].employer = employer }
    return MergePlanner(
      batch: named, file: file, policy: policy, ledger: ledger, usualEmployer: usualEmployer)
  }

  private func steps(for missing: MissingShifts) -> [MergePlan.Step] {
    var steps = missing.daysOff.map { withdraw($0, by: .dayOff) }
    if file.isSynced || policy == .replace {
      steps += missing.deleted.map { withdraw($0, by: .deletedRow) }
    }
    if policy == .replace { steps += missing.covered.map { withdraw($0, by: .replacedDates) } }
    let withdrawn = Set(steps.map(\.known.slot))
    steps += missing.dropped.filter { !withdrawn.contains($0.slot) }.map {
      MergePlan.Step(.missingRow, .kept, $0)
    }
    return steps.sorted { $0.known.slot < $1.known.slot }
  }

  private func refuseDoubts(twins: [(row: Shift, shift: Shift)], pairs: [Pair], missing: MissingShifts)
    throws(MergeConflict)
  {
    guard policy == .ask || policy == .sync else { return }
    let name = ledger.sources[batch.sources[0]]
    func summaries(_ shifts: [KnownShift]) -> [ShiftSummary] {
      shifts.sorted { $0.slot < $1.slot }.compactMap(\.current).map(ledger.summary)
    }
    var doubts: [MergeConflict.Doubt] = twins.map {
      .differs(row: ledger.summary(of: $0.row), known: ledger.summary(of: $0.shift))
    }
    if !file.isSynced { doubts += summaries(missing.deleted).map { .vanished($0, from: name) } }
    if policy == .ask {
      doubts += summaries(pairs.filter(losesMoney).map(\.known)).map { .losesColumn($0, in: name) }
    }
    guard !doubts.isEmpty else { return }
    let isBook = ledger.lastNumber != nil
    let syncMayHelp = !file.isPartOfExport && (!file.isSynced || doubts.count > twins.count)
    let syncing: MergeConflict.Syncing =
      policy == .sync ? .isInTheWay : isBook && syncMayHelp ? .mayHelp : .cannotHelp
    throw MergeConflict(doubts, alsoReplaced: summaries(missing.covered), syncing: syncing)
  }

  /// A column that was renamed takes its money along, and may bring it back under another name.
  private func losesMoney(_ pair: Pair) -> Bool {
    guard pair.rule != .sameRow, pair.known.row.hasEntry(from: file.earlierVersions) else { return false }
    return pair.row.keeping(pair.known.row, beyond: batch.columns).entry?.amounts != pair.row.entry?.amounts
  }
}

extension MergePlan {
  /// Rows that name no employer go where a typed shift would. An employer that is merely the only one does not
  /// take them from a log that names others, or that has always named none.
  mutating func giveNewRows(of batch: Batch, to usual: UsualEmployer, isLogUnnamed: Bool) {
    guard let employer = usual.id else { return }
    if case .only = usual, isLogUnnamed || !batch.namesNoEmployer { return }
    for index in newRows.indices where newRows[index].employer == .unnamed {
      newRows[index].employer = employer
      assumedEmployer = employer
    }
  }
}
