//! Tournaments, as their page and the API show them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{
    EntrantStanding, MatchId, Millis, RoomCode, RoomMode, Score, Token, TournamentAccess,
    TournamentSettings, UserId,
};

/// Counts a tournament's entrants from 0, in the order that they entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct EntrantId(pub u32);

/// An account, a club or a league.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Named {
    pub id: i64,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentState {
    /// Before its time, and after it for as long as too few have entered or checked in.
    Upcoming,
    Running,
    Finished,
    /// By an organiser, or because too few had come a day after its time.
    Cancelled,
}

/// A tournament's row in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentSummary {
    pub id: i64,
    pub name: String,
    pub state: TournamentState,
    #[schema(value_type = u64)]
    pub starts_at: Millis,
    pub access: TournamentAccess,
    pub club: Option<Named>,
    pub modes: Vec<RoomMode>,
    pub seats: u8,
    pub real_boards: bool,
    pub entrant_count: u32,
    pub winner: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct TournamentQuery {
    /// Those that are finished or cancelled, the latest first. Without it, the others, the soonest first.
    pub over: Option<bool>,
    /// Those that the caller organises or has entered, in place of the open ones.
    pub own: Option<bool>,
    /// Those of this club. Only its members see the ones that are not open.
    pub club: Option<i64>,
    pub league: Option<i64>,
}

/// A tournament as one caller sees it. Its standings and tables come in pages of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentView {
    pub id: i64,
    /// It rises with every change, but for the scores of tables in play.
    pub revision: u32,
    pub settings: TournamentSettings,
    pub map_title: String,
    pub modes: Vec<RoomMode>,
    /// A table's points count up to this.
    pub points_to_win: u8,
    pub state: TournamentState,
    /// Tables in play go on, and no round starts.
    pub paused: bool,
    /// `null` once the account has been deleted.
    pub organiser: Option<Named>,
    pub club: Option<Named>,
    pub league: Option<Named>,
    /// Those who have not withdrawn or been removed. Once it is finished, all who have a rank.
    pub entrant_count: u32,
    /// Whether somebody new may enter: until the last preliminary round is seated.
    pub entry_open: bool,
    /// From then on, entering is checking in.
    #[schema(value_type = Option<u64>)]
    pub check_in_opens_at: Option<Millis>,
    /// Those that have been seated.
    pub rounds: Vec<RoundSummary>,
    /// Those that are yet to come, if the number of entrants stays as it is.
    pub rounds_to_come: Vec<RoundKind>,
    /// During the break between two rounds, unless it is paused or waits for a second entrant who is ready.
    #[schema(value_type = Option<u64>)]
    pub next_round_at: Option<Millis>,
    /// The latest 20, the oldest first.
    pub announcements: Vec<TournamentAnnouncement>,
    /// The first three, once it is finished.
    pub podium: Vec<EntrantStanding>,
    /// The caller's entry.
    pub you: Option<OwnEntry>,
    /// Whether the caller may use `OrganiserAction`.
    pub may_organise: bool,
    /// For an organiser of a tournament by invitation: what its link must have.
    pub join_code: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundKind {
    Preliminary,
    /// This and the next are only for tables of two.
    RoundOf16,
    QuarterFinal,
    SemiFinal,
    Final,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoundSummary {
    /// From 1.
    pub number: u8,
    pub kind: RoundKind,
    #[schema(value_type = u64)]
    pub seated_at: Millis,
    /// With a time limit: about when its last table is stopped. Choosing places in a knockout makes that later.
    #[schema(value_type = Option<u64>)]
    pub ends_at: Option<Millis>,
    /// Where all of its tables have the same board.
    pub board_seed: Option<String>,
    pub table_count: u32,
    /// Those that have no result yet.
    pub tables_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentAnnouncement {
    pub text: String,
    #[schema(value_type = u64)]
    pub at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct OwnEntry {
    pub standing: EntrantStanding,
    /// The caller's table in the present round, until it has a result. Say hello to its `room` with the
    /// ticket as the token, or join it as the account.
    pub table: Option<TableView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TableView {
    pub round: u8,
    /// From 1.
    pub number: u16,
    /// In a preliminary round in the turn order, and in a later one by rank. One alone has a bye.
    pub players: Vec<TablePlayer>,
    /// From when its room has been made until it has a result. Anybody may watch it.
    pub room: Option<RoomCode>,
    /// Once its match is over. Anybody may replay it.
    pub match_id: Option<MatchId>,
    pub finished: bool,
    /// While its match is in play. Only a round's page has it.
    pub turn: Option<u16>,
    /// What the bots in its empty seats scored. It counts only towards the table's total.
    pub bot_points: u8,
    /// The organisers' changes to its result, the oldest first.
    pub corrections: Vec<Correction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TablePlayer {
    pub entrant: EntrantId,
    pub name: String,
    pub user: Option<UserId>,
    /// Once the table is finished.
    pub score: Option<Score>,
    /// While its match is in play, those that all can see. Only a round's page has them.
    pub live_points: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Correction {
    #[schema(value_type = u64)]
    pub at: Millis,
    pub note: String,
    /// In the order of the table's players. It is empty where the table had no result.
    pub before: Vec<Score>,
}

/// Enters a tournament. Sent again, it checks in, or comes back after withdrawing.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Enter {
    /// Unless the caller is signed in.
    pub player_name: Option<String>,
    /// Random text of at least 32 bytes, kept secret. A guest needs one. It becomes the token of the entry,
    /// and of the entrant's place at each table.
    pub ticket: Option<Token>,
    /// For a tournament by invitation.
    pub join_code: Option<String>,
    /// As in `JoinRoom`.
    pub device: Option<Token>,
}

/// For a tournament's organiser, the organisers of its club, and operators.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum OrganiserAction {
    /// Before its time. If the check-in has not opened, nobody needs to check in.
    Start,
    Pause,
    Resume,
    /// It also ends the matches in play.
    Cancel,
    Announce {
        text: String,
    },
    /// For an entrant who goes home. They keep their results.
    Withdraw {
        entrant: EntrantId,
    },
    /// The entrant loses their rank and cannot enter again, and a bot takes over any seat of theirs.
    Remove {
        entrant: EntrantId,
    },
    /// Undoes `remove`. It also checks in, or brings back, an entrant who cannot do so themselves.
    Readmit {
        entrant: EntrantId,
    },
    /// For real boards: enters somebody by name, or a member of the tournament's club.
    Add {
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        user: Option<UserId>,
    },
    /// Enters a table's result, or corrects it. A match that is in play there is ended.
    SetResult {
        round: u8,
        table: u16,
        /// In the order of the table's players.
        scores: Vec<Score>,
        /// Shown to all with a correction.
        #[serde(default)]
        #[ts(as = "Option<String>", optional)]
        note: String,
    },
}
