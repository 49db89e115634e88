import TipAnalysis
import TipCore
import TipLanguage
import TipLedger
import TipPipeline
import TipReports

extension AnyOption {
  fileprivate static let planOnly: Flag = Flag("plan", help: .planOnlyHelp)
}

extension AnyOperand {
  fileprivate static let shiftID: Operand<String> = .one("ID", .text)
  fileprivate static let shiftIDs: Operand<[String]> = .oneOrMore("ID", .text)
}

extension Command {
  static let edit: Command = Command(
    name: "edit", operands: [.shiftID, .dateAndTimes], summary: .editSummary,
    options: AnyOption.ofMoney + [.planOnly, .reason, .reminder, .salesTarget] + AnyOption.ofOneShift,
    examples: [
      "tipbook edit 7 --tips 221", "tipbook edit yesterday --tips 221", "tipbook edit 7 5pm-2am",
      "tipbook edit 7 --notes ''",
    ]
  ) { invocation in
    try invocation.change { draft in
      let old = try invocation.shift(invocation.arguments.operand(.shiftID), in: draft)
      let shift = try invocation.edited(old, in: &draft)
      guard shift != old else { return [.nothingChanged] }
      draft.put(shift)
      let hasMoved =
        shift.day != old.day || shift.timing != old.timing || shift.employer != old.employer
        || shift.isMissed != old.isMissed
      try draft.admit([shift], force: !hasMoved || invocation.arguments.has(.force))
      return draft.account(of: [shift], as: Phrase.shiftChanged)
    }
  }

  static let remove: Command = Command(
    name: "remove", operands: [.shiftIDs], summary: .removeSummary, options: [.user],
    examples: ["tipbook remove 7", "tipbook remove 12 13 14"]
  ) { invocation in
    try invocation.change { draft in
      let shifts = try invocation.arguments.operand(.shiftIDs).map(draft.shift)
      draft.ledger.shifts.removeAll(where: shifts.contains)
      return shifts.map { .shiftRemoved(draft.ledger.summary(of: $0)) } + [.undoTakesItBack]
    }
  }

  static let list: Command = Command(
    name: "list", summary: .listSummary, options: [.period, .employer] + AnyOption.listing,
    examples: ["tipbook list --period week", "tipbook list --period 2026-11 --format json"]
  ) { invocation in
    let request = try invocation.period(default: .relative(.all))
    let reading = try Reading(invocation, sources: [])
    let log = try reading.worklog()
    let period = request == .relative(.all) ? nil : try log.period(for: request)
    try invocation.deliver(
      Listing.shifts(of: log, in: period?.reach ?? .always, title: period ?? Phrase.shifts),
      to: reading.output
    )
    return .done
  }
}

extension Invocation {
  /// By its id, or by a date that has no other shift.
  fileprivate func shift(_ name: String, in draft: Draft) throws -> Shift {
    guard Int(name) == nil, let nearest = try? TypedDay(name).day(in: draft.before) else {
      return try draft.shift(name)
    }
    let hasShift = draft.ledger.shifts.contains { $0.day == nearest }
    let day = hasShift ? nearest : try TypedDay(name).pastDay(in: draft.before)
    let shifts = draft.ledger.shifts.filter { $0.day == day }
    guard shifts.count == 1 else {
      throw Failure(
        .usage, .notOneShift(shifts.count, on: day),
        details: shifts.map { Phrase(draft.ledger.summary(of: $0)) },
        hint: .tryExample("tipbook edit \(shifts.first?.number?.value ?? 7) --tips 221"))
    }
    return shifts[0]
  }

  fileprivate func edited(_ old: Shift, in draft: inout Draft) throws -> Shift {
    let (date, times) = try dateAndTimes()
    let isWorked = old.status == .completed
    var typed = try typedShift(times: times, isWorked: isWorked, in: &draft)
    typed.day = try date?.day(ofShiftThatIsWorked: isWorked, in: draft.before)
    typed.isAboutPlan = arguments.has(.planOnly)
    let shift = try draft.ledger.changing(old, by: typed)
    guard shift.isMissed || typed.absence == nil else {
      let example = "tipbook miss \(try arguments.operand(.shiftID)) sick"
      throw Failure(.usage, .reasonNeedsMissedShift, hint: .tryExample(example))
    }
    return shift
  }
}
