/// Rows that may be corrections or may be further shifts, which only the worker can tell.
package struct MergeConflict: Error, Sendable {
  package enum Doubt: Sendable {
    /// The row differs from a shift of its date that came from somewhere else.
    case differs(row: ShiftSummary, known: ShiftSummary)
    /// An earlier file of the same name had this shift, and the new one does not.
    case vanished(ShiftSummary, from: String)
    /// An earlier file of the same name gave it money in a column that the new one lacks.
    case losesColumn(ShiftSummary, in: String)
  }

  /// What `--sync` can do about it.
  package enum Syncing: Sendable {
    case mayHelp, cannotHelp
    /// It was given, and cannot stand beside the flags that settle a doubt.
    case isInTheWay
  }

  package let doubts: [Doubt]
  /// Shifts from elsewhere that `--replace` would remove too.
  package let alsoReplaced: [ShiftSummary]
  package let syncing: Syncing

  package init(_ doubts: [Doubt], alsoReplaced: [ShiftSummary], syncing: Syncing) {
    self.doubts = doubts
    self.alsoReplaced = alsoReplaced
    self.syncing = syncing
  }
}

/// A shift with the names that it takes to show it outside its ledger.
package struct ShiftSummary: Sendable {
  package let shift: Shift
  package let employer: String?
  package let place: Place
}

extension Ledger {
  package func summary(of shift: Shift) -> ShiftSummary {
    ShiftSummary(shift: shift, employer: employers.name(of: shift.employer), place: place(of: shift))
  }
}
