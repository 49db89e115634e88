import TipCore

/// What an estimate says first.
extension Phrase {
  package static let incomeTaxNeedsStatus: Phrase = Phrase(
    "What you will owe is unknown until you say how you file.",
    fr: "Ce que vous devrez reste inconnu tant que vous n’indiquez pas votre statut de déclarant.",
    es: "No se sabe cuánto deberá hasta que indique su estado civil tributario.")
  package static let incomePastTheRules: Phrase = Phrase(
    "There is no estimate: at this income a business’s deduction has limits that tipbook does not work out. Take these records to a tax preparer.",
    fr:
      "Pas d’estimation : à ce revenu, la déduction d’une entreprise a des limites que tipbook ne calcule pas. Confiez ces données à un fiscaliste.",
    es:
      "No hay estimación: con este ingreso, la deducción de un negocio tiene límites que tipbook no calcula. Lleve estos datos a un preparador de impuestos."
  )
  package static let taxRateUnknown: Phrase = Phrase(
    "What you will owe is unknown: tipbook has tax rules only for the United States.",
    fr: "Ce que vous devrez est inconnu : tipbook n’a de règles fiscales que pour les États-Unis.",
    es: "No se sabe cuánto deberá: tipbook solo tiene las normas fiscales de Estados Unidos.")
  package static let setTaxPercent: Phrase = Phrase(
    "Give your own rate with --set tax_percent=20 or, if you file in the US, add --set country=us.",
    fr:
      "Donnez votre taux avec --set tax_percent=20 ou, si vous déclarez aux États-Unis, ajoutez --set country=us.",
    es: "Indique su tasa con --set tax_percent=20 o, si declara en EE. UU., agregue --set country=us.")
  package static let ownRateLeavesOut: Phrase = Phrase(
    "That is the rate that you set, on all you earned. What your cheques withheld already counts towards it.",
    fr:
      "C’est le taux que vous avez fixé, appliqué à tous vos gains. Ce que vos paies ont retenu en fait déjà partie.",
    es: "Es la tasa que usted fijó, sobre todo lo ganado. Lo retenido de sus cheques ya cuenta para esa suma."
  )
  package static let giveOtherWithheld: Phrase = Phrase(
    "The tax withheld from the other wages is unknown. Give it with --other-withheld.",
    fr: "L’impôt retenu sur l’autre salaire est inconnu. Donnez-le avec --other-withheld.",
    es: "No se sabe el impuesto retenido del otro salario. Indíquelo con --other-withheld.")
  package static let someAmountsUncounted: Phrase = Phrase(
    "Some amounts in your files are not counted, so the tax may be higher. tipbook check lists them.",
    fr:
      "Des montants de vos fichiers ne sont pas comptés; l’impôt peut être plus élevé. tipbook check les énumère.",
    es: "Hay importes de sus archivos sin contar, y el impuesto puede ser mayor. tipbook check los enumera.")

  package static func taxEstimate(for year: Int) -> Phrase {
    Phrase(
      "Tax estimate for \(String(year))", fr: "Estimation de l’impôt de \(String(year))",
      es: "Estimación de impuestos de \(String(year))")
  }

  package static func estimateOtherYear(_ year: Int) -> Phrase {
    let command = "tipbook estimate \(year)"
    return Phrase(
      "For the tax on \(String(year)), put that year first: \(command).",
      fr: "Pour l’impôt de \(String(year)), indiquez d’abord cette année : \(command).",
      es: "Para el impuesto de \(String(year)), ponga primero ese año: \(command).")
  }

  /// Each amount is to be paid, or refunded if it is below zero.
  package static func twoReturns(federal: Money, state: Money) -> Phrase {
    func balance(_ amount: Money) -> Phrase {
      let sum = wholeAmount(amount.magnitude)
      return amount < .zero
        ? Phrase("a refund of \(sum)", fr: "un remboursement de \(sum)", es: "un reembolso de \(sum)")
        : Phrase("\(sum) to pay", fr: "\(sum) à payer", es: "\(sum) por pagar")
    }
    return Phrase(
      "That is two returns together: \(balance(federal)) on the federal one, and \(balance(state)) on the state’s.",
      fr:
        "Ce sont deux déclarations réunies : \(balance(federal)) pour la fédérale, et \(balance(state)) pour celle de l’État.",
      es:
        "Son dos declaraciones juntas: \(balance(federal)) en la federal, y \(balance(state)) en la estatal.")
  }

