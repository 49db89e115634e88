import TipCore
import TipLedger

extension LedgerReader {
  /// The shifts of a table with a row for each shift, or for each day.
  mutating func readLog(_ table: Table) -> Batch {
    let source = ledger.sources.id(of: inputs.shortName(of: table))
    var log = LogReader(table, source: source)
    log.shifts.reserveCapacity(rowCount(of: table))
    forEachRow(of: table) { reader, row in log.add(&row, for: &reader) }
    log.tellLookalikesApart()
    let (repeats, suspect) = log.labelledRows?.judge() ?? ([], nil)
    leaveOut(repeats, of: &log.shifts)

    var batch = Batch(sources: [source])
    batch.sheet = table.sheet.title.map { (file: table.sheet.group, title: $0) }
    batch.columns = table.ownColumns
    batch.writtenHeaders = table.header.names
    batch.assumptions = table.header.plan.assumptions.filter { !isSettled($0, in: table) }
    let ifHourly = table.header.plan.assumptionsIfHourly
    if !ifHourly.isEmpty, table.header[.rate] != nil || knownRates.contains(where: { $0 > .zero }) {
      batch.assumptions += ifHourly
    }
    let ofDates = [log.shifts.slippedYear(asOf: worker.today), log.shifts.swappedDate]
    batch.assumptions += ([suspect] + ofDates + [unusedEmployers(in: table)]).compactMap { $0 }
    batch.assumptions += table.headings.compactMap { $0.assumption(about: log.shifts) }.prefix(1)
    if let struckOut = table.firstStruckOut(of: log.shifts) {
      batch.assumptions.append(Assumption(.struckOutRowsCount, beside: "\(struckOut.day)"))
    }
    if table.sheet.part?.isOfAMonth == false { batch.assumptions.append(Assumption(.tablesAreAdded)) }
    batch.shifts = table.header.layout.isGatheredByDay ? log.shifts.gatheredByDay : log.shifts
    return batch
  }

  /// The known employer whose name a tab has. Once the book has shifts with no employer, they are left that way.
  func employer(ofTab table: Table) -> String? {
    guard let title = table.sheet.title?.bareSpelling, table.header[.employer] == nil,
      table.namedMonth == nil,
      !ledger.shifts.contains(where: { $0.employer == .unnamed })
    else { return nil }
    return ledger.employers.named.compactMap(ledger.employers.name(of:)).first { $0.bareSpelling == title }
  }

  /// The hourly rates that come from elsewhere than the log.
  var knownRates: [Rate] {
    let ofJobs = ledger.employers.ids.map {
      Terms(ledger.employers[$0], defaults: worker.settings).rate(on: worker.today)
    }
    return (ofJobs + [options.fallbackRate, Profile(worker.settings).defaultRate]).compactMap { $0 }
  }

  /// A plan is made without the flags for numbers, and without the rows that it did not sample.
  private func isSettled(_ assumption: Assumption, in table: Table) -> Bool {
    guard assumption.kind == .pointIsDecimal else { return false }
    let column = table.header.names.firstIndex(of: assumption.column)
    return options.decimalMark ?? column.flatMap(table.decimalMark(in:)) != nil
  }
}

extension Table {
  /// The first shift with a line through its date or its income.
  fileprivate func firstStruckOut(of shifts: [Shift]) -> Shift? {
    guard !sheet.struckOutLines.isEmpty else { return nil }
    let firstColumn = sheet.part?.columns.lowerBound ?? 0
    let columns = header.plan.columns(ofAny: Field.ofIncome.union([.date]))
    let lines = Set(columns.flatMap { sheet.struckOutLines[firstColumn + $0] ?? [] })
    return shifts.first { lines.contains($0.origin.line) }
  }
}
