import TipCore

extension Finding {
  package var message: Phrase {
    switch detail {
    case .overlap(let time, let employer):
      let length = Phrase.duration(time)
      let name = employer.map { $0 + " " } ?? ""
      return Phrase(
        "Two \(name)shifts overlap by \(length)",
        fr: "Deux quarts \(employer.map { "chez \($0) " } ?? "")se chevauchent de \(length)",
        es: "Dos turnos \(employer.map { "en \($0) " } ?? "")se traslapan \(length)")
    case .doubleBooked(let time, let employers):
      let length = Phrase.duration(time)
      let both = Phrase.list([employers.earlier, employers.later].map(Phrase.employer))
      return Phrase(
        "\(both) are both booked for \(length)", fr: "\(both) en même temps pendant \(length)",
        es: "\(both) a la vez durante \(length)")
    case .managerInPool(let user, let role): return .managerInPool(user, as: role)
    case .kitchenWithTipCredit(let user, let role, let minimum):
      return .kitchenWithTipCredit(user, as: role, minimum: minimum)
    case .duplicate:
      return Phrase(
        "The same shift is there twice, and counts once",
        fr: "Le même quart figure deux fois et compte une fois",
        es: "El mismo turno aparece dos veces y cuenta una")
    case .possibleDuplicate:
      return Phrase(
        "Two rows of this date may be one shift",
        fr: "Deux lignes de cette date sont peut-être un seul quart",
        es: "Dos filas de esta fecha podrían ser un solo turno")
    case .replaced:
      return Phrase(
        "A later file’s row took the place of an earlier one’s",
        fr: "La ligne d’un fichier suivant a remplacé celle d’un précédent",
        es: "La fila de un archivo posterior reemplazó la de uno anterior")
    case .hoursMismatch(let stated, let clock):
      return Phrase(
        "The stated \(stated) count, but the clock times give \(clock)",
        fr: "Les \(stated) inscrites comptent, mais l’horaire donne \(clock)",
        es: "Cuentan las \(stated) anotadas, pero el horario da \(clock)")
    case .weekdayMismatch(let stated, let actual):
      return Phrase(
        "The row says \(stated), but its date is a \(actual)",
        fr: "La ligne indique \(stated), mais sa date est un \(actual)",
        es: "La fila dice \(stated), pero su fecha es \(actual)")
    case .doubtfulTime(let time, .repeated):
      return Phrase(
        "The clocks went back, so \(time) came twice; the first is used",
        fr: "L’heure a reculé : \(time) a eu lieu deux fois; la première compte",
        es: "El reloj se atrasó y \(time) ocurrió dos veces; se usa la primera")
    case .doubtfulTime(let time, .skipped):
      return Phrase(
        "The clocks skipped \(time); it is moved forward by the gap",
        fr: "L’heure avancée a sauté \(time); l’heure est décalée d’autant",
        es: "El reloj se saltó \(time); la hora se adelanta lo mismo")
    case .noEntry:
      return Phrase(
        "A planned shift has no entry", fr: "Un quart prévu n’a pas de saisie",
        es: "Un turno planeado no tiene registro")
    case .assumedPlan(let wages): return .assumedPlans(1, wages: wages)
    case .noHours:
      return Phrase(
        "A shift has no hours; its money still counts",
        fr: "Un quart n’a pas d’heures; ses montants comptent",
        es: "Un turno no tiene horas; su dinero sí cuenta")
    case .dayOff:
      return Phrase(
        "A row has no hours and no money, and was taken for a day off",
        fr: "Une ligne n’a ni heures ni montants; elle compte pour un congé",
        es: "Una fila no tiene horas ni dinero, y se tomó como día libre")
    case .totalRow:
      return Phrase(
        "A row is the total of others, and was left out",
        fr: "Une ligne est le total d’autres lignes; elle est exclue",
        es: "Una fila es el total de otras, y se excluyó")
    case .repeatedSheet:
      return Phrase(
        "A sheet repeats or sums up the others, and was left out",
        fr: "Une feuille répète ou résume les autres; elle est exclue",
        es: "Una hoja repite o resume las demás, y se excluyó")
    case .assumption(let assumption): return assumption.message
    case .personalTrip: return .personalTrips(1)
    case .noRate: return .withoutRate(1)
    case .missedWithEntry:
      return Phrase(
        "A missed shift has an entry, which is left out", fr: "Un quart manqué a une saisie, qui est exclue",
        es: "Un turno perdido tiene un registro, que se excluye")
    case .futureEntry:
      return Phrase(
        "An entry is dated after today, and counts", fr: "Une saisie est datée après aujourd’hui, et compte",
        es: "Un registro tiene fecha futura, y cuenta")
    case .longShift(let time):
      return Phrase("A shift lasts \(time)", fr: "Un quart dure \(time)", es: "Un turno dura \(time)")
    case .oddAmount(let field, let amount, _) where amount < .zero:
      let name = Phrase.label(ofCheckedField: field)
      return Phrase(
        "\(name): \(amount), which is below zero", fr: "\(name)\u{A0}: \(amount), un montant négatif",
        es: "\(name): \(amount), un monto negativo")
    case .oddAmount(let field, let amount, let usual):
      let name = Phrase.label(ofCheckedField: field)
      return Phrase(
        "\(name): \(amount), where \(usual) is usual",
        fr: "\(name)\u{A0}: \(amount), contre \(usual) d’habitude",
        es: "\(name): \(amount), y lo usual es \(usual)")
    case .unusedColumns(let names):
      let columns = Phrase.list(names)
      return Phrase(
        "Not added to any total: \(columns). The columns at the end of tipbook check show why",
        fr: "Exclu des totaux : \(columns). Les colonnes à la fin de tipbook check en donnent la raison",
        es: "No se suma a ningún total: \(columns). Las columnas al final de tipbook check indican por qué")
    case .skippedRow(let diagnostic):
      let why = diagnostic.fault.message
      return Phrase(
        "A row was left out: \(why)", fr: "Une ligne a été exclue : \(why)", es: "Se omitió una fila: \(why)")
    }
  }
}

