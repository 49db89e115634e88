import TipCore
import TipImport
import TipLanguage
import TipPipeline

/// The words after a command's name, sorted into its operands and options.
///
/// A word is parsed when its value is asked for, by which time an error can be in the worker's own language.
struct Arguments {
  private var operandWords: [ObjectIdentifier: [String]] = [:]
  /// By name, since commands explain one option in different ways.
  private var optionWords: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws(Failure) {
    var rest = words[...]
    var operands: [String] = []
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      } else if word.looksLikeOption {
        try takeOption(word == "-h" ? AnyOption.help.flag : word, from: &rest, for: command)
      } else {
        operands.append(word)
      }
    }
    if !has(.help) { try takeOperands(operands, for: command) }
  }

  func operand<Value>(_ operand: Operand<Value>) throws -> Value { try operand.parse(words(of: operand)) }

  func has(_ option: AnyOption) -> Bool { optionWords[option.name] != nil }
  func hasAny(of options: [AnyOption]) -> Bool { options.contains(where: has) }

  /// As they were typed, to quote or to pass on.
  func words(of option: AnyOption) -> [String] { optionWords[option.name] ?? [] }
  func words(of operand: AnyOperand) -> [String] { operandWords[ObjectIdentifier(operand)] ?? [] }

  func text(_ option: Option<String>) -> String? { words(of: option).last }
  func value<Value>(_ option: Option<Value>) throws -> Value? { try words(of: option).last.map(option.parse) }

  /// One for each time that the option was given.
  func values<Value>(_ option: Option<Value>) throws -> [Value] { try words(of: option).map(option.parse) }

  /// Of an option that may be repeated, or given a list with commas: each value once, in the order given.
  func list<Value: Equatable>(_ option: Option<Value>) throws -> [Value] {
    var values: [Value] = []
    for text in words(of: option).flatMap({ $0.split(separator: ",") }) {
      let value = try option.parse(String(text))
      if !values.contains(value) { values.append(value) }
    }
    return values
  }

  /// Stops if more than one of the options was given.
  func allowOne(of options: AnyOption...) throws(Failure) {
    let given = options.filter(has).map(\.flag)
    if given.count > 1 { throw Failure(.usage, .exclusiveFlags(given)) }
  }

  /// Stops if `option` was given without `other`.
  func allow(_ option: AnyOption, onlyWith other: AnyOption) throws(Failure) {
    if has(option), !has(other) { throw Failure(.usage, .flagNeeds(option.flag, other.flag)) }
  }

  private mutating func takeOperands(_ words: [String], for command: Command) throws(Failure) {
    let hint = Phrase.tryExample(command.examples[0])
    var rest = words[...]
    if let place = command.operands.firstIndex(where: \.isDate) {
      // The 7 of `edit 7 Nov 9` is an id.
      let ids = words.prefix(place).prefix { Int($0) != nil }
      rest = ids + Array(words.dropFirst(ids.count)).joiningDatesAndTimes
    }
    for operand in command.operands {
      let taken = Array(rest.prefix(operand.count.upperBound))
      guard operand.count.contains(taken.count) else {
        throw Failure(.usage, .missingOperand(command.operandUsage), hint: hint)
      }
      operandWords[ObjectIdentifier(operand)] = taken
      rest.removeFirst(taken.count)
    }
    if let extra = rest.first { throw Failure(.usage, .unexpectedOperand(extra), hint: hint) }
  }

  private mutating func takeOption(_ word: String, from rest: inout ArraySlice<String>, for command: Command)
    throws(Failure)
  {
    let flag = word.splitAtEquals?.key ?? word
    var value = word.splitAtEquals?.value
    guard let option = command.allOptions.first(where: { $0.flag == flag }) else {
      let hint = Phrase.suggestion(for: "--" + flag.drop { $0 == "-" }, among: command.allOptions.map(\.flag))
      throw Failure(.usage, .unknownFlag(flag, command: command.name), hint: hint ?? .seeHelp(command.name))
    }
    guard let placeholder = option.placeholder else {
      guard value == nil else { throw Failure(.usage, .takesNoValue(flag)) }
      optionWords[option.name] = []
      return
    }
    if value == nil, rest.first?.hasPrefix("--") == false { value = rest.removeFirst() }
    guard let value, !(option.refusesBlank && value.allSatisfy(\.isWhitespace)) else {
      throw Failure(.usage, .needsValue(flag, placeholder))
    }
    guard option.isRepeatable || words(of: option).allSatisfy({ $0 == value }) else {
      throw Failure(.usage, .givenTwice(flag))
    }
    optionWords[option.name, default: []].append(value)
  }
}

extension String {
  /// `-` is standard input and `-5` is a number, so neither is an option.
  var looksLikeOption: Bool {
    guard first == "-", let second = dropFirst().first else { return false }
    return second == "-" || second.isLetter
  }
}
