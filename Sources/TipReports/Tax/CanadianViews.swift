import TipAnalysis
import TipCore
import TipDocument
import TipLanguage
import TipLaw

extension CanadianReturn {
  func returnFigures(in log: Worklog, statements: QuebecStatements?) -> [Figure] {
    let lines =
      [Figure(.tipsOffT4, .moneyIfKnown(directTips), remark: .federalLine10400)]
      + (statements.map {
        [Figure(.tipsOffRL1, .moneyIfKnown(tipsOffRL1(after: $0)), remark: .quebecLine107)]
      } ?? [])
    return (jobs.isEmpty ? [] : lines) + businesses.map { $0.receipts(in: log) }
  }

  var returnRemarks: [Phrase] {
    let onSlips = jobs.sum { $0.onSlip ?? .zero }
    let expenses = businesses.flatMap(\.expenses)
    let remarks: [Phrase?] = [
      onSlips > .zero ? .alreadyOnT4(onSlips) : nil, directTips == nil ? .quebecLinesAwaitReports : nil,
      expenses.first.map { .receiptsAreBeforeExpenses(expenses.sum(\.amount), year: $0.day.year) },
    ]
    return remarks.compactMap { $0 }
  }

  func tasks(in log: Worklog) -> [Note] {
    jobs.filter { isQuebec && !$0.isControlled }.compactMap { job in
      let months = job.records.months.filter { $0.unrecordedDays != nil }
      let names = Phrase.monthNames(months.map(\.month))
      return months.first?.unrecordedDays.map { days in
        Note(
          .about(log.name(of: job.records.employer), .noDeclarationRecorded(for: names)),
          detail: .recordReport(for: days), tone: .warning)
      }
    }
  }

  func sections(in log: Worklog) -> [Section] {
    let table = Table(
      jobs,
      columns: [
        Column(.employer) { .words(log.label(of: $0.records.employer)) },
        Column(.netTips) { .money($0.records.income.netTips) },
        Column(.tipsInKind, isOptional: true) { .money($0.records.income.noncashTips) },
        Column(.tipsOnT4) { .moneyIfKnown($0.onSlip) }, Column(.tipsOffT4) { .moneyIfKnown($0.direct) },
      ])
    return [
      Section(
        .federalLine10400, jobs.isEmpty ? [] : [.table(table), .paragraph(.controlledTipsRule, .quiet)])
    ]
  }
}

extension QuebecStatement {
  static var lines: [(key: String, label: Phrase, amount: (QuebecStatement) -> Money?)] {
    [
      ("sales", .tippableSales, \.sales), ("tips_on_sales", .statementLine(1), \.tipsOnSales),
      ("other_tips", .statementLine(2), \.otherTips), ("pool_tips", .statementLine(3), \.fromCoworkers),
      ("tip_out", .statementLine(4), \.toCoworkers), ("net_tips", .statementLine(5), \.netTips),
      ("service_charges", .serviceCharges, \.serviceCharges), ("allocated", .quebecAllocation, \.allocated),
    ]
  }
}

extension QuebecStatements {
  var remarks: [Phrase] {
    guard !all.isEmpty else { return [] }
    return [.statementsTotal(all.count { $0.allocated != .zero }, allocated: all.sumIfKnown(\.allocated))]
  }

  func sections(in log: Worklog) -> [Section] {
    let leading: [Column<[QuebecStatement]>] = [
      Column(.periodCovered) { .words(.range($0[0].days, withYear: false)) }
    ]
    let amounts = QuebecStatement.lines.map { line in
      Column<[QuebecStatement]>(line.label, isSummed: true, isOptional: line.key == "service_charges") {
        .moneyIfKnown($0.sumIfKnown(line.amount))
      }
    }
    let byEmployer = Dictionary(grouping: all, by: \.employer).sorted {
      log.ledger.employers.precedes($0.key, $1.key)
    }
    return byEmployer.map { employer, statements in
      Section(
        Phrase(joining: [Phrase.quebecStatement, log.label(of: employer)], with: " · "), startsPage: true,
        [
          .table(Table(statements.map { [$0] }, columns: leading + amounts, total: statements)),
          .paragraph(.tippableSalesMean, .quiet), .paragraph(.quebecAllocationRule, .quiet),
        ])
    }
  }

  func table(in log: Worklog) -> RecordTable {
    let leading: [RecordColumn<QuebecStatement>] = [
      RecordColumn("employer") { log.name(of: $0.employer) }, RecordColumn("from", \.days.lowerBound),
      RecordColumn("to", \.days.upperBound),
    ]
    return RecordTable(all, columns: leading + QuebecStatement.lines.map { RecordColumn($0.key, $0.amount) })
  }
}
