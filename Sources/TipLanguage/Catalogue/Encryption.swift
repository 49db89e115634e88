/// The encrypted book and its passphrase.
extension Phrase {
  package static let encryptSummary: Phrase = Phrase(
    "Lock the book with a passphrase, or change it",
    fr: "Protéger le carnet par une phrase secrète, ou la changer",
    es: "Proteger el libro con una frase de contraseña, o cambiarla")
  package static let decryptSummary: Phrase = Phrase(
    "Take the passphrase off the book", fr: "Retirer la phrase secrète du carnet",
    es: "Quitar la frase de contraseña del libro")

  package static func passphrasePrompt(_ path: String) -> Phrase {
    Phrase(
      "Passphrase for \(path):", fr: "Phrase secrète de \(path) :", es: "Frase de contraseña de \(path):")
  }

  package static let newPassphrasePrompt: Phrase = Phrase(
    "New passphrase:", fr: "Nouvelle phrase secrète :", es: "Nueva frase de contraseña:")
  package static let repeatPassphrasePrompt: Phrase = Phrase(
    "Type it again:", fr: "Retapez-la :", es: "Escríbala otra vez:")

  package static func bookEncrypted(_ path: String) -> Phrase {
    Phrase("Encrypted \(path).", fr: "Le carnet \(path) est chiffré.", es: "Se cifró \(path).")
  }

  package static func passphraseChanged(_ path: String) -> Phrase {
    Phrase(
      "Changed the passphrase of \(path).", fr: "La phrase secrète de \(path) est changée.",
      es: "Se cambió la frase de contraseña de \(path).")
  }

  package static func bookDecrypted(_ path: String) -> Phrase {
    Phrase(
      "Decrypted \(path). Backups that were made while it was encrypted still need their passphrase.",
      fr:
        "Le carnet \(path) est déchiffré. Les sauvegardes faites pendant qu’il était chiffré exigent toujours leur phrase secrète.",
      es:
        "Se descifró \(path). Las copias hechas mientras estaba cifrado aún necesitan su frase de contraseña."
    )
  }

  package static func bookIsPlain(_ path: String) -> Phrase {
    Phrase(
      "\(path) is not encrypted, so nothing was changed.",
      fr: "Le carnet \(path) n’est pas chiffré; rien n’a donc changé.",
      es: "\(path) no está cifrado, así que no se cambió nada.")
  }

  package static let lostPassphraseIsFinal: Phrase = Phrase(
    "A lost passphrase cannot be recovered, and without it nobody can open the book.",
    fr: "Une phrase secrète perdue est irrécupérable, et sans elle personne ne peut ouvrir le carnet.",
    es: "Una frase de contraseña perdida no se puede recuperar, y sin ella nadie puede abrir el libro.")
  package static let earlierBackupsArePlain: Phrase = Phrase(
    "Earlier backups are still plain: make a new one, then delete them.",
    fr: "Les sauvegardes antérieures restent en clair : faites-en une nouvelle, puis supprimez-les.",
    es: "Las copias anteriores siguen sin cifrar: haga una nueva y luego bórrelas.")
  package static let backupsKeepOldPassphrase: Phrase = Phrase(
    "Earlier backups keep the passphrase that they were made with, or are still plain.",
    fr: "Les sauvegardes antérieures gardent la phrase secrète qu’elles avaient, ou restent en clair.",
    es: "Las copias anteriores conservan la frase de contraseña que tenían, o siguen sin cifrar.")
  package static let passphraseIsShort: Phrase = Phrase(
    "This passphrase is short enough to guess from a copy of the file. Five random words are far safer.",
    fr:
      "Cette phrase secrète est assez courte pour être devinée à partir d’une copie du fichier. Cinq mots au hasard sont bien plus sûrs.",
    es:
      "Esta frase de contraseña es tan corta que se puede adivinar con una copia del archivo. Cinco palabras al azar son mucho más seguras."
  )

  package static func plainCopiesRemain(_ paths: [String]) -> Phrase {
    let list = Phrase.list(paths)
    return Phrase(
      "What restore kept is plain too: \(list).",
      fr: "Ce que restore a conservé est aussi en clair : \(list).",
      es: "Lo que restore conservó también está sin cifrar: \(list).")
  }

