import TipAnalysis
import TipCore
import TipImport
import TipLanguage
import TipLedger
import TipPipeline

/// A flag for each field of the flat log.
extension AnyOption {
  static let shiftEmployer: Option<String> = Option(
    "employer", "NAME", .text.neverBlank, help: .shiftEmployerHelp)
  static let role: Option<String> = Option("role", "TEXT", .text, help: .role)
  static let date: Option<TypedDay> = Option("date", "DATE", .day, help: .dateHelp)
  static let weekday: Option<Weekday> = Option("weekday", "DAY", .plain, help: .weekdayHelp)
  static let status: Option<Shift.Status> = Option("status", "STATUS", .status, help: .status)
  static let shiftKey: Option<String> = Option("id", "TEXT", .text, help: .shiftKeyHelp)
  static let start: Option<ClockTime> = Option("start", "TIME", .time, help: .start)
  static let end: Option<ClockTime> = Option("end", "TIME", .time, help: .end)
  static let endDate: Option<TypedDay> = Option("end-date", "DATE", .day, help: .endDateHelp)
  static let unpaidBreak: Option<WorkTime> = Option("break", "MINUTES", .breakLength, help: .breakHelp)
  static let hours: Option<WorkTime> = Option("hours", "HOURS", .hours, help: .hoursHelp)
  static let shiftRate: Option<Rate> = Option("rate", "AMOUNT", .number, help: .shiftRateHelp)
  static let notes: Option<String> = Option("notes", "TEXT", .text, help: .notes)
  static let reminder: Option<WorkTime> = Option("reminder", "MINUTES", .minutes, help: .reminderHelp)
  static let salesTarget: Option<Money> = Option("sales-target", "AMOUNT", .number, help: .salesTargetHelp)
  static let reason: Option<Absence> = Option("reason", "REASON", .plain, help: .reasonHelp)

  fileprivate static let tipOutTo: Option<String> = Option("tip-out-to", "TEXT", .text, help: .tipOutToHelp)
  fileprivate static let distance: Option<Distance> = Option(
    "distance", "NUMBER", .expecting(.distance) { Distance(typed: $0) }, help: .distanceHelp)

  /// In the order of help: the tips first.
  fileprivate static let amounts: [(amount: Amount, option: Option<Money>)] = {
    let tips = Amount.allCases.filter { $0 == .tips || $0.effect == .partOfTips }
    let ordered = tips + Amount.allCases.filter { !tips.contains($0) }
    return ordered.compactMap { amount in amount.option.map { (amount, $0) } }
  }()

  static let ofTiming: [AnyOption] = [.start, .end, .endDate, .unpaidBreak, .hours]
  static let ofShift: [AnyOption] =
    [.shiftEmployer, .role, .shiftRate, .notes, .date] + ofTiming + [.force, .user]
  static let ofOneShift: [AnyOption] = ofShift + [.weekday, .status, .shiftKey]
  static let ofMoney: [AnyOption] = amounts.map { $0.option as AnyOption } + [.tipOutTo, .distance]
}

extension Amount {
  /// The flag has the name of the amount's column, with dashes.
  fileprivate var option: Option<Money>? {
    let name = rawValue.split(separator: "_").joined(separator: "-")
    return help.map { Option(name, "AMOUNT", .number, help: $0) }
  }

  /// Nil for an amount that only files state.
  private var help: Phrase? {
    switch self {
    case .sales: .sales
    case .tips: .tipsHelp
    case .tipOut: .tipOutHelp
    case .other: .otherHelp
    case .wages: .wagesHelp
    case .cashTips: .cashTipsHelp
    case .cardTips: .cardTipsHelp
    case .poolTips: .poolTipsHelp
    case .noncashTips: .noncashTipsHelp
    case .serviceCharges: .serviceChargesHelp
    case .cardFees: .cardFeesHelp
    case .bonus: .bonusHelp
    case .reimbursed: .reimbursedHelp
    case .premiumInWages: nil
    case .fuel: Expense.Category.fuel.label
    case .parking: Expense.Category.parking.label
    case .tolls: Expense.Category.tolls.label
    }
  }
}

extension AnyOperand {
  /// They may come in either order, so `dateAndTimes` sorts them.
  static let dateAndTimes: Operand<[String]> = Operand("[DATE] [TIMES]", count: 0...2) { $0 }
}

extension ValueParser where Value == Shift.Status {
  fileprivate static var status: Self {
    expecting(.choice(Value.names)) { Shift.Status(rawValue: $0) }.offering(Value.names)
  }
}

