import TipCore

/// tipbook's own tables, beside the two of shifts.
extension Layout {
  static let rates: Layout = Layout(
    "rates", .rates,
    columns: [
      .user: "userid user", .employer: "employer", .from: "from", .rate: "hourlyrate",
      .minimumWage: "minimumwage",
      .minimumCashWage: "minimumcashwage",
    ]
  ) {
    $0.contains("from") && !$0.contains("to") && isUndated($0)
      && !$0.isDisjoint(with: ["hourlyrate", "minimumwage", "minimumcashwage"])
  }

  static let payStubs: Layout = Layout(
    "pay_stubs", .payStubs,
    columns: [
      .user: "userid user", .employer: "employer", .from: "from", .to: "to", .paidOn: "paidon",
      .hours: "hours",
      .wages: "wages", .tips: "tips", .federalTax: "federaltax", .socialSecurity: "socialsecurity",
      .medicare: "medicare", .stateTax: "statetax", .net: "net",
    ]
  ) {
    $0.isSuperset(of: ["from", "to"]) && isUndated($0.subtracting(["hours", "tips"]))
      && !$0.isDisjoint(with: [
        "hours", "wages", "tips", "net", "federaltax", "socialsecurity", "medicare", "statetax",
      ])
  }

  static let tipReports: Layout = Layout(
    "tip_reports", .tipReports,
    columns: [
      .user: "userid user", .employer: "employer", .month: "month", .from: "from", .to: "to",
      .amount: "amount",
      .reportedOn: "reportedon",
    ]
  ) { $0.contains("amount") && isUndated($0) && ($0.contains("month") || $0.isSuperset(of: ["from", "to"])) }

  static let w2: Layout = Layout(
    "w2", .w2,
    columns: [
      .user: "userid user", .employer: "employer", .year: "year", .box1: "box1", .box3: "box3", .box7: "box7",
      .box8: "box8",
      .box12Tp: "box12tp", .box12Tt: "box12tt", .box2: "box2", .box4: "box4", .box5: "box5", .box6: "box6",
      .box12A: "box12a", .box12B: "box12b", .box14B: "box14b", .box17: "box17",
    ]
  ) {
    $0.contains("year")
      && !$0.isDisjoint(with: ["box1", "box2", "box3", "box7", "box8", "box12tp", "box12tt"])
  }

  static let alerts: Layout = Layout(
    "alerts", .alerts,
    columns: [
      .id: "id", .user: "userid", .kind: "alerttype", .title: "title", .message: "message", .isRead: "isread",
      .action: "action", .data: "data", .createdAt: "createdat", .readAt: "readat",
    ]
  ) { $0.contains("alerttype") }

  static let templates: Layout = Layout(
    "templates", .templates,
    columns: [
      .user: "userid", .template: "templatename", .employer: "employer", .role: "role", .start: "starttime",
      .end: "endtime",
      .break: "breakminutes", .hours: "expectedhours", .rate: "hourlyrate", .alertMinutes: "alertminutes",
    ]
  ) { $0.contains("templatename") && !$0.contains("date") && !$0.contains("shiftdate") }

  static let unreadAmounts: Layout = Layout(
    "unread_amounts", .unreadAmounts,
    columns: [
      .user: "userid", .title: "file", .name: "column", .data: "signature", .kind: "readings",
      .date: "unreaddate", .amount: "unreadamount",
    ]
  ) { $0.isSuperset(of: ["unreadamount", "signature"]) }

  static let confirmedDays: Layout = Layout(
    "confirmed_days", .confirmedDays, columns: [.user: "userid", .date: "confirmeddate"]
  ) {
    $0.contains("confirmeddate")
  }
}
