//! A tournament's course: the start, each round's seating, the breaks and the end.

use fastrand::Rng;
use hexmoot_protocol::{
    EntrantId, EntrantStatus, Fault, Millis, RoomCode, RoundKind, Score, TournamentSettings,
    TournamentState, time::DAY,
};
use hexmoot_requests::Origin;

use crate::{
    Tournament,
    seating::{self, History},
    swiss,
    tournament::{Round, Table},
};

/// With too few entrants for this long, it is cancelled, or ends with the rounds that it has had.
const START_WAIT: Millis = DAY;

impl Tournament {
    fn has_enough_entrants(&self) -> bool {
        self.ready().count() >= (*TournamentSettings::ENTRANTS.start()).into()
    }

    /// While people can still enter, nobody but one is ready for the next round.
    pub(crate) fn waits_for_entrants(&self) -> bool {
        self.is_entry_open() && self.ready().count() < 2
    }

    /// When [`Tournament::advance`] next has something to do.
    pub fn next_step_at(&self) -> Option<Millis> {
        let starts_at = self.settings().starts_at;
        match self.state {
            _ if self.paused => None,
            TournamentState::Upcoming if self.has_enough_entrants() => Some(starts_at),
            TournamentState::Upcoming => Some(starts_at + START_WAIT),
            TournamentState::Running if self.waits_for_entrants() => {
                Some(self.next_round_at? + START_WAIT)
            }
            TournamentState::Running => self.next_round_at,
            TournamentState::Finished | TournamentState::Cancelled => None,
        }
    }

    /// Does what is due. Called again, it does nothing, so no round is seated twice.
    pub fn advance(&mut self, now: Millis, rng: &mut Rng) {
        if self.next_step_at().is_none_or(|at| now < at) {
            return;
        }
        if self.state == TournamentState::Upcoming {
            if !self.has_enough_entrants() {
                return self.end(TournamentState::Cancelled);
            }
            self.change_statuses(EntrantStatus::Entered, EntrantStatus::Withdrawn);
            self.state = TournamentState::Running;
        }
        self.next_round_at = None;
        self.seat_round(now, rng);
    }

    pub(crate) fn start_now(&mut self, now: Millis, rng: &mut Rng) -> Result<(), Fault> {
        if self.state != TournamentState::Upcoming {
            return Err(Fault::TournamentStarted);
        }
        if self.is_before_check_in(now) {
            self.change_statuses(EntrantStatus::Entered, EntrantStatus::Ready);
        }
        if !self.has_enough_entrants() {
            return Err(Fault::TooFewEntrants { least: *TournamentSettings::ENTRANTS.start() });
        }
        (self.plan.settings.starts_at, self.paused) = (now, false);
        self.advance(now, rng);
        Ok(())
    }

    fn seat_round(&mut self, now: Millis, rng: &mut Rng) {
        let settings = self.settings();
        let (kind, tables) = match self.rounds.len() < settings.rounds.into() {
            true => (RoundKind::Preliminary, self.seat_preliminary(rng)),
            false => self.seat_knockout(),
        };
        if tables.iter().flatten().count() < 2 {
            return self.end(TournamentState::Finished);
        }
        let drawn = settings.same_board.then(|| format!("{:08x}", rng.u32(..)));
        let board_seed = settings.options.board_seed.clone().or(drawn);
        let bye = Score { points: self.plan.points_to_win, won: true, absent: false };
        let table = |entrants: Vec<EntrantId>| {
            let is_bye = entrants.len() == 1;
            Table {
                entrants,
                room: (!is_bye && !settings.real_boards)
                    .then(|| RoomCode::from_random(rng.u64(..))),
                has_opened: false,
                scores: Vec::from_iter(is_bye.then_some(bye)),
                bot_points: 0,
                match_id: None,
                corrections: Vec::new(),
            }
        };
        let tables = tables.into_iter().map(table).collect();
        self.rounds.push(Round { kind, seated_at: now, board_seed, tables });
    }

    fn seat_preliminary(&self, rng: &mut Rng) -> Vec<Vec<EntrantId>> {
        let mut history = History::new(self.entrants.len(), self.seats());
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            history.add(&Vec::from_iter(table.entrants.iter().filter_map(|&id| self.index_of(id))));
        }
        let standings = self.standings();
        let ready = standings.iter().filter(|standing| standing.status == EntrantStatus::Ready);
        let players = ready.filter_map(|standing| self.index_of(standing.entrant)).collect();
        let tables = match self.seats() {
            2 => swiss::pair(players, &history),
            _ => seating::seat(players, &history, rng),
        };
        let ids =
            |table: Vec<usize>| table.into_iter().map(|place| self.entrants[place].id).collect();
        tables.into_iter().map(ids).collect()
    }

    /// After a result: the last of a round begins the break, or ends the tournament.
    pub(crate) fn end_round_if_complete(&mut self, now: Millis) {
        let is_complete = |round: &&Round| round.tables.iter().all(Table::is_finished);
        let Some(round) = self.rounds.last().filter(is_complete) else { return };
        match self.state {
            TournamentState::Running if round.kind == RoundKind::Final => {
                self.end(TournamentState::Finished)
            }
            TournamentState::Running => {
                let break_ends = now + Millis::from(self.settings().break_seconds) * 1_000;
                self.next_round_at.get_or_insert(break_ends);
            }
            _ => {}
        }
    }

    pub(crate) fn end(&mut self, state: TournamentState) {
        (self.state, self.paused, self.next_round_at) = (state, false, None);
        self.entrants.iter_mut().for_each(|entrant| entrant.origin = Origin::default());
    }
}