extension ValueParser where Value == WorkTime {
  fileprivate static var breakLength: Self {
    Self { text, name in
      let time = try minutes.parse(text, name)
      let isBareNumber = FixedPoint("0" + text) != nil
      if isBareNumber, time.isUnlikelyBreak {
        let fault = FileFault.unclearBreakUnit(name, text: text)
        throw Failure(.usage, fault.message, hint: .tryExample("\(name) 30"))
      }
      return time
    }
  }
}

extension Invocation {
  /// Sorts operands such as `yesterday 5pm-1:30am` into a date and times, either of which may be absent.
  func dateAndTimes(_ operand: Operand<[String]> = .dateAndTimes) throws -> (
    date: TypedDay?, times: (start: ClockTime, end: ClockTime)?
  ) {
    let words = try arguments.operand(operand)
    let times = words.compactMap(Timing.typedRange)
    let dates = try words.filter { Timing.typedRange($0) == nil }.map(TypedDay.init) + arguments.values(.date)
    // 5-11 could be a date, a morning or an evening.
    if let vague = words.first(where: { $0.isTwoSmallNumbers }) {
      throw Failure(.usage, .needsMeridiem(vague), hint: .tryExample("5-11pm, 17:00-23:00"))
    }
    guard dates.count <= 1, times.count <= 1 else {
      throw Failure(.usage, .notTimes(dates.last?.text ?? ""), hint: .tryExample("5pm-1:30am, 17:00-23:00"))
    }
    let operandEnds = words.first { Timing.typedRange($0) != nil }.map(Timing.typedEnds)
    try checkHalfOfDay(operandEnds ?? arguments.words(of: .start) + arguments.words(of: .end))
    return (dates.first, times.first)
  }

  /// As in a file, `11:30-3:30` is more likely four hours than sixteen, unless another flag settles it.
  private func checkHalfOfDay(_ ends: [String]) throws(Failure) {
    guard ends.count == 2, !arguments.hasAny(of: [.hours, .endDate]),
      Timing.mayLackAfternoon(from: ends[0], to: ends[1])
    else { return }
    throw Failure(
      .usage, RowFault.unclearHalfOfDay(ends[0], ends[1]).message,
      hint: .tryExample("11:30am-3:30pm, 11:30-15:30"))
  }

  /// What the flags and the times among the operands say of a shift. Its date is for each command to settle.
  func typedShift(times: (start: ClockTime, end: ClockTime)?, isWorked: Bool = false, in draft: inout Draft)
    throws -> TypedShift
  {
    var typed = TypedShift()
    typed.employer = namedEmployer(in: &draft)
    typed.status = try arguments.value(.status)
    typed.absence = try arguments.value(.reason)
    typed.key = try arguments.change(.shiftKey)
    typed.role = try arguments.change(.role)
    typed.weekday = try arguments.change(.weekday)
    typed.rate = try arguments.change(.shiftRate)
    typed.notes = try arguments.change(.notes)
    typed.distance = try arguments.change(.distance)
    typed.tipOutTo = try arguments.change(.tipOutTo)
    typed.reminder = try arguments.change(.reminder)
    typed.salesTarget = try arguments.change(.salesTarget)
    for (amount, option) in AnyOption.amounts {
      if amount == .tipOut, let text = arguments.words(of: option).last, text.contains("%") {
        typed.tipOutShare = try ValueParser<TipOutShare>.share.parse(text, option.flag)
      } else {
        typed.amounts[amount] = try arguments.change(option)
      }
    }

    if let times {
      typed.timing.start = .set(times.start)
      typed.timing.end = .set(times.end)
    }
    if arguments.has(.start) { typed.timing.start = try arguments.change(.start) }
    if arguments.has(.end) { typed.timing.end = try arguments.change(.end) }
    typed.timing.endDay = try arguments.value(.endDate)?.day(ofShiftThatIsWorked: isWorked, in: draft.before)
    typed.timing.hours = try arguments.change(.hours)
    typed.timing.unpaidBreak = try arguments.change(.unpaidBreak)
    return typed
  }

  /// The employer that `--employer` names, added if it is new.
  func namedEmployer(in draft: inout Draft) -> EmployerID? {
    arguments.text(.shiftEmployer).map {
      draft.ledger.employers.find(meantBy: $0) ?? draft.ledger.employers.id(of: $0)
    }
  }
}

extension String {
  fileprivate var isTwoSmallNumbers: Bool {
    let parts = split(separator: "-")
    return parts.count == 2 && parts.allSatisfy { Int($0).map((0...12).contains) ?? false }
  }
}
