import TipCore

/// The lines of an estimate, in everyday words, with the forms' names beside them.
extension Phrase {
  package static let whatYouEarned: Phrase = Phrase("What you earned", fr: "Vos gains", es: "Lo que ganó")
  package static let incomeAndItsTax: Phrase = Phrase(
    "The income that is taxed", fr: "Le revenu imposé", es: "El ingreso sujeto a impuesto")
  package static let allYourTax: Phrase = Phrase("Your tax", fr: "Votre impôt", es: "Sus impuestos")
  package static let quarterlyPayments: Phrase = Phrase(
    "Quarterly payments", fr: "Acomptes trimestriels", es: "Pagos trimestrales")
  package static let businessReceipts: Phrase = Phrase("Money in", fr: "Recettes", es: "Ingresos")
  package static let mileageAllowance: Phrase = Phrase(
    "Allowed for driving", fr: "Déduction pour le véhicule", es: "Deducción por millaje")
  package static let otherBusinessCosts: Phrase = Phrase(
    "Other costs", fr: "Autres dépenses", es: "Otros gastos")
  package static let businessProfit: Phrase = Phrase(
    "Business profit", fr: "Bénéfice d’entreprise", es: "Ganancia del negocio")
  package static let byYourW2: Phrase = Phrase("from your W-2", fr: "selon votre W-2", es: "según su W-2")
  package static let byYourW2AndTips: Phrase = Phrase(
    "W-2 and unreported tips", fr: "W-2 et pourboires non déclarés", es: "W-2 y propinas no declaradas")
  package static let byYour1099: Phrase = Phrase(
    "from your 1099s", fr: "selon vos 1099", es: "según sus 1099")
  package static let otherWages: Phrase = Phrase("Other wages", fr: "Autre salaire", es: "Otro salario")
  package static let halfSelfEmploymentTax: Phrase = Phrase(
    "Half of self-employment tax", fr: "Moitié des cotisations (travail autonome)",
    es: "Mitad del impuesto por cuenta propia")
  package static let yourIncome: Phrase = Phrase("Your income", fr: "Votre revenu", es: "Su ingreso")
  package static let adjustedGrossIncomeMeans: Phrase = Phrase(
    "(AGI on forms)", fr: "(AGI sur les formulaires)", es: "(AGI en los formularios)")
  package static let standardDeduction: Phrase = Phrase(
    "Standard deduction", fr: "Déduction forfaitaire", es: "Deducción estándar")
  package static let standardDeductionMeans: Phrase = Phrase(
    "everyone gets one", fr: "chacun y a droit", es: "todos la reciben")
  package static let tipsDeductionMeans: Phrase = Phrase(
    "lowers income tax only", fr: "ne réduit que l’impôt sur le revenu",
    es: "solo baja el impuesto sobre ingresos")
  package static let businessDeduction: Phrase = Phrase(
    "Business deduction", fr: "Déduction d’entreprise", es: "Deducción del negocio")
  package static let businessDeductionMeans: Phrase = Phrase(
    "(QBI on forms)", fr: "(QBI sur les formulaires)", es: "(QBI en los formularios)")
  package static let incomeThatIsTaxed: Phrase = Phrase(
    "Taxable income", fr: "Revenu imposable", es: "Ingreso tributable")
  package static let federalIncomeTax: Phrase = Phrase(
    "Federal income tax", fr: "Impôt fédéral sur le revenu", es: "Impuesto federal sobre ingresos")
  package static let childCredit: Phrase = Phrase(
    "Child tax credit", fr: "Crédit pour enfants", es: "Crédito por hijos")
  package static let earnedIncomeCredit: Phrase = Phrase(
    "Earned income credit", fr: "Crédit sur le revenu gagné", es: "Crédito por ingreso del trabajo")
  package static let earnedIncomeCreditMeans: Phrase = Phrase(
    "for those on lower pay", fr: "versé aux revenus modestes", es: "para quienes ganan menos")
  package static let payrollTax: Phrase = Phrase(
    "Social Security and Medicare", fr: "Social Security et Medicare", es: "Seguro Social y Medicare")
  package static let payrollTaxMeans: Phrase = Phrase(
    "on wages and all tips", fr: "sur le salaire et les pourboires", es: "sobre salario y propinas")
  package static let selfEmploymentTax: Phrase = Phrase(
    "Self-employment tax", fr: "Cotisations (travail autonome)", es: "Impuesto por cuenta propia")
  package static let selfEmploymentTaxMeans: Phrase = Phrase(
    "Social Security, Medicare", fr: "Social Security, Medicare",
    es: "Seguro Social y Medicare del negocio")
  package static let additionalMedicareTax: Phrase = Phrase(
    "Additional Medicare Tax", fr: "Supplément Medicare", es: "Impuesto adicional de Medicare")
  package static let stateIncomeTax: Phrase = Phrase(
    "State income tax", fr: "Impôt de l’État", es: "Impuesto estatal")
  package static let taxForTheYear: Phrase = Phrase(
    "Tax for the year", fr: "Impôt de l’année", es: "Impuestos del año")
  package static let payrollTaxWithheld: Phrase = Phrase(
    "Withheld: Social Sec., Medicare", fr: "Cotisations retenues",
    es: "Seguro Social y Medicare retenidos"
  )
  package static let chequesTooSmall: Phrase = Phrase(
    "cheques were too small", fr: "paies trop petites pour tout couvrir",
    es: "los cheques no alcanzaron")
  package static let incomeTaxWithheld: Phrase = Phrase(
    "Withheld: income tax", fr: "Impôt retenu", es: "Impuesto retenido")
  package static let incomeTaxNotRecorded: Phrase = Phrase(
    "Withheld, with no record", fr: "Impôt retenu, sans pièce", es: "Impuesto retenido, sin comprobante")
  package static let taxYouSent: Phrase = Phrase("You have sent", fr: "Acomptes versés", es: "Pagos enviados")
  package static let leftToPay: Phrase = Phrase("Left to pay", fr: "Reste à payer", es: "Falta pagar")
  package static let leftToPayAtMost: Phrase = Phrase(
    "Left to pay, at most", fr: "Reste à payer, au plus", es: "Falta pagar, como máximo")
  package static let yourRefund: Phrase = Phrase("Your refund", fr: "Votre remboursement", es: "Su reembolso")
  package static let yourRefundAtLeast: Phrase = Phrase(
    "Your refund, at least", fr: "Votre remboursement, au moins", es: "Su reembolso, como mínimo")
  package static let quarterDue: Phrase = Phrase("Due", fr: "Échéance", es: "Vence")
  package static let quarterRequired: Phrase = Phrase("To send", fr: "À verser", es: "Por enviar")
  package static let quarterPaid: Phrase = Phrase("Sent", fr: "Versé", es: "Enviado")
  package static let quartersMean: Phrase = Phrase(
    "Tax that no cheque holds is due during the year. Sending these amounts on time avoids a penalty, which works like interest; the rest waits for April. Keep each with tipbook record payment.",
    fr:
      "L’impôt qu’aucune paie ne retient est dû en cours d’année. Verser ces montants à temps évite une pénalité, semblable à des intérêts; le reste attend avril. Enregistrez chaque versement avec tipbook record payment.",
    es:
      "El impuesto que ningún cheque retiene se debe durante el año. Enviar estos importes a tiempo evita una multa, parecida a un interés; el resto espera a abril. Guarde cada uno con tipbook record payment."
  )