  package static func expectToOwe(_ amount: Money, in year: Int) -> Phrase {
    Phrase(
      "Expect to owe about \(wholeAmount(amount)) in April \(String(year)).",
      fr: "Attendez-vous à devoir environ \(wholeAmount(amount)) en avril \(String(year)).",
      es: "Se estima que deberá unos \(wholeAmount(amount)) en abril de \(String(year)).")
  }

  package static func expectToOweAtLeast(_ amount: Money, in year: Int) -> Phrase {
    Phrase(
      "Expect to owe at least \(wholeAmount(amount)) in April \(String(year)).",
      fr: "Attendez-vous à devoir au moins \(wholeAmount(amount)) en avril \(String(year)).",
      es: "Se estima que deberá al menos \(wholeAmount(amount)) en abril de \(String(year)).")
  }

  package static func expectToOwe(from least: Money, to amount: Money, in year: Int) -> Phrase {
    Phrase(
      "Expect to owe at least \(wholeAmount(least)) in April \(String(year)), and up to \(wholeAmount(amount)).",
      fr:
        "Attendez-vous à devoir au moins \(wholeAmount(least)) en avril \(String(year)), et jusqu’à \(wholeAmount(amount)).",
      es:
        "Se estima que deberá al menos \(wholeAmount(least)) en abril de \(String(year)), y hasta \(wholeAmount(amount))."
    )
  }

  package static func couldOwe(upTo amount: Money, in year: Int) -> Phrase {
    Phrase(
      "You could owe up to \(wholeAmount(amount)) in April \(String(year)), less the income tax that your cheques held.",
      fr:
        "Vous pourriez devoir jusqu’à \(wholeAmount(amount)) en avril \(String(year)), moins l’impôt retenu sur vos paies.",
      es:
        "Podría deber hasta \(wholeAmount(amount)) en abril de \(String(year)), menos el impuesto retenido de sus cheques."
    )
  }

  package static func expectRefund(_ amount: Money, in year: Int) -> Phrase {
    Phrase(
      "Expect a refund of about \(wholeAmount(amount)) when you file in \(String(year)).",
      fr:
        "Attendez-vous à un remboursement d’environ \(wholeAmount(amount)) en produisant en \(String(year)).",
      es: "Calcule un reembolso de unos \(wholeAmount(amount)) al declarar en \(String(year)).")
  }

  package static func expectRefundOfAtLeast(_ amount: Money, in year: Int) -> Phrase {
    Phrase(
      "Expect a refund of \(wholeAmount(amount)) or more when you file in \(String(year)).",
      fr:
        "Attendez-vous à un remboursement de \(wholeAmount(amount)) ou plus en produisant en \(String(year)).",
      es: "Calcule un reembolso de \(wholeAmount(amount)) o más al declarar en \(String(year)).")
  }

  package static func expectToBreakEven(in year: Int) -> Phrase {
    Phrase(
      "Expect to owe about nothing in April \(String(year)), and to get about nothing back.",
      fr: "Attendez-vous à n’avoir presque rien à payer ni à recevoir en avril \(String(year)).",
      es: "Se estima que en abril de \(String(year)) no deberá ni recibirá casi nada.")
  }

  package static func expectNothingOwed(in year: Int) -> Phrase {
    Phrase(
      "Expect to owe about nothing in April \(String(year)), and to get back any income tax that your cheques held.",
      fr:
        "Attendez-vous à ne presque rien devoir en avril \(String(year)), et à récupérer l’impôt retenu sur vos paies.",
      es:
        "Se estima que no deberá casi nada en abril de \(String(year)) y que recuperará el impuesto retenido de sus cheques."
    )
  }

  package static func logCoversOnly(_ days: Days) -> Phrase {
    let dates = range(days)
    return Phrase(
      "Your log covers only \(dates). If you earned more in the year, the tax is higher: add those shifts or the W-2, or give the pay with --other-wages.",
      fr:
        "Votre journal ne couvre que cette période : \(dates). Si vous avez gagné plus dans l’année, l’impôt est plus élevé : ajoutez ces quarts ou le W-2, ou donnez la paie avec --other-wages.",
      es:
        "Su registro solo abarca este periodo: \(dates). Si ganó más en el año, el impuesto es mayor: agregue esos turnos o el W-2, o indique el pago con --other-wages."
    )
  }

  package static func setAside(_ share: Percent) -> Phrase {
    Phrase(
      "Set aside \(share) of what you earn from now on.",
      fr: "Mettez de côté \(share) de vos gains à partir de maintenant.",
      es: "Aparte el \(share) de lo que gane de ahora en adelante.")
  }

