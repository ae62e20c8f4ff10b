//! Plays one match of a series, and hands each bot only its view.

use cpu_time::ThreadTime;
use fastrand::Rng;
use hexmoot_protocol::{RoomOptions, SeatOrder};
use hexmoot_rules::{
    Event, Illegal, Match, Move, Seat, Secret, SecretChance, Viewer, opening,
    record::{Proof, Recorder},
};
use sha2::{Digest, Sha256};

use super::{
    BotResult, MatchResult, Series, SeriesError, Winner, action_counts, exploiter,
    outside::SeatedOutsider, random_deck,
};
use crate::Bot;

/// Far past any real match. An outside player could go on for ever, as by raising and lowering its flag.
const OUTSIDE_MOVES_MAX: u64 = 200_000;

pub(super) struct Referee<'a> {
    series: &'a Series,
    name: String,
    game: Match,
    secret: Secret,
    chance: SecretChance,
    rng: Rng,
    recorder: Option<Recorder>,
    moves: u64,
    /// By seat: its index in the series' list of bots.
    seated: Vec<usize>,
    /// In the order of that list.
    results: Vec<BotResult>,
    /// A classic match has nothing to count.
    counts_actions: bool,
    outsiders: Vec<SeatedOutsider<'a>>,
}

impl<'a> Referee<'a> {
    /// Deals the board, seats the players, and places any starts that were dealt.
    pub(super) fn start(series: &'a Series, number: u64) -> Result<Referee<'a>, SeriesError> {
        let (name, seats) = (format!("{}/{number}", series.seed), series.bots.len());
        let mut options =
            RoomOptions { seats: seats.min(u8::MAX.into()) as u8, ..series.options.clone() };
        let deal =
            series.map.deal(options.recipe(), options.board_seed.as_ref().unwrap_or(&name))?;
        let secret = Secret(Sha256::digest(&name).into());
        let mut rng =
            Rng::with_seed(secret.0.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
        if series.random_decks {
            options.own_deck = Some(random_deck(&mut rng).into());
        }
        let game = Match::new(deal.board, seats, options.rules(&series.map))?;
        let chance = SecretChance::new(&secret, &[]);
        let mut seated: Vec<usize> =
            (0..seats).map(|seat| (seat + number as usize) % seats).collect();
        if options.order == SeatOrder::FoundingRoll {
            seated = chance.roll_for_seats(seated).into_iter().map(|(bot, _)| bot).collect();
        }
        let mut referee = Referee {
            series,
            name,
            counts_actions: !game.ruleset().modules.iter().all(|module| module.is_classic()),
            game,
            secret,
            chance,
            rng,
            recorder: series.records.then(Recorder::default),
            moves: 0,
            seated,
            results: vec![BotResult::default(); seats],
            outsiders: Vec::new(),
        };
        referee.seat_outsiders()?;
        opening(&deal.preview.starts).for_each(|(seat, chosen)| referee.play(seat, &chosen));
        Ok(referee)
    }

    fn seat_outsiders(&mut self) -> Result<(), SeriesError> {
        for (seat, index) in (0..).map(Seat).zip(&self.seated) {
            if let Some(player) = self.series.outsiders.get(index) {
                let outsider =
                    SeatedOutsider::new(seat, &**player).map_err(|why| self.failure(seat, why))?;
                self.outsiders.push(outsider);
            }
        }
        Ok(())
    }

    pub(super) fn next_to_act(&self) -> Option<Seat> {
        self.game.to_act().next()
    }

    /// Asks the seat's player for a move, and plays it.
    pub(super) fn take_move(&mut self, seat: Seat) -> Result<(), SeriesError> {
        let outsider = self.outsiders.iter_mut().find(|outsider| outsider.seat == seat);
        let is_outsider = outsider.is_some();
        let chosen = match outsider {
            Some(_) if self.moves > OUTSIDE_MOVES_MAX => Err("never lets the match end".into()),
            Some(outsider) => outsider.choose(&self.game),
            None => Ok(self.ask_bot(seat)),
        };
        let mut chosen = chosen.map_err(|why| self.failure(seat, why))?;
        if self.series.has_exploiter && self.seated[seat.index()] == 0 {
            chosen = exploiter::exploit(self.game.view(Viewer::Seat(seat)), chosen, &mut self.rng);
        }
        let result = self.result(seat);
        result.turns += u32::from(matches!(chosen, Move::Roll));
        result.offers += u32::from(matches!(chosen, Move::Offer { .. }));
        if chosen.ends_turn() {
            self.raise_flags();
        }
        if is_outsider {
            let played = self.try_play(seat, &chosen);
            return played
                .map_err(|illegal| self.failure(seat, format!("chose {chosen:?}: {illegal}")));
        }
        self.play(seat, &chosen);
        Ok(())
    }

    pub(super) fn finish(self) -> MatchResult {
        let Referee {
            series,
            name,
            game,
            secret,
            recorder,
            moves,
            seated,
            mut results,
            outsiders,
            ..
        } = self;
        outsiders.into_iter().for_each(|outsider| outsider.end_match(&game));
        let end = game.view(Viewer::AllHands);
        for (seat, &bot) in end.seats().zip(&seated) {
            results[bot].points = end.hand(seat).map_or(0, |hand| hand.total_points);
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let finish = |recorder: Recorder| {
            recorder.finish(
                &name,
                &series.options.map.to_string(),
                &game,
                Proof::new(secret, Vec::new()),
            )
        };
        let winner = winner.map(|seat| Winner { bot: seated[seat.index()], seat });
        MatchResult { winner, moves, record: recorder.map(finish), bots: results }
    }

    fn bot(&self, seat: Seat) -> &'a Bot {
        &self.series.bots[self.seated[seat.index()]]
    }

    fn result(&mut self, seat: Seat) -> &mut BotResult {
        &mut self.results[self.seated[seat.index()]]
    }

    fn failure(&self, seat: Seat, why: String) -> SeriesError {
        SeriesError::Outsider { name: self.name.clone(), seat, why }
    }

    fn ask_bot(&mut self, seat: Seat) -> Move {
        let view = self.game.view(Viewer::Seat(seat));
        let started = self.series.times.then(ThreadTime::now);
        let chosen = self.bot(seat).choose(view, &mut self.rng);
        let chosen = chosen.unwrap_or_else(|| panic!("{seat} stalled in match {}", self.name));
        if let Some(cpu) = started.map(|started| started.elapsed()) {
            let had_choice = view.moves() != [chosen.clone()];
            let result = self.result(seat);
            result.cpu += cpu;
            result.decisions += u32::from(had_choice);
        }
        chosen
    }

    fn raise_flags(&mut self) {
        for seat in self.game.view(Viewer::Public).seats() {
            if self.bot(seat).raises_flag(self.game.view(Viewer::Seat(seat))) {
                self.play(seat, &Move::Flag { raised: true });
            }
        }
    }

    fn play(&mut self, seat: Seat, chosen: &Move) {
        let played = self.try_play(seat, chosen);
        played.unwrap_or_else(|illegal| {
            panic!("{seat} chose {chosen:?} in match {}: {illegal}", self.name)
        });
    }

    fn try_play(&mut self, seat: Seat, chosen: &Move) -> Result<(), Illegal> {
        let events = self.game.play(seat, chosen, &mut self.chance)?;
        for outsider in &mut self.outsiders {
            outsider.note(&self.game, self.moves as u32, seat, chosen, &events);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note(seat, chosen, &events);
        }
        for event in &events {
            if let Event::Traded { proposer, partner, gave, got } = *event {
                let more = i32::from(got.total()) - i32::from(gave.total());
                self.result(proposer).cards_by_trade += more;
                self.result(partner).cards_by_trade -= more;
            }
        }
        if self.counts_actions {
            for (seat, action) in action_counts::of(seat, chosen, &events) {
                *self.result(seat).actions.entry(action).or_default() += 1;
            }
        }
        if self.series.audits {
            assert_eq!(self.game.audit(), Ok(()), "after {chosen:?} in match {}", self.name);
        }
        self.moves += 1;
        Ok(())
    }
}
