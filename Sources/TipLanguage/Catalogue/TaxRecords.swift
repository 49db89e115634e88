import TipCore

/// The tax export's command, its first page and its tables, in every country.
extension Phrase {
  package static let taxSummary: Phrase = Phrase(
    "A year’s tips for the tax return, or a month’s report to sign",
    fr: "Les pourboires de l’année pour l’impôt, ou la déclaration d’un mois",
    es: "Las propinas del año para los impuestos, o el informe de un mes")
  package static let magiHelp: Phrase = Phrase(
    "Modified adjusted gross income, for the US deductions",
    fr: "Revenu brut rajusté modifié, pour les déductions américaines",
    es: "Ingreso bruto ajustado modificado, para las deducciones de EE. UU.")
  package static let filingStatusHelp: Phrase = Phrase(
    "US filing status", fr: "Statut de déclarant aux États-Unis", es: "Estado civil tributario en EE. UU.")
  package static let setCountry: Phrase = tryExample("--set country=us (us, ca, ca-qc)")
  package static let noMonthlyReportInCanada: Phrase = Phrase(
    "Canada has no tip report to the employer outside Quebec",
    fr: "hors du Québec, le Canada n’a pas de déclaration de pourboires à l’employeur",
    es: "fuera de Quebec, Canadá no tiene informe de propinas al empleador")

  package static let forTheReturn: Phrase = Phrase(
    "For the return", fr: "Pour la déclaration", es: "Para la declaración")
  package static let beforeFiling: Phrase = Phrase(
    "Before you file", fr: "À régler avant de produire", es: "Antes de declarar")
  package static let yearInTheLog: Phrase = Phrase(
    "The year in your log", fr: "L’année dans votre journal", es: "El año en su registro")
  package static let incomeByMonth: Phrase = Phrase("By month", fr: "Par mois", es: "Por mes")
  package static let dailyTipRecord: Phrase = Phrase(
    "Daily tip record", fr: "Registre quotidien", es: "Registro diario de propinas")
  package static let tipsInCash: Phrase = Phrase("Cash tips", fr: "Pourb. comptant", es: "Prop. en efectivo")
  package static let tipsByCard: Phrase = .chequeTips
  package static let tipsOfUnknownKind: Phrase = Phrase(
    "Tips, kind not logged", fr: "Pourb. non précisés", es: "Prop. sin tipo")
  package static let tipsFromCoworkers: Phrase = Phrase(
    "From co-workers", fr: "Des collègues", es: "De compañeros")
  package static let tipsPaidOut: Phrase = Phrase("Tips paid out", fr: "Pourb. remis", es: "Prop. repartidas")
  package static let tipsInKind: Phrase = Phrase(
    "Non-cash tips", fr: "Pourb. en nature", es: "Prop. en especie")
  package static let tipsPaidTo: Phrase = Phrase("Paid to", fr: "Remis à", es: "Pagado a")
  package static let dateOfEntry: Phrase = Phrase(
    "Date of entry", fr: "Date d’inscription", es: "Fecha de anotación")
  package static let periodCovered: Phrase = Phrase("Period", fr: "Période", es: "Periodo")
  package static let employeeName: Phrase = Phrase("Employee", fr: "Nom", es: "Nombre")
  package static let employeeAddress: Phrase = Phrase("Address", fr: "Adresse", es: "Dirección")
  package static let employerAddress: Phrase = Phrase(
    "Employer’s address", fr: "Adresse de l’employeur", es: "Dirección del empleador")
  package static let signature: Phrase = Phrase("Signature", fr: "Signature", es: "Firma")

  package static let notOfficialForms: Phrase = Phrase(
    "These are records and estimates, not official forms or tax advice.",
    fr: "Ce sont des registres et des estimations, non des formulaires officiels ni des conseils fiscaux.",
    es: "Son registros y estimaciones, no formularios oficiales ni asesoría fiscal.")
  package static let packetHint: Phrase = Phrase(
    "For the working, the daily record and the workbook, add --out FOLDER.",
    fr: "Pour les calculs, le registre quotidien et le classeur, ajoutez --out DOSSIER.",
    es: "Para los cálculos, el registro diario y el libro, agregue --out CARPETA.")
  package static let otherEmployersLeftOut: Phrase = Phrase(
    "These figures leave out your other employers, which a return must include.",
    fr: "Ces montants omettent vos autres employeurs, que la déclaration doit inclure.",
    es: "Estas cifras omiten a sus otros empleadores, que la declaración debe incluir.")
  package static let incomeColumnsMean: Phrase = Phrase(
    "Wages are straight time. Service charges are wages, not tips. Mileage money is no part of earnings.",
    fr:
      "Le salaire est au taux normal. Les frais de service sont du salaire. Le kilométrage remboursé est à part.",
    es:
      "El salario es a tarifa normal. Los cargos por servicio son salario. El millaje reembolsado va aparte.")
  package static let noDatesOfEntry: Phrase = Phrase(
    "The log does not say when these entries were made.",
    fr: "Le journal ne dit pas quand ces inscriptions ont été faites.",
    es: "El registro no indica cuándo se hicieron estas anotaciones.")
  package static let tipReportAwaitsTips: Phrase = Phrase(
    "Whether a report is due depends on the tips that your log leaves blank.",
    fr: "L’obligation de faire une déclaration dépend des pourboires que votre journal n’indique pas.",
    es: "Que haga falta un informe depende de las propinas que su registro deja en blanco.")
  package static let noTipsToReport: Phrase = Phrase(
    "There is nothing to report to an employer for this month.",
    fr: "Il n’y a rien à déclarer à un employeur pour ce mois.",
    es: "No hay nada que informar a un empleador por este mes.")