extension Phrase {
  package static let needsALook: Phrase = Phrase("Needs a look", fr: "À vérifier", es: "Por revisar")
  package static let finding: Phrase = Phrase("Finding", fr: "Constat", es: "Hallazgo")
  package static let listEachFinding: Phrase = Phrase(
    "--all lists each one.", fr: "--all les énumère tous.", es: "--all los muestra todos.")

  /// Several findings of one kind, in one line.
  package static func folded(_ findings: [Finding]) -> Phrase {
    let count = findings.count
    return switch findings[0].kind {
    case .overlap:
      Phrase(
        "\(count) shifts overlap another", fr: "\(count) quarts en chevauchent un autre",
        es: "\(count) turnos se traslapan con otro")
    case .skippedRow:
      Phrase(
        "\(count) rows were left out", fr: "\(count) lignes ont été exclues",
        es: "Se omitieron \(count) filas")
    case .duplicate:
      Phrase(
        "\(count) rows repeat another, and count once",
        fr: "\(count) lignes en répètent une autre et comptent une fois",
        es: "\(count) filas repiten otra y cuentan una vez")
    case .possibleDuplicate:
      Phrase(
        "\(count) rows may repeat a shift", fr: "\(count) lignes répètent peut-être un quart",
        es: "\(count) filas podrían repetir un turno")
    case .replaced:
      Phrase(
        "\(count) rows gave way to a later file’s",
        fr: "\(count) lignes ont été remplacées par un fichier suivant",
        es: "\(count) filas fueron reemplazadas por un archivo posterior")
    case .doubleBooked:
      Phrase(
        "\(count) shifts run into one at another employer",
        fr: "\(count) quarts empiètent sur un autre emploi", es: "\(count) turnos coinciden con otro empleo")
    case .managerInPool, .kitchenWithTipCredit: mayNotShare(count)
    case .oddAmount:
      Phrase(
        "\(count) amounts are far from the usual", fr: "\(count) montants sortent de l’ordinaire",
        es: "\(count) montos están muy lejos de lo usual")
    case .missedWithEntry:
      Phrase(
        "\(count) missed shifts have entries, which are left out",
        fr: "\(count) quarts manqués ont des saisies, qui sont exclues",
        es: "\(count) turnos perdidos tienen registros, que se excluyen")
    case .noEntry:
      Phrase(
        "\(count) planned shifts have no entry", fr: "\(count) quarts prévus n’ont pas de saisie",
        es: "\(count) turnos planeados no tienen registro")
    case .assumedPlan:
      assumedPlans(
        count, wages: findings.sum { if case .assumedPlan(let wages) = $0.detail { wages } else { .zero } })
    case .noRate:
      Set(findings.flatMap(\.employers)).count > 1 ? withoutRatesOfJobs(count) : withoutRate(count)
    case .assumption:
      Phrase(
        "\(count) columns or rows may not mean what they were taken for; see tipbook check",
        fr: "\(count) colonnes ou lignes ont peut-être un autre sens que celui retenu; voir tipbook check",
        es: "\(count) columnas o filas podrían significar otra cosa que lo que se leyó; vea tipbook check")
    case .personalTrip: personalTrips(count)
    case .totalRow:
      Phrase(
        "\(count) rows are totals of others, and were left out",
        fr: "\(count) lignes sont des totaux d’autres lignes; elles sont exclues",
        es: "\(count) filas son totales de otras, y se excluyeron")
    case .repeatedSheet:
      Phrase(
        "\(count) sheets repeat or sum up the others, and were left out",
        fr:
          "\(count) feuilles répètent ou résument les autres; elles sont exclues",
        es: "\(count) hojas repiten o resumen las demás, y se excluyeron")
    case .dayOff:
      Phrase(
        "\(count) rows have no hours and no money, and were taken for days off",
        fr: "\(count) lignes n’ont ni heures ni montants; elles comptent pour des congés",
        es: "\(count) filas no tienen horas ni dinero, y se tomaron como días libres")
    case .noHours:
      Phrase(
        "\(count) shifts have no hours; their money still counts",
        fr: "\(count) quarts n’ont pas d’heures; leurs montants comptent",
        es: "\(count) turnos no tienen horas; su dinero sí cuenta")
    case .hoursMismatch:
      Phrase(
        "\(count) shifts state hours that their clock times contradict",
        fr: "\(count) quarts ont des heures que l’horaire contredit",
        es: "\(count) turnos tienen horas que el horario contradice")
    case .weekdayMismatch:
      Phrase(
        "\(count) rows have a weekday that contradicts their date",
        fr: "\(count) lignes ont un jour qui contredit leur date",
        es: "\(count) filas tienen un día que contradice su fecha")
    case .futureEntry:
      Phrase(
        "\(count) entries are dated after today, and count",
        fr: "\(count) saisies sont datées après aujourd’hui, et comptent",
        es: "\(count) registros tienen fecha futura, y cuentan")
    case .longShift:
      Phrase(
        "\(count) shifts last over 18 hours", fr: "\(count) quarts durent plus de 18 heures",
        es: "\(count) turnos duran más de 18 horas")
    case .clockChange:
      Phrase(
        "\(count) shifts start or end during a clock change",
        fr: "\(count) quarts commencent ou finissent au changement d’heure",
        es: "\(count) turnos empiezan o terminan en un cambio de hora")
    case .unusedColumn:
      Phrase(
        "\(count) tables have columns that are not read; see tipbook check --all",
        fr: "\(count) tableaux ont des colonnes non lues; voir tipbook check --all",
        es: "\(count) tablas tienen columnas sin leer; vea tipbook check --all")
    }
  }

