import TipCore

extension Row {
  mutating func money(_ field: Field) -> Money? { usualQuantity(field, expected: .amount) }
  mutating func rate(_ field: Field) -> Rate? { usualQuantity(field, expected: .rate) }
  mutating func percent(_ field: Field) -> Percent? { quantity(field, expected: .percent) }

  /// A distance, and its unit if the cell has one after the number.
  mutating func distance(_ field: Field) -> (length: Distance, unit: DistanceUnit?)? {
    guard let (digits, unit) = cell(field)?.distanceWithUnit else {
      return quantity(field, expected: .distance).map { ($0, nil) }
    }
    guard let number = number(in: digits, field, expected: .distance) else { return nil }
    return (Distance(number) ?? outOfRange(field)).map { ($0, unit) }
  }

  mutating func hours(_ field: Field) -> WorkTime? {
    has(field) ? duration(field, unit: .hours(1), expected: .hours) : nil
  }
  mutating func minutes(_ field: Field) -> WorkTime? {
    duration(field, unit: .minutes(1), expected: .minutes)
  }

  mutating func seconds(_ field: Field) -> WorkTime? {
    duration(field, unit: .seconds(1), expected: .minutes)
  }

  /// The unpaid break, in minutes unless its column says hours.
  mutating func unpaidBreak() -> WorkTime? {
    if let whole = cell(.break).flatMap({ $0.bytes.count <= 3 ? $0.bytes.wholeNumber : nil }) {
      return .minutes(whole)
    }
    guard let time = minutes(.break) else {
      return has(.breakStart) || has(.breakEnd) ? breakByTheClock() : hours(.breakHours)
    }
    if time.isUnlikelyBreak, let cell = cell(.break), WrittenDuration.read(cell.bytes) == nil {
      reject(.unclearBreakUnit(name(of: .break), text: cell.text), at: .break)
    }
    return time
  }

  private mutating func breakByTheClock() -> WorkTime? {
    guard time(.breakStart) != nil || time(.breakEnd) != nil,
      let start = require(.breakStart, { $0.time(.breakStart)?.time }),
      let end = require(.breakEnd, { $0.time(.breakEnd)?.time })
    else { return nil }
    // No break lasts half a day, so 12:30 to 1:00 is half an hour.
    return .seconds((end - start).seconds.modulo(WorkTime.hours(12).seconds))
  }

  /// Most amounts have two decimals, and need none of the rules for other spellings.
  @inline(__always) private mutating func usualQuantity<Value: DecimalQuantity>(
    _ field: Field, expected: Expectation
  ) -> Value? {
    guard let cell = cell(field) else { return nil }
    guard !hasCents, let number = WrittenNumber.twoDecimals(cell.bytes), let value = Value(number) else {
      return quantity(field, expected: expected)
    }
    return value
  }

  @inline(never) private mutating func quantity<Value: DecimalQuantity>(_ field: Field, expected: Expectation)
    -> Value?
  {
    guard let cell = cell(field) else { return nil }
    guard let number = WrittenNumber.plain(cell.bytes) ?? number(in: cell, field, expected: expected) else {
      return nil
    }
    return Value(hasCents ? inDollars(number, in: column(of: field)) : number) ?? outOfRange(field)
  }

  /// The number, divided by 100 if its column is in cents.
  func inDollars(_ number: FixedPoint, in column: Int?) -> FixedPoint {
    guard hasCents, let column, table.header.plan.names[column].isInCents,
      let hundredths = number.units(places: 2)
    else { return number }
    return FixedPoint(hundredths, places: 4)
  }

  private mutating func duration(_ field: Field, unit: WorkTime, expected: Expectation)
    -> WorkTime?
  {
    guard let cell = cell(field) else { return nil }
    var count = WrittenNumber.plain(cell.bytes)
    if count == nil {
      if let time = WrittenDuration.read(cell.bytes) { return time }
      count = WrittenFraction.read(cell.bytes) ?? number(in: cell, field, expected: expected)
    }
    guard let count else { return nil }
    return WorkTime(count, of: unit) ?? outOfRange(field)
  }

  /// A number in any spelling, read by its column's decimal mark where the spelling leaves that open.
  private mutating func number(in cell: Cell, _ field: Field, expected: Expectation) -> FixedPoint? {
    let digits = expected == .rate ? cell.amountPerHour ?? cell : cell
    guard let column = column(of: field), let number = WrittenNumber(digits.bytes),
      !number.isPercentage || expected == .percent
    else { return unreadable(field, expected: expected) }
    if table.sheet.isTyped, !cell.isQuoted { return number.value }
    guard number.isAmbiguous else {
      guard number.mark == .comma, options.decimalMark ?? table.decimalMark(in: column) != .comma else {
        return number.value
      }
      reject(.againstDecimalMark(name(of: field), text: cell.text), at: field)
      return nil
    }
    // No shift has a thousand hours, or a rate of a thousand an hour.
    let mayHaveThousands = (expected == .amount || expected == .distance) && !number.followsDollarSign
    if let mark = options.decimalMark ?? table.decimalMark(in: column)
      ?? (mayHaveThousands ? nil : number.mark)
    {
      return number.reading(withDecimalMark: mark).value
    }
    reject(.unclearDecimalMark(name(of: field), text: cell.text), at: field)
    return nil
  }

  private mutating func outOfRange<Value>(_ field: Field) -> Value? {
    reject(.outOfRange(name(of: field), text: text(field) ?? ""), at: field)
    return nil
  }
}

extension WorkTime {
  /// Nobody takes a break of 0.5 minutes, so a bare number like that may well be hours.
  package var isUnlikelyBreak: Bool { self < .minutes(3) && seconds % 60 != 0 }
}
