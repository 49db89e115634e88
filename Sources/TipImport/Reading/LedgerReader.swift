import TipCore
import TipLedger
import TipSystem

/// Reads one worker's rows of every table into their ledger, gathering all faults on the way.
struct LedgerReader {
  let inputs: Inputs
  private let user: UserID
  private let isChosen: Bool
  var ledger: Ledger
  var options: ReadingOptions
  private(set) var worker: WorkerContext
  private var faults: BadData = BadData()
  /// Faults of whole columns, which are reported once.
  private var unclearColumns: Set<Place> = []
  /// The full name of the employer whose rows name none, if `--employer` gave one.
  private(set) var usualEmployer: String = ""
  /// Who takes the new rows that still name none: the book's choice before these files, and nobody outside a book.
  let employerOfBook: UsualEmployer
  /// Employers by the id that each folder's tables know them by.
  var employerKeys: [String: [String: EmployerID]] = [:]
  var expensesBeyondFile: Int = 0
  var expensesPerhapsCorrected: [KeptExpense] = []

  init(inputs: Inputs, user: UserID, ledger: Ledger, isChosen: Bool) {
    self.inputs = inputs
    options = inputs.options
    self.user = user
    self.ledger = ledger
    self.isChosen = isChosen
    employerOfBook = ledger.lastNumber == nil ? .nobody : UsualEmployer(in: ledger)
    worker = WorkerContext(
      settings: Settings(), zone: .utc, today: inputs.options.now.localTime(in: .utc).day)
  }

  var hasSeveralUsers: Bool { options.isBesideSeveralUsers || inputs.namedUsers.count > 1 }

  mutating func read() throws -> MergeOutcome {
    readProfile()
    worker.settings = ledger.settings.overridden(by: options.overrides)
    worker.zone = try options.zones.zone(for: worker.settings)
    worker.today = options.now.localTime(in: worker.zone).day
    readEmployers()
    usualEmployer = options.employer.map(ledger.employers.name(meantBy:)) ?? ""
    readSubscription()
    var batches = readShifts()
    pointOutUnusedRates(in: &batches)
    leaveOutRepeatedSheets(of: &batches)
    readPaperwork()
    let exportedDoubts = readUnreadAmounts()
    guard faults.isEmpty else { throw faults }
    if [.ask, .sync].contains(options.mergePolicy) { try Batch.checkSheetsApart(batches) }
    let renewal = DoubtRenewal(takingFrom: &ledger)
    ledger.unread = exportedDoubts
    try account(for: batches)
    for sheet in inputs.unreadSheets where sheet.hasDatedRows {
      ledger.findings.append(
        Finding(.unusedColumns(sheet.columns), places: [Place(file: FilePath(sheet.name).name)]))
    }
    var outcome = try merge(batches)
    outcome.expensesBeyondFile = expensesBeyondFile
    outcome.expensesPerhapsCorrected = expensesPerhapsCorrected
    finish(renewal)
    return outcome
  }

  func tables(_ content: Layout.Content) -> [Table] { inputs.tables.filter { $0.content == content } }

  /// Hands each of the worker's rows to `read`, which keeps nothing of a row that is not sound.
  mutating func forEachRow(of table: Table, _ read: (inout LedgerReader, inout Row) -> Void) {
    let (own, strays) = rows(of: table)
    var row = Row(of: table, options: options, worker: worker)
    for (index, mark) in own.enumerated() {
      if index + 4 < own.count { row.expect(own[index + 4]) }
      row.move(to: mark)
      if row.isSound { read(&self, &row) }
      if !row.isSound { report(row) }
    }
    for mark in strays {
      row.move(to: mark)
      row.reject(.noUser, at: .user)
      report(row)
    }
    faults.rows += own.count + strays.count
    if !own.isEmpty, !table.unusedColumns.isEmpty {
      let place = Place(
        file: inputs.shortName(of: table), line: table.headerRow.map { table.sheet.sourceLine($0.line) } ?? 0)
      ledger.findings.append(Finding(.unusedColumns(table.unusedColumns), places: [place]))
    }
  }

  func rowCount(of table: Table) -> Int {
    table.rowsByUser[user]?.count ?? table.rowsByUser[.anonymous]?.count ?? 0
  }

  /// The worker's rows, and those that could be anyone's and so must not be dropped in silence.
  func rows(of table: Table) -> (own: [RowMark], strays: [RowMark]) {
    if options.isOfCrew, table.content == .shifts { return (table.rowsByUser[user] ?? [], []) }
    let named = user == .anonymous ? [] : table.rowsByUser[user] ?? []
    guard var unnamed = table.rowsByUser[.anonymous] else { return (named, []) }
    var strays: [RowMark] = []
    if table.content == .profile {
      // One row can hold everyone's defaults; several are people's own, without their ids.
      return hasSeveralUsers && unnamed.count > 1 ? (named, unnamed) : (unnamed + named, [])
    }
    if hasSeveralUsers, table.content != .employers {
      if table.content == .entries {
        (unnamed, strays) = inputs.entries(unnamed, of: table, ownedBy: user)
      } else if !isChosen || table.rowsByUser.count > 1 {
        (unnamed, strays) = ([], unnamed)
      }
    }
    return (named.isEmpty ? unnamed : (named + unnamed).sorted { $0.offset < $1.offset }, strays)
  }

  private mutating func report(_ row: Row) {
    if options.skipsBadRows, row.faults.allSatisfy(\.fault.isOfOneRow),
      let (fault, column) = row.faults.first
    {
      let place = Place(file: inputs.shortName(of: row.table), line: row.line)
      return ledger.findings.append(Finding(.skippedRow(row.diagnostic(fault, in: column)), places: [place]))
    }
    faults.badRows += 1
    var seen: Set<DataFault> = []
    for (fault, column) in row.faults.sorted(by: { $0.column ?? 0 < $1.column ?? 0 })
    where seen.insert(fault).inserted {
      if !fault.isOfOneRow,
        !unclearColumns.insert(Place(file: row.table.sheet.name, line: column ?? 0)).inserted
      {
        continue
      }
      faults.add(fault, row.diagnostic(fault, in: column))
    }
  }
}

extension Inputs {
  /// Of entries that name no user: those whose shift is `user`'s, and those whose shift is nobody's.
  fileprivate func entries(_ rows: [RowMark], of table: Table, ownedBy user: UserID) -> ([RowMark], [RowMark])
  {
    let byOwner = entryOwners.value(for: ObjectIdentifier(table)) {
      var owners: [String: UserID] = [:]
      for plans in tables where plans.content == .plans {
        for (owner, rows) in plans.rowsByUser {
          for row in rows { owners[plans.text(.id, in: row)] = owner }
        }
      }
      return Dictionary(grouping: rows) { owners[table.text(.shiftId, in: $0)] ?? .anonymous }
    }
    return (byOwner[user] ?? [], byOwner[.anonymous] ?? [])
  }
}

extension Table {
  func text(_ field: Field, in row: RowMark) -> String {
    header[field].flatMap { cells(in: row)[safe: $0]?.text } ?? ""
  }
}
