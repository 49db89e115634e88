import TipCore
import TipImport
import TipLanguage
import TipPipeline
import TipSystem

/// The program: finds the command that the words name, and runs it.
package enum Tipbook {
  static var version: String { "1.5.0" }

  static var commands: [Command] {
    [.report, .payCheck, .estimate, .tax, .statement, .check, .places, .pool] + Command.digests
      + Command.bookkeeping
      + Command.aboutItself
  }

  /// Returns the exit code. The command line starts with the program's name.
  package static func run(_ commandLine: [String], on host: Host) -> Int32 {
    let words = Array(commandLine.dropFirst())
    let console = Console(host, language: language(in: words))
    console.databases = words.compactMap(PostgresURL.init)
    do {
      // Swift finds the command line through /proc. Without it, every command would print the help and succeed.
      guard !commandLine.isEmpty else { throw Failure(.unavailable, .commandLineNeedsProc) }
      return try dispatch(CommandLineWords(words, among: commands), console: console).rawValue
    } catch {
      return console.report(error).rawValue
    }
  }

  private static func dispatch(_ line: CommandLineWords, console: Console) throws -> ExitStatus {
    let help = Help(locale: console.locale, style: console.style(for: console.host.output))
    guard let first = line.name.first else {
      try console.host.output.write(answerWithoutCommand(line, help: help))
      return .done
    }
    let name = line.name.joined(separator: " ")
    let group = CommandLineWords.group([first], among: commands)
    guard
      let command = commands.first(where: { $0.name == name }) ?? commands.first(where: { $0.name == first })
    else {
      guard name == first, !group.isEmpty else { throw unknownCommand(name, in: group) }
      try console.host.output.write(help.page(forGroup: group))
      return line.asksForHelp ? .done : .usage
    }
    let words = Array(line.name.dropFirst(command.nameWords.count)) + line.arguments
    let arguments = try Arguments(words, for: command)
    guard !arguments.has(.help) else {
      try console.host.output.write(help.page(for: command))
      return .done
    }
    return try command.run(Invocation(arguments, words: command.nameWords + words, console: console))
  }

  private static func answerWithoutCommand(_ line: CommandLineWords, help: Help) throws -> String {
    if line.optionWords.contains("--version") { return "tipbook \(version)\n" }
    guard let flag = line.arguments.first, !line.asksForHelp else { return help.overview(of: commands) }
    let hint = Phrase.suggestion(for: flag, among: ["--help", "--version"])
    throw Failure(.usage, .unknownCommand(flag), hint: hint ?? .seeHelp(""))
  }

  /// - Parameter group: The commands that begin with the name's first word.
  private static func unknownCommand(_ name: String, in group: [Command]) -> Failure {
    let known = group.isEmpty ? commands.map(\.firstWord) : group.map(\.name)
    let advice: Phrase =
      FilePath(name).exists ? .tryExample("tipbook report \(name)") : .seeHelp(group.first?.firstWord ?? "")
    return Failure(.usage, .unknownCommand(name), hint: .suggestion(for: name, among: known) ?? advice)
  }

  /// Looks ahead for `--lang`, so that errors in the other words are in that language too.
  private static func language(in words: [String]) -> Language? {
    let options = words.prefix { $0 != "--" }
    let parts: [String] = options.flatMap { word in word.splitAtEquals.map { [$0.key, $0.value] } ?? [word] }
    let value = parts.drop { $0 != AnyOption.language.flag }.dropFirst().first
    return value.flatMap { try? AnyOption.language.parse($0) }
  }
}
