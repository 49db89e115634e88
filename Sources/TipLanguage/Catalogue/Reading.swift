import TipCore

/// How a file was understood, and what could not be decided about it.
extension Phrase {
  package static let columnsRead: Phrase = Phrase("Read", fr: "Lu", es: "Leído")
  package static let columnsNotRead: Phrase = Phrase("Not read", fr: "Non lu", es: "Sin leer")
  package static let dates: Phrase = Phrase("Dates", fr: "Dates", es: "Fechas")
  package static let passedOver: Phrase = Phrase("Passed over", fr: "Ignoré", es: "Omitido")

  package static func fileRead(_ file: String, layout: String?, rows: Int) -> Phrase {
    guard layout != Interpretation.unread else {
      return Phrase(
        "\(file): not a table of shifts", fr: "\(file) : pas un tableau de quarts",
        es: "\(file): no es una tabla de turnos")
    }
    let kind =
      layout.map { Phrase($0) }
      ?? Phrase("a log of shifts", fr: "un journal de quarts", es: "un registro de turnos")
    return Phrase(
      "\(file): \(kind), \(rows, "row", "rows")", fr: "\(file) : \(kind), \(rows, "ligne", "lignes")",
      es: "\(file): \(kind), \(rows, "fila", "filas")")
  }

  package static func dateOrder(_ order: DateOrder, because evidence: Interpretation.Evidence) -> Phrase {
    let reason: Phrase =
      switch evidence {
      case .flag: Phrase("as --date-order says", fr: "selon --date-order", es: "según --date-order")
      case .setting:
        Phrase(
          "as the date_order setting says", fr: "selon le réglage date_order",
          es: "según el ajuste date_order")
      case .layout:
        Phrase(
          "as in every file of this kind", fr: "comme dans tout fichier de ce type",
          es: "como en todo archivo de este tipo")
      case .weekdays:
        Phrase("because the weekdays agree", fr: "car les jours concordent", es: "porque los días coinciden")
      case .value(let text, let line):
        Phrase(
          "because of \(text) on line \(String(line))", fr: "à cause de \(text) à la ligne \(String(line))",
          es: "por \(text) en la línea \(String(line))")
      }
    return Phrase(joining: [order, reason], with: ", ")
  }

  package static func rowsDatedFromAbove(_ count: Int) -> Phrase {
    Phrase(
      "\(count, "row", "rows") with none took the date above",
      fr: "la date précédente vaut pour \(count, "ligne", "lignes") sans date",
      es: "la fecha anterior vale para \(count, "fila", "filas") sin fecha")
  }

  package static func lines(_ lines: [String], passedOverAs reason: Interpretation.Omission) -> Phrase {
    let kind: Phrase =
      switch reason {
      case .title: Phrase("above the header", fr: "au-dessus de l’en-tête", es: "sobre el encabezado")
      case .repeatedHeader: Phrase("the header again", fr: "l’en-tête répété", es: "el encabezado repetido")
      case .totals: Phrase("totals", fr: "totaux", es: "totales")
      case .remark: Phrase("a remark", fr: "une remarque", es: "un comentario")
      case .continuation:
        Phrase("part of the row above", fr: "suite de la ligne précédente", es: "parte de la fila anterior")
      case .besideTable: Phrase("beside the table", fr: "à côté du tableau", es: "al lado de la tabla")
      case .allDay:
        Phrase("all-day event", fr: "événement d’une journée entière", es: "evento de todo el día")
      case .cancelled:
        Phrase("cancelled or replaced", fr: "annulé ou remplacé", es: "cancelado o reemplazado")
      case .beyondHorizon:
        Phrase(
          "repeats more than \(Interpretation.horizonInDays) days from today",
          fr: "répétitions à plus de \(Interpretation.horizonInDays) jours d’aujourd’hui",
          es: "repeticiones a más de \(Interpretation.horizonInDays) días de hoy")
      case .stillRunning: Phrase("still clocked in", fr: "quart encore en cours", es: "turno aún en curso")
      }
    let count = lines.count
    let numbers = places(Array(lines.prefix(12)), more: lines.count - 12)
    return Phrase(
      "\(for: count, "line", "lines") \(numbers): \(kind)",
      fr: "\(for: count, "ligne", "lignes") \(numbers) : \(kind)",
      es: "\(for: count, "línea", "líneas") \(numbers): \(kind)")
  }

