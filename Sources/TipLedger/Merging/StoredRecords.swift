import TipCore

extension Ledger {
  /// How many records of each table, shifts aside, are new or changed since `old`.
  package func recordsStored(since old: Ledger) -> [StoredTable: Int] {
    var counts: [StoredTable: Int] = [:]
    for table in StoredTable.allCases {
      let count = count(of: table, storedSince: old)
      if count > 0 { counts[table] = count }
    }
    return counts
  }

  /// How many of the records that `old` had were corrected or removed, of the kinds that a file can take away.
  package func recordsDropped(since old: Ledger) -> [StoredTable: Int] {
    let counts: [StoredTable: Int] = [
      .expenses: old.expenses.map(\.expense).beyond(expenses.map(\.expense)).count,
      .forms1099: old.forms1099.beyond(forms1099).count,
      .taxPayments: old.taxPayments.beyond(taxPayments).count,
    ]
    return counts.filter { $0.value > 0 }
  }

  private func count(of table: StoredTable, storedSince old: Ledger) -> Int {
    func new<Record: Hashable>(_ records: (Ledger) -> [Record]) -> Int {
      Set(records(self)).subtracting(records(old)).count
    }
    switch table {
    case .employers: return employers.named.count { isStored($0, since: old) }
    case .rates: return employers.ids.map { id in new { $0.rateChanges(of: id) } }.reduce(0, +)
    case .settings: return new { ledger in ledger.settings.stated.map { [$0.rawValue, $1] } }
    case .subscription: return subscription == old.subscription ? 0 : 1
    case .payStubs: return new(\.payStubs)
    case .tipReports: return new(\.tipReports)
    case .w2s: return new(\.w2s)
    case .expenses: return new(\.expenses)
    case .forms1099: return new(\.forms1099)
    case .taxPayments: return new(\.taxPayments)
    case .filers: return households.count { $0.value != old.households[$0.key] }
    case .templates: return new { Array($0.templates.values) }
    case .confirmedDays: return confirmedDays.subtracting(old.confirmedDays).count
    case .alerts: return new { Array($0.alerts.values) }
    }
  }

  /// An employer that is only a name in a shift's row is part of that shift.
  private func isStored(_ id: EmployerID, since old: Ledger) -> Bool {
    var now = employers[id]
    let isKnown = id.index < old.employers.count
    var before = isKnown ? old.employers[id] : Employer(name: now.name)
    for change in now.rateChanges { now.removeChange(from: change.from) }
    for change in before.rateChanges { before.removeChange(from: change.from) }
    return now != before || !isKnown && !shifts.contains { $0.employer == id }
  }

  private func rateChanges(of id: EmployerID) -> [RateChange] {
    id.index < employers.count ? employers[id].rateChanges : []
  }
}