  package static func figuresAreProjected(for year: Int) -> Phrase {
    Phrase(
      "The figures below are for all of \(String(year)), at your pace so far.",
      fr: "Les montants qui suivent valent pour toute l’année \(String(year)), à votre rythme actuel.",
      es: "Las cifras siguientes son de todo \(String(year)), al ritmo que lleva.")
  }

  package static func mileageCovers(_ miles: Distance) -> Phrase {
    Phrase(
      "\(miles.decimal.ratio.rounded) miles at the IRS rate",
      fr: "\(miles.decimal.ratio.rounded) milles au taux de l’IRS",
      es: "\(miles.decimal.ratio.rounded) millas a la tarifa del IRS")
  }

  package static func runningCostsAreCovered(_ amount: Money) -> Phrase {
    Phrase(
      "The allowance for driving takes the place of your \(amount) of fuel, repairs and insurance.",
      fr: "La déduction pour le véhicule remplace vos \(amount) de carburant, de réparations et d’assurance.",
      es: "La deducción por millaje sustituye sus \(amount) de combustible, reparaciones y seguro.")
  }

  package static func atMost(_ amount: Money) -> Phrase {
    Phrase("at most \(amount)", fr: "au plus \(amount)", es: "como máximo \(amount)")
  }

  package static func yourBusiness(_ name: String?) -> Phrase {
    guard let name else { return Phrase("Your business", fr: "Votre entreprise", es: "Su negocio") }
    return Phrase("Your business: \(name)", fr: "Votre entreprise : \(name)", es: "Su negocio: \(name)")
  }

  package static func payAndTips(at name: String?) -> Phrase {
    guard let name else { return Phrase("Pay and tips", fr: "Paie et pourboires", es: "Pago y propinas") }
    return Phrase("Pay and tips, \(name)", fr: "Paie et pourboires, \(name)", es: "Pago y propinas, \(name)")
  }
}
