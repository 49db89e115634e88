import TipCore

/// Finds which known logs a file continues. A log is known by its rows, under any name.
struct LogIdentity {
  /// How a file compares with one log, in the file's dates.
  private struct Evidence {
    var hasSameName: Bool = false
    /// The log's rows in the file's dates, and the days that they span.
    var logRows: Int = 0
    var logDays: Days?
    /// The file's rows that the log has too.
    var sharedRows: Set<Int> = []
    /// The shifts of a log of the same name that have a row on their date, whatever it says.
    var metSlots: Set<Int> = []
  }

  /// Two logs that have a row in common by chance differ in more rows than this, and than they share.
  private static var mostCorrectionsOfFewRows: Int { 2 }

  private let rows: [Shift]
  private var evidence: [LogID: Evidence] = [:]

  init(
    of batch: Batch, in span: Days, near: [KnownShift], sources: Sources, sameName: Set<SourceID>,
    namesEmployers: Bool
  ) {
    rows = batch.shifts
    guard !near.isEmpty else { return }
    let byDay = Dictionary(grouping: rows.indices) { batch.shifts[$0].day }
    var byUUID: [String: Int] = [:]
    for index in rows.indices {
      if let uuid = rows[index].uuid { byUUID[uuid] = index }
    }
    // An export of the book holds the rows of all the worker's logs, and is a version of none.
    let isDump = !batch.isFlatLog && sources[source: batch.sources[0]].isTableOfDump
    func mayContinue(_ source: Source) -> Bool { !source.isSetAside && !(isDump && source.isFlatLog) }
    for known in near {
      for old in known.rows {
        let sameID = old.uuid.flatMap { byUUID[$0] }
        let sameDay = (byDay[old.day] ?? []).prefix(Matcher.mostCandidates).filter { index in
          [old.employer, .unnamed].contains(rows[index].employer)
            || namesEmployers && rows[index].namesEmployer(of: old)
        }
        for source in old.files where mayContinue(sources[source: source]) {
          let hasSameName = sameName.contains(source)
          let shared = sameDay.filter {
            batch.shifts[$0].repeats(old, from: source, underSameName: hasSameName)
          }
          var found = evidence.removeValue(forKey: sources[source: source].log) ?? Evidence()
          found.hasSameName = found.hasSameName || hasSameName
          if let row = sameID ?? shared.first(where: { !found.sharedRows.contains($0) }) {
            found.sharedRows.insert(row)
          }
          if hasSameName, !sameDay.isEmpty { found.metSlots.insert(known.slot) }
          if span.contains(old.day), source == old.origin.source {
            found.logRows += 1
            found.logDays = Days(
              spanning: [old.day, found.logDays?.lowerBound, found.logDays?.upperBound].compactMap { $0 })
          }
          evidence[sources[source: source].log] = found
        }
      }
    }
  }

  /// - Parameters:
  ///   - isWholeLog: Whether the worker has said so, which makes one shared row enough.
  ///   - size: How many shifts a log has in all.
  func continuedLogs(isWholeLog: Bool, size: (LogID) -> Int) -> Set<LogID> {
    guard !evidence.isEmpty else { return [] }
    var logs = Set(evidence.filter { continues($0.value, size: size, of: $0.key) }.keys)
    let sharing = evidence.filter { !$0.value.sharedRows.isEmpty }
    let closest = sharing.max {
      ($0.value.sharedRows.count, $0.key.value) < ($1.value.sharedRows.count, $1.key.value)
    }
    if isWholeLog, let closest { logs.insert(closest.key) }
    return logs
  }

  private func continues(_ found: Evidence, size: (LogID) -> Int, of log: LogID) -> Bool {
    let shared = found.sharedRows.count
    // Every row may have been corrected, as when the tips were read from the wrong column.
    if shared == 0 { return !found.metSlots.isEmpty && found.metSlots.count * 2 > size(log) }
    if found.hasSameName { return true }
    let fileRows = rows.count { found.logDays?.contains($0.day) ?? false }
    let differing = min(found.logRows, fileRows) - shared
    return differing <= max(shared, Self.mostCorrectionsOfFewRows)
  }
}

extension Shift {
  /// Whether this row is one that `source` had on the same date. A time clock's row never repeats one with tips.
  fileprivate func repeats(_ old: Shift, from source: SourceID, underSameName: Bool) -> Bool {
    guard let entry else { return old.plan?.origin.source == source && plan?.timing == old.plan?.timing }
    guard let earlier = old.entry, earlier.origin.source == source else { return false }
    if underSameName, hasSameTips(as: old) { return true }
    return entry.timing == earlier.timing && entry.tips?.nonZero == earlier.tips?.nonZero
  }
}

extension Source {
  /// Only a flat log's headers are kept.
  fileprivate var isFlatLog: Bool { !headers.isEmpty }

  /// Whether it is one of the two tables of shifts that a database or an export has.
  var isTableOfDump: Bool {
    !isFlatLog && ["expected_shifts", "shift_entries"].contains { name.firstRange(of: $0) != nil }
  }
}
