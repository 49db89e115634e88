import TipCore

/// The shifts of one file, or of two tables that were joined by their ids.
package struct Batch {
  /// The files that the shifts came from.
  package var sources: [SourceID]
  package var shifts: [Shift] = []
  /// The sheet of a log, if its file has others.
  package var sheet: (file: String, title: String)?
  /// What a worker's own log has columns for; nil for an export, which speaks for the whole shift.
  package var columns: Set<Field>?
  /// The header that each field was read from.
  package var headers: [Field: String] = [:]
  /// Every header of the file, read or not.
  package var allHeaders: [String] = []
  package var assumptions: [Assumption] = []
  /// The headers as they are written, which is how assumptions name them.
  package var writtenHeaders: [String] = []
  /// Whether bad rows were skipped, so that a shift with no row may still be in the file.
  package var lacksRows: Bool = false

  package init(sources: [SourceID]) { self.sources = sources }

  package var isFlatLog: Bool { columns != nil }

  /// A time clock has none, and so has no say over money.
  var hasMoneyColumns: Bool { columns?.isDisjoint(with: Field.ofTakings) != true }

  /// A file that is the truth speaks for all of a shift's money or for none of it, and likewise for its time.
  var columnsAsTruth: Set<Field>? {
    guard var columns else { return nil }
    for group in [Field.ofTakings, Field.ofTime] where !group.isDisjoint(with: columns) {
      columns.formUnion(group)
    }
    return columns
  }

  var namesNoEmployer: Bool {
    columns?.contains(.employer) != true && shifts.allSatisfy { $0.employer == .unnamed }
  }

  /// Two jobs may have a shift alike by chance, so most of the rows on both sides must agree.
  func namesEmployers(ofMost earlier: [Shift]) -> Bool {
    let unnamed = earlier.filter { $0.employer == .unnamed }
    guard !unnamed.isEmpty else { return false }
    let byDay = Dictionary(grouping: shifts, by: \.day)
    let named = unnamed.count { old in
      byDay[old.day]?.prefix(Matcher.mostCandidates).contains { $0.namesEmployer(of: old) } ?? false
    }
    return named * 2 > max(unnamed.count, shifts.count)
  }

  /// Files the rows under another source of the same name.
  mutating func move(from old: SourceID, to new: SourceID) {
    guard old != new else { return }
    sources = sources.map { $0 == old ? new : $0 }
    for index in shifts.indices {
      shifts[index].changeOrigins { $0.source == old ? Origin(source: new, line: $0.line) : $0 }
    }
  }

  /// Refuses a file in which one sheet may be a summary or a copy of another.
  package static func checkSheetsApart(_ batches: [Batch]) throws(BadData) {
    var seen: [String: [Day: [(title: String, shift: Shift)]]] = [:]
    let sheetCounts = Dictionary(batches.compactMap(\.sheet).map { ($0.file, 1) }, uniquingKeysWith: +)
    for batch in batches {
      guard let (file, title) = batch.sheet, sheetCounts[file] != 1 else { continue }
      let paid = batch.shifts.filter { $0.entry?.hasMoney == true }
      for shift in paid {
        let rival = seen[file]?[shift.day]?.first { _, other in
          (shift.start == nil || other.start == nil) && shift.employer.mayBe(other.employer)
        }
        guard let rival else { continue }
        throw BadData(Diagnostic(.sheetsShareDay(rival.title, title, shift.day), at: Place(file: file)))
      }
      for shift in paid { seen[file, default: [:]][shift.day, default: []].append((title, shift)) }
    }
  }
}
