import TipCore

/// How to read a table: which columns hold each field, and what became of every other, with the reason.
///
/// It is decided once, from the header and a sample of rows. Reading the rows then tries nothing.
struct ColumnPlan: Sendable {
  typealias PaidHours = (hours: Int, rate: Int)

  let names: [ColumnName]
  /// Several columns of one field and one group are added up.
  var columns: [Field: [Int]] = [:]
  /// Nil for a column of text that is not read.
  var verdicts: [ColumnVerdict?]
  /// The part of the day of each column that repeats. Each group makes a shift of its own.
  var groups: [Int: Word] = [:]
  /// Columns of what is taken from the tips, written below zero.
  var negated: Set<Int> = []
  /// Empty unless each of several kinds of work has its own hours and rate.
  var paidHours: [PaidHours] = []
  var totalHoldsReimbursed: Bool = true
  /// Whether `17.30` is half past five.
  var hasPointInClock: Bool = false
  /// Whether `5` and `530` are times, as they are among `5:30`s.
  var hasBareTimes: Bool = false
  /// Whether `11:00` to `3:30` ends in the afternoon.
  var hasTwelveHourClock: Bool = false
  /// Whether most rows last minutes, so that one which ends as it starts took no time.
  var hasShortTrips: Bool = false
  /// Whether each row is dated like `3/27 - 4/2`. In any other log such a row is a total.
  var hasSpansForDates: Bool = false
  var dateParts: DateParts?
  var assumptions: [Assumption] = []
  /// Those that matter only if there is a rate, which need not be in the table.
  var assumptionsIfHourly: [Assumption] = []
  /// What keeps the table from being read.
  var obstacle: Obstacle?

  enum Obstacle: Sendable {
    /// A column shares its name with one that is read, and so could be the one that was meant.
    case twin(Int)
    case severalDates([Int])
    case durationWithoutUnit(Int)
    case breakTooShort(Int, length: Int)
    case tipsOnlyAsPercentage(Int)
  }

  func field(of column: Int) -> Field? {
    guard verdicts[column]?.state == .read else { return nil }
    // Cash tips may also be one of the columns that add up to the tips.
    let fields = columns.filter { $0.value.contains(column) }.keys
    return fields.filter { $0 != .tips }.min { $0.rawValue < $1.rawValue } ?? fields.first
  }

  func has(anyOf fields: some Sequence<Field>) -> Bool { fields.contains { columns[$0] != nil } }

  func columns(ofAny fields: Set<Field>) -> [Int] { Set(fields.flatMap { columns[$0] ?? [] }).sorted() }

  var givesHours: Bool { has(anyOf: [.hours, .minutes, .end, .times]) }

  var inDoubt: [Int] { verdicts.indices.filter { verdicts[$0]?.state == .inDoubt } }

  /// The fields of an entry that the table speaks for.
  var storedFields: Set<Field> {
    let impliesTipOut = columns[.netTips] != nil && has(anyOf: [.tips, .cashTips, .cardTips])
    let implied: [Field] = (impliesTipOut ? [.tipOut] : []) + (paidHours.isEmpty ? [] : [.wages])
    return Set(columns.keys.flatMap(\.stored) + implied)
  }

  /// The columns that are not read, except for a row's number and the time at which it was entered.
  var distinguishingColumns: [Int] {
    names.indices.filter { column in
      let verdict = verdicts[column]
      let isOfEntry = names[column].says(.stamp, .recorded) || verdict?.reason == .rowNumber
      return verdict?.state != .read && verdict?.state != .workedOut && !isOfEntry
    }
  }

  /// Whether the worker has said what the column is, now or at an earlier import.
  func isChosen(_ column: Int) -> Bool { [.said, .remembered].contains(verdicts[column]?.reason) }

  /// Whether the worker has said which column holds some of the money.
  var hasChosenMoney: Bool {
    Field.ofIncome.union([.tipOut, .cardFees, .reimbursed, .sales]).contains { field in
      columns[field]?.contains(where: isChosen) ?? false
    }
  }
}

