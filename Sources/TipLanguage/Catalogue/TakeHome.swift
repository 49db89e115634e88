import TipCore

/// Where a period's money is.
extension Phrase {
  package static let whereTheMoneyIs: Phrase = Phrase(
    "Where the money is", fr: "Où est l’argent", es: "Dónde está el dinero")
  package static let takenHomeInCash: Phrase = Phrase(
    "Cash taken home", fr: "Comptant emporté", es: "Efectivo llevado a casa")
  package static let tipOutAboveCash: Phrase = Phrase(
    "the tip-out was more", fr: "le partage l’a dépassé", es: "el reparto fue mayor")
  package static let dueOnCheques: Phrase = Phrase(
    "Due on a cheque", fr: "Dû sur la paie", es: "Por cobrar en el cheque")
  package static let beforeWithholding: Phrase = Phrase(
    "before tax and overtime", fr: "avant impôt et heures supplémentaires",
    es: "antes de impuestos y horas extra")
  package static let paidByClients: Phrase = Phrase(
    "Paid by apps and clients", fr: "Payé par applis et clients", es: "Pagado por apps y clientes")
  package static let cashOrCheque: Phrase = Phrase(
    "in cash or on a cheque", fr: "comptant ou sur la paie", es: "en efectivo o en cheque")
  package static let profitAfterCosts: Phrase = Phrase(
    "Profit, driving and own work", fr: "Bénéfice, route et autonome",
    es: "Ganancia al manejar o por su cuenta")
  package static let setAsideForTax: Phrase = Phrase(
    "Set aside for tax", fr: "À garder pour l’impôt", es: "Apartar para impuestos")

  package static func shareToSetAside(_ share: Percent, isSure: Bool) -> Phrase {
    isSure
      ? Phrase("\(share) of earnings", fr: "\(share) des gains", es: "\(share) de lo ganado")
      : Phrase(
        "\(share), a guess: see tipbook estimate", fr: "\(share), incertain : voir tipbook estimate",
        es: "\(share), incierto: vea tipbook estimate")
  }

  /// "$18.20 an hour, $1.10 a mile"; nil with neither.
  package static func profitRates(hourly: Money?, _ byDistance: Money?, per unit: DistanceUnit) -> Phrase? {
    let each: Phrase? = byDistance.map { amount in
      unit == .miles
        ? Phrase("\(amount) a mile", fr: "\(amount) par mille", es: "\(amount) por milla")
        : Phrase("\(amount) a km", fr: "\(amount) par km", es: "\(amount) por km")
    }
    let rates = [hourly.map(Phrase.anHour), each].compactMap { $0 }
    return rates.isEmpty ? nil : Phrase(joining: rates, with: ", ")
  }

  package static func name(of unit: DistanceUnit) -> Phrase {
    unit == .miles ? Phrase("miles", fr: "milles", es: "millas") : Phrase("km")
  }
}