  fileprivate static func label(ofCheckedField field: Field) -> Phrase {
    switch field {
    case .sales: .sales
    case .tipOut: .tipOut
    case .rate: .rate
    default: .tips
    }
  }

  package static func rateWithoutHours(_ count: Int) -> Phrase {
    Phrase(
      "\(count, "shift has", "shifts have") a rate but no hours, and so no wages",
      fr: "\(count, "quart", "quarts") avec un taux mais sans heures, donc sans salaire",
      es: "\(count, "turno", "turnos") con tarifa pero sin horas y, por tanto, sin salario")
  }

  fileprivate static func withoutRate(_ count: Int) -> Phrase {
    Phrase(
      "\(count, "shift has", "shifts have") no hourly rate, and so no wages; give one with --rate",
      fr: "\(count, "quart", "quarts") sans taux horaire, donc sans salaire; donnez-en un avec --rate",
      es: "\(count, "turno", "turnos") sin tarifa por hora y, por tanto, sin salario; indíquela con --rate")
  }

  /// `--rate` would give every job the same one.
  fileprivate static func withoutRatesOfJobs(_ count: Int) -> Phrase {
    let command = "tipbook employer set NAME --rate"
    return Phrase(
      "\(count) shifts at several jobs have no hourly rate, and so no wages; add a column of rates or, in the book, give each job one with \(command)",
      fr:
        "\(count) quarts de plusieurs emplois sans taux horaire, donc sans salaire; ajoutez une colonne de taux ou, dans le carnet, donnez-en un à chaque emploi avec \(command)",
      es:
        "\(count) turnos de varios trabajos sin tarifa por hora y, por tanto, sin salario; agregue una columna de tarifas o, en el libro, dé una a cada trabajo con \(command)"
    )
  }

