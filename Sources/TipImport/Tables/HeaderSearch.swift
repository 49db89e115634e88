import TipCore
import TipSystem

/// Finds a sheet's separator and its header, below whatever titles stand above it.
struct HeaderSearch {
  typealias SampleRow = (mark: RowMark, cells: [Cell])

  private static let separators: [UInt8] = Array(",;\t|".utf8)
  private static let sampleSize: Int = 60

  private(set) var header: Header
  let separator: UInt8
  /// Nil for a sheet with no header.
  let headerRow: RowMark?
  /// The first rows below the header.
  private(set) var sample: [[Cell]]
  /// The columns of each, if the header is that of several.
  private(set) var tablesSideBySide: [Sheet.Part]?

  init(in sheet: Sheet, options: ReadingOptions) throws(Diagnostic) {
    let start = ByteView(rebasing: sheet.bytes.view.prefix(1 << 16))
    let present =
      sheet.isTyped ? [.comma] : Self.separators.filter { $0 == .comma || start.offset(of: $0) < start.count }
    let samples = present.map { (separator: $0, rows: Self.sample(of: sheet, separator: $0)) }
    guard samples.contains(where: { !$0.rows.isEmpty }) else {
      throw Diagnostic(.empty, at: Place(file: sheet.name))
    }

    var best: (header: Header, separator: UInt8, rows: ArraySlice<SampleRow>)?
    for (separator, rows) in samples {
      for (index, row) in rows.prefix(sheet.startsWithHeader ? 1 : .max).enumerated() {
        // A header further down is that of another table.
        if let best, best.separator == separator, Self.startWithWork(rows[index...], under: best.header) {
          break
        }
        guard sheet.startsWithHeader || Self.couldBeHeader(row.cells) && !Self.isSplitWrongly(row.cells)
        else { continue }
        var header = options.header(sheet.names(in: row.cells))
        let wide = WideHeader(header, below: rows[safe: index - 1]?.cells ?? [])
        let tables = sheet.part == nil ? wide?.tables : nil
        if tables == nil, let names = wide?.joinedNames { header = options.header(names) }
        let isFirstLog =
          best?.header.dateColumn == nil && Self.startWithWork(rows[(index + 1)...], under: header)
        guard header.score > best?.header.score ?? 0 || isFirstLog else { continue }
        best = (header, separator, rows[index...])
        tablesSideBySide = tables
      }
      if best.map({ $0.header.score > 2 }) ?? false { break }
    }
    let widest = samples.max { $0.rows.sum(\.cells.count) < $1.rows.sum(\.cells.count) } ?? samples[0]
    if best?.header.dateColumn == nil, best?.header.layout.name == nil, !options.choices.needsNoHeader {
      if let row = Self.linesOfText(in: widest.rows) {
        throw sheet.diagnostic(.file(.linesOfText), in: row)
      }
      for (_, rows) in samples {
        if let row = Self.datesAcross(in: rows) { throw sheet.diagnostic(.file(.datesAcross), in: row) }
        if let row = Self.weekdaysAcross(in: rows), best?.header.plan.has(anyOf: Field.ofIncome) != true {
          throw sheet.diagnostic(.file(.weekdaysAcross), in: row)
        }
      }
    }
    if let best, best.header.score > options.choices.columns.count || !options.choices.needsNoHeader {
      header = best.header
      separator = best.separator
      headerRow = best.rows.first?.mark
      sample = best.rows.dropFirst().map(\.cells)
    } else {
      let width = widest.rows.map(\.cells.count).max() ?? 0
      let top = sheet.startsWithHeader ? widest.rows.first : Self.top(of: widest.rows, width: width)
      let hasNames = top.map { Self.couldBeHeader($0.cells) } ?? false
      let hasDates = widest.rows.contains { $0.cells.contains(where: \.isDate) }
      guard options.choices.needsNoHeader || hasNames && hasDates && width > 1 else {
        if hasNames, widest.rows.count == 1, width > 1 {
          throw Diagnostic(.empty, at: Place(file: sheet.name))
        }
        throw sheet.diagnostic(
          .file(hasNames ? .noDateColumn : .noHeader), in: top?.mark ?? RowMark(offset: 0, line: 1))
      }
      header = options.header(
        sheet.names(in: hasNames ? top?.cells ?? [] : Array(repeating: .blank, count: width)))
      let mark = hasNames ? top?.mark : nil
      separator = widest.separator
      headerRow = mark
      sample = widest.rows.filter { $0.mark.offset > mark?.offset ?? -1 }.map(\.cells)
    }
    header.settle(by: sample)
    header.recognizeLinesOfMoney(in: sample)
  }

