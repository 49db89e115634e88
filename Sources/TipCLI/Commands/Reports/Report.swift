import TipAnalysis
import TipCore
import TipLanguage
import TipPipeline
import TipReports

extension AnyOption {
  fileprivate static let by: Option<Breakdown.Dimension> = Option("by", "GROUP", .plain, help: .byHelp)
  fileprivate static let brief: Flag = Flag("brief", help: .briefHelp)
}

extension Command {
  static let report: Command = Command(
    name: "report", operands: [.sources], summary: .reportSummary,
    options: [.period, .by, .brief, .format, .out, .strict] + AnyOption.reading + [.shard],
    examples: [
      "tipbook report tips.csv", "tipbook report tips.csv --period 2026 --by month --rate 7.25",
      "tipbook report tips.csv --period last-month --out november.xlsx",
      "tipbook report dump/ --all-users --format csv",
    ]
  ) { invocation in
    let request = try invocation.period(default: .latestMonth)
    let dimension = try invocation.arguments.value(.by)
    let isBrief = invocation.arguments.has(.brief)
    let reading = try Reading(invocation, sources: invocation.arguments.operand(.sources))
    let compose: @Sendable (Worklog, PeriodRequest) throws -> EarningsReport = { log, request in
      try TierGate(log).earningsReport(over: request, by: dimension, isBrief: isBrief)
    }
    if reading.isForAllUsers {
      if reading.folderForUsers != nil {
        let common = try reading.commonPeriod(request)
        return try reading.publishForEachUser(over: common) { try compose($0, common) }
      }
      guard dimension == nil else { throw Failure(.usage, .allUsersNeedFolder, hint: .giveFolder) }
      return try reading.summarizeUsers(over: request)
    }

    let report = try compose(reading.worklog(), request)
    try invocation.deliver(report, to: reading.output)
    // A script that completes dates with --year needs no such advice on every run.
    if let year = try invocation.arguments.value(.year), request == .latestMonth,
      reading.isOfBook || invocation.host.errors.isTerminal
    {
      invocation.console.remark(.yearIsNoPeriod(year))
    }
    return reading.status(after: report.measurement.findings)
  }
}