  package static func taxRecords(of period: Period) -> Phrase {
    Phrase(
      "Tax records for \(period)", fr: "Dossier fiscal : \(period)", es: "Registros fiscales de \(period)")
  }

  package static func tipReport(for period: Period) -> Phrase {
    Phrase(
      "Tip report for \(period)", fr: "Déclaration de pourboires : \(period)",
      es: "Informe de propinas de \(period)")
  }

  package static func notATaxPeriod(_ text: String) -> Phrase {
    Phrase(
      "\(quoted(text)) is not a year or a month", fr: "\(quoted(text)) n’est ni une année ni un mois",
      es: "\(quoted(text)) no es un año ni un mes")
  }

  package static func taxNeedsCountry(zone: String) -> Phrase {
    Phrase(
      "tax needs the country setting, since the time zone \(zone) is not a US one",
      fr: "tax demande le réglage country, car le fuseau \(zone) n’est pas aux États-Unis",
      es: "tax requiere el ajuste country, porque la zona \(zone) no es de EE. UU.")
  }

  package static func periodNotOver(_ period: Period, today: Day) -> Phrase {
    Phrase(
      "\(period) is not over: these figures are as of \(today).",
      fr: "La période n’est pas terminée : ces montants sont au \(today).",
      es: "El periodo no ha terminado: estas cifras son al \(today).")
  }

  package static func shiftsLackTips(_ count: Int) -> Phrase {
    Phrase(
      "\(count, "shift has", "shifts have") blank tips, so the totals may be short",
      fr:
        "\(count, "quart n’indique", "quarts n’indiquent") pas de pourboires : les totaux sont peut-être trop bas",
      es: "\(count, "turno no indica", "turnos no indican") propinas: los totales pueden quedar cortos")
  }

  /// A sentence that opens with its employer, if there is one to name.
  package static func about(_ employer: String?, _ text: Phrase) -> Phrase {
    employer.map { Phrase("\($0): \(text)", fr: "\($0) : \(text)", es: "\($0): \(text)") } ?? text.capitalized
  }

  /// "March and May", or "January to June" for a longer run.
  package static func monthNames(_ months: [Month]) -> Phrase {
    guard months.count > 2, let first = months.first, let last = months.last,
      first + (months.count - 1) == last
    else {
      return list(months.map(monthName))
    }
    let from = monthName(first)
    let to = monthName(last)
    return Phrase("\(from) to \(to)", fr: "\(from) à \(to)", es: "\(from) a \(to)")
  }

  package static func receiptsAreBeforeExpenses(_ amount: Money, year: Int) -> Phrase {
    let command = "tipbook expense list --period \(year)"
    return Phrase(
      "The receipts are before your \(amount) of recorded expenses, which are not in these records. Claim them on form T2125; \(command) lists those in the book.",
      fr:
        "Les recettes ne tiennent pas compte de vos \(amount) de dépenses inscrites, qui ne figurent pas ici. Déduisez-les sur le formulaire T2125; \(command) énumère celles du carnet.",
      es:
        "Los ingresos no descuentan sus \(amount) de gastos anotados, que no figuran aquí. Dedúzcalos en el formulario T2125; \(command) enumera los del libro."
    )
  }

  package static func recordReport(for days: Days) -> Phrase {
    let month = days.lowerBound.month
    let period = days == month.days ? "month=\(month)" : "from=\(days.lowerBound) to=\(days.upperBound)"
    let command = "tipbook record report employer=NAME \(period) amount=AMOUNT"
    return Phrase(
      "\(command) (0 if nothing was reported)", fr: "\(command) (0 si rien n’a été déclaré)",
      es: "\(command) (0 si no se informó nada)")
  }

  package static func grossReceipts(from business: String?) -> Phrase {
    let name = business.map { ", \($0)" } ?? ""
    return Phrase("Gross receipts\(name)", fr: "Revenus bruts\(name)", es: "Ingresos brutos\(name)")
  }

  package static func receiptsInclude(tips: Money, distance: Distance?) -> Phrase {
    let receipts = Phrase(
      "self-employed; \(tips) of it is tips", fr: "travail autonome; dont \(tips) de pourboires",
      es: "por cuenta propia; \(tips) son propinas")
    guard let driven = distance?.decimal else { return receipts }
    return Phrase(
      "\(receipts); distance \(driven)", fr: "\(receipts); distance : \(driven)",
      es: "\(receipts); distancia: \(driven)")
  }
}
