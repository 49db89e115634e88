import TipCore

extension Assumption {
  /// The message as a sentence that stands alone.
  package var warning: Phrase { Phrase(joining: [message, "."], with: "") }

  /// What was assumed, and what to do if it is wrong.
  var message: Phrase {
    switch kind {
    case .rateIsHourly:
      let (flat, hourly) = (Phrase.mapFlag("wages", to: column), Phrase.mapFlag("rate", to: column))
      return Phrase(
        "\(column) was multiplied by the hours, but is high for an hour’s pay. If it is for the whole shift, read the file with \(flat); if not, \(hourly)",
        fr:
          "\(column) a été multiplié par les heures, mais c’est beaucoup pour une heure. Si c’est pour tout le quart, lisez le fichier avec \(flat); sinon, \(hourly)",
        es:
          "\(column) se multiplicó por las horas, pero es mucho para una hora. Si es por todo el turno, lea el archivo con \(flat); si no, \(hourly)"
      )
    case .rateIsPay:
      let (ignore, hourly) = (Phrase.ignoreFlag(column), Phrase.mapFlag("rate", to: column))
      return Phrase(
        "\(column) was multiplied by the hours, but changes more than a wage does. If it is what an hour earned in all, read the file with \(ignore); if it is your wage, \(hourly)",
        fr:
          "\(column) a été multiplié par les heures, mais change plus qu’un salaire. Si c’est tout ce qu’une heure a rapporté, lisez le fichier avec \(ignore); si c’est votre salaire, \(hourly)",
        es:
          "\(column) se multiplicó por las horas, pero cambia más que un salario. Si es todo lo que rindió una hora, lea el archivo con \(ignore); si es su salario, \(hourly)"
      )
    case .rateIsNotPerTrip:
      let flag = Phrase.mapFlag("rate", to: column)
      return Phrase(
        "\(column) was multiplied by the hours. If it is paid for each of the \(otherColumn), add a column with each shift’s wages; if not, read the file with \(flag)",
        fr:
          "\(column) a été multiplié par les heures. S’il est payé pour chacune des \(otherColumn), ajoutez une colonne avec le salaire de chaque quart; sinon, \(flag)",
        es:
          "\(column) se multiplicó por las horas. Si se paga por cada uno de los \(otherColumn), agregue una columna con el salario de cada turno; si no, lea el archivo con \(flag)"
      )
    case .pointIsDecimal:
      return Phrase(
        "In \(column), $15.000 was read as fifteen. If it means fifteen thousand, read the file with --decimal comma; if not, --decimal point",
        fr:
          "Dans \(column), $15.000 a été lu comme quinze. Si ce sont quinze mille, lisez le fichier avec --decimal comma; sinon, --decimal point",
        es:
          "En \(column), $15.000 se leyó como quince. Si son quince mil, lea el archivo con --decimal comma; si no, --decimal point"
      )
    case .currenciesAreOne:
      return Phrase(
        "The amounts have the signs of several currencies, and were added as they stand. For a true total, write them all in one currency",
        fr:
          "Les montants portent les signes de plusieurs devises, et ont été additionnés tels quels. Pour un total exact, écrivez-les tous dans une seule devise",
        es:
          "Los montos llevan signos de varias monedas, y se sumaron tal como están. Para un total correcto, escríbalos todos en una sola moneda"
      )
    case .rateInTitleIsUnused:
      let flag = "--rate \(column)"
      let tab = quoted(otherColumn)
      let place =
        otherColumn.isEmpty
        ? Phrase("near the table", fr: "près du tableau", es: "junto a la tabla")
        : Phrase("on the tab \(tab)", fr: "dans l’onglet \(tab)", es: "en la hoja \(tab)")
      return Phrase(
        "The rate that stands \(place) was not used. If it is your hourly pay before tips, read the file with \(flag); if not, give your own rate, or --rate 0",
        fr:
          "Le taux inscrit \(place) n’a pas été utilisé. Si c’est votre salaire horaire avant pourboires, lisez le fichier avec \(flag); sinon, donnez votre taux, ou --rate 0",
        es:
          "No se usó la tarifa escrita \(place). Si es su pago por hora sin propinas, lea el archivo con \(flag); si no, indique su tarifa, o --rate 0"
      )
    case .rowIsAShift where column.isEmpty:
      return Phrase(
        "A row of \(otherColumn) looks like a total of other rows, and all of them were counted. If it is a total, clear its amounts; if it is a shift, give it a start time",
        fr:
          "Une ligne du \(otherColumn) ressemble au total d’autres lignes, et toutes comptent. Si c’est un total, effacez ses montants; si c’est un quart, donnez-lui une heure de début",
        es:
          "Una fila del \(otherColumn) parece el total de otras filas, y se contaron todas. Si es un total, borre sus montos; si es un turno, póngale una hora de inicio"
      )
    case .rowIsAShift:
      let label = quoted(column)
      return Phrase(
        "A row of \(otherColumn) says \(label), and was counted as a shift. If such rows are no shifts, delete them; if they are, reword that",
        fr:
          "Une ligne du \(otherColumn) porte \(label), et compte comme un quart. Si de telles lignes ne sont pas des quarts, supprimez-les; sinon, changez ce libellé",
        es:
          "Una fila del \(otherColumn) dice \(label), y se contó como un turno. Si esas filas no son turnos, bórrelas; si lo son, cambie ese texto"
      )
    case .headingHasShifts:
      let heading = quoted(column)
      return Phrase(
        "Rows below \(heading) were counted as shifts that you worked; the first is of \(otherColumn). If you did not work them, delete them; if you did, move or remove that heading",
        fr:
          "Des lignes placées sous \(heading) comptent comme des quarts travaillés; la première est du \(otherColumn). Si vous n’avez pas fait ces quarts, supprimez ces lignes; si vous les avez faits, déplacez ou retirez ce titre",
        es:
          "Se contaron como turnos trabajados filas que están bajo \(heading); la primera es del \(otherColumn). Si no trabajó esos turnos, borre esas filas; si los trabajó, mueva o quite ese título"
      )
    case .yearIsAsWritten:
      return Phrase(
        "A row of \(column) stands next to one of \(otherColumn), and counts on the date that it has. If its year is a slip, correct it; if not, sort the rows by date",
        fr:
          "Une ligne du \(column) côtoie une ligne du \(otherColumn), et compte à la date inscrite. Si l’année est erronée, corrigez-la; sinon, triez les lignes par date",
        es:
          "Una fila del \(column) está junto a una del \(otherColumn), y cuenta en la fecha escrita. Si el año es un error, corríjalo; si no, ordene las filas por fecha"
      )
    case .dayAndMonthAreAsWritten:
      return Phrase(
        "The spreadsheet seems to have mixed up days and months: a row counts on \(column), and may mean \(otherColumn). If so, save the sheet as CSV and read that; if not, sort the rows by date",
        fr:
          "Le tableur semble avoir confondu jours et mois : une ligne compte le \(column), mais désigne peut-être le \(otherColumn). Si oui, enregistrez la feuille en CSV et lisez ce fichier; sinon, triez les lignes par date",
        es:
          "La hoja de cálculo parece haber confundido días y meses: una fila cuenta el \(column), y quizá sea el \(otherColumn). Si es así, guarde la hoja como CSV y lea ese archivo; si no, ordene las filas por fecha"
      )
    case .breakIsInMinutes:
      let flag = Phrase.mapFlag("break", to: column)
      return Phrase(
        "In \(column), 1 was read as one minute. If it is an hour, write 60; if not, read the file with \(flag)",
        fr:
          "Dans \(column), 1 a été lu comme une minute. Si c’est une heure, écrivez 60; sinon, lisez le fichier avec \(flag)",
        es:
          "En \(column), 1 se leyó como un minuto. Si es una hora, escriba 60; si no, lea el archivo con \(flag)"
      )
    case .tabHasShifts:
      let (tab, flag) = (quoted(column), Phrase.ignoreFlag(column))
      return Phrase(
        "The tab \(tab) was counted as further shifts. If it is a summary, an example or a plan, undo any import and read the file with \(flag); if not, rename the tab",
        fr:
          "L’onglet \(tab) compte comme des quarts de plus. Si c’est un résumé, un exemple ou un budget, annulez tout import et lisez le fichier avec \(flag); sinon, renommez l’onglet",
        es:
          "La pestaña \(tab) se contó como más turnos. Si es un resumen, un ejemplo o un plan, deshaga cualquier importación y lea el archivo con \(flag); si no, cambie el nombre de la pestaña"
      )
    case .wagesAreAsWritten:
      let flag = Phrase.ignoreFlag(column)
      return Phrase(
        "\(column) was counted as written, but on some rows is a 24th of hours × rate: a spreadsheet takes 6:00 for a quarter of a day. Multiply its formula by 24, or read the file with \(flag)",
        fr:
          "\(column) compte tel quel, mais vaut parfois un 24e des heures × le taux\u{A0}: pour un tableur, 6:00 est le quart d’un jour. Multipliez sa formule par 24, ou lisez le fichier avec \(flag)",
        es:
          "\(column) se contó tal cual, pero en algunas filas es 1/24 de horas × tarifa: para una hoja de cálculo, 6:00 es un cuarto de día. Multiplique su fórmula por 24, o lea el archivo con \(flag)"
      )
    case .weekIsOneShift:
      return Phrase(
        "Each row was counted as one shift on its date, though \(column) to \(otherColumn) are a whole week. Shifts, months and tips may be off until each day has its own row",
        fr:
          "Chaque ligne compte comme un seul quart à sa date, alors que \(column) à \(otherColumn) font toute une semaine. Les quarts, les mois et les pourboires peuvent être faux tant que chaque jour n’a pas sa ligne",
        es:
          "Cada fila se contó como un solo turno en su fecha, aunque de \(column) a \(otherColumn) hay toda una semana. Los turnos, los meses y las propinas pueden estar mal hasta que cada día tenga su fila"
      )
    case .hoursArePaid:
      let (other, own) = (Phrase.mapFlag("hours", to: otherColumn), Phrase.mapFlag("hours", to: column))
      let both = Phrase.mapFlag("hours", to: "\(column)+\(otherColumn)")
      return Phrase(
        "The rate was multiplied by \(column). If that is right, read the file with \(own); if you are paid for \(otherColumn), \(other); if for both, \(both)",
        fr:
          "Le taux a été multiplié par \(column). Si c’est juste, lisez le fichier avec \(own); si votre paie suit \(otherColumn), \(other); si elle suit les deux, \(both)",
        es:
          "La tarifa se multiplicó por \(column). Si es correcto, lea el archivo con \(own); si le pagan por \(otherColumn), \(other); si por ambas, \(both)"
      )
    case .overtimeHasNoPremium:
      let flag = Phrase.mapFlag("rate", to: column)
      return Phrase(
        "\(otherColumn) was counted at your usual rate. If overtime pays more, add a column of wages; if not, read the file with \(flag)",
        fr:
          "\(otherColumn) compte à votre taux habituel. Si les heures supplémentaires paient plus, ajoutez une colonne de salaire; sinon, lisez le fichier avec \(flag)",
        es:
          "\(otherColumn) se contó con su tarifa habitual. Si las horas extra pagan más, agregue una columna de salario; si no, lea el archivo con \(flag)"
      )
    case .tipsAreNotSplit:
      let flag = Phrase.ignoreFlag(otherColumn)
      return Phrase(
        "All of \(column) was counted as yours. If it is still to be divided by \(otherColumn), write only your share there; if not, read the file with \(flag)",
        fr:
          "Tout \(column) compte comme étant à vous. S’il reste à le diviser par \(otherColumn), n’y inscrivez que votre part; sinon, lisez le fichier avec \(flag)",
        es:
          "Todo \(column) se contó como suyo. Si aún debe dividirse entre \(otherColumn), anote ahí solo su parte; si no, lea el archivo con \(flag)"
      )
    case .remarksAreNotCounted:
      let flag = Phrase.mapFlag("notes", to: column)
      return Phrase(
        "Amounts that are written among words, under \(column), were not counted. If they are pay, tips or tip-outs, give them a column; if not, read the file with \(flag)",
        fr:
          "Les montants écrits dans le texte, sous \(column), ne comptent pas. Si ce sont des gains ou des pourboires partagés, donnez-leur une colonne; sinon, lisez le fichier avec \(flag)",
        es:
          "Los montos escritos entre palabras, bajo \(column), no se contaron. Si son pagos, propinas o repartos, deles una columna; si no, lea el archivo con \(flag)"
      )
    case .wagesAreWithout:
      let (name, flag) = (quoted(column), Phrase.ignoreFlag(column))
      return Phrase(
        "The wages are the hours times the rate, without \(name). If that changes your pay, add a column of wages; if not, read the file with \(flag)",
        fr:
          "Le salaire est le produit des heures et du taux, sans \(name). Si cela change votre paie, ajoutez une colonne de salaire; sinon, lisez le fichier avec \(flag)",
        es:
          "El salario son las horas por la tarifa, sin \(name). Si eso cambia su pago, agregue una columna de salario; si no, lea el archivo con \(flag)"
      )
    case .spanIsItsFirstDay:
      let flag = Phrase.mapFlag("date", to: column)
      return Phrase(
        "Each row was counted as one shift on the first day under \(column), even if it runs into the next month. For exact months, give each day its own row; if this will do, read the file with \(flag)",
        fr:
          "Chaque ligne compte comme un seul quart au premier jour de \(column), même si elle déborde sur le mois suivant. Pour des mois exacts, donnez une ligne à chaque jour; si cela suffit, lisez le fichier avec \(flag)",
        es:
          "Cada fila se contó como un solo turno en el primer día de \(column), aunque llegue al mes siguiente. Para tener meses exactos, dé a cada día su fila; si así basta, lea el archivo con \(flag)"
      )
    case .periodIsOneShift:
      let flag = Phrase.mapFlag("date", to: column)
      return Phrase(
        "Each row from \(column) to \(otherColumn) was counted as one shift. If these are pay stubs for shifts that you also log, the money counts twice: take them out, and read them again with the headers from, to, hours, wages and tips. If not, read the file with \(flag)",
        fr:
          "Chaque ligne allant de \(column) à \(otherColumn) compte comme un quart. Si ce sont les talons de paie de quarts déjà inscrits, l’argent compte deux fois : retirez-les, puis relisez-les sous les en-têtes from, to, hours, wages et tips. Sinon, lisez le fichier avec \(flag)",
        es:
          "Cada fila de \(column) a \(otherColumn) se contó como un turno. Si son talones de pago de turnos que también anota, el dinero cuenta dos veces: quítelos y vuelva a leerlos con los encabezados from, to, hours, wages y tips. Si no, lea el archivo con \(flag)"
      )
    case .employersAreUnused:
      let (read, ignore) = (Phrase.mapFlag("employer", to: column), Phrase.ignoreFlag(column))
      return Phrase(
        "\(column) holds the names of your employers, but was not read, so their rates were not used. If it says where you worked, read the file with \(read); if not, \(ignore)",
        fr:
          "\(column) contient les noms de vos employeurs, mais n’a pas été lu : leurs taux n’ont pas servi. Si c’est votre lieu de travail, lisez le fichier avec \(read); sinon, \(ignore)",
        es:
          "\(column) tiene los nombres de sus empleadores, pero no se leyó, así que no se usaron sus tarifas. Si indica dónde trabajó, lea el archivo con \(read); si no, \(ignore)"
      )
    case .struckOutRowsCount:
      return Phrase(
        "Rows that are struck out were counted; the first is of \(otherColumn). If they should not count, delete them; if they should, take the line off",
        fr:
          "Les lignes barrées comptent; la première est du \(otherColumn). Si elles ne doivent pas compter, supprimez-les; sinon, retirez le trait",
        es:
          "Se contaron las filas tachadas; la primera es del \(otherColumn). Si no deben contar, bórrelas; si deben, quite el tachado"
      )
    case .tablesAreAdded:
      return Phrase(
        "The tables that stand side by side were added up. If one repeats another or is not yours, move it to another file",
        fr:
          "Les tableaux placés côte à côte ont été additionnés. Si l’un en répète un autre ou n’est pas à vous, déplacez-le dans un autre fichier",
        es:
          "Se sumaron las tablas que están una al lado de otra. Si una repite a otra o no es suya, muévala a otro archivo"
      )
    case .poolIsOwnShare:
      let (ignore, own) = (Phrase.ignoreFlag(column), Phrase.mapFlag("pool_tips", to: column))
      return Phrase(
        "\(column) was added to your tips, but is always well above them. If it is the whole crew’s, read the file with \(ignore); if it is your share, \(own)",
        fr:
          "\(column) a été ajouté à vos pourboires, mais les dépasse toujours de loin. Si c’est pour toute l’équipe, lisez le fichier avec \(ignore); si c’est votre part, \(own)",
        es:
          "\(column) se sumó a sus propinas, pero siempre es mucho mayor. Si es de todo el equipo, lea el archivo con \(ignore); si es su parte, \(own)"
      )
    case .tipsIncludeCash:
      let (card, all) = (Phrase.mapFlag("card_tips", to: column), Phrase.mapFlag("tips", to: column))
      return Phrase(
        "\(column) was taken to include \(otherColumn). If it is the card tips alone, read the file with \(card); if it is all of them, \(all)",
        fr:
          "\(column) est censé comprendre \(otherColumn). Si ce sont seulement les pourboires par carte, lisez le fichier avec \(card); si c’est leur total, \(all)",
        es:
          "Se supuso que \(column) incluye \(otherColumn). Si son solo las propinas con tarjeta, lea el archivo con \(card); si son todas, \(all)"
      )
    case .cashIsOnTop:
      let (all, pay) = (Phrase.mapFlag("total", to: column), Phrase.mapFlag("wages", to: column))
      return Phrase(
        "\(otherColumn) was added to \(column). If it is already in there, read the file with \(all); if not, \(pay)",
        fr:
          "\(otherColumn) a été ajouté à \(column). Si ce montant y est déjà, lisez le fichier avec \(all); sinon, \(pay)",
        es:
          "\(otherColumn) se sumó a \(column). Si ya estaba incluido, lea el archivo con \(all); si no, \(pay)"
      )
    case .noncashIsInKind:
      let (card, gifts) = (
        Phrase.mapFlag("card_tips", to: column), Phrase.mapFlag("noncash_tips", to: column)
      )
      return Phrase(
        "\(column) was taken for gifts in kind, which are not in the total. If it is the card tips, read the file with \(card); if it is gifts, \(gifts)",
        fr:
          "\(column) a été pris pour des cadeaux en nature, qui ne sont pas dans le total. Si ce sont les pourboires par carte, lisez le fichier avec \(card); si ce sont des cadeaux, \(gifts)",
        es:
          "\(column) se tomó como regalos en especie, que no están en el total. Si son las propinas con tarjeta, lea el archivo con \(card); si son regalos, \(gifts)"
      )
    case .noTipOut:
      let ignore = Phrase.ignoreFlag(column)
      return Phrase(
        "No tip-out was taken, since \(column) is a percentage and does not say of what. Add a column with the amount or, if it is already out of your tips, read the file with \(ignore)",
        fr:
          "Aucun partage n’a été déduit : \(column) est un pourcentage et ne dit pas de quoi. Ajoutez une colonne avec le montant ou, s’il est déjà déduit de vos pourboires, \(ignore)",
        es:
          "No se restó ningún reparto: \(column) es un porcentaje y no dice de qué. Agregue una columna con el monto o, si ya está restado de sus propinas, lea el archivo con \(ignore)"
      )
    case .tipOutIsStillToPay:
      let (ignore, flag) = (Phrase.ignoreFlag(column), Phrase.mapFlag("tip_out", to: column))
      return Phrase(
        "\(column) was taken from your tips, though \(otherColumn) does not subtract it. If it is already out of your tips, read the file with \(ignore); if not, \(flag)",
        fr:
          "\(column) a été déduit de vos pourboires, bien que \(otherColumn) ne le soustraie pas. S’il en est déjà déduit, lisez le fichier avec \(ignore); sinon, \(flag)",
        es:
          "\(column) se restó de sus propinas, aunque \(otherColumn) no lo resta. Si ya está restado de ellas, lea el archivo con \(ignore); si no, \(flag)"
      )
    case .signsAreMeant:
      let flag = Phrase.mapFlag("tip_out", to: column)
      return Phrase(
        "The amounts below zero in \(column) were added to your tips. If you paid them out too, take off their minus signs; if not, read the file with \(flag)",
        fr:
          "Les montants négatifs de \(column) ont été ajoutés à vos pourboires. Si vous les avez aussi versés, retirez leur signe moins; sinon, lisez le fichier avec \(flag)",
        es:
          "Los montos negativos de \(column) se sumaron a sus propinas. Si también los repartió, quíteles el signo menos; si no, lea el archivo con \(flag)"
      )
    case .hoursAreDecimal:
      let flag = Phrase.mapFlag("hours", to: column)
      return Phrase(
        "In \(column), 6.30 was read as 6 hours and 18 minutes. If it means 30 minutes, write 6:30; if not, read the file with \(flag)",
        fr:
          "Dans \(column), 6,30 a été lu comme 6 heures et 18 minutes. Si ce sont 30 minutes, écrivez 6:30; sinon, lisez le fichier avec \(flag)",
        es:
          "En \(column), 6.30 se leyó como 6 horas y 18 minutos. Si son 30 minutos, escriba 6:30; si no, lea el archivo con \(flag)"
      )
    case .hoursAreOfEachRow:
      let flag = Phrase.mapFlag("hours", to: column)
      return Phrase(
        "\(column) is the same on every row of a day, and each was counted. If it is for the whole day, keep it on one row; if not, read the file with \(flag)",
        fr:
          "\(column) est pareil sur toutes les lignes d’un jour, et chacune compte. Si c’est pour toute la journée, gardez-le sur une seule ligne; sinon, lisez le fichier avec \(flag)",
        es:
          "\(column) es igual en todas las filas de un día, y se contó cada una. Si es de todo el día, déjelo en una sola fila; si no, lea el archivo con \(flag)"
      )
    case .hoursIncludeOvertime:
      let (both, ignore) = (
        Phrase.mapFlag("hours", to: "\(column)+\(otherColumn)"), Phrase.ignoreFlag(otherColumn)
      )
      return Phrase(
        "\(column) was taken to include \(otherColumn). If the two are to be added, read the file with \(both); if not, \(ignore)",
        fr:
          "\(column) est censé comprendre \(otherColumn). S’il faut les additionner, lisez le fichier avec \(both); sinon, \(ignore)",
        es:
          "Se supuso que \(column) incluye \(otherColumn). Si hay que sumarlas, lea el archivo con \(both); si no, \(ignore)"
      )
    case .sumBeatsItsParts:
      return Phrase(
        "The \(otherColumn) in \(column) is not the sum of its parts, and was counted as it stands. Correct it, or add the difference to one of the parts",
        fr:
          "Le montant \(otherColumn) de \(column) n’est pas la somme de ses parties, et a été compté tel quel. Corrigez-le, ou ajoutez l’écart à l’une des parties",
        es:
          "El monto \(otherColumn) de \(column) no es la suma de sus partes, y se contó tal como está. Corríjalo, o agregue la diferencia a una de las partes"
      )
    case .timeIsOfDay:
      let (hours, ignore) = (Phrase.mapFlag("hours", to: column), Phrase.ignoreFlag(column))
      return Phrase(
        "\(column) was taken for a time of day, so there are no hours and no wages. If it is how long you worked, read the file with \(hours); if not, \(ignore)",
        fr:
          "\(column) a été pris pour une heure du jour; il n’y a donc ni heures ni salaire. Si c’est la durée du travail, lisez le fichier avec \(hours); sinon, \(ignore)",
        es:
          "\(column) se tomó como una hora del día, así que no hay horas ni salario. Si es cuánto trabajó, lea el archivo con \(hours); si no, \(ignore)"
      )
    case .shiftIsLong:
      return Phrase(
        "\(column) to \(otherColumn) was taken for over 12 hours. If an a.m. or p.m. is missing or wrong in such rows, correct it; if not, add a column of hours",
        fr:
          "De \(column) à \(otherColumn) a été lu comme plus de 12 heures. Si de telles lignes confondent le matin et le soir, corrigez-les; sinon, ajoutez une colonne de durée",
        es:
          "De \(column) a \(otherColumn) se tomó como más de 12 horas. Si en esas filas falta un a. m. o p. m., o está mal, corríjalo; si no, agregue una columna de horas"
      )
    case .shiftIsShort:
      return Phrase(
        "\(column) to \(otherColumn) was taken for a very short shift. If it ended in the evening, write pm after that time; if not, add a column of hours",
        fr:
          "De \(column) à \(otherColumn) a été lu comme un quart très court. S’il a fini le soir, écrivez sa fin sur 24 heures; sinon, ajoutez une colonne de durée",
        es:
          "De \(column) a \(otherColumn) se tomó como un turno muy corto. Si terminó por la noche, escriba pm tras esa hora; si no, agregue una columna de horas"
      )
    case .clockHasTwelveHours:
      return Phrase(
        "The times seem to lack a.m. and p.m., so \(column) to \(otherColumn) was taken for under 12 hours. To settle it, write pm after afternoon times, or add a column of hours",
        fr:
          "Les heures semblent écrites sur 12 heures; de \(column) à \(otherColumn) a donc été lu comme moins de 12 heures. Pour trancher, écrivez-les sur 24 heures, ou ajoutez une colonne de durée",
        es:
          "A las horas parece faltarles a. m. y p. m., así que de \(column) a \(otherColumn) se tomó como menos de 12 horas. Para aclararlo, escriba pm tras las de la tarde, o agregue una columna de horas"
      )
    case .overtimeRateIsUnused:
      let ignore = Phrase.ignoreFlag(column)
      return Phrase(
        "Overtime was counted at your usual rate, and not at \(column). To count the extra, add a column with each shift’s wages; to leave it out, read the file with \(ignore)",
        fr:
          "Les heures supplémentaires comptent à votre taux habituel, et non à \(column). Pour compter le surplus, ajoutez une colonne avec le salaire de chaque quart; sinon, \(ignore)",
        es:
          "Las horas extra se contaron con su tarifa habitual, y no con \(column). Para contar la diferencia, agregue una columna con el salario de cada turno; si no, lea el archivo con \(ignore)"
      )
    }
  }
}
