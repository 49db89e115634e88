import TipCore

/// Gross earnings over whole months, for a landlord or a lender. Where the records leave a choice, it takes the lower.
package struct ProofOfIncome: Sendable {
  /// The months of the period asked for that have ended, less any before the log began.
  package let period: Period
  package let income: IncomeStatement
  /// The log's first day of work, if that cut the period or falls well into its first month.
  package let logBegins: Day?
  /// How much of the total the pay stubs and tax forms show at the least.
  package let borneOut: Money

  /// Nil if no such month has any work.
  package init?(_ log: Worklog, over asked: Period) {
    guard let began = log.shifts.first(where: \.isWorked)?.day else { return nil }
    let days = asked.kind == .all ? asked.first.month.first...asked.last.month.last : asked.days
    let firstAsked = (days.lowerBound - 1).month + 1
    let first = max(firstAsked, began.month)
    let last = min(days.upperBound + 1, log.today).month - 1
    guard first <= last else { return nil }
    let period = Period.months(first.distance(to: last) + 1, endingWith: last)
    guard let income = IncomeStatement(log, over: period) else { return nil }

    let isCovered = first == firstAsked && Coverage(log)?.hadBegun(for: first.days) == true
    self.period = period
    self.income = income
    logBegins = isCovered ? nil : began
    borneOut = min(log.earningsBorneOut(in: period.days), max(income.all.totals.earnings, .zero))
  }

  package var months: Int { income.all.months.count }
  package var total: Money { income.all.totals.earnings }
  package var monthlyAverage: Money { total.scaled(by: Ratio(1, months)) }
  package var yearlyRate: Money { total.scaled(by: Ratio(12, months)) }
}

extension Finding {
  /// Whether the earnings may be too high until it is put right.
  package var mayOverstate: Bool {
    switch detail {
    case .overlap, .doubleBooked, .possibleDuplicate, .longShift: true
    case .assumption(let assumption): assumption.kind.mayOverstate
    case .hoursMismatch(let stated, let clock): stated > clock
    case .oddAmount(let field, let amount, _): [.tips, .rate].contains(field) && amount > .zero
    default: false
    }
  }
}

extension Assumption.Kind {
  /// There is no default, so that a new kind cannot go unsaid on a statement.
  fileprivate var mayOverstate: Bool {
    switch self {
    case .rateIsHourly, .rateIsPay, .rateIsNotPerTrip, .currenciesAreOne, .poolIsOwnShare, .tipsAreNotSplit,
      .cashIsOnTop, .noTipOut, .signsAreMeant, .hoursAreOfEachRow, .hoursArePaid, .wagesAreWithout,
      .breakIsInMinutes, .shiftIsLong, .struckOutRowsCount, .sumBeatsItsParts, .rowIsAShift,
      .headingHasShifts, .tabHasShifts, .tablesAreAdded, .periodIsOneShift:
      true
    case .pointIsDecimal, .remarksAreNotCounted, .tipsIncludeCash, .noncashIsInKind, .tipOutIsStillToPay,
      .hoursAreDecimal, .hoursIncludeOvertime, .timeIsOfDay, .shiftIsShort, .clockHasTwelveHours,
      .overtimeRateIsUnused, .overtimeHasNoPremium, .wagesAreAsWritten, .weekIsOneShift, .spanIsItsFirstDay,
      .rateInTitleIsUnused, .yearIsAsWritten, .dayAndMonthAreAsWritten, .employersAreUnused:
      false
    }
  }
}
