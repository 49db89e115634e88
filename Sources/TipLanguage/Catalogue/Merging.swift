import TipCore

extension MergeRule {
  /// What a dry run says beside the rule's name.
  package var meaning: Phrase {
    switch self {
    case .sameID:
      Phrase(
        "The row has the shift’s UUID", fr: "La ligne a l’UUID du quart",
        es: "La fila tiene el UUID del turno")
    case .sameRow:
      Phrase(
        "The book has this very row", fr: "Le carnet a déjà cette ligne", es: "El libro ya tiene esta fila")
    case .nothingNew:
      Phrase(
        "The row says nothing that the book lacks", fr: "La ligne n’apprend rien au carnet",
        es: "La fila no dice nada nuevo")
    case .employerNamed:
      Phrase(
        "The row names the employer that its shift lacked",
        fr: "La ligne nomme l’employeur qui manquait au quart",
        es: "La fila nombra al empleador que le faltaba al turno")
    case .sameStart:
      Phrase(
        "Same employer, date and start", fr: "Même employeur, même date et même début",
        es: "Mismo empleador, fecha e inicio")
    case .sameEvent:
      Phrase(
        "The event is the shift’s plan", fr: "L’événement est le plan du quart",
        es: "El evento es el plan del turno")
    case .sameTurn:
      Phrase(
        "Same place among its date’s rows", fr: "Même rang parmi les lignes de sa date",
        es: "Mismo lugar entre las filas de su fecha")
    case .completesPlan:
      Phrase("A plan meets its entry", fr: "Un plan rejoint son entrée", es: "Un plan se une a su registro")
    case .likelyTwin:
      Phrase(
        "Another source has a like shift that day", fr: "Une autre source a un quart semblable ce jour-là",
        es: "Otra fuente tiene un turno parecido ese día")
    case .sameDate:
      Phrase(
        "The log’s row for that date was corrected", fr: "La ligne de cette date a été corrigée",
        es: "Se corrigió la fila de esa fecha")
    case .movedRow:
      Phrase("The row has another date", fr: "La ligne a changé de date", es: "La fila cambió de fecha")
    case .newRow:
      Phrase(
        "The row is no known shift", fr: "La ligne n’est aucun quart connu",
        es: "La fila no es un turno conocido")
    case .deletedRow:
      Phrase(
        "The log has lost the row", fr: "Le journal n’a plus la ligne", es: "El registro ya no tiene la fila")
    case .dayOff:
      Phrase("The date stayed blank", fr: "La date est restée vide", es: "La fecha quedó en blanco")
    case .replacedDates:
      Phrase(
        "The file replaces others in its dates", fr: "Le fichier remplace les autres à ses dates",
        es: "El archivo reemplaza a los demás en sus fechas")
    case .missingRow:
      Phrase(
        "The row may only be missing from this file", fr: "La ligne ne manque peut-être qu’à ce fichier",
        es: "Quizá la fila solo falte en este archivo")
    case .beyondFile:
      Phrase(
        "The file covers only part of its log", fr: "Le fichier ne couvre qu’une partie de son journal",
        es: "El archivo solo cubre parte de su registro")
    }
  }
}

extension MergeOutcome.Effect {
  package var label: Phrase {
    switch self {
    case .added: Phrase("added", fr: "ajout", es: "agregado")
    case .updated: Phrase("updated", fr: "mise à jour", es: "actualizado")
    case .unchanged: Phrase("unchanged", fr: "inchangé", es: "sin cambios")
    case .removed: Phrase("removed", fr: "suppression", es: "eliminado")
    case .kept: Phrase("kept", fr: "conservé", es: "conservado")
    }
  }
}

