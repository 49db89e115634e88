/// A column that was read in the usual way, though its table suggests another meaning that would change the totals.
package struct Assumption: Hashable, Sendable {
  /// The book keeps these names.
  package enum Kind: String, CaseIterable, Sendable {
    /// It may be the pay for a whole shift.
    case rateIsHourly = "rate_is_hourly"
    /// It differs from row to row, and may be what an hour earned.
    case rateIsPay = "rate_is_pay"
    /// It may be the pay for each of the trips that the other column counts.
    case rateIsNotPerTrip = "rate_is_not_per_trip"
    /// Its `$15.000` may be fifteen thousand.
    case pointIsDecimal = "point_is_decimal"
    /// Amounts with the signs of different currencies were added up.
    case currenciesAreOne = "currencies_are_one"
    /// It may be the whole crew's.
    case poolIsOwnShare = "pool_is_own_share"
    /// It may be the whole crew's, to be divided by the other column.
    case tipsAreNotSplit = "tips_are_not_split"
    /// Its words tell of money, which may be in no other column.
    case remarksAreNotCounted = "remarks_are_not_counted"
    /// It may be the card tips alone.
    case tipsIncludeCash = "tips_include_cash"
    /// It may already hold the cash tips in the other column.
    case cashIsOnTop = "cash_is_on_top"
    /// It may be what a till calls the card tips.
    case noncashIsInKind = "noncash_is_in_kind"
    /// It is given only as a percentage, of the sales or of the tips.
    case noTipOut = "no_tip_out"
    /// The other column, a total, does not subtract it, so the tips may already be without it.
    case tipOutIsStillToPay = "tip_out_is_still_to_pay"
    /// Its minus signs may mean the same as no sign.
    case signsAreMeant = "signs_are_meant"
    /// Its `6.30` may be six and a half.
    case hoursAreDecimal = "hours_are_decimal"
    /// It may repeat the hours of the day on each of its rows.
    case hoursAreOfEachRow = "hours_are_of_each_row"
    /// The other column may come on top of it.
    case hoursIncludeOvertime = "hours_include_overtime"
    /// The other column may be the hours that are paid.
    case hoursArePaid = "hours_are_paid"
    /// It may be a break, further paid time or a second rate, and had no part in hours × rate.
    case wagesAreWithout = "wages_are_without"
    /// Its `1`, among breaks of 30, may be an hour.
    case breakIsInMinutes = "break_is_in_minutes"
    /// It may be a length of time, and nothing else gives one.
    case timeIsOfDay = "time_is_of_day"
    /// A very long shift may lack a p.m., or have one too many. A start and that end stand in place of the columns.
    case shiftIsLong = "shift_is_long"
    /// `10:00` to `10:30` may be a double shift. The two stand in place of the columns.
    case shiftIsShort = "shift_is_short"
    /// `11:00` to `03:30` may run past midnight after all. The two stand in place of the columns.
    case clockHasTwelveHours = "clock_has_twelve_hours"
    /// Every hour was paid at the usual rate, and none at this one.
    case overtimeRateIsUnused = "overtime_rate_is_unused"
    /// The overtime in the other column was paid at this rate, like any other hours.
    case overtimeHasNoPremium = "overtime_has_no_premium"
    /// It is a 24th of hours × rate, since a spreadsheet counts `6:00` as a quarter of a day.
    case wagesAreAsWritten = "wages_are_as_written"
    /// Each row is a week, with its days across the top. The first and the last of them are the columns.
    case weekIsOneShift = "week_is_one_shift"
    /// Its `3/27 - 4/2` counts wholly in March.
    case spanIsItsFirstDay = "span_is_its_first_day"
    /// Each row runs from one column's date to the other's, and may be the stub of shifts that are counted too.
    case periodIsOneShift = "period_is_one_shift"
    /// It holds the names of the worker's employers, and was not read.
    case employersAreUnused = "employers_are_unused"
    /// A line through a row may mean that it is void, or that it has been paid. Its date stands in place of the other column.
    case struckOutRowsCount = "struck_out_rows_count"
    /// On some row it is not the sum of its parts. That row's amount stands in place of the other column.
    case sumBeatsItsParts = "sum_beats_its_parts"
    /// A rate that stands apart from the rows may be an average, a goal, or one job's of several. It stands in
    /// place of a column, and its tab, if that is another, in place of the other.
    case rateInTitleIsUnused = "rate_in_title_is_unused"
    /// A row looks like a total or an example. Its label, if any, and its date stand in place of the columns.
    case rowIsAShift = "row_is_a_shift"
    /// Rows stand below a heading such as `Upcoming`. It and the first one's date stand in place of the columns.
    case headingHasShifts = "heading_has_shifts"
    /// A date is a year off its place in the log. It and the date before it stand in place of the columns.
    case yearIsAsWritten = "year_is_as_written"
    /// The rows would be in order with day and month exchanged. A date, both ways, stands in place of the columns.
    case dayAndMonthAreAsWritten = "day_and_month_are_as_written"
    /// A tab may sum up the others, or hold a plan. Its name stands in place of a column.
    case tabHasShifts = "tab_has_shifts"
    /// Of tables that stand side by side, one may repeat another or be someone else's.
    case tablesAreAdded = "tables_are_added"
  }

  package var kind: Kind
  /// Their headers; empty where the kind has no use for one.
  package var column: String
  package var otherColumn: String

  package init(_ kind: Kind, of column: String = "", beside otherColumn: String = "") {
    self.kind = kind
    self.column = column
    self.otherColumn = otherColumn
  }

  /// False where it is about the whole table, a row, a title, or a column that goes by its number.
  package var namesAHeader: Bool {
    ![.rowIsAShift, .headingHasShifts, .tabHasShifts].contains(kind) && column.contains(where: \.isLetter)
  }
}

extension [Finding] {
  /// Each assumption once, in however many tables it was made.
  package var assumptions: [Assumption] {
    var seen: Set<Assumption> = []
    return compactMap { finding in
      guard case .assumption(let assumption) = finding.detail else { return nil }
      return seen.insert(assumption).inserted ? assumption : nil
    }
  }
}

extension Ledger {
  /// What was taken for granted of each file that still has a shift here.
  package var findingsOfAssumptions: [Finding] {
    sources.ids.flatMap { id -> [Finding] in
      let assumptions = sources[source: id].assumptions
      guard !assumptions.isEmpty, let first = shifts.first(where: { $0.origin.source == id }) else {
        return []
      }
      return assumptions.map { Finding(.assumption($0), places: [place(of: first)]) }
    }
  }

  package var assumptions: [Assumption] { findingsOfAssumptions.assumptions }
}
