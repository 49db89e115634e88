import TipAnalysis
import TipCore

/// One employer's year in the log, set against what was reported and the W-2.
package struct Reconciliation: Sendable {
  package let records: EmployerRecords
  /// Last December's tips that were reported on time this January.
  package let carriedIn: Money
  /// This December's that were reported on time next January.
  package let carriedOut: Money
  /// What was reported, and is missing from the log.
  package let unlogged: Money
  /// Allocated tips that count as received, because there is no adequate log to show less.
  package let allocated: Money
  /// Form 4137's column (d); nil while a month has no record.
  package let reported: Money?
  package let weeks: [Workweek]
  /// Whether the work is of a kind whose tips can be deducted, as far as any code says.
  let isTippedOccupation: Bool
  /// The sum of the reports that are recorded; nil with none.
  private let inReports: Money?

  init(_ records: EmployerRecords, in log: WholeLog, over year: Days) {
    let december = TipMonth(year.lowerBound.month - 1, of: records.employer, in: log, owesReports: true)
    self.records = records
    let carriedIn = december.carriedForward
    let carriedOut = records.months.sum { min($0.carriedForward, max(.zero, $0.income.netTips)) }
    let logged = records.income.netTips + carriedIn - carriedOut
    let hasReports = records.months.contains { $0.reported != nil }
    let inReports =
      carriedIn + records.months.sum(\.reportedWithinYear)
    let box7 = records.w2?.box7 ?? .zero
    let box8 = records.w2?.box8 ?? .zero
    self.carriedIn = carriedIn
    self.carriedOut = carriedOut
    self.inReports = hasReports || carriedIn > .zero ? inReports : nil
    allocated = records.income.hasTips && logged >= box7 ? .zero : box8
    if allocated > .zero, records.income.hasTips || box7 > .zero && !hasReports {
      // The log is short or missing, so the W-2 says best what was reported.
      reported = max(box7, inReports)
      unlogged = max(box7, inReports) - logged
    } else {
      let hasOnlyW2 = allocated > .zero && !hasReports
      reported = hasOnlyW2 || records.months.contains(where: \.isUnknown) ? nil : inReports
      unlogged = records.months.sum { $0.income.hasTips ? .zero : ($0.reported ?? .zero) - $0.carriedForward }
    }
    let codes = records.w2?.box14B ?? log.terms(of: records.employer).occupationCode
    isTippedOccupation = !(codes?.allSatisfy { $0 == "0" } ?? false)
    weeks = Job(records.employer, in: log).workweeks(touching: year).filter {
      year.contains($0.days.upperBound)
    }
  }

  package var employer: EmployerID { records.employer }

  /// The tax year's tips by the log alone.
  package var loggedTips: Money { records.income.netTips + carriedIn - carriedOut }
  /// Form 4137's column (c).
  package var received: Money { loggedTips + unlogged + allocated }
  /// The tips of months under $20, which need no report.
  package var exempt: Money { records.months.sum(\.exemptTips) }
  /// What had to be reported and was not.
  package var unreported: Money? { reported.map { max(.zero, received - $0 - exempt) } }

  package var w2Tips: Money? { records.w2.flatMap { $0.box7 ?? $0.box12TP } }

  /// Tips that the employer was told of and left off the W-2, if there are more than pay dates would explain.
  package var reportedBeyondW2: Money? {
    guard let inReports, let w2 = records.w2, let w2Tips else { return nil }
    // Box 7 stops at the wage base, and December may be on next year's form.
    let aboveWages = w2.box3.flatMap { wages in w2.box1.map { $0 - wages } }
    let gap = inReports - max(w2Tips, w2.box12TP ?? .zero, aboveWages ?? .zero)
    let december = records.months.first { $0.month.number == 12 }?.reportedWithinYear ?? .zero
    return gap > december && (gap - december).isWideGap(in: inReports) ? gap : nil
  }

  /// Wages with everything that the law counts among them, as far as the log knows.
  package var loggedWages: Money? {
    let income = records.income
    let additions = weeks.sum { ($0.premium ?? .zero) + ($0.makeUp ?? .zero) }
    return income.wages.map { $0 + income.totals.serviceCharges + income.bonuses + additions }
  }

  package var loggedOvertime: Money? { weeks.sumIfKnown(\.federalPremium) }

  /// The federal premium of the weeks whose hours are known.
  package var knownOvertime: Money { weeks.sum { $0.federalPremium ?? .zero } }

  /// Whether a W-2 shows tips, and no log or report says whether they were all.
  package var hasOnlyTipsOnW2: Bool {
    (w2Tips ?? .zero) > .zero && !records.income.hasTips && inReports == nil
  }

  /// The W-2's wages before tips, and the log's, if both are known.
  package var wagesBothWays: (onW2: Money, logged: Money)? {
    let onW2 = records.w2.flatMap { form in form.box3 ?? form.box1.flatMap { pay in w2Tips.map { pay - $0 } }
    }
    guard let onW2, let loggedWages else { return nil }
    return (onW2, loggedWages)
  }

  /// The most tips that some form supports for Schedule 1-A. For 2025 a report to the employer is one.
  func tipsOnForms(under deductions: TaxConstants.Deductions, filesForm4137: Bool) -> Money? {
    guard isTippedOccupation else { return .zero }
    let stated = deductions == .box7 ? [records.w2?.box7, inReports] : [records.w2?.box12TP]
    let on4137 = reported == nil ? max(received, (w2Tips ?? .zero) + allocated) : received
    return (stated + [filesForm4137 ? on4137 : nil]).compactMap { $0 }.max()
  }
}

extension Money {
  /// Whether a gap between a form and the log is more than the lag of pay dates would explain.
  package func isWideGap(in whole: Money) -> Bool {
    magnitude > max(Money(whole: 100), Percent(whole: 5).of(whole))
  }
}

extension W2 {
  /// Boxes 3 and 7; nil when neither was given.
  var socialSecurityPay: Money? { box3 == nil && box7 == nil ? nil : (box3 ?? .zero) + (box7 ?? .zero) }
}