extension StoredTable {
  package func counted(_ count: Int) -> Phrase {
    switch self {
    case .employers:
      Phrase(
        "\(count, "employer", "employers")", fr: "\(count, "employeur", "employeurs")",
        es: "\(count, "empleador", "empleadores")")
    case .rates:
      Phrase(
        "\(count, "dated rate", "dated rates")", fr: "\(count, "taux daté", "taux datés")",
        es: "\(count, "tarifa con fecha", "tarifas con fecha")")
    case .settings:
      Phrase(
        "\(count, "setting", "settings")", fr: "\(count, "réglage", "réglages")",
        es: "\(count, "ajuste", "ajustes")")
    case .subscription:
      Phrase(
        "\(count, "subscription", "subscriptions")", fr: "\(count, "abonnement", "abonnements")",
        es: "\(count, "suscripción", "suscripciones")")
    case .payStubs:
      Phrase(
        "\(count, "pay stub", "pay stubs")", fr: "\(count, "talon de paie", "talons de paie")",
        es: "\(count, "talón de pago", "talones de pago")")
    case .tipReports:
      Phrase(
        "\(count, "tip report", "tip reports")",
        fr: "\(count, "déclaration de pourboires", "déclarations de pourboires")",
        es: "\(count, "informe de propinas", "informes de propinas")")
    case .w2s:
      Phrase(
        "\(count, "W-2", "W-2s")", fr: "\(count, "formulaire W-2", "formulaires W-2")",
        es: "\(count, "formulario W-2", "formularios W-2")")
    case .expenses:
      Phrase(
        "\(count, "expense", "expenses")", fr: "\(count, "dépense", "dépenses")",
        es: "\(count, "gasto", "gastos")")
    case .forms1099:
      Phrase(
        "\(count, "Form 1099", "Forms 1099")", fr: "\(count, "formulaire 1099", "formulaires 1099")",
        es: "\(count, "formulario 1099", "formularios 1099")")
    case .taxPayments:
      Phrase(
        "\(count, "tax payment", "tax payments")", fr: "\(count, "acompte d’impôt", "acomptes d’impôt")",
        es: "\(count, "pago de impuestos", "pagos de impuestos")")
    case .filers:
      Phrase(
        "\(count, "filer", "filers")", fr: "\(count, "déclarant", "déclarants")",
        es: "\(count, "declarante", "declarantes")")
    case .templates:
      Phrase(
        "\(count, "template", "templates")", fr: "\(count, "modèle", "modèles")",
        es: "\(count, "plantilla", "plantillas")")
    case .confirmedDays:
      Phrase(
        "\(count, "confirmed day", "confirmed days")", fr: "\(count, "jour confirmé", "jours confirmés")",
        es: "\(count, "día confirmado", "días confirmados")")
    case .alerts:
      Phrase(
        "\(count, "alert", "alerts")", fr: "\(count, "alerte", "alertes")",
        es: "\(count, "alerta", "alertas")")
    }
  }
}

/// What imports and edits say of the ledger's rules.
extension Phrase {
  package static let syncHelp: Phrase = Phrase(
    "The file is the whole of its log: follow its changed, moved and deleted rows, now and in later imports",
    fr: "Le fichier est tout son journal : suivre ses lignes modifiées, déplacées et supprimées, désormais",
    es: "El archivo es todo su registro: seguir sus filas cambiadas, movidas y borradas, de ahora en adelante"
  )
  package static let syncReplaceOrAppend: Phrase = Phrase(
    "pass --sync if this is your whole log, corrected; --replace to make it the truth for its dates; or --append to keep both",
    fr:
      "ajoutez --sync si c’est tout votre journal, corrigé; --replace pour qu’il compte seul à ses dates; ou --append pour garder les deux",
    es:
      "use --sync si es todo su registro, corregido; --replace para que solo él cuente en sus fechas; o --append para conservar ambos"
  )
  package static let mergePlanHeading: Phrase = Phrase(
    "Rules applied", fr: "Règles appliquées", es: "Reglas aplicadas")
  package static let mergeRuleHeading: Phrase = Phrase("Rule", fr: "Règle", es: "Regla")
  package static let mergeEffectHeading: Phrase = Phrase("Result", fr: "Résultat", es: "Resultado")
  package static let mergeReasonHeading: Phrase = Phrase("Why", fr: "Pourquoi", es: "Por qué")

  package static func syncedWith(_ files: [String]) -> Phrase {
    guard files.count == 1, let file = files.first else {
      return Phrase(
        "The book follows these \(files.count) logs; later imports of them need no --sync.",
        fr: "Le carnet suit ces \(files.count) journaux; leurs prochaines importations se passent de --sync.",
        es: "El libro sigue estos \(files.count) registros; sus próximas importaciones no necesitan --sync.")
    }
    return Phrase(
      "The book follows \(file); later imports of it need no --sync.",
      fr: "Le carnet suit \(file); ses prochaines importations se passent de --sync.",
      es: "El libro sigue \(file); sus próximas importaciones no necesitan --sync.")
  }

