//! What an organiser chooses for a tournament.

use std::ops::RangeInclusive;

use hexmoot_board::MapFile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Bounds, Millis, RoomOptions,
    time::{MINUTE, SECOND},
};

/// A field that is left out takes its default. The name and the start have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TournamentSettings {
    pub name: String,
    pub description: String,
    /// Within the next year.
    #[schema(value_type = u64)]
    pub starts_at: Millis,
    /// Those of each table, which has 2 to 6 seats, no teams, and always a clock.
    pub options: RoomOptions,
    pub access: TournamentAccess,
    /// One that the caller is an organiser of.
    pub club: Option<i64>,
    /// One of that club's.
    pub league: Option<i64>,
    /// How long before the start entrants may check in. Those who have not are left out, and may enter late.
    pub check_in_minutes: Option<u16>,
    pub guests: bool,
    /// Whether bots' accounts may enter.
    pub bots: bool,
    pub entrants_max: u16,
    /// The preliminary ones.
    pub rounds: u8,
    /// Whether all tables of a round get the same board.
    pub same_board: bool,
    /// After this long a match is stopped, and the player with the most points wins. `null` for no limit.
    pub round_minutes: Option<u16>,
    /// How long a table waits for its players.
    pub wait_seconds: u16,
    /// From the end of a round to the next.
    pub break_seconds: u16,
    /// It is played on real boards: no rooms are made, and an organiser enters the results.
    pub real_boards: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAccess {
    /// It is listed, and anybody may enter.
    #[default]
    Open,
    /// For those who have its join code.
    Invitation,
    /// For the members of its club.
    Club,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanTournament {
    #[ts(type = "Partial<TournamentSettings>")]
    pub settings: TournamentSettings,
    /// For the map `custom`, unless the tournament has it already.
    #[ts(optional)]
    pub map_file: Option<MapFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentLimits {
    /// For a tournament, a club and a league.
    pub name_chars: u32,
    /// For a description, an announcement and a note.
    pub text_bytes: u32,
    pub entrants: Bounds,
    pub seats: Bounds,
    pub rounds: Bounds,
    pub check_in_minutes: Bounds,
    pub round_minutes: Bounds,
    pub wait_seconds: Bounds,
    pub break_seconds: Bounds,
    pub defaults: TournamentSettings,
}

impl TournamentSettings {
    pub const NAME_CHARS_MAX: usize = 64;
    pub const TEXT_BYTES_MAX: usize = 2_000;
    pub const ENTRANTS: RangeInclusive<u16> = 4..=1_024;
    pub const SEATS: RangeInclusive<u8> = 2..=6;
    pub const ROUNDS: RangeInclusive<u8> = 1..=6;
    pub const CHECK_IN_MINUTES: RangeInclusive<u16> = 1..=1_440;
    pub const ROUND_MINUTES: RangeInclusive<u16> = 1..=600;
    pub const WAIT_SECONDS: RangeInclusive<u16> = 5..=900;
    pub const BREAK_SECONDS: RangeInclusive<u16> = 0..=3_600;

    /// How long a table waits for its players.
    pub fn wait(&self) -> Millis {
        Millis::from(self.wait_seconds) * SECOND
    }

    pub fn time_limit(&self) -> Option<Millis> {
        self.round_minutes.map(|minutes| Millis::from(minutes) * MINUTE)
    }

    pub fn limits() -> TournamentLimits {
        TournamentLimits {
            name_chars: Self::NAME_CHARS_MAX as u32,
            text_bytes: Self::TEXT_BYTES_MAX as u32,
            entrants: Self::ENTRANTS.into(),
            seats: Self::SEATS.into(),
            rounds: Self::ROUNDS.into(),
            check_in_minutes: Self::CHECK_IN_MINUTES.into(),
            round_minutes: Self::ROUND_MINUTES.into(),
            wait_seconds: Self::WAIT_SECONDS.into(),
            break_seconds: Self::BREAK_SECONDS.into(),
            defaults: TournamentSettings::default(),
        }
    }
}

impl Default for TournamentSettings {
    fn default() -> TournamentSettings {
        TournamentSettings {
            name: String::new(),
            description: String::new(),
            starts_at: 0,
            options: RoomOptions::default(),
            access: TournamentAccess::Open,
            club: None,
            league: None,
            check_in_minutes: None,
            guests: false,
            bots: false,
            entrants_max: *TournamentSettings::ENTRANTS.end(),
            rounds: 3,
            same_board: false,
            round_minutes: Some(90),
            wait_seconds: 120,
            break_seconds: 30,
            real_boards: false,
        }
    }
}
