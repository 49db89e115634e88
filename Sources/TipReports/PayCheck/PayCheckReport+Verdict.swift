import TipAnalysis
import TipCore
import TipDocument
import TipLanguage
import TipLaw

extension PayCheckReport {
  /// The answer in a sentence for each thing that is wrong, the gravest first, and then what it does not cover.
  func verdict(for medium: Medium) -> [Block] {
    let warnings: [Phrase] = accounts.flatMap { account in
      [shortPay, cardFees, netPay, shortHours, tipOutCost, averagedHours].compactMap { $0(account) }
    }
    let expected = accounts.flatMap(uncheckedAdditions)
    var blocks: [Block] =
      warnings.map { .paragraph($0, .warning) } + expected.map { .paragraph($0, .strong) }
    if blocks.isEmpty, gapsInTheLog.isEmpty { blocks = [reassurance] }

    let countsTwice = !warnings.isEmpty && findings.contains { $0.kind == .overlap }
    let earlier: [Phrase] = medium == .page ? [] : earlierShortStub.map { [.earlierStubIsShort($0)] } ?? []
    let gaps: [Phrase] =
      earlier + gapsInTheLog + (countsTwice ? [.overlapsCountTwice] : []) + gapsInTheLaw(for: medium)
    let laterStubs: [Phrase] = accounts.compactMap(\.laterStub).map {
      medium == .page ? .stubIsForNextCheck($0) : .stubEndsLater($0)
    }
    let mayKeepShiftsWhole = medium != .page && accounts.contains(where: \.seemsToPayShiftsWhole)
    let remarks: [Phrase] =
      (mayKeepShiftsWhole ? [.employerMayKeepShiftsWhole] : []) + laterStubs + caveats(for: medium)
    return blocks + gaps.map { .paragraph($0, .warning) } + remarks.map { .paragraph($0) }
  }

  private var gapsInTheLog: [Phrase] {
    let skipped = findings.count { $0.kind == .skippedRow }
    let incomplete = accounts.sum { $0.weeks.count { !$0.blanks.isEmpty } }
    return (incomplete > 0 ? [Phrase.weeksIncomplete(incomplete)] : [])
      + (skipped > 0 ? [.rowsLeftOut(skipped)] : [])
      + (doubts.isEmpty ? [] : [Phrase.payCheckIsInDoubt]) + findings.assumptions.map(\.warning)
  }

  private var reassurance: Block {
    let stubs = check.stubs
    let weeks = check.weeks
    let hasLaterStub = accounts.contains { $0.laterStub != nil }
    if stubs.isEmpty, weeks.isEmpty {
      return .paragraph(accounts.isEmpty ? .noShifts(dataSpans: log.extent) : .noWorkweekEnds)
    }
    if stubs.isEmpty {
      let due = weeks.sum { $0.due ?? .zero }
      if hasLaterStub { return .paragraph(.payShouldComeTo(due), .strong) }
      let holdPremium = weeks.contains { $0.premiumInWages > .zero }
      return .paragraph(holdPremium ? .overtimeIsInWages(due: due) : .nothingToCompare(due: due), .strong)
    }
    if stubs.contains(where: { $0.isIncomplete || !$0.isCompared }) {
      return .paragraph(.stubsPartlyChecked, .strong)
    }
    if stubs.contains(where: \.differs) { return .paragraph(.stubsShowMore, .strong) }
    let paidWithStubs = accounts.filter { !$0.stubs.isEmpty || !log.terms(of: $0.employer).isSelfEmployment }
    let weeksWithout = paidWithStubs.sum(\.uncheckedWeeks.count)
    let tipsLeft = stubs.sum(\.tipsNotCompared).nonZero.map(Phrase.cardTipsNotCompared)
    guard weeksWithout == 0, tipsLeft == nil, !hasLaterStub, earlierShortStub == nil,
      gapsInTheLaw(for: .screen).isEmpty
    else {
      let match = Phrase.stubsMatch(stubs.count, weeksWithout: weeksWithout)
      return .paragraph(Phrase(joining: [match, tipsLeft].compactMap { $0 }, with: " "), .strong)
    }
    return .paragraph(.payInOrder(stubs: stubs.count), .good)
  }

  private func shortPay(at account: PayCheck.Account) -> Phrase? {
    let short = account.stubs.filter { $0.owed > $0.inQuestion }
    return dates(of: short.map(\.stub.days)).map {
      .mayOwe(log.name(of: account.employer), short.sum { $0.owed - $0.inQuestion }, for: $0)
    }
  }

  private func cardFees(at account: PayCheck.Account) -> Phrase? {
    account.cardFeesOwed.nonZero.map { .mayOweCardFees(log.name(of: account.employer), $0) }
  }

  private func netPay(at account: PayCheck.Account) -> Phrase? {
    let doubtful = account.stubs.filter { $0.inQuestion > .zero }
    return dates(of: doubtful.map(\.stub.days)).map {
      .wasThatNetPay(log.name(of: account.employer), for: $0, gap: doubtful.sum(\.inQuestion))
    }
  }

  private func shortHours(at account: PayCheck.Account) -> Phrase? {
    let short = account.stubs.filter { $0.owed == $0.inQuestion && ($0.hoursGap ?? .zero) > .zero }
    return dates(of: short.map(\.stub.days)).map {
      .hoursMayBeMissing(log.name(of: account.employer), short.sum { $0.hoursGap ?? .zero }, for: $0)
    }
  }

  private func tipOutCost(at account: PayCheck.Account) -> Phrase? {
    account.tipOutCost.nonZero.map { .tipOutsCost(log.name(of: account.employer), $0) }
  }

  private func uncheckedAdditions(at account: PayCheck.Account) -> [Phrase] {
    func expected(in weeks: [Workweek]) -> Phrase? {
      guard let additions = weeks.additions(), let dates = dates(of: weeks.map(\.days)) else { return nil }
      return .payShouldInclude(log.name(of: account.employer), additions, for: dates)
    }
    let weeks = account.uncheckedWeeks.filter(\.hasAdditions)
    let reason: Phrase =
      weeks.contains(where: \.isRunning) ? .weekIsRunning : .noStubCovers(weeks: weeks.count)
    return [
      expected(in: weeks).map { Phrase(joining: [$0, reason], with: " ") },
      expected(in: account.weeksOnLaterStub.filter(\.hasAdditions)),
    ].compactMap { $0 }
  }

  func dates(of spans: [Days]) -> Phrase? {
    Days(spanning: spans.flatMap { [$0.lowerBound, $0.upperBound] }).map { .range($0, withYear: spansYears) }
  }
}