  package static func keptExpensesBeyondFile(_ count: Int) -> Phrase {
    Phrase(
      "Kept \(count, "expense", "expenses") of this sheet from outside the file’s dates. If the file is the whole sheet, pass --sync.",
      fr:
        "\(count, "dépense conservée", "dépenses conservées") de cette feuille hors des dates du fichier. Si le fichier est toute la feuille, ajoutez --sync.",
      es:
        "\(count, "gasto conservado", "gastos conservados") de esta hoja fuera de las fechas del archivo. Si el archivo es toda la hoja, use --sync."
    )
  }

  package static func keptBeyondFile(_ count: Int) -> Phrase {
    Phrase(
      "Kept \(count, "shift", "shifts") of this log from outside the file’s dates. If the file is the whole log, pass --sync.",
      fr:
        "\(count, "quart conservé", "quarts conservés") de ce journal hors des dates du fichier. Si le fichier est tout le journal, ajoutez --sync.",
      es:
        "\(count, "turno conservado", "turnos conservados") de este registro fuera de las fechas del archivo. Si el archivo es todo el registro, use --sync."
    )
  }

  package static func alsoDropped(_ counts: [Phrase]) -> Phrase {
    Phrase(
      "Replaced or removed: \(list(counts)).", fr: "Remplacements ou retraits : \(list(counts)).",
      es: "Se reemplazó o se quitó: \(list(counts)).")
  }

  package static func alsoStored(_ counts: [Phrase]) -> Phrase {
    Phrase(
      "Besides shifts: \(list(counts)).", fr: "Outre les quarts : \(list(counts)).",
      es: "Además de los turnos: \(list(counts)).")
  }

  package static func rowsWentTo(_ employer: String) -> Phrase {
    Phrase(
      "New rows that name no employer go to \(employer). To choose another, pass --employer.",
      fr: "Les nouvelles lignes sans employeur vont à \(employer). Pour un autre, ajoutez --employer.",
      es: "Las filas nuevas sin empleador van a \(employer). Para elegir otro, use --employer.")
  }

  package static func retiredEmployerTookShift(_ employer: String) -> Phrase {
    Phrase(
      "\(employer) is retired, and has been given a shift. If you work there again, tipbook employer add brings it back.",
      fr:
        "\(employer) est retiré, et vient de recevoir un quart. Si vous y retravaillez, tipbook employer add le rétablit.",
      es:
        "\(employer) está retirado y acaba de recibir un turno. Si vuelve allí, tipbook employer add lo reactiva."
    )
  }

  package static let employerMergeSummary: Phrase = Phrase(
    "Make two employers one, under the second’s name", fr: "Réunir deux employeurs sous le nom du second",
    es: "Unir dos empleadores bajo el nombre del segundo")

  package static func employersMerged(_ old: String, into new: String, shifts: Int) -> Phrase {
    Phrase(
      "Merged \(old) into \(new), with \(shifts, "shift", "shifts"). Rows that name \(old) now go to \(new).",
      fr:
        "\(old) est réuni à \(new), avec \(shifts, "quart", "quarts"). Les lignes qui nomment \(old) vont à \(new).",
      es:
        "Se unió \(old) a \(new), con \(shifts, "turno", "turnos"). Las filas que nombran a \(old) van a \(new)."
    )
  }

  package static func mergedWithItself(_ name: String) -> Phrase {
    Phrase(
      "both names are \(name) already", fr: "les deux noms désignent déjà \(name)",
      es: "ambos nombres ya son \(name)")
  }

  package static func moneyNoLongerCounts(earnings: Money, tips: Money) -> Phrase {
    Phrase(
      "Its earnings of \(earnings), with \(tips) of tips, no longer count.",
      fr: "Ses gains de \(earnings), dont \(tips) de pourboires, ne comptent plus.",
      es: "Sus ganancias de \(earnings), con \(tips) de propinas, ya no cuentan.")
  }

  package static let savedButNotShown: Phrase = Phrase(
    "The change is saved, though its result could not be written. Do not repeat it.",
    fr: "La modification est enregistrée, mais son résultat n’a pas pu être écrit. Ne la répétez pas.",
    es: "El cambio se guardó, aunque no se pudo escribir su resultado. No lo repita.")
}
