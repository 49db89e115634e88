import TipAnalysis
import TipCore
import TipDocument
import TipImport
import TipLanguage
import TipPipeline
import TipRender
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
    return Command(
      name: "record " + name, operands: [.fields], summary: .withKeys(summary, keys),
      options: [.correct, .year, .dateOrder, .user],
      examples: ["tipbook record \(name) \(example)"]
    ) { invocation in
      let fields = try invocation.arguments.operand(.fields)
      var values: [String: String] = [:]
      for operand in fields {
        let (key, value) = try operand.assignment(to: keys, unknown: Phrase.unknownField)
        guard values[key] == nil else { throw Failure(.usage, .givenTwice(key)) }
        values[key] = value
      }
      var options = try invocation.readingOptions()
      // Here `--replace` is about paperwork alone.
      options.mergePolicy = .ask
      options.correctsPaperwork = invocation.arguments.has(.correct)
      options.untypedKeys = Set(keys).subtracting(values.keys)
      return try invocation.change { draft in
        let employers = draft.ledger.employers
        if let known = values["employer"].flatMap(employers.find(meantBy:)) {
          values["employer"] = employers[known].name
        }
        let typed = values
        if options.year == nil { values.spellOutDates(order: options.dateOrder, in: draft.before) }
        values["filing_status"] = values["filing_status"].map {
          FilingStatus.expectation.option(meantBy: $0) ?? $0
        }
        let asRead = fields.map { field in
          guard let key = field.splitAtEquals?.key, let value = values[key], value != typed[key] else {
            return field
          }
          return "\(key)=\(value)"
        }.joined(separator: " ")
        let row = CSVRenderer.text(
          of: RecordTable([values], columns: keys.map { key in RecordColumn(key) { $0[key] } }))
        do {
          try Inputs(files: [(name, Bytes(row.utf8))], options: options).read(
            draft.ledger.user, into: &draft.ledger, isChosen: true)
        } catch let faults as BadData {
          if case .row(.unknownEmployer) = faults.shown[0].fault, let name = values["employer"] {
            throw Failure.unknownEmployer(name, in: draft.before.ledger, status: .badData)
          }
          let fault = faults.shown[0].fault
          // For these, the cure of a file would speak of rows, or give one year to every date.
          let hint: Phrase? =
            switch fault {
            case .row(.missing), .file(.noYear): .tryExample("tipbook record \(name) \(example)")
            default: fault.cure
            }
          throw Failure(
            .badData, fault.message, details: faults.shown.dropFirst().map(\.fault.message),
            hint: hint)
        }
        let (old, new) = (draft.before.ledger, draft.ledger)
        guard !new.recordsStored(since: old).isEmpty || !new.recordsDropped(since: old).isEmpty else {
          return [.paperWasKnown(asRead)] + (mayRepeat ? [.recordTheirSum] : [])
        }
        return [.paperRecorded(asRead)]
          + new.forms1099.remarks(since: old.forms1099) + new.taxPayments.remarks(since: old.taxPayments)
      }
    }
  }
}

extension [String: String] {
  /// Writes `Jan 2`, `today` and `December` in full. What cannot be read stays, for the reader of files to refuse.
  fileprivate mutating func spellOutDates(order stated: DateOrder?, in log: Worklog) {
    let dates = filter {
      ["from", "to", "paid_on", "reported_on", "date"].contains($0.key) && !$0.value.isEmpty
    }
    .mapValues(TypedDay.init)
    // `12/27` says how to read the `1/2` beside it.
    let fitting = DateOrder.allCases.filter { order in
      dates.values.allSatisfy { (try? $0.pastDay(in: log, order: order)) != nil }
    }
    let order = stated ?? (fitting.count == 1 ? fitting[0] : nil)
    for (key, date) in dates {
      if let day = try? date.pastDay(in: log, order: order) { self[key] = "\(day)" }
    }
    let period = self["month"].flatMap(PeriodRequest.init(typed:)).flatMap { try? log.period(for: $0) }
    if let period, period.kind == .month { self["month"] = "\(period.first.month)" }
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
