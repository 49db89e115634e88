import TipCore

/// Sheets of expenses, which are corrected by importing them again.
extension LedgerReader {
  /// A file takes the place of what it said before. Without `--sync` it does so only within its own dates, since it may
  /// be an export of recent weeks.
  mutating func readExpenses(in table: Table) {
    let file = inputs.shortName(of: table)
    let rows = records(in: table) { reader, row in
      reader.knownEmployer(in: &row).flatMap { row.expense(for: $0) }
    }
    if options.correctsPaperwork, let span = Days(spanning: rows.map(\.day)) {
      removeExpenses(goneFrom: rows, of: file, in: options.mergePolicy == .sync ? .always : span)
    }
    let new = rows.beyond(ledger.expenses.map(\.expense))
    expensesPerhapsCorrected += expenses(ofOtherFilesThan: file, like: new, in: rows)
    for expense in new { ledger.expenses.add(expense, from: file) }
  }

  /// A download with a new name may correct an earlier one, or add a second purchase. Only the worker can tell.
  private func expenses(ofOtherFilesThan file: String, like new: [Expense], in rows: [Expense])
    -> [KeptExpense]
  {
    let subjects = Set(new.map(\.subject))
    var unmatched = Tally(rows)
    return ledger.expenses.filter { kept in
      !unmatched.take(kept.expense) && kept.file != nil && kept.file != file
        && subjects.contains(kept.expense.subject)
    }
  }

  /// A file that has nothing in common with the earlier one of its name is another sheet, and removes nothing.
  private mutating func removeExpenses(goneFrom rows: [Expense], of file: String, in days: Days) {
    let subjects = Set(rows.map(\.subject))
    let earlier = ledger.expenses.filter { $0.file == file }
    guard earlier.contains(where: { subjects.contains($0.expense.subject) }) else { return }
    let employers = Set(rows.map(\.employer))
    var unmatched = Tally(rows)
    let gone = earlier.filter { kept in
      (options.employer == nil || employers.contains(kept.expense.employer)) && !unmatched.take(kept.expense)
    }
    let removed = Set(gone.filter { days.contains($0.expense.day) }.map(\.number))
    ledger.expenses.removeAll { removed.contains($0.number) }
    expensesBeyondFile += gone.count - removed.count
  }
}

extension Row {
  /// The `Type` or `Category` that says `Income`, in a list of both income and expenses.
  private var columnThatSaysIncome: Int? {
    let names = table.header.plan.names
    return names.indices.first { column in
      guard names[column].words == [.purpose], let kind = cell(in: column) else { return false }
      // As a category, `Tips` may be those that the worker gave.
      let income: [Set<Word>] =
        [[.earnings], [.revenue]] + (column == self.column(of: .category) ? [] : [[.tips]])
      return income.contains(ColumnName.of(kind.text).words)
    }
  }

  fileprivate mutating func expense(for employer: EmployerID) -> Expense? {
    if let column = columnThatSaysIncome {
      reject(.incomeAmongExpenses, in: column)
      return nil
    }
    let day = require(.date) { $0.day(.date) }
    let category: Expense.Category? = require(.category) { $0.choice(.category) }
    let amount = require(.amount) { $0.amount(.amount) }
    guard let day, let category, let amount else { return nil }
    return Expense(day: day, employer: employer, category: category, amount: amount, notes: text(.notes))
  }
}
