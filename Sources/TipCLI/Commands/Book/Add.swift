import TipAnalysis
import TipCore
import TipImport
import TipLanguage
import TipLedger
import TipPipeline

extension Command {
  static let add: Command = Command(
    name: "add", operands: [.dateAndTimes], summary: .addSummary,
    options: AnyOption.ofMoney + AnyOption.ofOneShift,
    examples: [
      "tipbook add yesterday 5pm-1:30am --sales 1000 --tips 212",
      "tipbook add friday --hours 6.5 --cash-tips 40 --card-tips 118.50",
      "tipbook add 2026-11-03 11:00-15:00 --employer 'Juniper Cafe' --tips 60",
    ]
  ) { invocation in
    guard
      try !invocation.arguments.operand(.dateAndTimes).isEmpty
        || invocation.arguments.hasAny(of: AnyOption.ofMoney + AnyOption.ofTiming + [.status])
    else {
      throw Failure(.usage, .nothingToAdd, hint: .tryExample("tipbook add yesterday 5pm-1:30am --tips 212"))
    }
    let status = try invocation.arguments.value(.status) ?? .completed
    if status != .completed, let money = AnyOption.ofMoney.first(where: invocation.arguments.has) {
      throw Failure(.usage, .exclusiveFlags(["\(AnyOption.status.flag) \(status.rawValue)", money.flag]))
    }
    return try invocation.change { draft in
      let (date, times) = try invocation.dateAndTimes()
      let typed = try invocation.typedShift(times: times, isWorked: status == .completed, in: &draft)
      let looksAhead = status == .planned
      let named = date ?? typed.weekday.value.map { TypedDay($0.rawValue) }
      let usualDay = looksAhead ? draft.today : draft.dayOfShift(startingAt: typed.timing.start.value)
      let day =
        try named?.day(ofShiftThatIsWorked: status == .completed, in: draft.before, looksAhead: looksAhead)
        ?? usualDay

      let (shift, hadPlan) = try draft.ledger.add(typed, on: day, at: "\(draft.now)")
      try draft.admit([shift], force: invocation.arguments.has(.force))
      let verbWithPlan = shift.isMissed ? Phrase.shiftChanged : Phrase.planCompleted
      return draft.account(of: [shift], as: hadPlan ? verbWithPlan : Phrase.shiftAdded)
        + (typed.statesTipOut ? [] : draft.noteOnTipOut(of: shift))
        + draft.ledger.possibleTwins(of: shift).map { .dateAlreadyHas(draft.ledger.summary(of: $0)) }
    }
  }
}

extension Draft {
  fileprivate var now: LocalTime { before.present.zone.localTime(at: before.present.instant) }

  /// The employer's rule takes nothing from a shift whose sales were not given.
  fileprivate func noteOnTipOut(of shift: Shift) -> [Phrase] {
    guard let entry = shift.entry, entry.tips?.nonZero != nil, entry.sales == .zero, entry.tipOut == .zero,
      let rule = after.terms(of: shift.employer).tipOutRule, rule.basis == .sales
    else { return [] }
    return [.noteThat(.tipOutNeedsSales(rule.percent))]
  }

  /// Today, except that an evening shift which is logged in the small hours began yesterday.
  fileprivate func dayOfShift(startingAt start: ClockTime?) -> Day {
    guard let start, start.hour >= 12, now.time.hour < 6 else { return today }
    return today - 1
  }
}
