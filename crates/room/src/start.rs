//! Starting a match, and clearing the table for the next.

use hexmoot_protocol::{Fault, PlayerId, Refusal, RoomOptions, Stage};
use hexmoot_rules::{Match, SecretChance, Viewer, opening};

use crate::{
    Room,
    clock::Clock,
    clock_times::ClockTimes,
    current_match::{CurrentMatch, MatchProgress},
    maps::bad_field,
    member::Member,
    step::Mover,
    transaction::Transaction,
};

impl Room {
    pub(crate) fn check_start(&self) -> Result<(), Fault> {
        self.require_waiting()?;
        if self.is_tournament_table() {
            return Err(Fault::TournamentTable);
        }
        let seats = self.setup.options().seats;
        let enough = if self.has_teams() { seats } else { seats.min(RoomOptions::PLAYERS_MIN) };
        let members = &self.membership.members;
        if members.len() < enough.into() {
            return Err(Fault::TooFewPlayers { least: enough });
        }
        // A smaller table has a smaller bank and deck.
        self.setup.choices.ruleset(members.len())?;
        if members.iter().all(Member::is_ready) { Ok(()) } else { Err(Fault::NotAllReady) }
    }
}

impl Transaction<'_> {
    pub(crate) fn start(&mut self) -> Result<(), Refusal> {
        self.room().check_start()?;
        self.start_match(None)
    }

    /// Chance seats the players, unless they are given by seat.
    pub(crate) fn start_match(&mut self, given: Option<Vec<PlayerId>>) -> Result<(), Refusal> {
        let people = self.membership().members.iter_mut().filter_map(Member::person_mut);
        let nonces: Vec<String> = people.filter_map(|person| person.nonce.take()).collect();
        let room = self.room();
        let chance = SecretChance::new(&room.setup.secret(), &nonces);
        let joined = room.membership.members.iter().map(|member| member.id).collect();
        let (players, mut founding_rolls): (Vec<PlayerId>, Vec<_>) = match given {
            Some(players) => (players, Vec::new()),
            None => chance
                .seat(joined, room.setup.options().order, |&id| room.team_of(id))
                .into_iter()
                .unzip(),
        };
        founding_rolls.retain(|rolls| !rolls.is_empty());

        let Room { setup, table, .. } = &mut self.change.room;
        let (board, rules) = (setup.deal.board.clone(), setup.choices.rules());
        let is_alone = setup.options().seats == 1;
        let game = if is_alone {
            Match::alone(board, rules)
        } else {
            Match::new(board, players.len(), rules)
        }
        .map_err(bad_field)?;
        let times = ClockTimes::of(setup.options(), self.policy);
        let clock = times.map(|times| Clock::start(&times, game.view(Viewer::Public), self.now));
        let progress = MatchProgress {
            nonces,
            founding_rolls,
            clock,
            dev_findings: is_alone.then(Vec::new),
            ..MatchProgress::new(players, chance, self.now)
        };
        let starts: Vec<_> =
            setup.deal.preview.starts.iter().take(progress.players.len()).cloned().collect();
        *table = Some(CurrentMatch { game, progress });
        opening(&starts).try_for_each(|(seat, chosen)| self.play(seat, chosen, Mover::Server))
    }

    pub(crate) fn rematch(&mut self) -> Result<(), Fault> {
        if self.room().stage() != Stage::PostGame {
            return Err(Fault::MatchNotOver);
        }
        self.clear_match()
    }

    /// Goes back to waiting, with the next match's board.
    pub(crate) fn clear_match(&mut self) -> Result<(), Fault> {
        self.room().check_nothing_is_lost_by_rematch(self.policy)?;
        self.setup().rated = false;
        self.setup().match_format = 0;
        self.forget_played_on();
        self.change.room.table = None;
        self.change.steps_cleared = true;
        self.membership().members.retain(Member::is_still_there);
        self.membership().members.iter_mut().for_each(|member| member.excuse = None);
        self.clear_ready_marks();
        self.membership()
            .members
            .iter_mut()
            .filter_map(Member::person_mut)
            .for_each(|person| person.stand_in = None);
        self.setup().match_number += 1;
        self.setup().deal_board()
    }
}
