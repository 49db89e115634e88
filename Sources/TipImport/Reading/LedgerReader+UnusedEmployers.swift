import TipCore

extension LedgerReader {
  /// A column such as `Bar`, whose header does not say that it holds the employers, though its values do.
  func unusedEmployers(in table: Table) -> Assumption? {
    let header = table.header
    guard !table.unusedColumns.isEmpty, header[.employer] == nil, usualEmployer.isEmpty,
      ledger.employers.named.count > 1
    else { return nil }
    let sample = rows(of: table).own.prefix(20).map(table.cells(in:))
    let column = header.names.indices.first { column in
      guard !header.isUsed(column), !header.plan.isChosen(column) else { return false }
      let named = sample.compactMap { $0[safe: column] }.filter { !$0.isBlank }
        .compactMap { ledger.employers.find(meantBy: $0.text) }
      // A station called `Bar` may be the start of one employer's name.
      return named.count * 2 > sample.count && Set(named).count > 1
    }
    return column.map { Assumption(.employersAreUnused, of: header.name(of: $0)) }
  }
}
