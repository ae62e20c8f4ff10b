//! What is stored of a tournament, and its settings.

use std::ops::RangeInclusive;

use hexmoot_board::MapFile;
use hexmoot_protocol::{
    Correction, Encoding, EntrantId, EntrantStatus, Fault, MatchId, Millis, Reason, Refusal,
    RoomCode, RoomMode, RoundKind, Score, TournamentAccess, TournamentAnnouncement,
    TournamentSettings, TournamentState, UserId,
    formats::{self, Unreadable},
    time::{DAY, MINUTE},
};
use hexmoot_requests::{Digest, Origin};
use hexmoot_rules::{Module, is_default};
use serde::{Deserialize, Serialize};

/// A form is filled in more slowly than its "now" goes by.
const START_BEHIND_MAX: Millis = 15 * MINUTE;
const START_AHEAD_MAX: Millis = 366 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(crate) id: i64,
    pub(crate) plan: Plan,
    pub(crate) join_code: String,
    pub(crate) state: TournamentState,
    pub(crate) paused: bool,
    /// By id.
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) next_entrant: EntrantId,
    pub(crate) rounds: Vec<Round>,
    pub(crate) next_round_at: Option<Millis>,
    pub(crate) announcements: Vec<TournamentAnnouncement>,
}

/// Settings that are known to give playable tables, with what follows from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub settings: TournamentSettings,
    /// The tournament's own copy, unless the map is built in.
    pub map: Option<MapFile>,
    pub map_title: String,
    pub modes: Vec<RoomMode>,
    pub points_to_win: u8,
}

#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) id: EntrantId,
    pub(crate) name: String,
    pub(crate) user: Option<UserId>,
    pub(crate) ticket: Option<Digest>,
    /// Forgotten when the tournament ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) origin: Origin,
    pub(crate) status: EntrantStatus,
    pub(crate) lot: u32,
    /// How many rounds had been seated when they last said that they take part.
    pub(crate) entered_after: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) kind: RoundKind,
    pub(crate) seated_at: Millis,
    pub(crate) board_seed: Option<String>,
    pub(crate) tables: Vec<Table>,
}

#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    Vec => #[serde(default, skip_serializing_if = "is_default")],
    u8 => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) entrants: Vec<EntrantId>,
    /// For as long as the tournament has anything to do with it.
    pub(crate) room: Option<RoomCode>,
    pub(crate) has_opened: bool,
    /// One for each entrant, once it is finished.
    pub(crate) scores: Vec<Score>,
    pub(crate) bot_points: u8,
    pub(crate) match_id: Option<MatchId>,
    pub(crate) corrections: Vec<Correction>,
}

impl Table {
    pub(crate) fn is_finished(&self) -> bool {
        !self.scores.is_empty()
    }

    pub(crate) fn is_bye(&self) -> bool {
        self.entrants.len() == 1
    }
}

pub(crate) fn within<T: Into<u32> + PartialOrd + Copy>(
    value: Option<T>,
    range: RangeInclusive<T>,
    field: &str,
) -> Result<(), Refusal> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    Err(Fault::BadField(Reason::OutOfRange { least, most }).about(field))
}

/// All but their texts, their start, and what a room checks of the options.
pub fn check_settings(settings: &TournamentSettings) -> Result<(), Refusal> {
    type Limits = TournamentSettings;
    within(Some(settings.options.clone().settled().seats), Limits::SEATS, "options")?;
    within(Some(settings.entrants_max), Limits::ENTRANTS, "entrants_max")?;
    within(Some(settings.rounds), Limits::ROUNDS, "rounds")?;
    within(settings.check_in_minutes, Limits::CHECK_IN_MINUTES, "check_in_minutes")?;
    within(settings.round_minutes, Limits::ROUND_MINUTES, "round_minutes")?;
    within(Some(settings.wait_seconds), Limits::WAIT_SECONDS, "wait_seconds")?;
    within(Some(settings.break_seconds), Limits::BREAK_SECONDS, "break_seconds")?;
    if settings.options.modules.contains(&Module::Teams) {
        return Err(Fault::BadField(Reason::TeamsInTournament).about("options"));
    }
    let needs_club = settings.access == TournamentAccess::Club || settings.league.is_some();
    if needs_club && settings.club.is_none() {
        return Err(Fault::BadField(Reason::NeedsClub).about("club"));
    }
    Ok(())
}

fn check_start(starts_at: Millis, now: Millis) -> Result<(), Refusal> {
    match (now.saturating_sub(START_BEHIND_MAX)..=now + START_AHEAD_MAX).contains(&starts_at) {
        true => Ok(()),
        false => Err(Fault::BadField(Reason::StartOutOfRange).about("starts_at")),
    }
}

impl Tournament {
    pub fn new(id: i64, plan: Plan, join_code: String, now: Millis) -> Result<Tournament, Refusal> {
        check_start(plan.settings.starts_at, now)?;
        Ok(Tournament {
            id,
            plan,
            join_code,
            state: TournamentState::Upcoming,
            paused: false,
            entrants: Vec::new(),
            next_entrant: EntrantId(0),
            rounds: Vec::new(),
            next_round_at: None,
            announcements: Vec::new(),
        })
    }

    pub fn update_plan(&mut self, plan: Plan, now: Millis) -> Result<(), Refusal> {
        if self.state != TournamentState::Upcoming {
            return Err(Fault::TournamentStarted.into());
        }
        if plan.settings.starts_at != self.settings().starts_at {
            check_start(plan.settings.starts_at, now)?;
        }
        let enough = (self.active().count() as u16)..=*TournamentSettings::ENTRANTS.end();
        within(Some(plan.settings.entrants_max), enough, "entrants_max")?;
        self.plan = plan;
        self.follow_check_in(now);
        Ok(())
    }

    pub fn save(&self) -> Vec<u8> {
        formats::encode_in_envelope(Encoding::MessagePack, formats::SECOND, self)
    }

    pub fn load(bytes: &[u8]) -> Result<Tournament, Unreadable> {
        formats::decode(Encoding::MessagePack, bytes)
    }

    pub fn id(&self) -> i64 {
        self.id
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn settings(&self) -> &TournamentSettings {
        &self.plan.settings
    }

    pub fn state(&self) -> TournamentState {
        self.state
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, TournamentState::Finished | TournamentState::Cancelled)
    }

    pub(crate) fn require_not_over(&self) -> Result<(), Fault> {
        if self.is_over() { Err(Fault::TournamentOver) } else { Ok(()) }
    }

    pub(crate) fn seats(&self) -> usize {
        self.settings().options.seats.into()
    }

    /// Both count from 1.
    pub(crate) fn table_mut(&mut self, round: u8, table: u16) -> Option<&mut Table> {
        let round = self.rounds.get_mut(usize::from(round).checked_sub(1)?)?;
        round.tables.get_mut(usize::from(table).checked_sub(1)?)
    }
}
