import TipCore

extension Expense.Category {
  package var label: Phrase {
    switch self {
    case .fuel: Phrase("Fuel", fr: "Carburant", es: "Combustible")
    case .repairs: Phrase("Repairs", fr: "Réparations", es: "Reparaciones")
    case .insurance: Phrase("Insurance", fr: "Assurance", es: "Seguro")
    case .parking: Phrase("Parking", fr: "Stationnement", es: "Estacionamiento")
    case .tolls: Phrase("Tolls", fr: "Péages", es: "Peajes")
    case .phone: Phrase("Phone", fr: "Téléphone", es: "Teléfono")
    case .supplies: Phrase("Supplies", fr: "Fournitures", es: "Suministros")
    case .fees: Phrase("Fees", fr: "Frais", es: "Comisiones")
    case .uniform: Phrase("Uniform", fr: "Uniforme", es: "Uniforme")
    case .other: Phrase("Other", fr: "Autre", es: "Otro")
    }
  }
}

/// Recording expenses and tax papers.
extension Phrase {
  package static let workExpenses: Phrase = Phrase(
    "Work expenses", fr: "Dépenses de travail", es: "Gastos de trabajo")
  package static let expenseCategory: Phrase = Phrase("Category", fr: "Catégorie", es: "Categoría")
  package static let expenseAmount: Phrase = Phrase("Amount", fr: "Montant", es: "Importe")
  package static let expenseListSummary: Phrase = Phrase(
    "List work expenses with their ids", fr: "Énumérer les dépenses de travail et leurs numéros",
    es: "Listar los gastos de trabajo con sus ids")
  package static let expenseRemoveSummary: Phrase = Phrase(
    "Remove expenses", fr: "Supprimer des dépenses", es: "Eliminar gastos")
  package static let expenseEmployerHelp: Phrase = Phrase(
    "The job that the money was spent on", fr: "L’emploi pour lequel l’argent a été dépensé",
    es: "El trabajo en que se gastó el dinero")
  package static let record1099Summary: Phrase = Phrase(
    "Keep a 1099", fr: "Garder un 1099", es: "Guardar un 1099")
  package static let recordPaymentSummary: Phrase = Phrase(
    "Keep a payment of estimated tax", fr: "Garder un acompte d’impôt",
    es: "Guardar un pago de impuesto estimado")
  package static let recordFilerSummary: Phrase = Phrase(
    "Say how you file a year's return", fr: "Décrire votre déclaration d’une année",
    es: "Indicar cómo presenta la declaración de un año")

  package static func expenseAddSummary(_ categories: [String]) -> Phrase {
    let names = categories.joined(separator: ", ")
    return Phrase(
      "Keep a work expense: \(names)", fr: "Garder une dépense de travail : \(names)",
      es: "Guardar un gasto de trabajo: \(names)")
  }

  package static func expenseAdded(_ kept: KeptExpense, at employer: String?) -> Phrase {
    let summary = summary(of: kept, at: employer)
    return Phrase(
      "Added expense \(summary)", fr: "Dépense ajoutée : \(summary)", es: "Gasto agregado: \(summary)")
  }

  package static func expenseRemoved(_ kept: KeptExpense, at employer: String?) -> Phrase {
    let summary = summary(of: kept, at: employer)
    return Phrase(
      "Removed expense \(summary)", fr: "Dépense supprimée : \(summary)", es: "Gasto eliminado: \(summary)")
  }

  package static func expenseMayBeCorrected(_ kept: KeptExpense) -> Phrase {
    let summary = summary(of: kept, at: nil)
    let file = kept.file ?? ""
    let command = "tipbook expense remove \(String(kept.number))"
    return Phrase(
      "A new row has the date and category of expense \(summary), from \(file). Both count; if the new one is a correction, run \(command).",
      fr:
        "Une nouvelle ligne a la date et la catégorie de la dépense \(summary), venue de \(file). Les deux comptent; si c’est une correction, lancez \(command).",
      es:
        "Una fila nueva tiene la fecha y la categoría del gasto \(summary), de \(file). Ambos cuentan; si es una corrección, ejecute \(command)."
    )
  }

  package static func noSuchExpense(_ id: String) -> Phrase {
    Phrase(
      "no expense has the id \(id)", fr: "aucune dépense n’a le numéro \(id)",
      es: "ningún gasto tiene el id \(id)")
  }

  package static func quarterlyPayment(_ amount: Money, for year: Int, due: Day, isSure: Bool) -> Phrase {
    let sum = wholeAmount(amount)
    let date = shortDate(due, withYear: due.year != year)
    let name = String(year)
    return isSure
      ? Phrase(
        "Pay about \(sum) of \(name)'s federal tax by \(date)",
        fr: "Versez environ \(sum) d’impôt fédéral de \(name) d’ici \(date)",
        es: "Pague unos \(sum) del impuesto federal de \(name) a más tardar el \(date)")
      : Phrase(
        "A payment of \(name)'s federal tax may be due by \(date): about \(sum), on what is recorded",
        fr:
          "Un acompte d’impôt fédéral de \(name) est peut-être dû d’ici \(date) : environ \(sum), selon vos données",
        es:
          "Puede vencer un pago del impuesto federal de \(name) el \(date): unos \(sum), según lo registrado")
  }

  package static func partOfShift(_ number: ShiftNumber) -> Phrase {
    Phrase("in shift \(number)", fr: "dans le quart \(number)", es: "en el turno \(number)")
  }

  private static func summary(of kept: KeptExpense, at employer: String?) -> Phrase {
    let expense = kept.expense
    let parts: [(any Worded)?] = [
      "#\(kept.number)", expense.day, employer, expense.category.label, expense.amount,
    ]
    return Phrase(joining: parts.compactMap { $0 }, with: " · ")
  }
}
