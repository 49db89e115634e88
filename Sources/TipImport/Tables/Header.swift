import TipCore

/// A row of column names, and the plan for reading what lies under them.
struct Header: Sendable {
  private(set) var layout: Layout
  let names: [String]
  let keys: [HeaderKey]
  /// What was said of this header before.
  let memory: HeaderMemory?
  private(set) var plan: ColumnPlan
  private var given: ColumnPlan.Given = ColumnPlan.Given()

  init(names: [String], choices: ColumnChoices, memories: [String: HeaderMemory]) {
    self.names = names
    keys = names.map(HeaderKey.init(_:))
    let present = Set(keys)
    let memory = memories[Self.signature(of: keys)]
    let isCalledIncome = [choices, ColumnChoices(memory)].contains { said in
      said.columns(in: names).contains { field, _ in Field.ofIncome.contains(field) }
    }
    layout = Layout.known.first { $0.fits(present) && !($0.mayBeALog && isCalledIncome) } ?? .flatLog
    self.memory = memory
    if layout.content == .shifts, layout.takesChoices { given.add(choices, in: names, because: .said) }
    given.add(ColumnChoices(memory), in: names, because: .remembered)
    let meanings = names.map(ColumnName.of)
    plan =
      layout.name == nil
      ? ColumnPlan(names: meanings, given: given, sample: [])
      : ColumnPlan(names: meanings, given: given, layout: layout)
    if layout.isTimeClock { plan.doubtFurtherMoney() }
  }

  /// The field's column; the first, if it has several.
  subscript(field: Field) -> Int? { plan.columns[field]?.first }

  /// The same for every file with these columns.
  static func signature(of keys: [HeaderKey]) -> String { named(keys).map(\.text).joined(separator: ",") }

  /// Without the columns at the end that have no name, unless none has.
  static func named(_ keys: [HeaderKey]) -> ArraySlice<HeaderKey> {
    keys.lastIndex { !$0.text.isEmpty }.map { keys[...$0] } ?? keys[...]
  }

  /// The column that says which day a shift is on.
  var dateColumn: Int? { self[.date] ?? self[.start] }

  /// What a cell of dates or times says. Of a span of days, that is the first.
  func moment(in cell: Cell) -> WrittenMoment? {
    let first = plan.hasSpansForDates ? WrittenSpan.firstDate(in: cell.bytes) : nil
    return first.map(WrittenMoment.init) ?? WrittenMoment(cell.bytes)
  }

  /// How strongly the row looks like a header. A title, such as "My tips", has words too, but in one cell.
  var score: Int {
    let fields = plan.columns.values.count { !keys[$0[0]].text.isEmpty }
    guard layout.name == nil else { return 100 + fields }
    return dateColumn == nil && names.count(where: { !$0.isEmpty }) < 2 ? 0 : fields
  }

  func field(of column: Int) -> Field? { plan.field(of: column) }

  /// The setting that a column of a profile or an employer holds.
  func setting(of column: Int) -> Setting? {
    layout.settings.first { HeaderKey($0.rawValue) == keys[column] }
  }

  /// A row may be longer than its header, so the column need not have a name.
  func isUsed(_ column: Int) -> Bool {
    guard names.indices.contains(column) else { return false }
    return plan.verdicts[column]?.state == .read || setting(of: column) != nil
  }

  func name(of column: Int) -> String {
    names.indices.contains(column) && !names[column].isEmpty ? names[column] : "\(column + 1)"
  }

  /// Plans again, with rows to go by. Rows are sorted by their dates, so a date column that is found stays.
  mutating func settle(by sample: [[Cell]]) {
    guard layout.name == nil else { return }
    plan = ColumnPlan(names: plan.names, given: given, sample: sample)
    if let date = self[.date], plan.verdicts[date]?.reason == .dates {
      given.fields.append((.date, [date], .dates))
    }
  }

  /// Takes the layout that only the rows can show.
  mutating func recognizeLinesOfMoney(in sample: [[Cell]]) {
    guard let lines = LinesOfMoney.layout(of: self, sample: sample) else { return }
    layout = lines
    plan = ColumnPlan(names: plan.names, given: given, layout: lines)
  }

  /// On a tab for one month, a `Day` of 1 to 31 is the date.
  mutating func readDaysOfMonth(in sample: [[Cell]]) {
    guard layout.name == nil, dateColumn == nil, let day = self[.weekday],
      ColumnValues(sample.map { $0[safe: day] ?? .blank }, named: plan.names[day]).holdsWholeNumbers(
        in: 1...31)
    else { return }
    given.fields.append((.date, [day], .dates))
    settle(by: sample)
  }
}

extension Array {
  subscript(safe index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
