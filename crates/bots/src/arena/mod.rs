//! Plays bots against each other. It is the referee here, and hands each bot only its view.

mod deeds;
mod exploiter;
mod outside;
mod random_deck;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use cpu_time::ThreadTime;
use fastrand::Rng;
use hexmoot_board::{Map, Undealable};
use hexmoot_protocol::{BotLevel, RoomOptions, SeatOrder};
use hexmoot_rules::{
    Event, Illegal, Match, Move, Seat, Secret, SecretChance, Unplayable, View, Viewer, opening,
    record::{Proof, Record, Recorder},
};
use sha2::{Digest, Sha256};

use self::outside::SeatedOutsider;
pub use self::{
    deeds::Deeds,
    outside::{OutsidePlayer, OutsideSeat, OutsideView},
    random_deck::random_deck,
};
use crate::Bot;

/// Far past any real match. An outside player could go on for ever, as by raising and lowering its flag.
const OUTSIDE_MOVES_MAX: u64 = 200_000;

/// Matches between the same bots. From one to the next, the bots move on by one seat.
#[derive(Clone, Debug)]
pub struct Series {
    pub bots: Vec<Bot>,
    /// By place in `bots`. The bot in such a place only decides when the seat asks for a special build.
    pub outsiders: BTreeMap<usize, Arc<dyn OutsidePlayer>>,
    pub map: Arc<Map>,
    /// Its seats are those of `bots`.
    pub options: RoomOptions,
    pub seed: String,
    /// Whether every invariant is checked after each move.
    pub audits: bool,
    pub records: bool,
    /// Whether each [`BotResult`] has its decisions counted and timed.
    pub times: bool,
    /// Whether each match gets a deck of its own, made at random.
    pub random_decks: bool,
    /// Whether the first bot also tries lopsided and repeated trades.
    pub has_exploiter: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SeriesError {
    #[error(transparent)]
    Undealable(#[from] Undealable),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("in match {name}, the program in seat {} {why}", seat.0)]
    Outsider { name: String, seat: Seat, why: String },
}

#[derive(Debug)]
pub struct Played {
    /// A match that reaches the turn limit has none.
    pub winner: Option<Winner>,
    pub moves: u64,
    pub record: Option<Record>,
    /// In the order of the list of bots.
    pub bots: Vec<BotResult>,
}

/// How one bot did in a match.
#[derive(Clone, Debug, Default)]
pub struct BotResult {
    pub points: u8,
    pub turns: u32,
    pub offers: u32,
    /// How many more cards it got in deals than it gave.
    pub cards_by_trade: i32,
    /// Those in which it had more than one move to choose from.
    pub decisions: u32,
    /// For all of its moves.
    pub cpu: Duration,
    pub deeds: Deeds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winner {
    /// Its place in the list of bots.
    pub bot: usize,
    pub seat: Seat,
}

struct Table<'a> {
    series: &'a Series,
    name: &'a str,
    game: Match,
    chance: SecretChance,
    recorder: Option<Recorder>,
    moves: u64,
    /// By seat. A classic match has nothing to count.
    deeds: Vec<Deeds>,
    /// By seat.
    cards_by_trade: Vec<i32>,
    outsiders: Vec<SeatedOutsider<'a>>,
}

impl Series {
    /// On the classic map, under the default options.
    pub fn new(bots: &[BotLevel], seed: &str) -> Series {
        let options = RoomOptions::default();
        let map = options.map.map().expect("the default map is built in").clone();
        Series {
            bots: bots.iter().map(|&level| level.into()).collect(),
            outsiders: BTreeMap::new(),
            map,
            options,
            seed: seed.into(),
            audits: false,
            records: false,
            times: false,
            random_decks: false,
            has_exploiter: false,
        }
    }

    /// # Panics
    /// If one of our bots stalls or makes an illegal move, or an audit fails.
    pub fn play(&self, number: u64) -> Result<Played, SeriesError> {
        let (name, seats) = (format!("{}/{number}", self.seed), self.bots.len());
        let mut options =
            RoomOptions { seats: seats.min(u8::MAX.into()) as u8, ..self.options.clone() };
        let deal = self.map.deal(options.recipe(), options.board_seed.as_ref().unwrap_or(&name))?;
        let secret = Secret(Sha256::digest(&name).into());
        let mut rng =
            Rng::with_seed(secret.0.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
        if self.random_decks {
            options.own_deck = Some(random_deck(&mut rng).into());
        }
        let game = Match::new(deal.board, seats, options.rules(&self.map))?;
        let is_classic = game.ruleset().modules.iter().all(|module| module.is_classic());
        let mut table = Table {
            series: self,
            name: &name,
            game,
            chance: SecretChance::new(&secret, &[]),
            recorder: self.records.then(Recorder::default),
            moves: 0,
            deeds: vec![Deeds::new(); if is_classic { 0 } else { seats }],
            cards_by_trade: vec![0; seats],
            outsiders: Vec::new(),
        };
        let mut seated: Vec<usize> =
            (0..seats).map(|seat| (seat + number as usize) % seats).collect();
        if options.order == SeatOrder::FoundingRoll {
            seated = table.chance.roll_for_seats(seated).into_iter().map(|(bot, _)| bot).collect();
        }
        let bot_in = |seat: Seat| &self.bots[seated[seat.index()]];
        let mut bots = vec![BotResult::default(); seats];

        let failed = |seat, why| SeriesError::Outsider { name: name.clone(), seat, why };
        for (seat, place) in (0..).map(Seat).zip(&seated) {
            if let Some(player) = self.outsiders.get(place) {
                table
                    .outsiders
                    .push(SeatedOutsider::new(seat, &**player).map_err(|why| failed(seat, why))?);
            }
        }

        opening(&deal.preview.starts).for_each(|(seat, chosen)| table.play(seat, &chosen));
        loop {
            let Some(seat) = table.game.to_act().next() else { break };
            let (view, result) =
                (table.game.view(Viewer::Seat(seat)), &mut bots[seated[seat.index()]]);
            let outsider = table.outsiders.iter_mut().find(|outsider| outsider.seat == seat);
            let is_outsider = outsider.is_some();
            let chosen = match outsider {
                Some(_) if table.moves > OUTSIDE_MOVES_MAX => {
                    return Err(failed(seat, "never lets the match end".into()));
                }
                Some(outsider) => outsider.choose(&table.game).map_err(|why| failed(seat, why))?,
                None => self
                    .ask(bot_in(seat), view, &mut rng, result)
                    .unwrap_or_else(|| panic!("{seat} stalled in match {name}")),
            };
            let chosen = match self.has_exploiter && seated[seat.index()] == 0 {
                true => exploiter::exploit(view, chosen, &mut rng),
                false => chosen,
            };
            result.turns += u32::from(matches!(chosen, Move::Roll));
            result.offers += u32::from(matches!(chosen, Move::Offer { .. }));
            if chosen.ends_turn() {
                for other in (0..options.seats).map(Seat) {
                    if bot_in(other).raises_flag(table.game.view(Viewer::Seat(other))) {
                        table.play(other, &Move::Flag { raised: true });
                    }
                }
            }
            match is_outsider {
                true => table
                    .try_play(seat, &chosen)
                    .map_err(|illegal| failed(seat, format!("chose {chosen:?}: {illegal}")))?,
                false => table.play(seat, &chosen),
            }
        }
        let Table { game, recorder, moves, deeds, cards_by_trade, outsiders, .. } = table;
        outsiders.into_iter().for_each(|outsider| outsider.see_end(&game));
        let end = game.view(Viewer::AllHands);
        seated.iter().zip(deeds).for_each(|(&bot, deeds)| bots[bot].deeds = deeds);
        for (seat, &bot) in end.seats().zip(&seated) {
            bots[bot].cards_by_trade = cards_by_trade[seat.index()];
            bots[bot].points = end.hand(seat).map_or(0, |hand| hand.total_points);
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let finish = |recorder: Recorder| {
            recorder.finish(&name, &options.map.to_string(), &game, Proof::new(secret, Vec::new()))
        };
        let winner = winner.map(|seat| Winner { bot: seated[seat.index()], seat });
        Ok(Played { winner, moves, record: recorder.map(finish), bots })
    }

    fn ask(
        &self,
        bot: &Bot,
        view: View<'_>,
        rng: &mut Rng,
        result: &mut BotResult,
    ) -> Option<Move> {
        let started = self.times.then(ThreadTime::now);
        let chosen = bot.choose(view, rng)?;
        if let Some(started) = started {
            result.cpu += started.elapsed();
            result.decisions += u32::from(view.moves() != [chosen.clone()]);
        }
        Some(chosen)
    }
}

impl Table<'_> {
    fn play(&mut self, seat: Seat, chosen: &Move) {
        let played = self.try_play(seat, chosen);
        played.unwrap_or_else(|illegal| {
            panic!("{seat} chose {chosen:?} in match {}: {illegal}", self.name)
        });
    }

    fn try_play(&mut self, seat: Seat, chosen: &Move) -> Result<(), Illegal> {
        let (name, events) = (self.name, self.game.play(seat, chosen, &mut self.chance)?);
        for outsider in &mut self.outsiders {
            outsider.note(&self.game, self.moves as u32, seat, chosen, &events);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note(seat, chosen, &events);
        }
        for event in &events {
            if let Event::Traded { proposer, partner, gave, got } = *event {
                let more = i32::from(got.total()) - i32::from(gave.total());
                self.cards_by_trade[proposer.index()] += more;
                self.cards_by_trade[partner.index()] -= more;
            }
        }
        if !self.deeds.is_empty() {
            for (seat, deed) in deeds::of(seat, chosen, &events) {
                *self.deeds[seat.index()].entry(deed).or_default() += 1;
            }
        }
        if self.series.audits {
            assert_eq!(self.game.audit(), Ok(()), "after {chosen:?} in match {name}");
        }
        self.moves += 1;
        Ok(())
    }
}
