import TipCore

/// Tables with a row for each pay period. They may be all that a worker logs, or the stubs of shifts that are logged too.
extension Planner {
  /// Fewer days than this between two dates make a long shift or a trip, and not a period.
  private static var fewestDaysApart: Int { 4 }

  /// The columns of each row's first day and its last.
  private var payPeriod: (first: Int, last: Int)? {
    let dated = names.indices.filter { values[$0].holdsDates }
    guard let first = dated.first(where: { names[$0].says(.start, .from) }),
      let last = dated.first(where: { names[$0].says(.end, .to) }),
      mostly(first, isBefore: last, byAtLeast: Self.fewestDaysApart)
    else { return nil }
    // A time clock may name the pay period beside the date of each shift.
    let ofWork = dated.filter { $0 != first && !names[$0].says(.pay, .paid) }
    return ofWork.allSatisfy { mostly(last, isBefore: $0, byAtLeast: 0) } ? (first, last) : nil
  }

  var periodIsOneShift: Assumption? {
    guard let (first, last) = payPeriod, !columns(of: .date).contains(where: plan.isChosen) else {
      return nil
    }
    // `Week start` heads a worker's own log, and `Period start` a payroll's.
    let looksLikePayroll =
      names[first].says(.pay) || names[first].header.bareSpelling.firstRange(of: "period") != nil
      || names.contains { $0.says(.tax, .deduction) }
    return looksLikePayroll ? Assumption(.periodIsOneShift, of: label(first), beside: label(last)) : nil
  }

  private func mostly(_ column: Int, isBefore other: Int, byAtLeast days: Int) -> Bool {
    let gaps: [Int] = zip(values[column].days, values[other].days).compactMap { earlier, later in
      guard let earlier, let later else { return nil }
      return later - earlier
    }
    return Series.isNearlyAll(gaps.count { $0 >= days }, of: gaps.count)
  }
}