  /// A header has no cell that is a date or a time, and is not made of numbers.
  static func couldBeHeader(_ cells: [Cell]) -> Bool {
    let numeric = cells.filter { $0.bytes.contains(where: \.isDigit) }
    return !numeric.contains { WrittenDate.iso($0.bytes) != nil }
      && !numeric.contains { WrittenMoment($0.bytes) != nil }
      && numeric.count { WrittenNumber($0.bytes) != nil } * 2 < cells.count { !$0.bytes.isEmpty }
  }

  /// The first full row, passing over titles that a spreadsheet has padded with empty cells.
  private static func top(of rows: [SampleRow], width: Int) -> SampleRow? {
    let full = rows.filter { $0.cells.count == width }
    let names = full.prefix { couldBeHeader($0.cells) }
    return names.first { $0.cells.count { !$0.bytes.isEmpty } > 1 } ?? full.first
  }

  private static func startWithWork(_ rows: ArraySlice<SampleRow>, under header: Header) -> Bool {
    guard let column = header.dateColumn, rows.count >= 2 else { return false }
    return rows.prefix(2).allSatisfy { $0.cells[safe: column]?.isDate == true && $0.cells.holdDatedFigures }
  }

  /// Whether a row such as `2026-06-01;6,5;80` was split at its decimal commas.
  private static func isSplitWrongly(_ cells: [Cell]) -> Bool {
    guard let first = cells.first, !first.isQuoted, first.bytes.first?.isDigit == true else { return false }
    return first.bytes.count(where: separators.dropFirst().contains) > 1
  }

  /// The first of several lines such as `Nov 5 - $142 (5.5 hrs)`, where no cell is only a date.
  private static func linesOfText(in rows: [SampleRow]) -> RowMark? {
    guard !rows.contains(where: { $0.cells.contains(where: \.isDate) }) else { return nil }
    let lines = rows.filter { _, cells in
      guard let text = cells.first?.text, cells.count == 1 || text.contains("$") else { return false }
      let words = text.split { " :".contains($0) }
      return (1...3).contains { count in
        words.count > count
          && words.prefix(count).joined(separator: " ").withBytes(WrittenMoment.init)?.date != nil
      }
    }
    return lines.count >= 2 ? lines[0].mark : nil
  }

  /// The row that names the days of a week.
  static func weekdaysAcross(in rows: [SampleRow]) -> RowMark? {
    rows.prefix(10).first { Set($0.cells.compactMap { Weekday(written: $0.bytes) }).count >= 5 }?.mark
  }

  /// The row that is one date after another, perhaps after a label and before a total, if few others have dates.
  static func datesAcross(in rows: [SampleRow]) -> RowMark? {
    let dated = rows.filter { $0.cells.contains(where: \.isDate) }
    guard dated.count * 2 <= rows.count else { return nil }
    return dated.first { _, cells in
      let others = cells.filter { !$0.isBlank && !$0.isDate }
      return cells.count(where: \.isDate) >= 2 && others.count <= 2
        && others.allSatisfy { WrittenNumber($0.bytes) == nil }
    }?.mark
  }

  static func sample(of sheet: Sheet, separator: UInt8) -> [SampleRow] {
    var cursor = RecordCursor(sheet, separator: separator)
    var rows: [SampleRow] = []
    while rows.count < sampleSize, let mark = cursor.advance() {
      if cursor.cells.contains(where: { !$0.bytes.isEmpty }) { rows.append((mark, cursor.cells)) }
    }
    return rows
  }
}

extension Sheet {
  /// A header's names, with a blank one for each further column of the sheet.
  func names(in cells: [Cell]) -> [String] {
    cells.map(\.text) + Array(repeating: "", count: max(0, width - cells.count))
  }
}

extension [Cell] {
  var holdDatedFigures: Bool { contains(where: \.isDate) && contains { WrittenNumber($0.bytes) != nil } }
}