  package static let bookTookPassphrase: Phrase = Phrase(
    "The book is encrypted, with the passphrase of that backup.",
    fr: "Le carnet est chiffré, avec la phrase secrète de cette sauvegarde.",
    es: "El libro está cifrado, con la frase de contraseña de esa copia.")
  package static let columnAnswersAreLocked: Phrase = Phrase(
    "The book is encrypted, so any answers about columns that it keeps were not used.",
    fr: "Le carnet est chiffré; les réponses sur les colonnes qu’il pourrait contenir n’ont donc pas servi.",
    es: "El libro está cifrado, así que no se usaron las respuestas sobre columnas que pueda tener.")

  package static func bookNeedsPassphrase(_ path: String) -> Phrase {
    Phrase(
      "the book \(path) is encrypted, and no passphrase was given",
      fr: "le carnet \(path) est chiffré, et aucune phrase secrète n’a été donnée",
      es: "el libro \(path) está cifrado, y no se dio ninguna frase de contraseña")
  }

  package static let needsNewPassphrase: Phrase = Phrase(
    "no new passphrase was given, so nothing was changed",
    fr: "aucune nouvelle phrase secrète n’a été donnée; rien n’a donc changé",
    es: "no se dio una nueva frase de contraseña, así que no se cambió nada")
  package static let passphrasesDiffer: Phrase = Phrase(
    "the two passphrases differ, so nothing was changed",
    fr: "les deux phrases secrètes diffèrent; rien n’a donc changé",
    es: "las dos frases de contraseña son distintas, así que no se cambió nada")
  package static let scheduleNeedsPassphrase: Phrase = Phrase(
    "the book is encrypted, and a scheduled digest has nobody to ask for its passphrase",
    fr: "le carnet est chiffré, et un résumé planifié n’a personne à qui demander sa phrase secrète",
    es: "el libro está cifrado, y un resumen programado no tiene a quién pedirle su frase de contraseña")

  package static func givePassphrase(_ file: String, _ command: String) -> Phrase {
    Phrase(
      "run this at a terminal, or set \(file) or \(command)",
      fr: "lancez ceci dans un terminal, ou définissez \(file) ou \(command)",
      es: "ejecute esto en una terminal, o defina \(file) o \(command)")
  }

  package static func setOneOf(_ first: String, _ second: String) -> Phrase {
    Phrase(
      "set \(first) or \(second)", fr: "définissez \(first) ou \(second)", es: "defina \(first) o \(second)")
  }

  package static func wrongPassphrase(_ path: String) -> Phrase {
    Phrase(
      "that passphrase does not open \(path), which was left untouched",
      fr: "cette phrase secrète n’ouvre pas \(path), qui n’a pas été modifié",
      es: "esa frase de contraseña no abre \(path), que no se modificó")
  }

  package static let checkPassphrase: Phrase = Phrase(
    "try again, and remember that a backup keeps the passphrase that it was made with; if the passphrase is right, the file is damaged, and tipbook restore FILE brings back a backup",
    fr:
      "réessayez, en sachant qu’une sauvegarde garde la phrase secrète avec laquelle elle a été créée; si la phrase secrète est la bonne, le fichier est endommagé, et tipbook restore FILE rétablit une sauvegarde",
    es:
      "inténtelo de nuevo, y recuerde que una copia conserva la frase con la que se hizo; si la frase es la correcta, el archivo está dañado, y tipbook restore FILE recupera una copia"
  )

  package static func unusablePassphrase(mostBytes: Int) -> Phrase {
    Phrase(
      "a passphrase is one line, not empty, of at most \(mostBytes) bytes",
      fr: "une phrase secrète est une ligne non vide d’au plus \(mostBytes) octets",
      es: "una frase de contraseña es una línea no vacía de \(mostBytes) bytes como máximo")
  }

  package static func passphraseCommandFailed(_ variable: String) -> Phrase {
    Phrase(
      "the command in \(variable) failed or ran out of time, so there is no passphrase",
      fr: "la commande de \(variable) a échoué ou a dépassé le délai; il n’y a donc pas de phrase secrète",
      es: "el comando de \(variable) falló o agotó su tiempo, así que no hay frase de contraseña")
  }

  package static func tooLargeToEncrypt(_ path: String, megabytes: Int) -> Phrase {
    Phrase(
      "an encrypted book holds at most \(megabytes) MB, so \(path) was left as it was",
      fr: "un carnet chiffré contient au plus \(megabytes) Mo; \(path) est donc resté tel quel",
      es: "un libro cifrado admite \(megabytes) MB como máximo, así que \(path) quedó como estaba")
  }

  package static let useEncryptedDisk: Phrase = Phrase(
    "keep a larger book plain, on an encrypted disk",
    fr: "gardez un carnet plus grand en clair, sur un disque chiffré",
    es: "guarde un libro más grande sin cifrar, en un disco cifrado")
}
