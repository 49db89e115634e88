import TipCore

/// What an estimate takes for granted, and what it leaves out.
extension Phrase {
  package static let whatThisAssumes: Phrase = Phrase(
    "What this assumes", fr: "Les hypothèses", es: "Lo que se supone")
  package static let laterChequesAreAlike: Phrase = Phrase(
    "The cheques since your last stub withhold the same share as those before.",
    fr: "Les paies depuis votre dernier talon retiennent la même part que les précédentes.",
    es: "Los cheques posteriores a su último talón retienen la misma parte que los anteriores.")
  package static let logIsAllReported: Phrase = Phrase(
    "Where there is no W-2, your log is the whole of your pay, and you report all its tips to your employer.",
    fr:
      "Sans W-2, votre journal contient toute votre paie, et vous en déclarez tous les pourboires à l’employeur.",
    es: "Si no hay W-2, su registro es todo su pago y usted informa todas sus propinas al empleador.")
  package static let occupationIsTipped: Phrase = Phrase(
    "Your work is on the Treasury’s list of tipped jobs, as serving, bartending and driving are.",
    fr:
      "Votre métier figure sur la liste du Trésor des emplois à pourboire, comme ceux de serveur, de barman et de chauffeur.",
    es:
      "Su trabajo está en la lista del Tesoro de empleos con propinas, como servir, atender un bar y manejar."
  )
  package static let ageForCreditAssumed: Phrase = Phrase(
    "You are 25 to 64, which the earned income credit asks of someone with no child.",
    fr: "Vous avez de 25 à 64 ans, ce que le crédit sur le revenu gagné exige d’une personne sans enfant.",
    es: "Usted tiene de 25 a 64 años, como exige el crédito por ingreso del trabajo a quien no tiene hijos.")
  package static let noStateTax: Phrase = Phrase(
    "No state income tax is included. If your state has one, add --set state_tax_percent=3, with the share of your whole income that it takes.",
    fr:
      "Aucun impôt d’État n’est inclus. Si votre État en a un, ajoutez --set state_tax_percent=3, avec la part de tout votre revenu qu’il prend.",
    es:
      "No se incluye impuesto estatal. Si su estado lo cobra, agregue --set state_tax_percent=3, con la parte de todo su ingreso que se lleva."
  )
  package static let stateTaxIsFlat: Phrase = Phrase(
    "State tax is the rate that you set, on your whole income, less what your stubs or W-2 show was withheld for it. Most states allow deductions first, so their published rate gives too much.",
    fr:
      "L’impôt d’État est le taux que vous avez fixé, sur tout votre revenu, moins la retenue que montrent vos talons ou votre W-2. La plupart des États accordent d’abord des déductions : leur taux publié donne donc trop.",
    es:
      "El impuesto estatal es la tasa que usted fijó, sobre todo su ingreso, menos lo retenido según sus talones o su W-2. La mayoría de los estados permite antes deducciones, así que su tasa publicada da de más."
  )
  package static let priorYearTaxMayLower: Phrase = Phrase(
    "Quarterly payments aim at 90% of the year’s federal tax. If that of the year before was lower, --prior-year-tax lowers them.",
    fr:
      "Les acomptes visent 90 % de l’impôt fédéral de l’année. Si celui de l’année précédente était moindre, --prior-year-tax les réduit.",
    es:
      "Los pagos trimestrales cubren el 90% del impuesto federal del año. Si el del año anterior fue menor, --prior-year-tax los reduce."
  )
  package static let estimateLeavesOut: Phrase = Phrase(
    "This is an estimate, not a return. It leaves out income that is not from work, itemized deductions, health insurance, retirement savings, other credits, local tax and penalties.",
    fr:
      "Ceci est une estimation, pas une déclaration. Elle omet les revenus hors travail, les déductions détaillées, l’assurance maladie, l’épargne-retraite, les autres crédits, l’impôt local et les pénalités.",
    es:
      "Esto es una estimación, no una declaración. Omite ingresos ajenos al trabajo, deducciones detalladas, seguro médico, ahorro para el retiro, otros créditos, impuestos locales y multas."
  )

  package static func paceContinues(earned amount: Money, by day: Day) -> Phrase {
    Phrase(
      "You had earned \(amount) by \(shortDate(day)), and each job goes on at its pace until the year ends.",
      fr:
        "Vous aviez gagné \(amount) au \(shortDate(day)), et chaque emploi garde son rythme jusqu’à la fin de l’année.",
      es: "Había ganado \(amount) al \(shortDate(day)), y cada trabajo sigue a su ritmo hasta fin de año.")
  }

  package static func lastMileageRate(for year: Int) -> Phrase {
    Phrase(
      "The mileage rate for \(String(year)) is not known, so the last known rate is used.",
      fr: "Le taux par mille de \(String(year)) est inconnu; le dernier taux connu est utilisé.",
      es: "No se conoce la tarifa por milla de \(String(year)); se usa la última conocida.")
  }

