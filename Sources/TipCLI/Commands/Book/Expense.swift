import TipAnalysis
import TipCore
import TipLanguage
import TipLedger
import TipPipeline
import TipReports

extension AnyOperand {
  fileprivate static let spentOn: Operand<TypedDay> = .one("DATE", .day)
  fileprivate static let category: Operand<Expense.Category> = .one("CATEGORY", .plain)
  fileprivate static let spent: Operand<Money> = .one("AMOUNT", .notNegative)
  fileprivate static let expenseIDs: Operand<[String]> = .oneOrMore("ID", .text)
}

extension Command {
  static let expenseAdd: Command = Command(
    name: "expense add", operands: [.spentOn, .category, .spent],
    summary: .expenseAddSummary(Expense.Category.names),
    options: [AnyOption.shiftEmployer.explained(as: .expenseEmployerHelp), .notes, .user],
    examples: [
      "tipbook expense add today parking 12.50", "tipbook expense add 2026-11-03 phone 40 --employer Dash",
    ]
  ) { invocation in
    let arguments = invocation.arguments
    let category = try arguments.operand(.category)
    let amount = try arguments.operand(.spent)
    return try invocation.change { draft in
      let employer = try invocation.knownEmployer(in: draft.ledger) ?? draft.ledger.usualEmployer()
      let expense = Expense(
        day: try arguments.operand(.spentOn).pastDay(in: draft.before), employer: employer,
        category: category,
        amount: amount, notes: arguments.text(.notes).flatMap { $0.isEmpty ? nil : $0 })
      draft.ledger.expenses.add(expense)
      return draft.ledger.expenses.suffix(1).map {
        .expenseAdded($0, at: draft.ledger.employers.name(of: employer))
      }
    }
  }

  static let expenseList: Command = Command(
    name: "expense list", summary: .expenseListSummary,
    options: [.period, AnyOption.shiftEmployer.explained(as: .expenseEmployerHelp)] + AnyOption.listing,
    examples: ["tipbook expense list", "tipbook expense list --period 2026"]
  ) { invocation in
    try invocation.show { log in
      let days = try invocation.arguments.value(.period).map { try log.period(for: $0).days }
      let shown = try invocation.knownEmployer(in: log.ledger).map(log.showing(only:)) ?? log
      return Listing.expenses(of: shown, in: days ?? .always)
    }
  }

  static let expenseRemove: Command = Command(
    name: "expense remove", operands: [.expenseIDs], summary: .expenseRemoveSummary, options: [.user],
    examples: ["tipbook expense remove 3"]
  ) { invocation in
    try invocation.change { draft in
      try invocation.arguments.operand(.expenseIDs).map { id in
        let number = Int(id.drop { $0 == "#" })
        guard let index = draft.ledger.expenses.firstIndex(where: { $0.number == number }) else {
          throw Failure(.usage, .noSuchExpense(id), hint: .tryExample("tipbook expense list"))
        }
        let removed = draft.ledger.expenses.remove(at: index)
        return .expenseRemoved(removed, at: draft.ledger.employers.name(of: removed.expense.employer))
      }
    }
  }
}

extension Invocation {
  /// The employer that `--employer` names. An expense adds none, so a slip in the name is caught.
  fileprivate func knownEmployer(in ledger: Ledger) throws -> EmployerID? {
    guard let name = arguments.text(.shiftEmployer) else { return nil }
    guard let known = ledger.employers.find(meantBy: name) else {
      throw Failure.unknownEmployer(name, in: ledger)
    }
    return known
  }
}