  fileprivate static func assumedPlans(_ count: Int, wages: Money) -> Phrase {
    Phrase(
      "\(count, "row with no sales or tips is", "rows with no sales or tips are") read as planned, leaving out \(wages) of wages; --set empty_rows=worked counts them",
      fr:
        "\(count, "ligne sans ventes ni pourboires lue comme prévue", "lignes sans ventes ni pourboires lues comme prévues"), ce qui exclut \(wages) de salaire; --set empty_rows=worked le compte",
      es:
        "\(count, "fila sin ventas ni propinas se lee como planeada", "filas sin ventas ni propinas se leen como planeadas"), lo que excluye \(wages) de salario; --set empty_rows=worked lo cuenta"
    )
  }

  fileprivate static func personalTrips(_ count: Int) -> Phrase {
    Phrase(
      "The distance of \(count, "personal trip", "personal trips") is not counted",
      fr: "La distance de \(count, "trajet personnel", "trajets personnels") n’est pas comptée",
      es: "No se cuenta la distancia de \(count, "viaje personal", "viajes personales")")
  }

  package static func andMore(_ count: Int) -> Phrase {
    Phrase("and \(count) more", fr: "et \(count, "autre", "autres")", es: "y \(count) más")
  }

  package static func places(_ places: [any Worded], more: Int) -> Phrase {
    more > 0
      ? Phrase(joining: [Phrase(joining: places, with: ", "), andMore(more)], with: " ") : list(places)
  }

  package static func checked(shifts: Int, findings: Int) -> Phrase {
    let checked = Phrase(
      "\(shifts, "shift", "shifts") checked", fr: "\(shifts, "quart vérifié", "quarts vérifiés")",
      es: "\(shifts, "turno revisado", "turnos revisados")")
    return findings == 0
      ? Phrase(
        "\(checked): all in order", fr: "\(checked) : tout est en ordre", es: "\(checked): todo en orden")
      : Phrase(
        "\(checked): \(findings, "finding", "findings")",
        fr: "\(checked) : \(findings, "constat", "constats")",
        es: "\(checked): \(findings, "hallazgo", "hallazgos")")
  }

  package static func strictlyFailed(_ count: Int, first: Finding) -> Phrase {
    let rest = count > 1 ? [andMore(count - 1)] : []
    return Phrase(
      joining: ["--strict:", first.message, Phrase(joining: ["(", list(first.places), ")"], with: "")] + rest,
      with: " ")
  }
}
