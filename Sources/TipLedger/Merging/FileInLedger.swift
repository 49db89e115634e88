import TipCore

/// How a file stands to what a ledger has: which log it is, and which shifts its rows may stand for.
struct FileInLedger {
  /// A file that lacks more of its log's rows than this at one end is a part of the log, and not a correction.
  static var mostLostAtEnd: Int { 5 }

  /// From the file's first date to its last.
  let span: Days
  /// The logs that the file continues. From now on they are one.
  let logs: Set<LogID>
  /// The sources of those logs.
  let sameLog: Set<SourceID>
  /// Whether it is a sheet whose shifts came to the book in an export. That holds other logs too, so the two stay
  /// apart, and nothing is removed unasked.
  let isPartOfExport: Bool
  /// Whether the file is merged as the whole of its log.
  let isSynced: Bool
  /// The sources whose rows the file's rows correct: its whole log if that is synced, else the files of its name.
  let earlierVersions: Set<SourceID>
  /// Whether it is an earlier file of its name over again, now with the employers that were missing.
  let namesEmployers: Bool
  /// The dates from which the file may have lost rows of its log.
  private(set) var reach: Days
  private(set) var candidates: [KnownShift]
  /// How many shifts of its log lie beyond its reach.
  private(set) var shiftsBeyondReach: Int = 0

  init(_ batch: Batch, in span: Days, among known: KnownShifts, sources: Sources, policy: MergePolicy) {
    self.span = span
    let nearSlots = known.slots(near: batch, in: span)
    let otherReadings = nearSlots.isEmpty ? [] : sources.otherReadings(of: batch, policy: policy)
    let near = nearSlots.sorted().filter { !known.isForgotten($0) }.map { known[$0] }
      .filter { otherReadings.isEmpty || !$0.row.isPartly(from: otherReadings) }
    let nearSources = Set(near.flatMap(\.rows).flatMap(\.files))
    let sameName = nearSources.filter { sources.hasName(of: batch, $0) }

    namesEmployers = batch.namesEmployers(ofMost: near.map(\.row).filter { $0.isPartly(from: sameName) })

    let identity = LogIdentity(
      of: batch, in: span, near: near, sources: sources, sameName: sameName, namesEmployers: namesEmployers)
    var logs = identity.continuedLogs(isWholeLog: policy == .sync) { log in
      Set(sources.ids(in: [log]).flatMap(known.slots(from:))).count
    }
    if logs.isEmpty { logs = sources.logs(movedToAnotherYearBy: batch, among: known, policy: policy) }
    let dumps = sources.ids(in: logs).map { sources[source: $0] }.filter(\.isTableOfDump).map(\.log)
    isPartOfExport = batch.isFlatLog && !logs.isEmpty && logs.isSubset(of: dumps)
    if batch.isFlatLog, !isPartOfExport { logs.subtract(dumps) }
    self.logs = logs
    sameLog = Set(sources.ids(in: logs))
    let wasSynced = sameLog.contains { sources[source: $0].isSynced }
    isSynced = !isPartOfExport && (policy == .sync || policy == .ask && wasSynced)
    // A file that only has the name of a synced log is another log.
    let namesakes = sameName.filter {
      !sources[source: $0].isSynced || logs.contains(sources[source: $0].log)
    }
    earlierVersions = isSynced ? sameLog : namesakes

    reach = policy == .sync ? .always : span
    candidates = near
    if !logs.isEmpty { addRestOfLog(from: known, besides: nearSlots, for: batch, policy: policy) }
    for index in candidates.indices { candidates[index].compare(asIn: earlierVersions) }
    // Of two shifts that fit a row equally, its own log's comes first.
    if isSynced { candidates = candidates.filter(isOwn) + candidates.filter { !isOwn($0) } }
  }

  /// Whether an earlier version of the file had a row for the shift.
  func isOwn(_ known: KnownShift) -> Bool { known.row.isPartly(from: earlierVersions) }

