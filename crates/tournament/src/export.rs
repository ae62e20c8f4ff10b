//! The standings as CSV, for a spreadsheet.

use csv::{Terminator, WriterBuilder};
use hexmoot_protocol::{EntrantStanding, RoundResult, Score};

use crate::{Standings, Tournament};

/// Without it, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 8] = ["rank", "name", "account", "status", "wins", "points", "share", "lot"];
/// A cell that begins with one of these is a formula to some spreadsheet.
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Some spreadsheets split a line at these, wherever the quotes are.
const OTHER_SEPARATORS: [char; 2] = [';', '\t'];

/// A name is one line with no spaces around it. An apostrophe keeps what follows it text.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(FORMULA_MARKS)
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    name.split_inclusive(OTHER_SEPARATORS).map(guarded).collect()
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn round_cells(result: &Option<RoundResult>) -> [String; 3] {
    let score = result.and_then(|result| result.score);
    let outcome = |score: Score| match score {
        Score { absent: true, .. } => "absent",
        Score { won: true, .. } => "won",
        _ => "played",
    };
    let points = score.filter(|score| !score.absent).map(|score| score.points);
    [cell(result.map(|result| result.table)), cell(points), cell(score.map(outcome))]
}

fn cells(standing: &EntrantStanding) -> Vec<String> {
    let own = [
        cell(standing.rank),
        as_text(&standing.name),
        // As a number, an id would lose its last digit.
        cell(standing.user.map(|user| format!("/users/{}", user.0))),
        <&str>::from(standing.status).to_owned(),
        standing.wins.to_string(),
        standing.points.to_string(),
        format!("{}.{:02}", standing.share / 100, standing.share % 100),
        cell(standing.lot),
    ];
    own.into_iter().chain(standing.results.iter().flat_map(round_cells)).collect()
}

impl Tournament {
    pub fn csv(&self, standings: &Standings) -> Vec<u8> {
        let of_round =
            |round| ["table", "points", "result"].map(|part| format!("round_{round}_{part}"));
        let header =
            COLUMNS.map(String::from).into_iter().chain((1..=self.rounds.len()).flat_map(of_round));
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [header.collect()].into_iter().chain(standings.iter().map(cells)) {
            writer.write_record(row).expect("rows of one length, into memory");
        }
        writer.into_inner().expect("into memory")
    }
}
