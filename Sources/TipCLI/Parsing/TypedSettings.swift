import TipCore
import TipImport
import TipLanguage
import TipLedger
import TipPipeline

extension Setting {
  /// A value that was typed freely, such as `$1,250` or `Bi-weekly`, as settings spell it. Any other is left as it is.
  func text(typed text: String) -> String {
    let plain: String? =
      switch valueType.expectation {
      case .amount: Money(typed: text)?.settingText
      case .rate: Rate(typed: text)?.settingText
      case .hours: WorkTime(typed: text, unit: .hours(1))?.settingText
      default: valueType.expectation.option(meantBy: text)
      }
    return plain ?? text
  }
}

extension Expectation {
  private static let otherNames: [String: String] = [
    "english": "en", "anglais": "en", "ingles": "en",
    "french": "fr", "francais": "fr", "frances": "fr",
    "spanish": "es", "espagnol": "es", "espanol": "es",
    "usa": "us", "unitedstates": "us", "canada": "ca", "quebec": "ca-qc",
    "check": "cheque", "paycheck": "cheque",
    "day": "daily", "week": "weekly", "month": "monthly",
    "headofhousehold": "head", "marriedfilingjointly": "joint", "marriedfilingseparately": "separate",
    "mi": "miles", "kilometers": "km", "kilometres": "km",
  ]

  /// The choice that a word means, whatever its case and punctuation.
  func option(meantBy text: String) -> String? {
    guard case .choice(let names) = self else { return nil }
    let word = text.bareSpelling
    return names.first { $0.bareSpelling == word } ?? names.first { $0 == Self.otherNames[word] }
  }
}

extension ValueParser where Value == TipOutShare {
  static var share: Self {
    Self { text, name in
      guard let share = TipOutShare(typed: text) else {
        let fault = RowFault.unreadable(name, text: text, expected: .percent)
        throw Failure(.usage, fault.message, hint: .tryExample("\(name) 4%, \(name) '10% of tips'"))
      }
      return share
    }
  }
}
