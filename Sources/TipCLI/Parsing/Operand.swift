import TipLanguage
import TipPipeline

/// What parsing and help know of an operand. They are declared as static members of this class, as options are.
class AnyOperand: @unchecked Sendable {
  /// As help shows it.
  let usage: String
  /// How many words it takes.
  let count: ClosedRange<Int>

  var isDate: Bool { usage.firstRange(of: "DATE") != nil }

  fileprivate init(usage: String, count: ClosedRange<Int>) {
    self.usage = usage
    self.count = count
  }
}

/// A word, or a run of words, that a command knows by its position.
final class Operand<Value>: AnyOperand, @unchecked Sendable {
  let parse: @Sendable ([String]) throws -> Value

  init(_ usage: String, count: ClosedRange<Int>, parse: @escaping @Sendable ([String]) throws -> Value) {
    self.parse = parse
    super.init(usage: usage, count: count)
  }

  static func one(_ name: String, _ parser: ValueParser<Value>) -> Operand {
    Operand(name, count: 1...1) { words in
      guard let word = words.first else { throw Failure(.usage, .missingOperand(name)) }
      return try parser.parse(word, name)
    }
  }

  static func optional<Each>(_ name: String, _ parser: ValueParser<Each>) -> Operand where Value == Each? {
    Operand("[\(name)]", count: 0...1) { words in try words.first.map { try parser.parse($0, name) } }
  }

  static func anyNumber<Each>(_ name: String, _ parser: ValueParser<Each>) -> Operand where Value == [Each] {
    Operand("[\(name)...]", count: 0...Int.max) { words in try words.map { try parser.parse($0, name) } }
  }

  static func oneOrMore<Each>(_ name: String, _ parser: ValueParser<Each>) -> Operand where Value == [Each] {
    Operand("\(name)...", count: 1...Int.max) { words in try words.map { try parser.parse($0, name) } }
  }
}
