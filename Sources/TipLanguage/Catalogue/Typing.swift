import TipCore

/// How to type a setting, a day or a tip-out.
extension Phrase {
  package static let howToSetYourOwn: Phrase = Phrase(
    "Keep one with tipbook set KEY=VALUE. Brackets show what a setting takes if it is not set.",
    fr: "Gardez-en un avec tipbook set KEY=VALUE. Les parenthèses montrent ce qu’accepte un réglage vide.",
    es: "Guarde uno con tipbook set KEY=VALUE. Los paréntesis muestran qué acepta un ajuste vacío.")
  package static let howToSetAnEmployers: Phrase = Phrase(
    "Each job can have its own of the rest: tipbook employer set NAME KEY=VALUE. tipbook employer list shows those.",
    fr:
      "Chaque emploi peut avoir les siens parmi les suivants : tipbook employer set NAME KEY=VALUE. tipbook employer list les montre.",
    es:
      "Los siguientes pueden variar por trabajo: tipbook employer set NAME KEY=VALUE. tipbook employer list los muestra."
  )
  package static let agreedTipOutHelp: Phrase = Phrase(
    "The agreed share for co-workers: '4% of sales' or '10% of tips'",
    fr: "La part convenue pour les collègues : '4% of sales' (ventes) ou '10% of tips' (pourboires)",
    es: "La parte acordada para los compañeros: '4% of sales' (ventas) o '10% of tips' (propinas)")

  package static func couldBeEitherDay(_ text: String, _ days: [Day]) -> Phrase {
    let readings = alternatives(days)
    return Phrase(
      "\(quoted(text)) could be \(readings)", fr: "\(quoted(text)) peut désigner le \(readings)",
      es: "\(quoted(text)) puede ser el \(readings)")
  }

  package static func spellTheDay(_ day: Day) -> Phrase {
    Phrase(
      "write it as \(day.description), or say once that the month comes first: tipbook set date_order=mdy",
      fr:
        "écrivez-la comme \(day.description), ou indiquez une fois que le jour vient d’abord : tipbook set date_order=dmy",
      es:
        "escríbala como \(day.description), o indique una vez que el día va primero: tipbook set date_order=dmy"
    )
  }

  package static func tipOutNeedsSales(_ percent: Percent) -> Phrase {
    let share = percent.typedText
    return Phrase(
      "No tip-out was taken off, since it is \(share) of sales; give --sales or --tip-out",
      fr: "Aucun partage n’a été retiré, car il est de \(share) des ventes; donnez --sales ou --tip-out",
      es: "No se descontó ningún reparto, pues es el \(share) de las ventas; indique --sales o --tip-out")
  }

  package static func notASource(_ word: String) -> Phrase {
    Phrase(
      "there is no file or folder \(quoted(word))",
      fr: "il n’y a pas de fichier ni de dossier \(quoted(word))",
      es: "no existe el archivo ni la carpeta \(quoted(word))")
  }

  package static func yearIsNoPeriod(_ year: Int) -> Phrase {
    let flag = "--period \(year)"
    return Phrase(
      "--year only completes dates that have no year. For the whole year, add \(flag).",
      fr: "--year ne sert qu’à compléter les dates sans année. Pour toute l’année, ajoutez \(flag).",
      es: "--year solo completa las fechas sin año. Para todo el año, agregue \(flag).")
  }

  static func tipOutIsShareOfNothing(_ basis: TipOutBasis) -> Phrase {
    switch basis {
    case .sales:
      Phrase(
        "the tip-out is a share of sales, and this shift has none",
        fr: "le partage est une part des ventes, et ce quart n’en a pas",
        es: "el reparto es una parte de las ventas, y este turno no tiene ventas")
    case .tips:
      Phrase(
        "the tip-out is a share of tips, and this shift has none",
        fr: "le partage est une part des pourboires, et ce quart n’en a pas",
        es: "el reparto es una parte de las propinas, y este turno no tiene propinas")
    }
  }

  static func giveBaseOfTipOut(_ rule: TipOutRule) -> Phrase {
    let other: TipOutBasis = rule.basis == .sales ? .tips : .sales
    let missing = "--\(rule.basis.rawValue)"
    let instead = "--tip-out '\(rule.percent.typedText) of \(other.rawValue)'"
    return Phrase(
      "add \(missing), or write \(instead)", fr: "ajoutez \(missing), ou écrivez \(instead)",
      es: "agregue \(missing), o escriba \(instead)")
  }
}
