import TipCore

/// The tables that refer to employers by name, and so are read once the shifts have named them all.
extension LedgerReader {
  mutating func readPaperwork() {
    guard inputs.tables.contains(where: { $0.content != .shifts }) else { return }
    if !hasLogOrEmployers { adoptEmployersOfPaperwork() }
    readRates()
    read(.payStubs, into: \.payStubs) { row, employer, known in row.payStub(from: employer, correcting: known)
    }
    read(.tipReports, into: \.tipReports) { row, employer, _ in row.tipReport(to: employer) }
    read(.w2, into: \.w2s) { row, employer, known in row.w2(from: employer, correcting: known) }
    readTaxRecords()
    readTemplates()
    readAlerts()
    forEachRow(in: .confirmedDays) { reader, row in
      if let day = row.require(.date, { $0.day(.date) }) { reader.ledger.confirmedDays.insert(day) }
    }
  }

  private var hasLogOrEmployers: Bool {
    !ledger.shifts.isEmpty || inputs.tables.contains { $0.content.holdsDates && rowCount(of: $0) > 0 }
      || !ledger.employers.named.isEmpty
  }

  /// With nothing to check a name against, it cannot be a slip for another.
  private mutating func adoptEmployersOfPaperwork() {
    for table in [Layout.Content.rates, .payStubs, .tipReports, .w2, .forms1099, .expenses].flatMap(tables) {
      var row = Row(of: table, options: options, worker: worker)
      for mark in rows(of: table).own {
        row.move(to: mark)
        if let name = row.text(.employer) ?? options.employer { _ = ledger.employers.id(of: name) }
      }
    }
  }

  private mutating func forEachRow(
    in content: Layout.Content, _ read: (inout LedgerReader, inout Row) -> Void
  ) {
    for table in tables(content) { forEachRow(of: table, read) }
  }

  private mutating func read<Kind: Paper>(
    _ content: Layout.Content, into papers: WritableKeyPath<Ledger, [Kind]>,
    _ make: (inout Row, EmployerID, _ known: [Kind]) -> Kind?
  ) {
    for table in tables(content) {
      var seen: [Kind] = []
      forEachRow(of: table) { reader, row in
        guard let employer = reader.knownEmployer(in: &row),
          let paper = make(&row, employer, reader.ledger[keyPath: papers]), row.isSound
        else { return }
        do throws(RowFault) {
          // A later file corrects an earlier one, but one file must agree with itself.
          try seen.file(paper, correcting: false)
          try reader.ledger[keyPath: papers].file(paper, correcting: reader.options.correctsPaperwork)
        } catch {
          row.reject(error, at: row.has(.from) ? .from : .employer)
        }
      }
    }
  }

  /// The employer that a row names; with none named, that of `--employer`, or the only one.
  func knownEmployer(in row: inout Row) -> EmployerID? {
    let employers = ledger.employers
    guard let name = row.text(.employer) ?? options.employer else {
      if employers.named.count > 1 { row.reject(.missing(Field.employer.name), at: .employer) }
      return employers.named.first ?? .unnamed
    }
    if let known = employers.find(name) ?? employers.find(key: name) { return known }
    row.reject(.unknownEmployer(name, known: employers.named.compactMap(employers.name(of:))), at: .employer)
    return nil
  }

  private mutating func readRates() {
    forEachRow(in: .rates) { reader, row in
      guard let employer = reader.knownEmployer(in: &row), let from = row.require(.from, { $0.day(.from) })
      else { return }
      let change = RateChange(
        from: from, rate: row.rate(.rate), minimumWage: row.rate(.minimumWage),
        minimumCashWage: row.rate(.minimumCashWage))
      if row.isSound { reader.ledger.employers[employer].add(change) }
    }
  }

  private mutating func readTemplates() {
    forEachRow(in: .templates) { reader, row in
      guard let name = row.require(.template, { $0.text(.template) }) else { return }
      var template = ShiftTemplate(name: name)
      template.timing = row.timing(on: reader.worker.today, start: row.time(.start))
      template.role = row.text(.role)
      template.rate = row.rate(.rate)
      template.reminder = row.minutes(.alertMinutes)
      guard row.isSound else { return }
      template.employer = reader.ledger.employers.id(of: row.text(.employer) ?? "")
      reader.ledger.templates[name.lowercased()] = template
    }
  }

  private mutating func readAlerts() {
    forEachRow(in: .alerts) { reader, row in
      guard let kind = row.require(.kind, { $0.text(.kind) }) else { return }
      var alert = KeptAlert(
        key: row.text(.id) ?? "\(kind) \(row.text(.createdAt) ?? "\(row.line)")", kind: kind)
      alert.title = row.text(.title)
      alert.message = row.text(.message)
      alert.action = row.text(.action)
      alert.data = row.text(.data)
      alert.created = row.text(.createdAt)
      alert.readAt = row.text(.readAt)
      alert.isRead = row.choice(.isRead) ?? false
      if row.isSound { reader.ledger.alerts[alert.key] = alert }
    }
  }
}
