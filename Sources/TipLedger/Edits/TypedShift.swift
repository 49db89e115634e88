import TipCore

/// What the flags of `add`, `plan` or `edit` say of a shift.
package struct TypedShift {
  package var day: Day?
  package var employer: EmployerID?
  package var status: Shift.Status?
  package var absence: Absence?
  package var key: FieldChange<String> = .keep
  package var role: FieldChange<String> = .keep
  package var weekday: FieldChange<Weekday> = .keep
  package var timing: TypedTiming = TypedTiming()
  package var rate: FieldChange<Rate> = .keep
  package var notes: FieldChange<String> = .keep

  // Only an entry has these.
  package var amounts: [Amount: FieldChange<Money>] = [:]
  package var distance: FieldChange<Distance> = .keep
  package var tipOutShare: TipOutShare?
  package var tipOutTo: FieldChange<String> = .keep

  // Only a plan has these.
  package var reminder: FieldChange<WorkTime> = .keep
  package var salesTarget: FieldChange<Money> = .keep

  /// Whether the times, rate and notes are the plan's even if there is an entry.
  package var isAboutPlan: Bool = false

  package init() {}

  package var statesTipOut: Bool { tipOutShare != nil || amounts[.tipOut]?.isKept == false }

  private var hasMoney: Bool {
    amounts.values.contains { !$0.isKept } || !distance.isKept || !tipOutTo.isKept || tipOutShare != nil
  }

  /// Changes the entry if there is one, or if money is given; otherwise the plan.
  func applied(to old: Shift, in ledger: Ledger) throws(RowFault) -> Shift {
    var patch = patchOfDetails(of: old)
    let keepsEntry = old.entry != nil && status != .planned
    let changesEntry = hasMoney || !isAboutPlan && (keepsEntry || status == .completed)
    guard changesEntry else {
      patch.plan = .set(try patchOfPlan(of: old))
      if status == .planned { patch.entry = .clear }
      return patch.applied(to: old)
    }
    patch.entry = .set(try patchOfEntry(of: old))
    var goals = PlanPatch(reminder: reminder, salesTarget: salesTarget)
    if old.plan == nil { goals.timing = TimingPatch(to: patch.applied(to: old).timing) }
    if !reminder.isKept || !salesTarget.isKept { patch.plan = .set(goals) }
    // The rate of a plan would show through the one that was cleared.
    if case .clear = rate, old.plan != nil {
      goals.rate = .clear
      patch.plan = .set(goals)
    }
    var shift = patch.applied(to: old)
    if let tips = shift.entry?.tips, let parts = shift.entry?.partsOfTips, parts > tips {
      throw .partsAboveTips(parts, tips: tips)
    }
    if let tipOutShare, let entry = shift.entry {
      let tipOut = try tipOutShare.amount(for: entry, under: ledger.terms(of: shift.employer))
      shift.entry?.tipOut = tipOut
    } else if !statesTipOut {
      followTipOutRule(in: &shift, from: old, of: ledger)
    }
    return shift
  }

  private func patchOfDetails(of old: Shift) -> ShiftPatch {
    var patch = ShiftPatch(day: day, employer: employer, key: key, role: role, statedWeekday: weekday)
    patch.isMissed = status.map { $0 == .missed }
    if let absence { patch.absence = .set(absence) }
    // As in a log, a weekday is kept only to point out that it contradicts the date.
    let newDay = day ?? old.day
    if weekday.value == newDay.weekday || weekday.isKept && newDay != old.day { patch.statedWeekday = .clear }
    return patch
  }

  private func patchOfPlan(of old: Shift) throws(RowFault) -> PlanPatch {
    var patch = PlanPatch(rate: rate, reminder: reminder, salesTarget: salesTarget, notes: notes)
    let before = old.plan?.timing ?? (status == .planned ? old.timing : Timing())
    let after = try timing.applied(to: before, on: day ?? old.day)
    patch.timing = TimingPatch(to: after)
    if after != old.plan?.timing { patch.template = .clear }
    return patch
  }

  private func patchOfEntry(of old: Shift) throws(RowFault) -> EntryPatch {
    var patch = EntryPatch(rate: rate, amounts: amounts, distance: distance, notes: notes, tipOutTo: tipOutTo)
    let before = old.entry?.timing ?? old.timing
    let after = try timing.applied(to: before, on: day ?? old.day)
    patch.timing = TimingPatch(to: after)
    // Wages that a file stated were for the old hours and rate. With no rate they are all there is to go by.
    let outdatesWages = !rate.isKept || after != before && old.entry?.rate != nil
    if outdatesWages, patch[.wages].isKept { patch[.wages] = .clear }
    return patch
  }

  /// A tip-out that was not typed follows the employer's rule, as long as it always has.
  private func followTipOutRule(in shift: inout Shift, from old: Shift, of ledger: Ledger) {
    let terms = ledger.terms(of: shift.employer)
    guard let rule = terms.tipOutRule, let entry = shift.entry else { return }
    if let earlier = old.entry {
      let byRule = rule.tipOut(for: earlier, tipsAreNet: terms.logsNetTips)
      guard earlier.origin == .typed, earlier.tipOut == byRule else { return }
    }
    shift.entry?.tipOut = rule.tipOut(for: entry, tipsAreNet: terms.logsNetTips)
  }
}
