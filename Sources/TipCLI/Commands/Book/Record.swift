import TipAnalysis
import TipCore
import TipImport
import TipLanguage
import TipPipeline
import TipSystem

extension AnyOption {
  fileprivate static let correct: Flag = Flag("replace", help: .correctPaperHelp)
}

extension AnyOperand {
  fileprivate static let fields: Operand<[String]> = .oneOrMore("KEY=VALUE", .text)
}

extension Command {
  static let recordStub: Command = record(
    "stub", .recordStubSummary,
    keys: "employer from to paid_on hours wages tips federal_tax social_security medicare state_tax net",
    example: "employer=Harbor from=2026-06-07 to=2026-06-13 hours=50 wages=117.15 tips=600")

  static let recordReport: Command = record(
    "report", .recordReportSummary, keys: "employer month from to amount reported_on",
    example: "employer=Harbor month=2026-11 amount=2150.40 reported_on=2026-12-08")

  static let recordW2: Command = record(
    "w2", .recordW2Summary,
    keys: "employer year box_1 box_2 box_3 box_4 box_5 box_6 box_7 box_8 "
      + "box_12_a box_12_b box_12_tp box_12_tt box_14b box_17",
    example: "employer=Harbor year=2026 box_1=31200 box_3=3100 box_7=28100")

  static let record1099: Command = record(
    "1099", .record1099Summary, keys: "employer year amount tips", mayRepeat: true,
    example: "employer=Dash year=2026 amount=14200 tips=5100")

  static let recordPayment: Command = record(
    "payment", .recordPaymentSummary, keys: "date year amount", mayRepeat: true,
    example: "date=2026-09-15 year=2026 amount=900")

  static let recordFiler: Command = record(
    "filer", .recordFilerSummary,
    keys: "year filing_status children other_wages other_withheld prior_year_tax prior_year_agi",
    example: "year=2026 filing_status=head children=1")

  /// The keys are a table's columns, so one typed row is read and checked just as a file's would be.
  private static func record(
    _ name: String, _ summary: Phrase, keys: String, mayRepeat: Bool = false, example: String
  ) -> Command {
    let keys = keys.split(separator: " ").map(String.init)
    let fullExample = "tipbook record \(name) \(example)"
    return Command(
      name: "record " + name, operands: [.fields], summary: .withKeys(summary, keys),
      options: [.correct, .year, .dateOrder, .user],
      examples: [fullExample]
    ) { invocation in
      let typed = try TypedRecord(invocation.arguments.operand(.fields), columns: keys)
      var options = try invocation.readingOptions()
      // Here `--replace` is about paperwork alone.
      options.mergePolicy = .ask
      options.correctsPaperwork = invocation.arguments.has(.correct)
      options.untypedKeys = typed.untypedKeys
      return try invocation.change { draft in
        let record =
          options.year == nil ? typed.withFullDates(order: options.dateOrder, in: draft.before) : typed
        let table = record.table(among: draft.ledger.employers)
        do {
          try Inputs(files: [(name, Bytes(table.utf8))], options: options).read(
            draft.ledger.user, into: &draft.ledger, isChosen: true)
        } catch let faults as BadData {
          throw faults.failure(of: record, in: draft.before.ledger, example: fullExample)
        }
        let (old, new) = (draft.before.ledger, draft.ledger)
        guard !new.recordsStored(since: old).isEmpty || !new.recordsDropped(since: old).isEmpty else {
          return [.paperWasKnown("\(record)")] + (mayRepeat ? [.recordTheirSum] : [])
        }
        return [.paperRecorded("\(record)")]
          + new.forms1099.remarks(since: old.forms1099) + new.taxPayments.remarks(since: old.taxPayments)
      }
    }
  }
}

extension BadData {
  fileprivate func failure(of record: TypedRecord, in ledger: Ledger, example: String) -> Failure {
    let fault = shown[0].fault
    if case .row(.unknownEmployer) = fault, let name = record.employer {
      return .unknownEmployer(name, in: ledger, status: .badData)
    }
    // For these, the cure of a file would speak of rows, or give one year to every date.
    let hint: Phrase? =
      switch fault {
      case .row(.missing), .file(.noYear): .tryExample(example)
      default: fault.cure
      }
    return Failure(.badData, fault.message, details: shown.dropFirst().map(\.fault.message), hint: hint)
  }
}

extension Array where Element: Repeatable {
  /// What a new record did to the others about the same thing, which it either replaced or was added to.
  fileprivate func remarks(since old: [Element]) -> [Phrase] {
    let replaced = old.beyond(self)
    guard replaced.isEmpty else { return [.paperReplaced(replaced.map(\.amount))] }
    let subject = beyond(old).first?.subject
    let alike = filter { $0.subject == subject }
    return alike.count > 1 ? [.papersAddUp(alike.count, to: alike.sum(\.amount))] : []
  }
}
