import TipAnalysis
import TipCore
import TipImport
import TipLanguage

/// How a run ends, after sysexits.
package enum ExitStatus: Int32, CaseIterable, Sendable {
  case done = 0
  case usage = 64
  case badData = 65
  case noInput = 66
  case unavailable = 69
  /// A fault of tipbook's own.
  case software = 70
  case cannotWrite = 74
  case busy = 75
  case notInTier = 77
}

/// An error that is ready to be shown: what happened, and what to do about it.
package struct Failure: Error, Sendable {
  package let status: ExitStatus
  package let message: Phrase
  package let details: [Phrase]
  package let hint: Phrase?

  package init(_ status: ExitStatus, _ message: Phrase, details: [Phrase] = [], hint: Phrase? = nil) {
    self.status = status
    self.message = message
    self.details = details
    self.hint = hint
  }

  package init(_ error: any Error) {
    self = (error as? any Explainable)?.failure ?? Failure(.software, .unexpectedFault("\(error)"))
  }
}

/// An error from a lower layer, which knows no wording.
protocol Explainable: Error {
  var failure: Failure { get }
}

extension Failure: Explainable {
  var failure: Failure { self }
}

extension SystemFault: Explainable {
  var failure: Failure { Failure(action == .reading ? .noInput : .cannotWrite, message, hint: cure) }
}

extension RowFault: Explainable {
  var failure: Failure { Failure(.badData, message, hint: cure) }
}

extension FileFault: Explainable {
  var failure: Failure { Failure(.badData, message, hint: cure) }
}

extension Diagnostic: Explainable {
  var failure: Failure {
    Failure(.badData, Phrase(joining: [place, fault.message], with: ": "), hint: fault.cure)
  }
}

extension BadData: Explainable {
  var failure: Failure { shown.first?.failure ?? FileFault.empty.failure }
}

extension MissingLibrary: Explainable {
  var failure: Failure { Failure(.unavailable, .missingLibrary(name)) }
}

extension UnknownZone: Explainable {
  var failure: Failure { Failure(.usage, .unknownZone(name), hint: Expectation.timeZone.cure) }
}

extension NotInTier: Explainable {
  var failure: Failure { Failure(.notInTier, message) }
}

extension PayPeriodUnknown: Explainable {
  var failure: Failure {
    switch self {
    case .noSchedule: Failure(.usage, .noPaySchedule, hint: .setPaySchedule)
    case .noAnchor: Failure(.usage, .noPayAnchor, hint: .setPayAnchor)
    case .schedulesDiffer(let names): Failure(.usage, .paySchedulesDiffer(names), hint: .chooseEmployer)
    }
  }
}

extension MergeConflict: Explainable {
  var failure: Failure {
    let details = doubts.details(\.lines) + alsoReplaced.details { [.replaceWouldRemove($0)] }
    let hint: Phrase =
      switch syncing {
      case .mayHelp: .syncReplaceOrAppend
      case .cannotHelp: .replaceOrAppend
      case .isInTheWay: .onceWithoutSync
      }
    return Failure(.badData, .mergeInDoubt(doubts.count), details: details, hint: hint)
  }
}

extension UnknownSheet: Explainable {
  var failure: Failure { Failure(.usage, .noSuchSheet(name, in: file), hint: .sheetsOfFile(known)) }
}

extension Array {
  /// The lines of as many elements as an error shows, and a count of the rest.
  func details(_ lines: (Element) -> [Phrase]) -> [Phrase] {
    let more = count - BadData.mostShown
    return prefix(BadData.mostShown).flatMap(lines) + (more > 0 ? [.andMore(more)] : [])
  }
}
