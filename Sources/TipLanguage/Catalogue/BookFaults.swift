/// Why the book cannot be used, and what to do about it.
extension Phrase {
  package static func noBook(at path: String) -> Phrase {
    Phrase(
      "there is no book at \(path)", fr: "il n’y a pas de carnet à \(path)",
      es: "no hay un libro en \(path)")
  }

  package static func notABook(_ path: String) -> Phrase {
    Phrase(
      "\(path) is not a tipbook book, and was left untouched",
      fr: "\(path) n’est pas un carnet tipbook et n’a pas été modifié",
      es: "\(path) no es un libro de tipbook y no se modificó")
  }

  package static func bookDamaged(_ path: String) -> Phrase {
    Phrase(
      "the book \(path) is damaged, and was left untouched",
      fr: "le carnet \(path) est endommagé et n’a pas été modifié",
      es: "el libro \(path) está dañado y no se modificó")
  }

  package static func bookBusy(_ path: String) -> Phrase {
    Phrase(
      "the book \(path) is busy with another command",
      fr: "le carnet \(path) est occupé par une autre commande",
      es: "el libro \(path) está ocupado con otro comando")
  }

  package static func erasureHeldUp(_ path: String) -> Phrase {
    Phrase(
      "the erasing is not finished: another program is reading \(path), which keeps the erased rows in the file",
      fr:
        "l’effacement n’est pas terminé : un autre programme lit \(path), ce qui garde les lignes effacées dans le fichier",
      es:
        "el borrado no terminó: otro programa está leyendo \(path), lo que mantiene en el archivo las filas borradas"
    )
  }

  package static let closeReaderAndErase: Phrase = Phrase(
    "close that program, then run the same command again",
    fr: "fermez ce programme, puis relancez la même commande",
    es: "cierre ese programa y vuelva a ejecutar el mismo comando")

  package static func erasureFinished(_ id: String) -> Phrase {
    Phrase(
      "Finished the erasing that was left undone. The book has no user \(quoted(id)).",
      fr: "L’effacement laissé en suspens est terminé. Le carnet n’a pas d’utilisateur \(quoted(id)).",
      es: "Se terminó el borrado que estaba pendiente. El libro no tiene el usuario \(quoted(id)).")
  }

  package static func bookIsNewer(_ path: String, version: Int) -> Phrase {
    Phrase(
      "the book \(path) is from a newer tipbook (format \(version)), and was left untouched",
      fr: "le carnet \(path) vient d’un tipbook plus récent (format \(version)) et n’a pas été modifié",
      es: "el libro \(path) es de un tipbook más nuevo (formato \(version)) y no se modificó")
  }

  package static let nameFileOrStartBook: Phrase = Phrase(
    "name a file to read, or start a book with tipbook import or tipbook add",
    fr: "nommez un fichier à lire, ou commencez un carnet avec tipbook import ou tipbook add",
    es: "indique un archivo, o empiece un libro con tipbook import o tipbook add")

  package static let checkBookPath: Phrase = Phrase(
    "check --book and TIPBOOK_FILE; a log of shifts goes in with tipbook import",
    fr: "vérifiez --book et TIPBOOK_FILE; un journal de quarts passe par tipbook import",
    es: "revise --book y TIPBOOK_FILE; un registro de turnos entra con tipbook import")

  package static let restoreSoundBackup: Phrase = Phrase(
    "if a newer tipbook has used it, try that one; if not, bring back a sound backup with tipbook restore FILE",
    fr:
      "si un tipbook plus récent l’a utilisé, essayez celui-là; sinon, rétablissez une bonne sauvegarde avec tipbook restore FILE",
    es:
      "si lo usó un tipbook más reciente, pruebe con ese; si no, recupere una copia en buen estado con tipbook restore FILE"
  )

  package static let tryAgainSoon: Phrase = Phrase(
    "try again in a moment", fr: "réessayez dans un instant", es: "vuelva a intentarlo en un momento")

  package static let upgradeTipbook: Phrase = Phrase(
    "upgrade tipbook", fr: "mettez tipbook à jour", es: "actualice tipbook")
}
