import Fuzz
import TestSupport
import Testing
import TipCore

/// Random shifts, written in each container, must read back the same; random damage must never crash.
struct ReadingPropertyTests {
  private struct Sample: Equatable {
    let day: Day
    let start: ClockTime?
    let tips: Money?
    let notes: String

    var serial: Int { day.sinceEpoch + 25_569 }
    var amount: String { "\((tips ?? .zero).decimal)" }
    var time: ClockTime { start ?? .midnight }

    func notes(escaping escape: (Unicode.Scalar) -> String?) -> String {
      notes.unicodeScalars.map { escape($0) ?? String($0) }.joined()
    }
  }

  private func samples(_ random: inout SeededRandom) -> [Sample] {
    (0..<random.number(1...12)).map { _ in
      let letters = (0..<random.number(0...8)).map { _ in random.pick(Array("a7 ,;|\t\n\"'\\<&é€🌊")) }
      return Sample(
        day: day("2020-01-01") + random.number(0...2400),
        start: ClockTime(hour: random.number(0...23), minute: random.number(0...59)),
        tips: Money(cents: random.number(0...500_000)), notes: "(\(String(letters)))")
    }
  }

  private func samples(in file: some Collection<UInt8>) throws -> [Sample] {
    try read(file).shifts.map {
      Sample(day: $0.day, start: $0.start, tips: $0.entry?.tips, notes: $0.notes ?? "")
    }
  }

  @Test(arguments: 1...40) func delimitedText(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let (shifts, separator) = (samples(&random), random.pick([",", ";", "\t", "|"]))
    let mark: Character = separator == "," ? "." : random.pick([".", ","])
    let rows = shifts.map { shift in
      let notes = shift.notes { $0 == "\"" ? "\"\"" : nil }
      return [
        "\(shift.day)", "\(shift.time)", String(shift.amount.map { $0 == "." ? mark : $0 }), "\"\(notes)\"",
      ]
    }
    let lines = ([["Date", "Start", "Tips", "Notes"]] + rows).map { $0.joined(separator: separator) }
    let text =
      random.pick(["", "\u{FEFF}"]) + lines.joined(separator: random.pick(["\n", "\r\n", "\r", "\n\n"]))
    let wide = text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    #expect(try samples(in: random.pick([Array(text.utf8), wide])) == shifts)
  }

  @Test(arguments: 1...40) func json(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let shifts = samples(&random)
    let rows = shifts.map { shift in
      let notes = shift.notes { scalar in
        guard scalar < " " || scalar == "\"" || scalar == "\\" || random.number(0...1) == 0 else {
          return nil
        }
        return scalar.utf16.map { "\\u" + String(0x10000 + Int($0), radix: 16).dropFirst() }.joined()
      }
      let members = [
        #""date":"\#(shift.day)""#, #""start": "\#(shift.time)""#, #""tips" :\#(shift.amount)"#,
        #""notes":"\#(notes)""#,
      ]
      return "{\(members.shuffled(using: &random).joined(separator: ","))}"
    }
    let array = "[\(rows.joined(separator: ",\r\n"))]"
    #expect(
      try samples(in: random.pick([array, "{\"shifts\":\(array)}", rows.joined(separator: "\n")]).utf8)
        == shifts)
  }

  @Test(arguments: 1...40) func workbook(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let shifts = samples(&random)
    let rows = shifts.map { shift in
      let (time, tips) = (
        Double(shift.time.sinceMidnight.seconds) / 86_400, Double(shift.tips?.units ?? 0) * 0.01
      )
      return [
        TestWorkbook.cell("\(shift.serial)", style: 1), TestWorkbook.cell("\(time)", style: 2), "\(tips)",
        shift.notes { "<&".unicodeScalars.contains($0) ? "&#\($0.value);" : nil },
      ]
    }
    var workbook = TestWorkbook()
    workbook.addSheet("Log", [["Date", "Start", "Tips", "Notes"]] + rows)
    #expect(try samples(in: workbook.bytes) == shifts)
  }

  @Test(arguments: 1...40) func calendar(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let (first, weeks, count) = (samples(&random)[0], random.number(1...4), random.number(1...30))
    let start = ClockTime(hour: random.number(4...23))
    let stamp = "\(first.day)T\(start ?? .midnight)00".filter { $0 != "-" && $0 != ":" }
    let title = first.notes { $0 == "\n" ? "\\n" : ",;\\".unicodeScalars.contains($0) ? "\\\($0)" : nil }
    var summary = Array("SUMMARY:\(title)")
    summary.insert(contentsOf: "\r\n ", at: random.number(1...summary.count))
    let lines = [
      "BEGIN:VCALENDAR", "BEGIN:VEVENT", "DTSTART\(random.pick(["", ";TZID=America/Toronto"])):\(stamp)",
      "RRULE:FREQ=WEEKLY;INTERVAL=\(weeks);COUNT=\(count)", String(summary), "END:VEVENT", "END:VCALENDAR",
    ]
    let shifts = (0..<count).map {
      Sample(day: first.day + 7 * weeks * $0, start: start, tips: nil, notes: first.notes)
    }
    #expect(try samples(in: lines.joined(separator: "\r\n").utf8) == shifts)
  }

  @Test func aDittoOnARowThatIsNumberedOutOfOrderIsABadRow() throws {
    let rows = [(1, "Date", "Tips"), (9, "2026-11-02", "50"), (4, "\"", "60")].map { number, date, tips in
      "<row r='\(number)'><c t='str'><v>\(date)</v></c><c t='str'><v>\(tips)</v></c></row>"
    }
    // The target skips bad rows.
    #expect(try FuzzTarget.xlsx.run(Array("<all>\(rows.joined())</all>".utf8)) == 1)
  }

  @Test(arguments: [
    (FuzzTarget.csv, "protip365.csv"), (.csv, "pourboires.csv"), (.fields, "spellings.txt"),
    (.json, "tables.json"),
    (.json, "protip365-backup.json"), (.xlsx, "worksheet.xml"), (.ods, "content.fods"),
    (.calendar, "schedule.ics"),
  ])
  func damageGivesShiftsOrANamedFault(target: FuzzTarget, name: String) throws {
    let file = try fixture(name)
    let originals = target == .fields ? file.split(separator: 0x0A).map(Array.init) : [file]
    for seed in 1...60 {
      var random = SeededRandom(seed: seed)
      let original = random.pick(originals)
      var bytes = original
      for _ in 0..<random.number(1...4) {
        let start = random.number(0...bytes.count)
        let patch = (0..<random.number(0...3)).map { _ in random.pick(original + [0, 0xFF]) }
        bytes.replaceSubrange(start..<min(start + random.number(0...3), bytes.count), with: patch)
      }
      #expect(throws: Never.self, "seed \(seed)") { try target.run(bytes) }
    }
  }
}
