import TipCore

/// What the plan takes for granted. Each reading is the usual one, so it stands, and the worker is told of the other.
extension Planner {
  mutating func noteAssumptions() {
    let ofMoney = [
      pointIsDecimal, currenciesAreOne, poolIsOwnShare, tipsIncludeCash, cashIsOnTop, noncashIsInKind,
      noTipOut,
      tipOutIsStillToPay, signsAreMeant, tipsAreNotSplit, remarksAreNotCounted,
    ]
    let ofRows = [weekIsOneShift, spanIsItsFirstDay, periodIsOneShift, sumBeatsItsParts]
    plan.assumptions = (assumptionsOfRate + ofMoney + assumptionsOfTime + ofRows).compactMap { $0 }
    plan.assumptionsIfHourly = columnsLeftOutOfWages
  }

  private var pointIsDecimal: Assumption? {
    let money = incomeColumns.filter(holdsAmounts)
    return money.first { values[$0].mayGroupWithPoint }.map { Assumption(.pointIsDecimal, of: label($0)) }
  }

  private var currenciesAreOne: Assumption? {
    let money = incomeColumns + columns(of: .rate, .tipOut, .cardFees)
    return Set(money.flatMap { values[$0].currencies }).count > 1 ? Assumption(.currenciesAreOne) : nil
  }

  var isInASum: Bool { plan.verdicts.contains { if case .sum = $0?.reason { true } else { false } } }

  private var poolIsOwnShare: Assumption? {
    guard let pool = barePool, names[pool].header != Field.poolTips.name, rowCount >= 3,
      zip(values[pool].amounts, grossTips).allSatisfy({ $1 > 0 && $0 > $1 * 1.5 || $0 + $1 == 0 })
    else { return nil }
    return Assumption(.poolIsOwnShare, of: label(pool))
  }

  /// A count of people under `Split` may divide the tips, or say how they were divided.
  private var tipsAreNotSplit: Assumption? {
    guard let tips = onlyColumn(named: .tips) ?? onlyColumn(named: .cashTips) ?? onlyColumn(named: .poolTips),
      !names[tips].isOwn, names[tips].says(.total, .pool, .source), !isInASum,
      !plan.verdicts.contains(where: { if case .sharedOutAs = $0?.reason { true } else { false } })
    else { return nil }
    let people = leftAside.first {
      names[$0].otherWords.contains("split") && values[$0].holdsWholeNumbers(in: 1...12)
    }
    return people.map { Assumption(.tipsAreNotSplit, of: label(tips), beside: label($0)) }
  }

  private var remarksAreNotCounted: Assumption? {
    let notes = (columns(of: .notes) + open).filter { !values[$0].remarks.isEmpty && !plan.isChosen($0) }
    guard !notes.isEmpty else { return nil }
    let (earned, further) = (earned(withTimeWages: true), amounts(in: columns(of: .bonus, .other)))
    let column = notes.first { column in
      values[column].remarks.contains { remark in
        earned[remark.row] == 0 || remark.tellsOfTips && incomeColumns.isEmpty
          || remark.tellsOfTipOut && !has(.tipOut, .netTips, .total)
          || remark.tellsOfMoreMoney && further[remark.row] == 0
      }
    }
    return column.map { Assumption(.remarksAreNotCounted, of: label($0)) }
  }

  private var tipsIncludeCash: Assumption? {
    guard let tips = onlyColumn(named: .tips), let cash = onlyColumn(named: .cashTips), !has(.cardTips),
      !has(.total, .netTips), names[tips].words == [.tips], !names[cash].says(.declared),
      names[cash].header != Field.cashTips.name, !values[cash].nonZero.isEmpty
    else { return nil }
    let isAllCashOnce = zip(values[tips].amounts, values[cash].amounts).contains { $1 > 0 && $0 == $1 }
    return isAllCashOnce || isInASum
      ? nil : Assumption(.tipsIncludeCash, of: label(tips), beside: label(cash))
  }

