import TipAnalysis
import TipCore
import TipDocument
import TipLanguage
import TipLaw

/// The US part of the first page.
extension UnitedStatesReturn {
  func returnFigures(in log: Worklog) -> [Figure] {
    var figures: [Figure] = []
    if let constants, !jobs.isEmpty {
      figures = [
        Figure(.tipsOffW2, .moneyIfKnown(tipsOffW2), remark: constants.place(.form1040, \.unreportedTips)),
        Figure(
          .taxOnUnreportedTips, .moneyIfKnown(taxOnTips), remark: constants.place(.schedule2, \.taxOnTips)),
      ]
    }
    return figures + deductions.map { Figure($0.name, .moneyIfKnown($0.deduction.amount), remark: $0.place) }
      + businesses.map { $0.receipts(in: log) }
  }

  /// What each figure rests on, and the input that would settle those that are unknown.
  func returnRemarks(in log: Worklog, isInDoubt: Bool, hasBlankTips: Bool) -> [Phrase] {
    guard let constants else { return [.noEstimatesForYear] }
    var remarks: [Phrase?] = []
    if hasUnknownMonths {
      remarks.append(.form4137AwaitsReports)
    } else if form4137 == nil, let job = jobs.first(where: \.hasOnlyTipsOnW2) {
      remarks.append(.form4137NeedsLog(at: log.label(of: job.employer)))
    } else if taxOnTips == nil {
      remarks.append(.wageBaseUnknown)
    } else if form4137 == nil, !jobs.isEmpty {
      remarks.append(isInDoubt ? .form4137IsInDoubt : hasBlankTips ? .form4137AwaitsTips : .form4137NotNeeded)
    }
    if noncashTips > .zero || exemptTips > .zero {
      remarks.append(.incomeWithoutReport(noncash: noncashTips, underTwenty: exemptTips))
    }
    if let tips = tipsDeduction, !deductions.isEmpty {
      remarks += [
        tips.qualified.map { .qualifiedTips($0, isOnForms: tips.basis == .forms) }, overtimeRemark,
        tips.filerRemark,
        derivedIncome.map(Phrase.incomeFromRecords),
        businesses.contains { $0.income.hasTips } ? .businessTipsAreLimited : nil,
      ]
    }
    return (remarks + [constants.lines == nil ? .lineNumbersUnknown : nil]).compactMap { $0 }
  }

  func tasks(in log: Worklog) -> [Note] {
    let awaited = deductions.flatMap { name, deduction, _ in
      deduction.awaitingForms.map {
        Note(.awaitsForms(name, at: log.label(of: $0.employer), logged: $0.inLog ?? .zero), tone: .warning)
      }
    }
    let shortBoxes = (overtimeDeduction?.parts ?? []).compactMap { part -> Note? in
      // A dollar allows for a year of payroll's rounding.
      guard let box = part.onForms, let logged = part.inLog, logged - box > Money(whole: 1) else {
        return nil
      }
      return Note(.about(log.name(of: part.employer), .overtimeBoxIsShort(by: logged - box)))
    }
    let repeats = formsWithoutShifts.map { Note(.formMayRepeatLog(of: log.name(of: $0)), tone: .warning) }
    return repeats + jobs.flatMap { $0.tasks(in: log) } + awaited + shortBoxes
  }

  func w2Notes(in log: Worklog) -> [Note] {
    let notes = jobs.flatMap { job -> [Note] in
      guard let w2 = job.records.w2 else { return [] }
      let comparisons: [Phrase?] = [
        job.w2Tips.map { .w2Tips($0, logged: job.loggedTips) },
        job.wageGap(isWide: false),
        w2.box12TT.flatMap { box in job.loggedOvertime.map { .w2Overtime(box, logged: $0) } },
        w2.box8?.nonZero.map(job.remark(onAllocated:)),
      ]
      return comparisons.compactMap { $0 }.map { Note(Phrase.about(log.name(of: job.employer), $0)) }
    }
    return notes.isEmpty ? [] : notes + [Note(.payDatesLagWorkDates, tone: .quiet)]
  }