  package static func w2ShowsNoOvertime(_ premium: Money, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): your log has \(premium) of extra pay for overtime, but none is deducted until the W-2 is recorded with its box_12_tt.",
      fr:
        "\(employer) : votre journal compte \(premium) de majoration pour heures supplémentaires, mais rien n’est déduit tant que le W-2 est inscrit sans box_12_tt.",
      es:
        "\(employer): su registro tiene \(premium) de recargo por horas extra, pero no se deduce hasta registrar el W-2 con su box_12_tt."
    )
  }

  package static let overtimeWillBeOnW2: Phrase = Phrase(
    "Your W-2 will show the extra pay for overtime in box 12 TT. It cannot be deducted otherwise.",
    fr:
      "Votre W-2 indiquera la majoration des heures supplémentaires à la case 12 TT. Sinon, elle n’est pas déductible.",
    es: "Su W-2 mostrará el recargo por horas extra en la casilla 12 TT. De otro modo no se puede deducir.")

  package static func w2ShowsNoQualifiedTips(at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): no tips are deducted, since the W-2 as recorded shows none that qualify (box_12_tp and box_14b; box_7 for 2025).",
      fr:
        "\(employer) : aucun pourboire n’est déduit, car le W-2 inscrit n’en montre aucun d’admissible (box_12_tp et box_14b; box_7 pour 2025).",
      es:
        "\(employer): no se deducen propinas, pues el W-2 registrado no muestra ninguna que califique (box_12_tp y box_14b; box_7 para 2025)."
    )
  }

  package static func employeeDeductsNothing(at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): you are an employee, who cannot deduct miles or expenses. If you work for yourself there, set self_employed=true.",
      fr:
        "\(employer) : vous y êtes salarié et ne déduisez ni milles ni dépenses. Si vous y êtes à votre compte, réglez self_employed=true.",
      es:
        "\(employer): usted es empleado y no puede deducir millas ni gastos. Si trabaja allí por cuenta propia, ponga self_employed=true."
    )
  }

  package static func tipsAwait1099(_ amount: Money, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): your \(amount) of tips is not deducted until a 1099 shows it (tipbook record 1099).",
      fr:
        "\(employer) : vos \(amount) de pourboires ne sont déduits que si un 1099 les montre (tipbook record 1099).",
      es:
        "\(employer): sus \(amount) de propinas no se deducen hasta que un 1099 las muestre (tipbook record 1099)."
    )
  }

  package static func logMiles(at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): no miles are logged, so nothing is deducted for the car. Logging them lowers the tax.",
      fr:
        "\(employer) : aucun mille n’est inscrit, et rien n’est déduit pour l’auto. Les inscrire réduit l’impôt.",
      es: "\(employer): no hay millas anotadas y nada se deduce por el auto. Anotarlas baja el impuesto.")
  }

  package static func repaymentsLeftOut(_ amount: Money, at employer: Phrase) -> Phrase {
    Phrase(
      "\(employer): \(amount) that was repaid to you is taken to match costs that you did not log, and is left out.",
      fr:
        "\(employer) : \(amount) qui vous ont été remboursés sont censés couvrir des frais non inscrits, et sont omis.",
      es:
        "\(employer): se supone que los \(amount) que le reembolsaron cubren gastos sin anotar, y se omiten.")
  }

  package static func filesAs(_ status: FilingStatus, children: Int?) -> Phrase {
    let manner: Phrase =
      switch status {
      case .single: Phrase("as a single person", fr: "comme personne seule", es: "como soltero")
      case .joint:
        Phrase(
          "one return with your spouse", fr: "conjointement avec votre conjoint",
          es: "en conjunto con su cónyuge")
      case .separate:
        Phrase("apart from your spouse", fr: "séparément de votre conjoint", es: "por separado de su cónyuge")
      case .head: Phrase("as head of a household", fr: "comme chef de famille", es: "como cabeza de familia")
      case .widow:
        Phrase("as a surviving spouse", fr: "comme conjoint survivant", es: "como cónyuge sobreviviente")
      }
    guard let children else {
      return Phrase(
        "You file \(manner), are nobody’s dependant, and have no child under 17. A child lowers the tax a great deal: add --children 1.",
        fr:
          "Vous déclarez \(manner), n’êtes à la charge de personne et n’avez pas d’enfant de moins de 17 ans. Un enfant réduit beaucoup l’impôt : ajoutez --children 1.",
        es:
          "Usted declara \(manner), no es dependiente de nadie y no tiene hijos de menos de 17 años. Un hijo baja mucho el impuesto: agregue --children 1."
      )
    }
    return Phrase(
      "You file \(manner), with \(children, "child", "children") under 17, and are nobody’s dependant.",
      fr:
        "Vous déclarez \(manner), avec \(children, "enfant", "enfants") de moins de 17 ans, et n’êtes à la charge de personne.",
      es:
        "Usted declara \(manner), con \(children, "hijo", "hijos") de menos de 17 años, y no es dependiente de nadie."
    )
  }
}
