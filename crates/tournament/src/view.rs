//! What a tournament shows of itself.

use hexmoot_protocol::{
    EntrantStanding, Named, OwnEntry, RoundSummary, TablePlayer, TableView, TournamentAccess,
    TournamentState, TournamentSummary, TournamentView,
};

use crate::{
    EntrantKey, Standings, Tournament,
    tournament::{Round, Table},
};

const PODIUM: usize = 3;

/// What the archive knows of a tournament, beside the tournament itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TournamentMeta {
    pub revision: u32,
    pub organiser: Option<Named>,
    pub club: Option<Named>,
    pub league: Option<Named>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    pub key: Option<EntrantKey>,
    pub may_organise: bool,
}

impl Tournament {
    /// Without its club, which only the archive can name.
    pub fn summary(&self, standings: &Standings) -> TournamentSummary {
        let settings = self.settings();
        TournamentSummary {
            id: self.id,
            name: settings.name.clone(),
            state: self.state,
            starts_at: settings.starts_at,
            access: settings.access,
            club: None,
            modes: self.plan.modes.clone(),
            seats: settings.options.seats,
            real_boards: settings.real_boards,
            entrant_count: self.entrant_count(standings),
            winner: self.podium(standings).next().map(|first| first.name.clone()),
        }
    }

    fn entrant_count(&self, standings: &Standings) -> u32 {
        match self.state {
            TournamentState::Finished => {
                standings.iter().filter(|standing| standing.rank.is_some()).count() as u32
            }
            _ => self.active().count() as u32,
        }
    }

    fn podium<'a>(&self, standings: &'a Standings) -> impl Iterator<Item = &'a EntrantStanding> {
        let count = if self.state == TournamentState::Finished { PODIUM } else { 0 };
        standings.iter().take(count).filter(|standing| standing.rank.is_some())
    }

    pub fn view(
        &self,
        heading: &TournamentMeta,
        standings: &Standings,
        viewer: Viewer,
    ) -> TournamentView {
        let (TournamentMeta { revision, organiser, club, league }, settings) =
            (heading.clone(), self.settings());
        let shows_code = viewer.may_organise && settings.access == TournamentAccess::Invitation;
        TournamentView {
            id: self.id,
            revision,
            settings: settings.clone(),
            map_title: self.plan.map_title.clone(),
            modes: self.plan.modes.clone(),
            points_to_win: self.plan.points_to_win,
            state: self.state,
            paused: self.paused,
            organiser,
            club,
            league,
            entrant_count: self.entrant_count(standings),
            entry_open: self.is_entry_open(),
            check_in_opens_at: self.check_in_opens_at(),
            rounds: (1..)
                .zip(&self.rounds)
                .map(|(number, round)| self.round_summary(number, round))
                .collect(),
            rounds_to_come: self.rounds_to_come(),
            next_round_at: self
                .next_round_at
                .filter(|_| !self.paused && !self.waits_for_entrants()),
            announcements: self.announcements.clone(),
            podium: self.podium(standings).cloned().collect(),
            you: viewer.key.and_then(|key| self.own_entry(key, standings)),
            may_organise: viewer.may_organise,
            join_code: shows_code.then(|| self.join_code.clone()),
        }
    }

    fn round_summary(&self, number: u8, round: &Round) -> RoundSummary {
        let settings = self.settings();
        let wait = if settings.real_boards { 0 } else { settings.wait() };
        RoundSummary {
            number,
            kind: round.kind,
            seated_at: round.seated_at,
            ends_at: settings.time_limit().map(|limit| round.seated_at + wait + limit),
            board_seed: round.board_seed.clone(),
            table_count: round.tables.len() as u32,
            tables_left: round.tables.iter().filter(|table| !table.is_finished()).count() as u32,
        }
    }

    fn own_entry(&self, key: EntrantKey, standings: &Standings) -> Option<OwnEntry> {
        let standing = standings.of(self.entrant_id(key)?)?.clone();
        let open =
            standing.results.last().copied().flatten().filter(|result| result.score.is_none());
        let table =
            open.zip(self.rounds.last()).filter(|_| !self.is_over() && standing.rank.is_some());
        let table = table.map(|(result, round)| {
            self.table_view(
                self.rounds.len() as u8,
                result.table,
                &round.tables[usize::from(result.table) - 1],
            )
        });
        Some(OwnEntry { standing, table })
    }

    /// `None` if there is no such round yet.
    pub fn table_views(&self, round: u8) -> Option<impl Iterator<Item = TableView>> {
        let tables = &self.rounds.get(usize::from(round).checked_sub(1)?)?.tables;
        Some((1..).zip(tables).map(move |(number, table)| self.table_view(round, number, table)))
    }

    fn table_view(&self, round: u8, number: u16, table: &Table) -> TableView {
        let players = table.entrants.iter().enumerate().map(|(place, &id)| {
            let entrant = self.entrant(id);
            let score = table.scores.get(place).copied();
            TablePlayer {
                entrant: id,
                name: entrant.name.clone(),
                user: entrant.user,
                score,
                live_points: None,
            }
        });
        TableView {
            round,
            number,
            players: players.collect(),
            room: table
                .room
                .filter(|_| table.has_opened && !table.is_finished() && !self.is_over()),
            match_id: table.match_id.clone(),
            finished: table.is_finished(),
            turn: None,
            bot_points: table.bot_points,
            corrections: table.corrections.clone(),
        }
    }
}
