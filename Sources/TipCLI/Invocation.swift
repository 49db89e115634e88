import TipCore
import TipDocument
import TipImport
import TipLanguage
import TipPipeline
import TipStore
import TipSystem

/// One run of one command: its arguments as typed values, and the means to answer.
struct Invocation {
  let arguments: Arguments
  /// The command line, without the program's name.
  let words: [String]
  let console: Console
  let zones: ZoneDatabase
  let now: Moment
  let users: UserChoice
  let keyring: Keyring

  init(_ arguments: Arguments, words: [String], console: Console) throws {
    self.words = words
    self.arguments = arguments
    self.console = console
    zones = ZoneDatabase(console.host)
    _ = try arguments.value(.language)
    console.color = try arguments.value(.color) ?? .auto
    if let typed = try arguments.value(.now) {
      now = typed
    } else if let text = console.host.variable("TIPBOOK_NOW") {
      now = try ValueParser<Moment>.moment.parse(text, "TIPBOOK_NOW")
    } else {
      now = .fixed(console.host.now)
    }
    users = try UserChoice(arguments)
    keyring = .of(console.host, locale: console.locale)
  }

  var host: Host { console.host }
  var user: UserID? { users.user }

  func period(default fallback: PeriodRequest) throws -> PeriodRequest {
    if let request = try arguments.value(.period) { return request }
    let stray = arguments.words(of: AnyOperand.sources).filter { !FilePath($0).exists }.joined(separator: " ")
    if PeriodRequest(typed: stray) != nil {
      throw Failure(.noInput, .notASource(stray), hint: .tryExample("--period \(stray.quotedForShell)"))
    }
    return fallback
  }

  /// Checks each `KEY=VALUE` and applies it to `settings`; an empty value clears the setting.
  func apply(_ assignments: [String], to settings: inout Settings, allowed: [Setting] = Setting.allCases)
    throws
  {
    for assignment in assignments {
      let (key, value) = try assignment.assignment(
        to: allowed.map(\.rawValue), unknown: Phrase.unknownSetting)
      guard let setting = Setting(rawValue: key) else { continue }
      if setting == .timeZone, !value.isEmpty { _ = try zones.zone(named: value) }
      guard (try? settings.set(setting, to: setting.text(typed: value))) != nil else {
        throw Failure.unreadable(key, value, expected: setting.valueType.expectation)
      }
    }
  }

  func output() throws -> Output {
    var output = try Output(
      formats: arguments.list(.format), path: arguments.text(.out), stream: host.output,
      style: console.style(for: host.output))
    output.protectedFiles = bookFiles
    try output.checkDestination()
    return output
  }

  /// The folder that `--out` names, in which each user gets one of their own.
  func folderForUsers(of output: Output) -> FilePath? {
    guard case .folder(let folder) = output.destination, arguments.has(.out) else { return nil }
    return folder
  }

  /// Renders a result, writes it, and names the files that it went to.
  func deliver(_ publication: any Publication, to output: Output) throws {
    announce(try output.deliver(publication, in: console.locale))
    if output.formats.contains(.csv) { warn(of: publication.doubts) }
  }

  /// States doubts on standard error, since a CSV file has no place for them.
  func warn(of doubts: [Doubt]) {
    for warning in doubts.warnings { console.remark(warning) }
  }

  /// Only on a terminal, so that cron mails nothing for a run that went well.
  func announce(_ files: [FilePath]) {
    if host.errors.isTerminal { for file in files { console.remark(.wrote("\(file)")) } }
  }
}
