import TipAnalysis
import TipCore
import TipDocument
import TipImport
import TipLanguage
import TipPipeline
import TipRender

/// The `KEY=VALUE` words of `record`, which become one row of a table.
struct TypedRecord: CustomStringConvertible {
  private static let keysOfDates: Set<String> = ["from", "to", "paid_on", "reported_on", "date"]

  private let columns: [String]
  /// In the order typed.
  private var keys: [String] = []
  private var values: [String: String] = [:]

  init(_ words: [String], columns: [String]) throws {
    self.columns = columns
    for word in words {
      let (key, value) = try word.assignment(to: columns, unknown: Phrase.unknownField)
      guard values[key] == nil else { throw Failure(.usage, .givenTwice(key)) }
      keys.append(key)
      values[key] = value
    }
    if let status = values["filing_status"].flatMap(FilingStatus.expectation.option(meantBy:)) {
      values["filing_status"] = status
    }
  }

  var employer: String? { values["employer"] }
  var untypedKeys: Set<String> { Set(columns).subtracting(keys) }
  var description: String { keys.map { "\($0)=\(values[$0] ?? "")" }.joined(separator: " ") }

  /// As CSV, with the employer's full name.
  func table(among employers: Employers) -> String {
    var row = values
    row["employer"] = employer.map(employers.name(meantBy:))
    return CSVRenderer.text(
      of: RecordTable([row], columns: columns.map { key in RecordColumn(key) { $0[key] } }))
  }

  /// Whether some date, or the record itself, is given a year. Another year could then not be taken for granted.
  private var statesAYear: Bool {
    values.contains { key, value in
      (Self.keysOfDates.contains(key) || ["month", "year"].contains(key))
        && value.split { !$0.isNumber }.contains { $0.count == 4 }
    }
  }

  /// With `Jan 2`, `today` and `December` in full. What cannot be read stays, for the reader of files to refuse.
  func withFullDates(order stated: DateOrder?, in log: Worklog) -> TypedRecord {
    let dates = values.filter { Self.keysOfDates.contains($0.key) && !$0.value.isEmpty }.mapValues(
      TypedDay.init)
    // `12/27` says how to read the `1/2` beside it.
    let fitting = DateOrder.allCases.filter { order in
      dates.values.allSatisfy { (try? $0.pastDay(in: log, order: order)) != nil }
    }
    let order = stated ?? (fitting.count == 1 ? fitting[0] : nil)
    var record = self
    for (key, date) in dates {
      let day = statesAYear ? date.dayByName(today: log.today) : try? date.pastDay(in: log, order: order)
      if let day { record.values[key] = "\(day)" }
    }
    if let request = values["month"].flatMap(PeriodRequest.init(typed:)),
      let period = try? log.period(for: request),
      period.kind == .month, !statesAYear || request == .fixed(period)
    {
      record.values["month"] = "\(period.first.month)"
    }
    return record
  }
}
