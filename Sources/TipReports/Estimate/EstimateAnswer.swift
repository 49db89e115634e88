import TipAnalysis
import TipCore
import TipDocument
import TipLanguage
import TipLaw

/// What an estimate says first: what will be owed, and what to do about it.
extension Estimate {
  func sections(in log: Worklog) -> [Section] {
    guard hasIncome else {
      let hint: [Block] = log.yearBeforeHint(for: year, hasQuarters: true).map { [.paragraph($0)] } ?? []
      let warnings = [.noShifts(dataSpans: log.extent)] + warnings(in: log)
      return [Section(warnings.map { .paragraph($0, .warning) } + hint)]
    }
    return [Section(answer(in: log))] + working(in: log) + [
      Section(.whatThisAssumes, [.notes(assumptions(in: log).map { Note($0) })]),
      Section([.paragraph(.estimateLeavesOut, .quiet)]),
    ]
  }

  /// One sentence for the return's day.
  var verdict: Phrase {
    guard let most = wholeYear.balanceAtMost, let least = wholeYear.balanceAtLeast else {
      return household.status == nil ? .incomeTaxNeedsStatus : .incomePastTheRules
    }
    let april = Quarter.filingDay(for: year).year
    let sentence: Phrase =
      if most.roughly == .zero, least.roughly == .zero {
        .expectToBreakEven(in: april)
      } else if wholeYear.isWithholdingKnown {
        most > .zero ? .expectToOwe(most.roughly, in: april) : .expectRefund(-most.roughly, in: april)
      } else if most.roughly <= .zero {
        most.roughly == .zero
          ? .expectNothingOwed(in: april) : .expectRefundOfAtLeast(-most.roughly, in: april)
      } else if least.roughly <= .zero {
        .couldOwe(upTo: most.roughly, in: april)
      } else if least.roughly == most.roughly {
        .expectToOweAtLeast(least.roughly, in: april)
      } else {
        .expectToOwe(from: least.roughly, to: most.roughly, in: april)
      }
    return isComplete && tooFewDays != nil ? sentence.hedgedAsEarly : sentence.hedged(unless: isComplete)
  }

  /// What could move the figures far.
  func warnings(in log: Worklog) -> [Phrase] {
    let earliness = hasIncome ? tooFewDays.map(Phrase.projectedFromFewDays) : nil
    return gaps.map { $0.warning(in: log) } + [earliness].compactMap { $0 }
  }

  private func answer(in log: Worklog) -> [Block] {
    let lead = Phrase(joining: [verdict, advice(on: log.today)].compactMap { $0 }, with: " ")
    let unknowns: [Phrase?] = [
      twoReturns, statusHint, withholdingHint(in: log), unloggedMonths(in: log),
      log.yearBeforeHint(for: year, hasQuarters: true),
    ]
    return [.paragraph(lead, .strong)] + (paymentAdvice(on: log.today).map { [.paragraph($0)] } ?? [])
      + warnings(in: log).map { .paragraph($0, .warning) }
      + unknowns.compactMap { $0 }.map { .paragraph($0) }
  }

  /// Late in a year no share of what is left to earn will do, so the sum is spread over the weeks until it is due.
  private func advice(on today: Day) -> Phrase? {
    guard let setAside, setAside > .zero, let owed = wholeYear.balanceAtMost, owed.roughly > .zero else {
      return nil
    }
    guard year >= today.year else { return .setAsideInALikeYear(setAside) }
    guard projected != nil, setAside > Percent(whole: 50) else { return .setAside(setAside) }
    let weeks = (Quarter.filingDay(for: year) - today) / 7
    return .saveWeekly(
      owed.scaled(by: Ratio(1, weeks)), thenShare: Percent(covering: wholeYear.shareNotWithheld ?? .zero))
  }

