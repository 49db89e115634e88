import TipCore
import TipDocument
import TipLanguage

/// What an import did, or would do.
package struct ImportReport: Publication {
  /// One worker's part.
  package struct Result: Sendable {
    let outcome: MergeOutcome
    package let settings: Settings
    /// The records other than shifts that are new or changed.
    package var stored: [StoredTable: Int] = [:]
    /// Those that were corrected or removed.
    package var dropped: [StoredTable: Int] = [:]
    /// Those that were given a shift.
    package var retiredEmployers: [String] = []
    package var findings: [Finding] = []
    package var doubts: [Doubt] = []
    package var changesBook: Bool = false

    package init(_ outcome: MergeOutcome, settings: Settings) {
      self.outcome = outcome
      self.settings = settings
    }
  }

  private typealias Applied = (decision: MergeOutcome.Decision, count: Int)

  private let results: [Result]
  /// Everyone's together.
  private var outcome: MergeOutcome = MergeOutcome()
  private var stored: [StoredTable: Int] = [:]
  private var dropped: [StoredTable: Int] = [:]
  /// How each file was understood, which a dry run shows.
  private let interpretations: [Interpretation]?

  package init(_ results: [Result], interpretations: [Interpretation]?) {
    self.results = results
    self.interpretations = interpretations
    for result in results {
      outcome.add(result.outcome)
      stored.merge(result.stored, uniquingKeysWith: +)
      dropped.merge(result.dropped, uniquingKeysWith: +)
    }
  }

  package var fileName: String { "import" }
  package var findings: [Finding] { results.flatMap(\.findings) }
  /// Nil for an import of several users.
  package var settings: Settings? { results.count == 1 ? results[0].settings : nil }
  package var doubts: [Doubt] { results.flatMap(\.doubts) }

  private var isDryRun: Bool { interpretations != nil }
  private var retiredEmployers: [String] { Set(results.flatMap(\.retiredEmployers)).sorted() }

  private var counts: [(key: String, count: Int)] {
    let effects: [MergeOutcome.Effect] = [.added, .updated, .unchanged, .removed]
    return effects.map { ($0.rawValue, outcome.count($0)) }
  }

  /// In the order in which the rules are tried.
  private var rulesApplied: [Applied] {
    let decisions = MergeRule.allCases.flatMap { rule in
      MergeOutcome.Effect.allCases.map { MergeOutcome.Decision(rule, $0) }
    }
    return decisions.compactMap { decision in outcome.counts[decision].map { (decision, $0) } }
  }

  private func lines(_ effect: MergeOutcome.Effect) -> [MergeOutcome.Line] {
    outcome.lines.filter { $0.decision.effect == effect }
  }

  package func document(for medium: Medium) -> Document {
    let title = Phrase.imported(
      added: outcome.count(.added), updated: outcome.count(.updated), unchanged: outcome.count(.unchanged),
      removed: outcome.count(.removed))
    let advice: [Block] = lines(.kept).isEmpty ? [] : [.paragraph(.removeIfUnwanted, .quiet)]
    let sections: [Section] = [
      Section(remarks.map { .paragraph($0, .quiet) }),
      Section(.updatedHeading, list(.updated)),
      Section(.removedHeading, list(.removed)),
      Section(.keptHeading, list(.kept) + advice),
      Section(.mergePlanHeading, isDryRun && !rulesApplied.isEmpty ? [.table(plan)] : []),
      findings.section(for: medium, withYear: true),
    ]
    return Document(title: title, sections: sections + (interpretations ?? []).map(\.section))
  }

  private var remarks: [Phrase] {
    let changesBook = results.contains(where: \.changesBook)
    var remarks: [Phrase] = []
    let tables = StoredTable.allCases.compactMap { table in stored[table].map(table.counted) }
    if !tables.isEmpty { remarks.append(.alsoStored(tables)) }
    let gone = StoredTable.allCases.compactMap { table in dropped[table].map(table.counted) }
    if !gone.isEmpty { remarks.append(.alsoDropped(gone)) }
    if let employer = outcome.assumedEmployer { remarks.append(.rowsWentTo(employer)) }
    remarks += retiredEmployers.map(Phrase.retiredEmployerTookShift)
    if let count = outcome.counts[MergeOutcome.Decision(.beyondFile, .kept)] {
      remarks.append(.keptBeyondFile(count))
    }
    if outcome.expensesBeyondFile > 0 { remarks.append(.keptExpensesBeyondFile(outcome.expensesBeyondFile)) }
    remarks += outcome.expensesPerhapsCorrected.map(Phrase.expenseMayBeCorrected)
    if !outcome.newlySyncedFiles.isEmpty, !isDryRun { remarks.append(.syncedWith(outcome.newlySyncedFiles)) }
    return remarks + [isDryRun ? .dryRunWroteNothing : changesBook ? .undoTakesItBack : .bookHadItAll]
  }

  /// A dry run names the rule beside each shift.
  private func list(_ effect: MergeOutcome.Effect) -> [Block] {
    let notes = lines(effect).map { line -> Note in
      let words: [any Worded] = isDryRun ? [line.shift, line.decision.rule.rawValue] : [line.shift]
      return Note(Phrase(joining: words, with: " · "), detail: line.before.map(Phrase.wasBefore))
    }
    return notes.isEmpty ? [] : [.notes(notes)]
  }

  private var plan: Table {
    let columns: [Column<Applied>] = [
      Column(.mergeRuleHeading) { .words(Phrase($0.decision.rule.rawValue)) },
      Column(.shifts) { .count($0.count) },
      Column(.mergeEffectHeading) { .words($0.decision.effect.label) },
      Column(.mergeReasonHeading) { .words($0.decision.rule.meaning) },
    ]
    return Table(rulesApplied, columns: columns)
  }

  package func fields(in locale: ReaderLocale) -> [Record.Field] {
    func ids(_ effect: MergeOutcome.Effect) -> [Int?] { lines(effect).map(\.shift.shift.number?.value) }
    let rules = rulesApplied.map { decision, count in
      Record.object(
        Record.fields(["rule": decision.rule.rawValue, "result": decision.effect.rawValue, "shifts": count]))
    }
    return counts.map { ($0, $1.record) }
      + Record.fields([
        "dry_run": isDryRun,
        "updated_ids": ids(.updated),
        "removed_ids": ids(.removed),
        "kept_ids": ids(.kept),
        "findings": findings.records(in: locale),
        "files": interpretations?.map(\.record),
        "rules": rules,
        "stored": Record.object(StoredTable.allCases.map { ($0.rawValue, stored[$0, default: 0].record) }),
        "retired_employers": retiredEmployers,
        "dropped": Record.object(StoredTable.allCases.map { ($0.rawValue, dropped[$0, default: 0].record) }),
      ])
  }

  package func table(in locale: ReaderLocale) -> RecordTable {
    RecordTable([()], columns: counts.map { key, count in RecordColumn(key) { count } })
  }
}
