import TipAnalysis
import TipCore

/// One month's tips at one employer, and what was reported of them (26 CFR 31.6053-1).
package struct TipMonth: Sendable {
  package let employer: EmployerID
  package let month: Month
  package let income: Income
  /// The last day to report; nil when no report is required.
  package let due: Day?
  /// Nil when there is no record, which is not the same as having reported nothing.
  package let reported: Money?
  package let lastReportedOn: Day?
  /// The first run of the month's days that has tips, and lies outside every recorded report.
  package let unrecordedDays: Days?
  /// December's tips that were reported on time in January, and so belong to the new year.
  let carriedForward: Money
  /// What was reported late and after the year's end, when its W-2 could no longer hold it.
  package let reportedTooLate: Money

  /// - Parameter owesReports: False for the self-employed, and outside the United States.
  init(_ month: Month, of employer: EmployerID, in log: WholeLog, owesReports: Bool) {
    let shifts = log.shifts(of: employer, touching: month.days)
    let reports = log.ledger.tipReports.filter { $0.employer == employer && $0.days.overlaps(month.days) }
    self.employer = employer
    self.month = month
    income = Income(shifts, within: month.days)
    due = owesReports && income.netTips >= TaxConstants.leastReportedTips ? month.tipReportDeadline : nil
    reported = reports.isEmpty ? nil : reports.sum { $0.amount(for: month.days, in: log) }
    lastReportedOn = reports.filter { $0.amount > .zero }.compactMap(\.reportedOn).max()
    let unrecorded = shifts.first { shift in
      month.days.contains(shift.day) && !reports.contains { $0.days.contains(shift.day) }
        && shift.totals.tips != .zero
    }
    unrecordedDays = unrecorded.map { shift in
      let first = reports.map { $0.days.upperBound + 1 }.filter { $0 <= shift.day }.max()
      let last = reports.map { $0.days.lowerBound - 1 }.filter { $0 >= shift.day }.min()
      return (first ?? month.first)...(last ?? month.last)
    }
    reportedTooLate = reports.filter {
      $0.reportedOn.map { $0 > month.tipReportDeadline && $0.year > month.year } ?? false
    }
    .sum { $0.amount(for: month.days, in: log) }
    let inTime = month.last + 1...month.tipReportDeadline
    carriedForward = reports.filter { month.number == 12 && $0.reportedOn.map(inTime.contains) ?? false }
      .sum { $0.amount(for: month.days, in: log) }
  }

  package var mustReport: Bool { due != nil }
  package var isUnknown: Bool { mustReport && unrecordedDays != nil }
  package var isUnderReported: Bool { mustReport && !isUnknown && (reported ?? .zero) < income.netTips }
  package var isLate: Bool { due.flatMap { due in lastReportedOn.map { $0 > due } } ?? false }

  /// What was reported and belongs on the W-2 of the month's own year.
  var reportedWithinYear: Money { (reported ?? .zero) - carriedForward - reportedTooLate }

  /// Tips that went unreported because the month was under $20.
  var exemptTips: Money { mustReport ? .zero : max(.zero, income.netTips - (reported ?? .zero)) }
}

extension Month {
  /// The 10th of the next month, or the business day after it.
  package var tipReportDeadline: Day {
    var day = last + 10
    while day.weekday == .saturday || day.weekday == .sunday || day.isHolidayNearTheTenth { day = day + 1 }
    return day
  }
}

extension Day {
  /// Columbus Day, and Veterans Day as it is observed.
  fileprivate var isHolidayNearTheTenth: Bool {
    switch (month.number, dayOfMonth, weekday) {
    case (10, 8...14, .monday), (11, 11, _), (11, 10, .friday), (11, 12, .monday): true
    default: false
    }
  }
}

extension TipReport {
  /// The part that falls on `wanted`. A report across a month's end is divided as the logged tips are, else by days.
  func amount(for wanted: Days, in log: WholeLog) -> Money {
    guard days.clamped(to: wanted) != days else { return amount }
    let shifts = log.shifts(of: employer, in: days)
    func tips(before day: Day) -> Money {
      shifts.sum { $0.day < day ? max(.zero, $0.totals.netTips) : .zero }
    }
    func part(before day: Day) -> Money {
      let share = tips(before: day).share(of: tips(before: days.upperBound + 1))
      return amount.scaled(by: share ?? Ratio(min(max(day - days.lowerBound, 0), days.count), days.count))
    }
    return part(before: wanted.upperBound + 1) - part(before: wanted.lowerBound)
  }
}
