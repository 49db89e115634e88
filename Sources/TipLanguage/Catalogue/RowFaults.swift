import TipCore

extension RowFault {
  package var message: Phrase { wording.message }
  package var cure: Phrase? { wording.cure }

  private var wording: (message: Phrase, cure: Phrase?) {
    switch self {
    case .unreadable(let field, let text, .place): Phrase.notOnePlace(field, text)
    case .unreadable(let field, let text, let expected):
      (
        Phrase(
          "\(field) is \(quoted(text)), which is not \(expected.name)",
          fr: "\(field) vaut \(quoted(text)), ce qui n’est pas \(expected.name)",
          es: "\(field) es \(quoted(text)), que no es \(expected.name)"), expected.cure
      )
    case .outOfRange(let field, let text):
      (
        Phrase(
          "\(field) is \(quoted(text)), which is out of range",
          fr: "\(field) vaut \(quoted(text)), ce qui est hors limites",
          es: "\(field) es \(quoted(text)), fuera de los límites"),
        Phrase(
          "look for a stray digit or minus sign", fr: "cherchez un chiffre ou un signe moins en trop",
          es: "busque un dígito o un signo menos de más")
      )
    case .missing(Field.employer.name):
      (
        Phrase("employer is missing", fr: "employer manque", es: "falta employer"),
        Phrase(
          "fill it in, or name one for every row with --employer",
          fr: "remplissez-le, ou nommez un employeur pour toutes les lignes avec --employer",
          es: "complételo, o indique un empleador para todas las filas con --employer")
      )
    case .missing(let field):
      (
        Phrase("\(field) is missing", fr: "\(field) manque", es: "falta \(field)"),
        Phrase(
          "fill it in, or delete the row", fr: "remplissez-le ou supprimez la ligne",
          es: "complételo o borre la fila")
      )
    case .equalTimes:
      (
        Phrase(
          "the start and the end are the same, which could be 0 or 24 hours",
          fr: "le début et la fin sont identiques : 0 ou 24 heures?",
          es: "el inicio y el fin son iguales: podrían ser 0 o 24 horas"),
        Phrase(
          "correct a time, or give the hours or an end date",
          fr: "corrigez une heure, ou donnez la durée ou la date de fin",
          es: "corrija una hora, o indique las horas o la fecha de fin")
      )
    case .endBeforeStart:
      (
        Phrase(
          "the shift ends before it starts", fr: "le quart finit avant de commencer",
          es: "el turno termina antes de empezar"),
        Phrase(
          "correct the end's date or time", fr: "corrigez la date ou l’heure de fin",
          es: "corrija la fecha o la hora de fin")
      )
    case .startOffDate:
      (
        Phrase(
          "the start is on another date than the shift", fr: "le début est à une autre date que le quart",
          es: "el inicio tiene otra fecha que el turno"),
        Phrase(
          "make the two dates agree", fr: "accordez les deux dates", es: "haga que las dos fechas coincidan")
      )
    case .incomeAmongExpenses:
      (
        Phrase(
          "this row is income, in a table that is read as expenses",
          fr: "cette ligne est un revenu, dans un tableau lu comme des dépenses",
          es: "esta fila es un ingreso, en una tabla que se lee como gastos"),
        Phrase(
          "move the rows of income to their own file or tab, with the columns Date, Employer and Total earnings",
          fr:
            "déplacez les revenus dans leur propre fichier ou onglet, avec les colonnes Date, Employeur et Revenu total",
          es:
            "mueva los ingresos a su propio archivo u hoja, con las columnas Fecha, Empleador e Ingresos totales"
        )
      )
    case .breakTooLong(let pause, let shift):
      (
        Phrase(
          "a break of \(Phrase.duration(pause)) is longer than its shift of \(Phrase.duration(shift))",
          fr: "une pause de \(Phrase.duration(pause)) dépasse son quart de \(Phrase.duration(shift))",
          es: "un descanso de \(Phrase.duration(pause)) supera su turno de \(Phrase.duration(shift))"),
        Phrase(
          "give the break in minutes, or correct the times",
          fr: "donnez la pause en minutes, ou corrigez l’horaire",
          es: "indique el descanso en minutos, o corrija el horario")
      )
    case .shareOfNothing(let rule):
      (.tipOutIsShareOfNothing(rule.basis), .giveBaseOfTipOut(rule))
    case .partsAboveTips(let parts, let tips):
      (
        Phrase(
          "cash and card tips come to \(parts), more than the tips of \(tips)",
          fr: "les pourboires comptant et par carte font \(parts), plus que le total de \(tips)",
          es: "las propinas en efectivo y con tarjeta suman \(parts), más que el total de \(tips)"),
        Phrase(
          "tips is the whole, so correct it or one of its parts",
          fr: "tips est le total : corrigez-le, ou corrigez une de ses parties",
          es: "tips es el total: corríjalo, o corrija una de sus partes")
      )
    case .tipsMayBeAPart(let parts, let tips, let column, let part):
      (
        RowFault.partsAboveTips(parts, tips: tips).message,
        Phrase(
          "if \(quoted(column)) is only a part of the tips, pass \(Phrase.mapFlag(part.name, to: column))",
          fr:
            "si \(quoted(column)) n’est qu’une partie des pourboires, ajoutez \(Phrase.mapFlag(part.name, to: column))",
          es:
            "si \(quoted(column)) es solo una parte de las propinas, use \(Phrase.mapFlag(part.name, to: column))"
        )
      )
    case .extraFields(let found, let expected):
      (
        Phrase(
          "the row has \(found) fields and the header \(expected)",
          fr: "la ligne a \(found) champs et l’en-tête \(expected)",
          es: "la fila tiene \(found) campos y el encabezado \(expected)"),
        Phrase(
          "put quotes around a value with a comma, such as \"1,250.00\"",
          fr: "mettez entre guillemets une valeur à virgule, comme \"84,50\"",
          es: "ponga entre comillas un valor con coma, como \"1,250.00\"")
      )
    case .cutShort:
      (
        Phrase(
          "the file ends in the middle of this row", fr: "le fichier s’arrête au milieu de cette ligne",
          es: "el archivo termina a mitad de esta fila"),
        Phrase(
          "export it again; if the row is whole, end it with a line break",
          fr: "exportez-le de nouveau; si la ligne est complète, terminez-la par un saut de ligne",
          es: "expórtelo de nuevo; si la fila está completa, termínela con un salto de línea")
      )
    case .brokenQuotes:
      (
        Phrase(
          "a quotation mark is not closed where its field ends",
          fr: "un guillemet n’est pas fermé à la fin de son champ",
          es: "unas comillas no se cierran al final de su campo"),
        Phrase(
          "close it, and double any quotation mark inside the field",
          fr: "fermez-le et doublez tout guillemet à l’intérieur du champ",
          es: "ciérrelas y duplique las comillas dentro del campo")
      )
    case .againstDateOrder(let text, let order):
      (
        Phrase(
          "\(quoted(text)) is no date when read \(order), as this file's dates are",
          fr: "\(quoted(text)) n’est pas une date avec \(order), comme dans ce fichier",
          es: "\(quoted(text)) no es una fecha con \(order), como en este archivo"),
        Phrase(
          "write all dates in one order, and check --date-order",
          fr: "écrivez toutes les dates dans le même ordre et vérifiez --date-order",
          es: "escriba todas las fechas en el mismo orden y revise --date-order")
      )
    case .againstDecimalMark(let field, let text):
      (
        Phrase(
          "\(field) is \(quoted(text)), but its column has decimal points",
          fr: "\(field) vaut \(quoted(text)), mais sa colonne a des points décimaux",
          es: "\(field) es \(quoted(text)), pero su columna usa punto decimal"),
        Phrase(
          "correct it, or pass --decimal comma if the comma is a decimal mark",
          fr: "corrigez-le, ou ajoutez --decimal comma si la virgule est décimale",
          es: "corríjalo, o use --decimal comma si la coma es decimal")
      )
    case .unknownShift(let id):
      (
        Phrase(
          "the entry is for shift \(quoted(id)), which is not there",
          fr: "la saisie vise le quart \(quoted(id)), qui est introuvable",
          es: "el registro es del turno \(quoted(id)), que no está"),
        Phrase(
          "name expected_shifts too, from the same dump",
          fr: "fournissez aussi expected_shifts, de la même exportation",
          es: "incluya también expected_shifts, de la misma exportación")
      )
    case .secondEntry(let id, let first):
      (
        Phrase(
          "shift \(quoted(id)) already has an entry, at \(first)",
          fr: "le quart \(quoted(id)) a déjà une saisie, à \(first)",
          es: "el turno \(quoted(id)) ya tiene un registro, en \(first)"), .keepOneRow
      )
    case .repeatedID(let id, let first):
      (
        Phrase(
          "the id \(quoted(id)) is also at \(first)",
          fr: "l’identifiant \(quoted(id)) figure aussi à \(first)",
          es: "el id \(quoted(id)) también está en \(first)"), .keepOneRow
      )
    case .noUser:
      (
        Phrase(
          "the row names no user, and the data holds several",
          fr: "la ligne ne nomme aucun utilisateur, et il y en a plusieurs",
          es: "la fila no indica un usuario, y hay varios"),
        Phrase(
          "fill in whose row it is", fr: "indiquez à qui est la ligne", es: "indique de quién es la fila")
      )
    case .negative(let field, let text):
      (
        Phrase(
          "\(field) is \(quoted(text)), and cannot be negative",
          fr: "\(field) vaut \(quoted(text)) et ne peut pas être négatif",
          es: "\(field) es \(quoted(text)) y no puede ser negativo"), Expectation.amount.cure
      )
    case .datesOutOfOrder(let first, let second):
      (
        Phrase(
          "the dates are out of order: \(second.description) is before \(first.description)",
          fr: "les dates sont dans le désordre : \(second.description) précède \(first.description)",
          es: "las fechas están en desorden: \(second.description) es anterior a \(first.description)"),
        Phrase("correct one of them", fr: "corrigez l’une des deux", es: "corrija una de las dos")
      )
    case .filerTaken(let year):
      (
        Phrase(
          "the filer for \(String(year)) is already recorded with other values",
          fr: "le déclarant de \(String(year)) est déjà inscrit avec d’autres valeurs",
          es: "el declarante de \(String(year)) ya está registrado con otros valores"),
        Phrase(
          "keep one row for each year; tipbook record filer --replace corrects it",
          fr: "gardez une ligne par année; tipbook record filer --replace la corrige",
          es: "deje una fila por año; tipbook record filer --replace la corrige")
      )
    case .tipsAboveAmount(let tips, let amount):
      (
        Phrase(
          "tips of \(tips) are more than the amount of \(amount)",
          fr: "les pourboires de \(tips) dépassent le montant de \(amount)",
          es: "las propinas de \(tips) superan el importe de \(amount)"),
        Phrase(
          "give the form's whole amount, with the tips in it",
          fr: "donnez le montant entier du formulaire, pourboires compris",
          es: "indique el importe completo del formulario, con las propinas")
      )
    case .periodTaken(let days):
      (
        Phrase(
          "its period overlaps another of this employer's, for \(Phrase.range(days))",
          fr: "sa période en chevauche une autre de cet employeur : \(Phrase.range(days))",
          es: "su periodo se traslapa con otro de este empleador: \(Phrase.range(days))"),
        Phrase(
          "correct the dates; tipbook record --replace corrects one for the same days",
          fr: "corrigez les dates; tipbook record --replace corrige une pièce des mêmes jours",
          es: "corrija las fechas; tipbook record --replace corrige uno de los mismos días")
      )
    case .unknownEmployer(let name, let known):
      (.unknownEmployer(name), .knownEmployers(known) ?? .chooseEmployer)
    case .unclearHalfOfDay(let start, let end):
      (
        Phrase(
          "\(quoted(start)) to \(quoted(end)) is over 12 hours, and lacks an a.m. or a p.m.",
          fr: "de \(quoted(start)) à \(quoted(end)) dépasse 12 heures, et rien ne distingue le matin du soir",
          es: "de \(quoted(start)) a \(quoted(end)) son más de 12 horas, y falta un a. m. o p. m."),
        Phrase(
          "write times as 3:00pm, 15:00 or 03:00, or add a column of hours",
          fr: "écrivez les heures comme 15:00 ou 03:00, ou ajoutez une colonne de durée",
          es: "escriba las horas como 3:00pm, 15:00 o 03:00, o agregue una columna de horas")
      )
    case .datedTotal:
      (
        Phrase(
          "this row is a total, and would count the crew’s amounts twice",
          fr: "cette ligne est un total, et les montants de l’équipe compteraient deux fois",
          es: "esta fila es un total, y los montos del equipo contarían dos veces"),
        Phrase(
          "delete the row; if it is someone’s shift, write their name in it",
          fr: "supprimez la ligne; si c’est le quart de quelqu’un, inscrivez-y son nom",
          es: "borre la fila; si es el turno de alguien, escriba su nombre")
      )
    case .bareFormula(let field):
      (
        Phrase(
          "\(field) is a formula that has not been worked out",
          fr: "\(field) est une formule qui n’a pas été calculée",
          es: "\(field) es una fórmula que no se ha calculado"),
        Phrase(
          "open the file in Excel, or in LibreOffice and press Ctrl+Shift+F9, and save it again",
          fr:
            "ouvrez le fichier dans Excel, ou dans LibreOffice avec Ctrl+Maj+F9, et enregistrez-le de nouveau",
          es: "abra el archivo en Excel, o en LibreOffice y pulse Ctrl+Mayús+F9, y guárdelo de nuevo")
      )
    }
  }
}