  package static func setAsideInALikeYear(_ share: Percent) -> Phrase {
    Phrase(
      "In another year like it, set aside \(share) of what you earn.",
      fr: "Pour une autre année semblable, mettez de côté \(share) de vos gains.",
      es: "En otro año parecido, aparte el \(share) de lo que gane.")
  }

  package static func saveWeekly(_ amount: Money, thenShare share: Percent) -> Phrase {
    Phrase(
      "Set aside \(wholeAmount(amount)) a week until then, and \(share) of what you earn next year.",
      fr:
        "Mettez de côté \(wholeAmount(amount)) par semaine d’ici là, et \(share) de vos gains de l’an prochain.",
      es:
        "Aparte \(wholeAmount(amount)) por semana hasta entonces, y el \(share) de lo que gane el próximo año."
    )
  }

  package static func withholdingUnknown(at employers: Phrase) -> Phrase {
    Phrase(
      "The income tax taken from your cheques is unknown (\(employers)). To settle it, record every pay stub with its federal_tax (tipbook record stub), or your W-2 with its box_2 (tipbook record w2).",
      fr:
        "L’impôt retenu sur vos paies est inconnu (\(employers)). Pour le fixer, inscrivez chaque talon avec son federal_tax (tipbook record stub), ou votre W-2 avec sa box_2 (tipbook record w2).",
      es:
        "No se sabe el impuesto retenido de sus cheques (\(employers)). Para fijarlo, registre cada talón con su federal_tax (tipbook record stub) o su W-2 con su box_2 (tipbook record w2)."
    )
  }

  package static func taxAtOwnRate(_ amount: Money, rate: Percent) -> Phrase {
    Phrase(
      "Expect about \(wholeAmount(amount)) of tax on the year’s earnings so far. Set aside \(rate) of what you earn.",
      fr:
        "Prévoyez environ \(wholeAmount(amount)) d’impôt sur les gains de l’année à ce jour. Mettez de côté \(rate) de vos gains.",
      es:
        "Calcule unos \(wholeAmount(amount)) de impuestos sobre lo ganado en el año hasta hoy. Aparte el \(rate) de lo que gane."
    )
  }

  package static func noRules(for year: Int, known: ClosedRange<Int>) -> Phrase {
    Phrase(
      "There is no estimate for \(String(year)): tipbook has the rules of \(String(known.lowerBound)) to \(String(known.upperBound)).",
      fr:
        "Pas d’estimation pour \(String(year)) : tipbook a les règles de \(String(known.lowerBound)) à \(String(known.upperBound)).",
      es:
        "No hay estimación para \(String(year)): tipbook tiene las normas de \(String(known.lowerBound)) a \(String(known.upperBound))."
    )
  }