  private var cashIsOnTop: Assumption? {
    guard let pay = onlyColumn(named: .wages), isPaidByAnApp(pay), !has(.total), !isInASum,
      let cash = columns(of: .cashTips).first(where: holdsAmounts)
    else { return nil }
    return Assumption(.cashIsOnTop, of: label(pay), beside: label(cash))
  }

  private var noncashIsInKind: Assumption? {
    guard let column = onlyColumn(named: .noncashTips), mayBeCardTips(column),
      !has(.cardTips, .netTips, .total)
    else { return nil }
    return Assumption(.noncashIsInKind, of: label(column))
  }

  private var noTipOut: Assumption? {
    guard has(.tips, .cashTips, .cardTips), !has(.tipOut, .netTips) else { return nil }
    let share = leftAside.first { column in
      let name = names[column]
      return (name.says(.tipOut) || name.says(.tips) && name.says(.out)) && !values[column].nonZero.isEmpty
        && plan.verdicts[column]?.state == .workedOut
    }
    return share.map { Assumption(.noTipOut, of: label($0)) }
  }

  /// A `Take home` that does not subtract the tip-out may be made of tips that are already without it.
  private var tipOutIsStillToPay: Assumption? {
    guard let tipOut = onlyColumn(named: .tipOut), holdsAmounts(tipOut), !has(.netTips, .total),
      !proofs.contains(where: { $0.sum.columns.contains(tipOut) })
    else { return nil }
    let tips = columns(of: .tips, .cashTips, .cardTips)
    let total = proofs.first { total, sum in
      [.earnings, .takeHome].contains(names[total].meaning) && !names[total].says(.gross, .before)
        && sum.columns.contains(where: tips.contains)
    }?.total
    return total.map { Assumption(.tipOutIsStillToPay, of: label(tipOut), beside: label($0)) }
  }

  private var signsAreMeant: Assumption? {
    guard let tipOut = onlyColumn(named: .tipOut), !plan.negated.contains(tipOut) else { return nil }
    let amounts = values[tipOut].nonZero
    let below = amounts.count { $0 < 0 }
    return below >= 2 && below * 4 >= amounts.count ? Assumption(.signsAreMeant, of: label(tipOut)) : nil
  }

  private var weekIsOneShift: Assumption? {
    let days = names.indices.filter { names[$0].isWeekday }
    // Ones and zeros only mark the day of each row.
    guard days.count >= 5, days.contains(where: { values[$0].present.contains { $0 > 1 } }) else {
      return nil
    }
    return Assumption(.weekIsOneShift, of: label(days[0]), beside: label(days[days.count - 1]))
  }

  private var spanIsItsFirstDay: Assumption? {
    guard plan.hasSpansForDates, let date = onlyColumn(named: .date) else { return nil }
    return Assumption(.spanIsItsFirstDay, of: label(date))
  }

  /// A stated sum beats its parts, but one that they contradict may be a slip.
  private var sumBeatsItsParts: Assumption? {
    for (total, sum) in proofs where plan.field(of: total) != nil && !plan.isChosen(total) {
      let stated = values[total].amounts
      // Pay that is above hours × rate has overtime in it.
      guard !sum.columns.isEmpty,
        let row = sum.exceptions.first(where: {
          sum.hasParts(on: $0) && abs(stated[$0] - sum.terms.amount(on: $0)) >= 1
        }),
        let cents = Int(exactly: (stated[row] * 100).rounded())
      else { continue }
      return Assumption(.sumBeatsItsParts, of: label(total), beside: "\(Money(cents: cents).decimal)")
    }
    return nil
  }

  /// The columns that are not read, and that the worker has neither spoken of nor been asked about.
  var leftAside: [Int] {
    names.indices.filter { column in
      [.workedOut, .notIncome].contains(plan.verdicts[column]?.state) && !plan.isChosen(column)
    }
  }
}
