import TipCore

/// What the rows with no date in a worker's own log are, where the log shows it. Any other is a bad row.
struct UndatedRows {
  /// A longer log was not typed by hand.
  private static var mostRows: Int { 20_000 }

  /// Rows that sum up others.
  private(set) var summaries: [RowMark] = []
  /// Dates that are written only on the first row of their day.
  private(set) var sharedDates: [MergedCells] = []

  init() {}

  init(among marks: [RowMark], under header: Header, in sheet: Sheet, scanner: RecordScanner) {
    guard let dateColumn = header[.date], header.plan.dateParts == nil, marks.count <= Self.mostRows,
      !sheet.merges.contains(where: { $0.column == dateColumn })
    else { return }
    let rows = RowOutline.all(at: marks, under: header, scanner: scanner)
    let search = SummarySearch(in: rows)
    summaries = search.summaries.map(\.mark)
    let isHabit = !search.lacksASubtotal && DatingHabit(of: search.work, under: header).writesEachDateOnce
    var days: [ClosedRange<Int>] = []
    for row in search.work {
      let line = sheet.sourceLine(row.mark.line)
      let takesDateAbove = row.isDateDitto || isHabit && !row.isDated
      let first = takesDateAbove ? days.popLast()?.lowerBound ?? line : line
      // A damaged workbook may number its rows out of order.
      days.append(min(first, line)...line)
    }
    sharedDates = days.filter { $0.count > 1 }.map { MergedCells(column: dateColumn, rows: $0) }
  }

  /// Whether the last row has a number for a date. Sorting takes any cell that starts with a digit for one.
  static func mayEnd(_ marks: [RowMark], under header: Header, scanner: RecordScanner) -> Bool {
    var cells: [Cell] = []
    _ = marks.last.map { scanner.read(at: $0.offset, into: &cells) }
    guard let date = header[.date].flatMap({ cells[safe: $0] }) else { return false }
    return header.moment(in: date)?.date == nil
  }

  /// Gives sampled rows the date above them.
  func withDates(_ sample: [[Cell]]) -> [[Cell]] {
    guard let column = sharedDates.first?.column else { return sample }
    var rows = sample
    for row in rows.indices.dropFirst() where rows[row][safe: column]?.bytes.isEmpty == true {
      rows[row][column] = rows[row - 1][safe: column] ?? .blank
    }
    return rows
  }
}
