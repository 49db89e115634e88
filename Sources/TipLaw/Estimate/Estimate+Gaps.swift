import TipAnalysis
import TipCore

extension Estimate {
  /// Something that the records lack, and that could move the figures far.
  package enum Gap: Equatable, Sendable {
    /// Amounts in a column that is in doubt, and rows that were skipped.
    case uncounted
    case assumed(Assumption)
    case otherEmployers
    case unpricedShifts(Int, at: EmployerID)
    case blankTips(shifts: Int)
    case tipsAboveW2(Money, at: EmployerID)
    case reportsAboveW2(Money, at: EmployerID)
    /// The employer has a form and no shifts, which may be those that name no employer.
    case formMayRepeatLog(of: EmployerID)
    /// The W-2 was recorded without the box that earns its tips their deduction.
    case noTipsBox(at: EmployerID)
    /// The same for the overtime premium, of which the log has this much.
    case noOvertimeBox(Money, at: EmployerID)
    case stubsWithoutWork(at: EmployerID)
    case stubsAboveLog(Money, at: EmployerID)
  }
}

extension UnitedStatesReturn {
  /// The employers with a W-2 or a 1099 and no shifts, if there are shifts that name no employer.
  package var formsWithoutShifts: [EmployerID] {
    let all = jobs.map(\.records) + businesses
    guard all.contains(where: { $0.employer == .unnamed && $0.income.totals.earnings > .zero }) else {
      return []
    }
    return all.filter { $0.income.totals.shifts == 0 && ($0.w2 != nil || !$0.forms1099.isEmpty) }.map(
      \.employer)
  }

  func gaps(in log: WholeLog, over year: Days, status: FilingStatus?) -> [Estimate.Gap] {
    var gaps: [Estimate.Gap] = []
    let hasSkippedRows = log.ledger.findings.contains { $0.kind == .skippedRow }
    if hasSkippedRows || !log.ledger.unread.within(year).isEmpty { gaps.append(.uncounted) }
    gaps += log.ledger.assumptions.map(Estimate.Gap.assumed)
    if log.onlyEmployer != nil, log.ledger.employers.named.count > 1 { gaps.append(.otherEmployers) }
    gaps += formsWithoutShifts.map(Estimate.Gap.formMayRepeatLog)
    let deductions = status == .separate ? nil : constants?.deductions
    for (job, employment) in zip(jobs, employments) {
      let unpriced = job.records.income.unpricedShifts
      if employment.isFromW2 {
        gaps += job.gapsInW2(of: employment, under: deductions)
      } else if unpriced > 0 {
        gaps.append(.unpricedShifts(unpriced, at: job.employer))
      }
    }
    gaps += log.employersInView.compactMap { gapInStubs(at: $0, in: log, over: year) }
    let logged = zip(jobs, employments).filter { !$1.isFromW2 && $0.records.income.hasTips }.map(\.0.employer)
    let blank = logged.sum { log.shiftsWithBlankTips(at: $0, in: year) }
    return gaps + (blank > 0 ? [.blankTips(shifts: blank)] : [])
  }

  /// Pay that the stubs of a job with no W-2 show, and the log lacks. It may have no shift at all.
  private func gapInStubs(at employer: EmployerID, in log: WholeLog, over year: Days) -> Estimate.Gap? {
    let employment = employments.first { $0.employer == employer }
    guard employment?.isFromW2 != true, !businesses.contains(where: { $0.employer == employer }) else {
      return nil
    }
    let stubs = log.ledger.payStubs.filter {
      $0.employer == employer && year.contains($0.days.lowerBound) && year.contains($0.days.upperBound)
    }
    let logged = jobs.first { $0.employer == employer }?.loggedWages ?? .zero
    let excess = max(.zero, stubs.sum { $0.wages ?? .zero } - logged)
    if excess.isWideGap(in: logged) { return .stubsAboveLog(excess, at: employer) }
    let hasTaxWithoutWork = stubs.contains { stub in
      stub.federalTax != nil && !log.shifts(of: employer, in: stub.days).contains(where: \.isWorked)
    }
    return hasTaxWithoutWork ? .stubsWithoutWork(at: employer) : nil
  }
}

extension Reconciliation {
  fileprivate func gapsInW2(of employment: Employment, under deductions: TaxConstants.Deductions?)
    -> [Estimate.Gap]
  {
    var gaps: [Estimate.Gap] = []
    if let reportedBeyondW2 { gaps.append(.reportsAboveW2(reportedBeyondW2, at: employer)) }
    let accountedFor = (w2Tips ?? .zero) + (reportedBeyondW2 ?? .zero) + employment.unreportedTips
    let beyond = max(.zero, loggedTips - accountedFor)
    if w2Tips != nil, beyond.isWideGap(in: loggedTips) { gaps.append(.tipsAboveW2(beyond, at: employer)) }
    let box = deductions == .box7 ? records.w2?.box7 : records.w2?.box12TP
    let hasTips = isTippedOccupation && max(received, w2Tips ?? .zero) > .zero
    if deductions != nil, hasTips, box == nil, employment.income.tips == .zero {
      gaps.append(.noTipsBox(at: employer))
    }
    if deductions == .box12, records.w2?.box12TT == nil, knownOvertime > .zero {
      gaps.append(.noOvertimeBox(knownOvertime, at: employer))
    }
    return gaps
  }
}