  package static func mergeInDoubt(_ count: Int) -> Phrase {
    Phrase(
      "possible_duplicate: \(count, "shift", "shifts") could be counted twice, so nothing was written",
      fr:
        "possible_duplicate : \(count, "quart risque", "quarts risquent") de compter deux fois, donc rien n’a été écrit",
      es:
        "possible_duplicate: \(count, "turno podría", "turnos podrían") contarse dos veces, así que no se escribió nada"
    )
  }

  package static let onceWithoutSync: Phrase = Phrase(
    "import it once without --sync, and \(replaceOrAppend)",
    fr: "importez-le une fois sans --sync, et \(replaceOrAppend)",
    es: "impórtelo una vez sin --sync, y \(replaceOrAppend)")
  package static let replaceOrAppend: Phrase = Phrase(
    "pass --replace to make the new file the whole truth for its dates, or --append to keep both",
    fr:
      "ajoutez --replace pour que seul le nouveau fichier compte à ses dates, ou --append pour garder les deux",
    es: "use --replace para que solo cuente el archivo nuevo en sus fechas, o --append para conservar ambos")
}

extension DateOrder: Worded {
  package func text(in locale: ReaderLocale) -> String {
    self == .monthFirst
      ? locale.choose("month first", fr: "le mois d’abord", es: "primero el mes")
      : locale.choose("day first", fr: "le jour d’abord", es: "primero el día")
  }
}

extension MergeConflict.Doubt {
  package var lines: [Phrase] {
    switch self {
    case .differs(let row, let known):
      [
        Phrase("known: \(known)", fr: "connu : \(known)", es: "conocido: \(known)"),
        Phrase("new:   \(row)", fr: "reçu :  \(row)", es: "nuevo:    \(row)"),
      ]
    case .vanished(let shift, let file):
      [
        Phrase(
          "no longer in \(file): \(shift)", fr: "n’est plus dans \(file) : \(shift)",
          es: "ya no está en \(file): \(shift)")
      ]
    case .losesColumn(let shift, let file):
      [
        Phrase(
          "has money from a column that \(file) no longer has: \(shift)",
          fr: "a un montant d’une colonne que \(file) n’a plus : \(shift)",
          es: "tiene dinero de una columna que \(file) ya no tiene: \(shift)")
      ]
    }
  }
}

extension Phrase {
  package static func replaceWouldRemove(_ shift: ShiftSummary) -> Phrase {
    Phrase(
      "--replace would also remove: \(shift)", fr: "--replace supprimerait aussi : \(shift)",
      es: "--replace también eliminaría: \(shift)")
  }
}

extension ShiftSummary: Worded {
  /// "2026-06-01 17:00–23:00 Harbor Grill, tips $100.00 (june.csv:2)".
  package func text(in locale: ReaderLocale) -> String {
    let timing = shift.timing
    let label = Phrase.tips.text(in: locale).lowercased()
    let times = [timing.start, timing.end].compactMap { $0?.text(in: locale) }.joined(separator: "–")
    let when = ["\(shift.day)", times.isEmpty ? timing.statedTime?.text(in: locale) : times, employer]
      .compactMap { $0 }
    let what =
      shift.status == .completed
      ? shift.entry?.tips.map { "\(label) \($0.text(in: locale))" } : shift.status.text(in: locale)
    let place = place.text(in: locale)
    return when.joined(separator: " ") + (what.map { ", " + $0 } ?? "") + (place.isEmpty ? "" : " · \(place)")
  }
}