  /// Those of the year's deductions that have anything to say.
  var deductions: [(name: Phrase, deduction: Deduction, place: Phrase)] {
    guard let constants, let tipsDeduction, let overtimeDeduction else { return [] }
    let all: [(name: Phrase, deduction: Deduction, place: Phrase)] = [
      (.tipsDeduction, tipsDeduction, constants.place(.schedule1A, \.tipsDeduction)),
      (.overtimeDeduction, overtimeDeduction, constants.place(.schedule1A, \.overtimeDeduction)),
    ]
    return all.filter { $0.deduction.qualified != .zero }
  }

  private var overtimeRemark: Phrase? {
    guard let overtime = overtimeDeduction, overtime.qualified != .zero else { return nil }
    guard let qualified = overtime.qualified else {
      let known = jobs.sum(\.knownOvertime)
      return .qualifiedOvertimeUnknown(atLeast: known.nonZero, needsBox: overtime.needsForms)
    }
    return .qualifiedOvertime(qualified, isOnForms: overtime.basis == .forms, needsBox: overtime.needsForms)
  }
}

extension TaxConstants {
  fileprivate func place(_ form: Phrase, _ line: (Lines) -> String?) -> Phrase {
    lines.flatMap(line).map { .line($0, of: form, isDraft: lines?.isDraft ?? false) } ?? form
  }
}

extension Reconciliation {
  /// A wide gap is something to put right, and a narrow one is only shown.
  fileprivate func wageGap(isWide: Bool) -> Phrase? {
    guard let (onW2, logged) = wagesBothWays, onW2 != logged, (onW2 - logged).isWideGap(in: logged) == isWide
    else {
      return nil
    }
    return .w2Wages(onW2, logged: logged)
  }

  fileprivate func remark(onAllocated box: Money) -> Phrase {
    guard records.income.hasTips else { return .allocatedTips(box, logged: nil) }
    return allocated > .zero ? .allocatedTipsStand(box) : .allocatedTips(box, logged: received)
  }

  fileprivate func tasks(in log: Worklog) -> [Note] {
    func note(_ months: [TipMonth], _ text: (Phrase) -> Phrase, detail: Phrase? = nil) -> Note? {
      let names = Phrase.monthNames(months.map(\.month))
      return months.isEmpty
        ? nil : Note(.about(log.name(of: employer), text(names)), detail: detail, tone: .warning)
    }
    let unknown = records.months.filter(\.isUnknown)
    let short = records.months.filter(\.isUnderReported)
    let undated = records.months.filter {
      $0.month.number == 12 && ($0.reported ?? .zero) > .zero && $0.lastReportedOn == nil
    }
    return [
      unknown.first { $0.month == log.today.month - 1 }?.reminder(in: log),
      note(
        unknown, Phrase.noReportRecorded(for:), detail: unknown.first?.unrecordedDays.map(Phrase.recordReport)
      ),
      note(short) { .reportedShort(in: $0, by: short.sum { $0.income.netTips - ($0.reported ?? .zero) }) },
      note(records.months.filter { $0.isLate && $0.reportedTooLate == .zero }, Phrase.reportedLate(in:)),
      note(records.months.filter { $0.reportedTooLate > .zero }, Phrase.reportedTooLate(in:)),
      note(undated) { _ in .decemberReportUndated },
      wageGap(isWide: true).map { Note(.about(log.name(of: employer), $0), tone: .warning) },
      reportedBeyondW2.map { Note(.reportsAboveW2($0, at: log.label(of: employer)), tone: .warning) },
    ].compactMap { $0 }
  }
}

extension TipMonth {
  /// While the report can still be made on time.
  fileprivate func reminder(in log: Worklog) -> Note? {
    let rest = income.netTips - (reported ?? .zero)
    guard let due, log.today <= due, rest > .zero else { return nil }
    let alert = Alert(
      .tipReportDue(month, employer: log.name(of: employer), tips: rest, hasForm: true), on: due)
    return Note(alert.message, detail: Phrase(alert.command(on: log.today)), tone: .warning)
  }
}

extension Deduction {
  fileprivate var filerRemark: Phrase? {
    guard let status = filer.status else { return .deductionsNeedFiler }
    if phaseOut == nil { return .deductionsNeedIncome }
    return status == .separate ? .separateGetsNothing : nil
  }
}