  package static func wagesUnknown(shifts: Int, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): the wages of \(shifts, "shift", "shifts") are unknown and left out. Give the hours and the rate (--rate), or record the W-2.",
      fr:
        "\(employer) : le salaire de \(shifts, "quart", "quarts") est inconnu et omis. Donnez les heures et le taux (--rate), ou inscrivez le W-2.",
      es:
        "\(employer): el salario de \(shifts, "turno", "turnos") no se conoce y se omite. Indique las horas y la tarifa (--rate) o registre el W-2."
    )
  }

  package static func projectedFromFewDays(_ days: Int) -> Phrase {
    Phrase(
      "The whole year is projected from only \(days, "day", "days"), so the tax may be far higher or lower. Ask again in February.",
      fr:
        "Toute l’année est projetée à partir de \(days, "jour", "jours") seulement; l’impôt peut être bien plus élevé ou bien moindre. Refaites l’estimation en février.",
      es:
        "Todo el año se proyecta a partir de solo \(days, "día", "días"); el impuesto puede ser mucho mayor o menor. Repita la estimación en febrero."
    )
  }

  package static func tipsUnknown(shifts: Int) -> Phrase {
    Phrase(
      "The tips of \(shifts, "shift", "shifts") are blank, and count as none. Log them, with 0 where there were none.",
      fr:
        "Les pourboires de \(shifts, "quart", "quarts") sont vides et comptent pour zéro. Inscrivez-les, avec 0 s’il n’y en a pas eu.",
      es:
        "Las propinas de \(shifts, "turno", "turnos") están en blanco y cuentan como cero. Anótelas, con 0 si no hubo."
    )
  }

  package static func reportsAboveW2(_ amount: Money, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): you reported \(amount) more in tips than the W-2 shows, and they are left out, though they are taxable. Ask for a corrected W-2.",
      fr:
        "\(employer) : vous avez déclaré \(amount) de pourboires de plus que n’en montre le W-2; ils sont omis, bien qu’imposables. Demandez un W-2 corrigé.",
      es:
        "\(employer): informó \(amount) más de propinas que lo que muestra el W-2, y se omiten, aunque pagan impuesto. Pida un W-2 corregido."
    )
  }

  package static func formMayRepeatLog(of name: String?) -> Phrase {
    let employer = name ?? ""
    let flag = "--employer \(employer.quotedForShell)"
    return Phrase(
      "\(employer) has a tax form but no shifts, and some shifts name no employer. If they are the same job, its pay counts twice: read or import the log again with \(flag). If not, name their own employer that way.",
      fr:
        "\(employer) a un feuillet fiscal mais aucun quart, et des quarts n’ont pas d’employeur. Si c’est le même emploi, sa paie compte deux fois : relisez ou réimportez le journal avec \(flag). Sinon, nommez ainsi leur véritable employeur.",
      es:
        "\(employer) tiene un formulario fiscal pero ningún turno, y hay turnos sin empleador. Si son el mismo trabajo, su pago cuenta dos veces: vuelva a leer o importar el registro con \(flag). Si no, indique así su verdadero empleador."
    )
  }

  package static func tipsAboveW2(_ amount: Money, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): your log has \(amount) more in tips than the W-2, and they are left out. If they were not reported they are taxed too: record what you reported (tipbook record report).",
      fr:
        "\(employer) : votre journal a \(amount) de pourboires de plus que le W-2, et ils sont omis. Non déclarés, ils sont aussi imposés : inscrivez vos déclarations (tipbook record report).",
      es:
        "\(employer): su registro tiene \(amount) más de propinas que el W-2, y se omiten. Si no se informaron, también pagan impuesto: registre lo informado (tipbook record report)."
    )
  }

  package static func stubsWithoutWork(at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): some pay stubs are for days with no shift in the log, so their tax is counted and their pay is not. Log those shifts, or record the W-2.",
      fr:
        "\(employer) : des talons couvrent des jours sans quart au journal; leur impôt est compté, mais pas leur paie. Inscrivez ces quarts ou le W-2.",
      es:
        "\(employer): hay talones de días sin turnos registrados; se cuenta su impuesto, pero no su pago. Anote esos turnos o registre el W-2."
    )
  }

  /// The sentence, with a warning first if it rests on records that lack something.
  package func hedged(unless isComplete: Bool) -> Phrase {
    isComplete
      ? self
      : Phrase(
        "Your records are incomplete, so this may be far off. \(self)",
        fr: "Vos données sont incomplètes; ceci peut être loin du compte. \(self)",
        es: "Sus datos están incompletos y esto puede errar mucho. \(self)")
  }

  package var hedgedAsEarly: Phrase {
    Phrase(
      "It is early in the year, so this may be far off. \(self)",
      fr: "L’année commence à peine; ceci peut être loin du compte. \(self)",
      es: "El año apenas empieza y esto puede errar mucho. \(self)")
  }

  package static func giveFilingStatus(year: Int, taxIfSingle: Money?) -> Phrase {
    let command = "tipbook record filer year=\(String(year)) filing_status=single"
    let cure = Phrase(
      "Add --filing-status with single, joint (married, one return), separate (married, two returns), head (unmarried, keeping a home for a dependant) or widow. To keep it: \(command)",
      fr:
        "Ajoutez --filing-status avec single (seul), joint (marié, une déclaration), separate (marié, deux déclarations), head (non marié, avec personne à charge) ou widow (veuf). Pour le garder : \(command)",
      es:
        "Agregue --filing-status con single (soltero), joint (casado, una declaración), separate (casado, dos declaraciones), head (cabeza de familia) o widow (viudo). Para guardarlo: \(command)"
    )
    guard let amount = taxIfSingle, amount > .zero else { return cure }
    return Phrase(
      "If you are single, the year’s tax is about \(wholeAmount(amount)), before what your cheques held. \(cure)",
      fr:
        "Pour une personne seule, l’impôt de l’année est d’environ \(wholeAmount(amount)), avant les retenues. \(cure)",
      es:
        "Si es soltero, el impuesto del año es de unos \(wholeAmount(amount)), antes de lo retenido. \(cure)")
  }
}
