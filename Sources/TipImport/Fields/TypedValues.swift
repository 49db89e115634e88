import TipCore

/// Values on the command line are spelled as freely as in a file, but there is no column to settle a doubt.
extension DecimalQuantity {
  package init?(typed text: String) {
    let figure = Self.self == Rate.self ? text.withoutPerHour : text
    guard let number = figure.withBytes(WrittenNumber.init) else { return nil }
    let isMoney = Self.self == Money.self
    guard !number.isAmbiguous || !isMoney || number.mark == .comma,
      !number.isPercentage || Self.self == Percent.self
    else { return nil }
    // No amount has three decimals, so 1,250 is a thousand and more.
    self.init(number.isAmbiguous && isMoney ? number.reading(withDecimalMark: .point).value : number.value)
  }
}

extension WorkTime {
  /// A bare number counts in `unit`.
  package init?(typed text: String, unit: WorkTime) {
    let time = text.withBytes {
      WrittenDuration.read($0)
        ?? (WrittenFraction.read($0) ?? WrittenNumber($0)?.value).flatMap { WorkTime($0, of: unit) }
    }
    guard let time else { return nil }
    self = time
  }
}

extension Timing {
  /// The start and the end, as they are written on either side of a dash or of `to`.
  package static func typedEnds(_ text: String) -> [String] {
    let dashed = text.split(separator: " ").map { $0.lowercased() == "to" ? "-" : $0 }.joined()
    return dashed.split(whereSeparator: "-–".contains).map(String.init)
  }

  /// Whether neither time says which half of the day it is in, and they run past midnight as `11:30-3:30` would.
  package static func mayLackAfternoon(from start: String, to end: String) -> Bool {
    let times = [start, end].filter { $0.withBytes { Cell(bytes: $0, isQuoted: false).clock } == .either }
      .compactMap { ClockTime(written: $0) }
    return times.count == 2 && ClockHabit.Times(start: times[0], end: times[1]).mayEndInAfternoon
  }

  /// Reads `5pm-1:30am`, `17:00-23:00`, `17-23`, `5-11pm` or `5pm-11`.
  package static func typedRange(_ text: String) -> (start: ClockTime, end: ClockTime)? {
    let ends = typedEnds(text)
    guard ends.count == 2 else { return nil }
    let hours = ends.compactMap { $0.count <= 2 ? Int($0) : nil }
    if hours.count == 2, hours.contains(where: { $0 > 12 }), let start = ClockTime(hour: hours[0]),
      let end = ClockTime(hour: hours[1])
    {
      return (start, end)
    }
    let hasMeridiem = { (text: String) in text.lowercased().contains(where: "ap".contains) }
    let readings = ends.map { text in
      let isOpen = !hasMeridiem(text) && !text.hasPrefix("0") && ends.contains(where: hasMeridiem)
      let both = isOpen ? ["am", "pm"].compactMap { ClockTime(written: text + $0) } : []
      return both.count == 2 ? both : [ClockTime(written: text)].compactMap { $0 }
    }
    // Where only one end says am or pm, people mean the shorter shift.
    let length = { (range: (start: ClockTime, end: ClockTime)) in
      ((range.end - range.start).seconds - 1).modulo(WorkTime.day.seconds)
    }
    return readings[0].flatMap { start in readings[1].map { (start: start, end: $0) } }.min {
      length($0) < length($1)
    }
  }
}

extension Day {
  /// Reads a date that can mean only one day: `2026-11-03`, `Nov 3`, `11/23`; or any date, given its order.
  package init?(typed text: String, order: DateOrder?, near today: Day) {
    guard let moment = text.withBytes(WrittenMoment.init), moment.time == nil, let date = moment.date else {
      return nil
    }
    let readings = (order.map { [$0] } ?? DateOrder.allCases).compactMap { order in
      (today.year - 1...today.year + 1).compactMap { date.day(order, year: $0) }.min {
        abs($0 - today) < abs($1 - today)
      }
    }
    guard Set(readings).count == 1 else { return nil }
    self = readings[0]
  }
}

extension PeriodRequest {
  private static let otherNames: [String: String] = [
    "ytd": "year", "last-3-months": "3months", "last-6-months": "6months", "last-12-months": "12months",
  ]

  /// Reads also `last month`, `this week`, `November`, `Nov 2026`, `11/2026`, `Q4 2026` and `2026-11 to 2026-12`.
  package init?(typed text: String) {
    let words = text.lowercased().split(whereSeparator: " /".contains).map(String.init)
    let hyphenated = words.drop { $0 == "this" }.joined(separator: "-")
    let relative = Relative(rawValue: Self.otherNames[hyphenated] ?? hyphenated).map(Self.relative)
    let range = words.count == 3 && words[1] == "to" ? PeriodRequest("\(words[0])..\(words[2])") : nil
    let monthName = words.first.flatMap { WrittenDate.monthNumber($0.bareSpelling) }
    if let request = PeriodRequest(text) ?? relative ?? range {
      self = request
    } else if words.count == 2, words[0].hasPrefix("q"),
      let quarter = PeriodRequest("\(words[1])-\(words[0])")
    {
      self = quarter
    } else if words.count == 1, let monthName {
      self = .recentMonth(monthName)
    } else if words.count == 2, let number = monthName ?? Int(words[0]), let year = Int(words[1]),
      let month = Month(year: year, number: number)
    {
      self = .fixed(.month(month))
    } else {
      return nil
    }
  }
}

extension [String] {
  /// The same words, with those of `Dec 30`, `last friday` and `5pm to 11pm` joined as if they had been in quotes.
  package var joiningDatesAndTimes: [String] {
    var joined: [String] = []
    var rest = self[...]
    while !rest.isEmpty {
      let run = (2...5).reversed().map { rest.prefix($0) }.first(where: \.isOneDateOrTimes) ?? rest.prefix(1)
      joined.append(run.joined(separator: " "))
      rest.removeFirst(run.count)
    }
    return joined
  }
}

extension ArraySlice<String> {
  fileprivate var isOneDateOrTimes: Bool {
    let text = joined(separator: " ")
    if count == 2 && first?.lowercased() == "last" || Timing.typedRange(text) != nil { return true }
    guard let moment = text.withBytes(WrittenMoment.init), moment.time == nil, let date = moment.date else {
      return false
    }
    // The 11 of `Nov 12 11 am` is no year.
    return date.year.map { contains("\($0)") } ?? true
  }
}

extension String {
  fileprivate var withoutPerHour: String {
    let unit = ["/h", "/hr", "/hour"].first { lowercased().hasSuffix($0) } ?? ""
    return String(dropLast(unit.count))
  }
}