  private func paymentAdvice(on today: Day) -> Phrase? {
    guard let quarters else { return nil }
    if quarters.allSatisfy({ $0.required == .zero }) {
      return projected == nil || tooFewDays != nil
        ? nil : Phrase.noQuarterlyPayments(for: year).hedged(unless: isComplete)
    }
    guard let next = nextPayment else {
      guard overdue > .zero, today <= Quarter.filingDay(for: year) else { return nil }
      return .quartersAreOverdue(overdue, isAtMost: !wholeYear.isWithholdingKnown)
    }
    guard next.amount > .zero else {
      return Phrase.quartersArePaid(through: next.due).hedged(unless: isComplete)
    }
    let advice = Phrase.nextQuarterlyPayment(
      next.amount, due: next.due, isAtMost: !wholeYear.isWithholdingKnown)
    return overdue > .zero ? Phrase(joining: [advice, Phrase.paymentCatchesUp], with: " ") : advice
  }

  private var twoReturns: Phrase? {
    guard let balance = wholeYear.balance, let stateTax = wholeYear.stateTax?.nonZero else { return nil }
    let state = stateTax - wholeYear.stateWithheld
    return .twoReturns(federal: (balance - state).roughly, state: state.roughly)
  }

  private var statusHint: Phrase? {
    guard household.status == nil else { return nil }
    return .giveFilingStatus(year: year, taxIfSingle: wholeYear.ifSingle.total?.roughly)
  }

  private func withholdingHint(in log: Worklog) -> Phrase? {
    let unknown = wholeYear.jobs.filter { $0.withholding.unrecordedRoom != nil }
    guard !unknown.isEmpty else { return wholeYear.isOtherWithholdingUnknown ? .giveOtherWithheld : nil }
    return .withholdingUnknown(at: .list(unknown.map { log.label(of: $0.employer) }))
  }

  /// A log that was begun late or given up early looks like a year of little work.
  private func unloggedMonths(in log: Worklog) -> Phrase? {
    let days = Period.year(year).days
    let restsOnLog = soFar.jobs.contains { !$0.isFromW2 } || soFar.businesses.contains { !$0.isFrom1099 }
    guard restsOnLog, let first = log.extent?.lowerBound, let last = log.latestEntry else { return nil }
    let missesMonths = first > days.lowerBound + 31 || last < min(log.today, days.upperBound) - 31
    return missesMonths && first <= last ? .logCoversOnly(first...last) : nil
  }
}

extension Worklog {
  /// Until April, someone who asks what they will owe may well mean the year before.
  func yearBeforeHint(for year: Int, hasQuarters: Bool) -> Phrase? {
    let earlier = year - 1
    guard year == today.year, today <= Quarter.filingDay(for: earlier),
      shifts(in: Period.year(earlier).days).contains(where: \.isWorked)
    else { return nil }
    let due = Quarter.lastDueDate(for: earlier)
    let reminder: [Phrase] = hasQuarters && today <= due ? [.lastQuarterIsDue(for: earlier, on: due)] : []
    return Phrase(joining: [.estimateOtherYear(earlier)] + reminder, with: " ")
  }
}

extension Estimate.Gap {
  func warning(in log: Worklog) -> Phrase {
    switch self {
    case .uncounted: .someAmountsUncounted
    case .assumed(let assumption): assumption.warning
    case .otherEmployers: .otherEmployersLeftOut
    case .unpricedShifts(let count, let employer): .wagesUnknown(shifts: count, at: log.label(of: employer))
    case .blankTips(let shifts): .tipsUnknown(shifts: shifts)
    case .tipsAboveW2(let amount, let employer): .tipsAboveW2(amount, at: log.label(of: employer))
    case .reportsAboveW2(let amount, let employer): .reportsAboveW2(amount, at: log.label(of: employer))
    case .formMayRepeatLog(let employer): .formMayRepeatLog(of: log.name(of: employer))
    case .noTipsBox(let employer): .w2ShowsNoQualifiedTips(at: log.label(of: employer))
    case .noOvertimeBox(let premium, let employer): .w2ShowsNoOvertime(premium, at: log.label(of: employer))
    case .stubsAboveLog(let amount, let employer): .stubsAboveLog(amount, at: log.label(of: employer))
    case .stubsWithoutWork(let employer): .stubsWithoutWork(at: log.label(of: employer))
    }
  }
}

extension Money {
  /// To the nearest $10, or $100 from $1,000 up, so that an estimate does not look exact.
  fileprivate var roughly: Money {
    let step = magnitude < Money(whole: 1000) ? 1000 : 10_000
    return Money(cents: units.dividedRounding(by: step) * step)
  }
}
