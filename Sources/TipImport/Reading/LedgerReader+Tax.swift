import TipCore

/// Expenses, 1099s, payments of tax and filers.
extension LedgerReader {
  mutating func readTaxRecords() {
    for table in tables(.expenses) { readExpenses(in: table) }
    read(.forms1099, into: \.forms1099) { reader, row in
      reader.knownEmployer(in: &row).flatMap { row.form1099(from: $0) }
    }
    read(.taxPayments, into: \.taxPayments) { _, row in
      row.taxPayment()
    }
    for table in tables(.filers) { readFilers(in: table) }
  }

  /// The files of one run add up, and together correct what the ledger held about the same subjects.
  private mutating func read<Record: Repeatable>(
    _ content: Layout.Content, into held: WritableKeyPath<Ledger, [Record]>,
    _ make: (LedgerReader, inout Row) -> Record?
  ) {
    var stated: [Record] = []
    for table in tables(content) {
      let rows = records(in: table, make)
      stated += rows.beyond(stated)
    }
    if options.correctsPaperwork {
      let subjects = Set(stated.map(\.subject))
      let kept = Set(stated)
      ledger[keyPath: held].removeAll { subjects.contains($0.subject) && !kept.contains($0) }
    }
    let new = stated.beyond(ledger[keyPath: held])
    ledger[keyPath: held] += new
  }

  mutating func records<Record>(in table: Table, _ make: (LedgerReader, inout Row) -> Record?)
    -> [Record]
  {
    var records: [Record] = []
    forEachRow(of: table) { reader, row in
      guard !row.isTotalOfRecords else { return }
      if let record = make(reader, &row), row.isSound { records.append(record) }
    }
    return records
  }

  private mutating func readFilers(in table: Table) {
    var seen: Set<Int> = []
    forEachRow(of: table) { reader, row in
      let household = row.household()
      guard let year = row.require(.year, { $0.year() }), row.isSound else { return }
      let known = reader.ledger.households[year]
      let mayCorrect = reader.options.correctsPaperwork && !seen.contains(year)
      seen.insert(year)
      guard mayCorrect || known?.contradicts(household) != true else {
        return row.reject(.filerTaken(year: year), at: .year)
      }
      reader.ledger.households[year] = household.completed(by: known)
    }
  }
}

extension Row {
  /// A sheet of expenses often ends with its sum, called so where a date or a category would be.
  fileprivate var isTotalOfRecords: Bool {
    (cell(.date) ?? cell(.employer) ?? cell(.category))?.saysTotal == true
  }

  fileprivate mutating func form1099(from employer: EmployerID) -> Form1099? {
    let year = require(.year) { $0.year() }
    let whole = require(.amount) { $0.amount(.amount) }
    let tips = amount(.tips)
    guard let year, let whole else { return nil }
    if let tips, whole >= .zero, tips > whole { reject(.tipsAboveAmount(tips, amount: whole), at: .tips) }
    return Form1099(employer: employer, year: year, amount: whole, tips: tips)
  }

  /// With no year, a payment in January is the last of the year before.
  fileprivate mutating func taxPayment() -> TaxPayment? {
    let day = require(.date) { $0.day(.date) }
    let statedYear = year()
    let amount = require(.amount) { $0.amount(.amount) }
    guard let day, let amount else { return nil }
    let year = statedYear ?? (day.month - 1).year
    if day.year < year { reject(.datesOutOfOrder(Period.year(year).first, day), at: .date) }
    return TaxPayment(day: day, year: year, amount: amount)
  }

  fileprivate mutating func household() -> Household {
    var household = Household()
    household.status = choice(.filingStatus)
    if let text = text(.children) {
      household.children = Household.children(typed: text) ?? unreadable(.children, expected: .count)
    }
    household.otherWages = amount(.otherWages)
    household.otherWithheld = amount(.otherWithheld)
    household.priorYearTax = amount(.priorYearTax)
    household.priorYearIncome = amount(.priorYearAGI)
    return household
  }
}

extension Household {
  /// A spreadsheet may write 2 as `2.00`.
  package static func children(typed text: String) -> Int? {
    guard let number = FixedPoint(text)?.trimmed(to: 0), number.places == 0 else { return nil }
    return possibleChildren.contains(number.digits) ? number.digits : nil
  }
}