  func isOfSameLog(_ known: KnownShift) -> Bool { known.row.isPartly(from: sameLog) }

  /// Widens the reach to each end at which few rows are lost, and adds the shifts that the file may have moved.
  private mutating func addRestOfLog(
    from known: KnownShifts, besides nearSlots: Set<Int>, for batch: Batch, policy: MergePolicy
  ) {
    var outside: [KnownShift] = []
    for slot in Set(sameLog.flatMap(known.slots(from:))).sorted() where !known.isForgotten(slot) {
      var shift = known[slot]
      shift.compare(asIn: sameLog)
      if isOfSameLog(shift), !span.contains(shift.row.day) { outside.append(shift) }
    }
    let lost = outside.filter { $0.current != nil }.map(\.row.day)
    if policy != .sync {
      let reachesBack = lost.count { $0 < span.lowerBound } <= Self.mostLostAtEnd
      let reachesOn = lost.count { $0 > span.upperBound } <= Self.mostLostAtEnd
      reach = (reachesBack ? Days.always : span).lowerBound...(reachesOn ? Days.always : span).upperBound
    }
    shiftsBeyondReach = lost.count { !reach.contains($0) }
    let takings = Set(batch.shifts.compactMap(\.takings))
    for shift in outside where !nearSlots.contains(shift.slot) {
      let mayHaveMoved = shift.row.takings.map(takings.contains) ?? false
      if reach.contains(shift.row.day) || mayHaveMoved { candidates.append(shift) }
    }
  }
}

extension Sources {
  func ids(in logs: Set<LogID>) -> [SourceID] {
    logs.isEmpty ? [] : ids.filter { logs.contains(self[source: $0].log) }
  }

  /// A synced sheet whose year was mistyped on every row has no date left in common with its earlier self.
  fileprivate func logs(movedToAnotherYearBy batch: Batch, among known: KnownShifts, policy: MergePolicy)
    -> Set<LogID>
  {
    let namesakes = ids(named: self[batch.sources[0]]).filter { id in
      let source = self[source: id]
      return !source.isSetAside && (policy == .sync || policy == .ask && source.isSynced)
        && !known.slots(from: id).isEmpty
    }
    guard !namesakes.isEmpty else { return [] }
    let byTakings = Dictionary(grouping: batch.shifts, by: \.takings)
    let moved = namesakes.filter { id in
      let rows = Set(known.slots(from: id)).filter { !known.isForgotten($0) }.map { known[$0].row }
      // Work that always pays the same proves nothing by doing so again.
      guard !rows.isEmpty, Set(rows.compactMap(\.takings)).count == rows.count else { return false }
      return rows.allSatisfy { old in
        byTakings[old.takings]?.contains { $0.differsOnlyInYear(from: old) } ?? false
      }
    }
    return Set(moved.map { self[source: $0].log })
  }

  /// Whether a source has the name of one of the batch's, in whatever folder.
  fileprivate func hasName(of batch: Batch, _ id: SourceID) -> Bool {
    func name(_ id: SourceID) -> Substring? { self[id].split(separator: "/").last }
    return self[id] != Source.standardInput && batch.sources.contains { name($0) == name(id) }
  }

  /// The sources that are the same file read through other columns, as when one row holds two shifts.
  /// `--append` makes them, and from then on each reading is a log of its own.
  func otherReadings(of batch: Batch, policy: MergePolicy) -> Set<SourceID> {
    let sameFile = ids(named: self[batch.sources[0]])
    let others = sameFile.filter { id in
      self[source: id].headers.contains { field, header in
        batch.headers[field].map { $0 != header } == true && batch.allHeaders.contains(header)
      }
    }
    let isKnownReading = sameFile.contains { self[source: $0].headers == batch.headers }
    return policy == .append || isKnownReading ? Set(others) : []
  }
}