extension ColumnPlan {
  /// Decides the columns of a worker's own log by their names, their values and the arithmetic between them.
  init(names: [ColumnName], given: Given, sample: [[Cell]]) {
    var planner = Planner(plan: ColumnPlan(names: names, given: given), sample: sample)
    planner.findGroups()
    planner.readLabels()
    planner.readDates()
    planner.readDateParts()
    planner.readSpansOfDays()
    planner.readClock()
    planner.readTimesInOneCell()
    planner.leaveSubtotals()
    planner.pairHoursWithRates()
    planner.readMealAsBreak()
    planner.readLengths()
    planner.readBreaks()
    planner.addFurtherHours()
    planner.separateOwnShare()
    planner.readNamedMoney()
    planner.reviewTips()
    planner.reviewRate()
    planner.proveRate()
    planner.separateOverlaps()
    planner.explainSums()
    planner.leaveSumsOfIncome()
    planner.readUnexplainedEarnings()
    planner.leavePartsCountedTwice()
    planner.findRareTipsInWages()
    planner.separateReimbursedFromTotal()
    planner.joinGroupsUnderSums()
    planner.readExpenses()
    planner.judgeTheRest()
    planner.guardTheTotal()
    planner.noteAssumptions()
    self = planner.plan
  }
}

/// The making of a plan. Each step decides some of the columns that are still open.
struct Planner {
  var plan: ColumnPlan
  let values: [ColumnValues]
  let rowCount: Int
  /// The sums by which columns were settled, each with the column that states it.
  var proofs: [(total: Int, sum: Sum)] = []

  init(plan: ColumnPlan, sample: [[Cell]]) {
    self.plan = plan
    values = plan.names.indices.map { column in
      ColumnValues(sample.map { $0[safe: column] ?? .blank }, named: plan.names[column])
    }
    rowCount = sample.count
  }

  var names: [ColumnName] { plan.names }
  var open: [Int] { names.indices.filter { plan.verdicts[$0] == nil } }

  /// The open columns with one of these meanings, the best named first.
  func open(_ meanings: ColumnName.Meaning...) -> [Int] {
    var found: [Int] = []
    for (column, name) in names.enumerated()
    where meanings.contains(name.meaning) && plan.verdicts[column] == nil {
      found.append(column)
    }
    found.sortIfNeeded { names[$0].rank < names[$1].rank }
    return found
  }

  func has(_ fields: Field...) -> Bool { plan.has(anyOf: fields) }
  func columns(of fields: Field...) -> [Int] { fields.flatMap { plan.columns[$0] ?? [] } }
  func columns(ofAny fields: Set<Field>) -> [Int] { plan.columns(ofAny: fields) }
  var incomeColumns: [Int] { columns(ofAny: Field.ofIncome) }
  func label(_ column: Int) -> String {
    names[column].header.isEmpty ? "\(column + 1)" : names[column].header
  }

  /// Whether the header is its meaning and no more, but for a group that makes a shift of its own.
  func isPlain(_ column: Int) -> Bool {
    names[column].isPlain || names[column].isExact && plan.groups[column] != nil
  }

  mutating func read(_ column: Int, as field: Field, _ reason: ColumnReason) {
    release(column)
    plan.columns[field, default: []].append(column)
    plan.verdicts[column] = ColumnVerdict(.read, reason)
  }

  mutating func leave(_ column: Int, _ state: ColumnVerdict.State, _ reason: ColumnReason) {
    release(column)
    plan.verdicts[column] = ColumnVerdict(state, reason)
  }

  /// Reads the best of each group's columns, unless the field is settled.
  mutating func readBest(of candidates: [Int], as field: Field) {
    guard !has(field) else { return }
    for rivals in byGroup(candidates) {
      read(rivals[0], as: field, .name)
      if field != .notes { noteTwin(of: rivals[0], among: rivals) }
    }
  }

  mutating func noteTwin(of column: Int, among rivals: [Int]) {
    let key = HeaderKey(names[column].header)
    guard let twin = rivals.first(where: { $0 != column && HeaderKey(names[$0].header) == key }) else {
      return
    }
    plan.obstacle = plan.obstacle ?? .twin(twin)
  }

  /// Columns by the shift that they belong to, each in the order given.
  func byGroup(_ columns: [Int]) -> [[Int]] {
    Dictionary(grouping: columns) { plan.groups[$0] }.values.sorted { $0[0] < $1[0] }
  }

  private mutating func release(_ column: Int) {
    guard let field = plan.field(of: column) else { return }
    let rest = columns(of: field).filter { $0 != column }
    plan.columns[field] = rest.isEmpty ? nil : rest
  }
}
