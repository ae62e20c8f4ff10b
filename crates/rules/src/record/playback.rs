//! Plays a record's moves, one at a time.

use hexmoot_json::from_value;
use serde::Serialize;
use serde_json::Value;

use super::{
    Record,
    read::Step,
    recorded_chance::{Outcomes, RecordedChance},
};
use crate::{Card, Event, Match, Module, Move, REVISION, Seat, SecretChance, Unplayable};

/// A record that cannot be set up.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("this is not a match record: {0}")]
    Malformed(hexmoot_json::Error),
    #[error("the record has format {0}, and this version reads up to {newest}", newest = Module::newest_format())]
    NewerFormat(u32),
    #[error(
        "the record was played by revision {0} of the rules, and this version has up to {REVISION}"
    )]
    NewerRules(u32),
    #[error(
        "the modules that the record names are not those that its options, board and seats give"
    )]
    WrongModules,
    #[error("the deck does not hold the cards that a match of this size is played with")]
    WrongDeck,
    #[error("the secret of the proof does not match its commitment")]
    BrokenCommitment,
    #[error("the secret of the proof gives other seats than the record has")]
    UnprovenSeating,
    #[error("the proof begins at a move that the record does not have")]
    ProofPastEnd,
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

impl From<hexmoot_json::Error> for Unreadable {
    fn from(error: hexmoot_json::Error) -> Unreadable {
        Unreadable::Malformed(error)
    }
}

#[derive(Debug, Serialize, thiserror::Error)]
#[error("step {step} is refused ({code}): {message}")]
pub struct Refused {
    pub step: usize,
    pub code: &'static str,
    #[serde(skip)]
    message: String,
}

impl Refused {
    pub(super) fn malformed(step: usize, error: hexmoot_json::Error) -> Refused {
        Refused { step, code: "malformed", message: error.to_string() }
    }
}

/// After a refusal, its match means nothing.
pub struct Playback<'a> {
    record: &'a Record,
    game: Match,
    proven: Option<SecretChance>,
    number: usize,
}

pub struct Played {
    pub number: usize,
    pub seat: Seat,
    pub chosen: Move,
    pub events: Vec<Event>,
}

impl Record {
    pub fn move_count(&self) -> usize {
        self.steps.len()
    }

    pub fn playback(&self) -> Result<Playback<'_>, Unreadable> {
        if self.format > Module::newest_format() {
            return Err(Unreadable::NewerFormat(self.format));
        }
        if let Some(rules) = self.rules.as_ref().filter(|rules| rules.revision > REVISION) {
            return Err(Unreadable::NewerRules(rules.revision));
        }
        let game = Match::new(self.board.clone(), self.seats, self.options.clone())?;
        if self.rules.as_ref().is_some_and(|rules| rules.modules != game.ruleset().modules) {
            return Err(Unreadable::WrongModules);
        }
        let count = |card| self.deck.iter().filter(|&&listed| listed == card).count();
        if Card::ALL.iter().any(|&card| count(card) != usize::from(game.ruleset().deck()[card])) {
            return Err(Unreadable::WrongDeck);
        }
        if self.proof.as_ref().is_some_and(|proof| proof.secret.commitment() != proof.commitment) {
            return Err(Unreadable::BrokenCommitment);
        }
        if self.proven_from() > self.steps.len() {
            return Err(Unreadable::ProofPastEnd);
        }
        let proven =
            self.proof.as_ref().map(|proof| SecretChance::new(&proof.secret, &proof.nonces));
        let seating =
            self.proof.as_ref().and_then(|proof| proof.seating.as_ref()).zip(proven.as_ref());
        if seating.is_some_and(|(seating, chance)| !seating.follows_from(chance, game.ruleset())) {
            return Err(Unreadable::UnprovenSeating);
        }
        Ok(Playback { record: self, game, proven, number: 0 })
    }
}

impl<'a> Playback<'a> {
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Takes the next step, which the caller then plays.
    pub(super) fn next_step(&mut self) -> Option<Result<(usize, Step<'a>), Refused>> {
        let (number, json) = (self.number, self.record.steps.get(self.number)?);
        self.number += 1;
        let step = Step::of(json).map_err(|error| Refused::malformed(number, error));
        Some(step.map(|step| (number, step)))
    }

    pub(super) fn play(&mut self, number: usize, step: &Step<'_>) -> Result<Played, Refused> {
        let refuse = |code, message| Refused { step: number, code, message };
        let malformed = |error| Refused::malformed(number, error);
        let seat: Seat = step.seat.read().map_err(malformed)?;
        let written: Value = step.played.read().map_err(malformed)?;
        let in_move = |error: hexmoot_json::Error| malformed(error.within("move"));
        let chosen: Move = from_value(&written).map_err(in_move)?;
        let outcomes: Outcomes = from_value(&written).map_err(in_move)?;

        let proven = self.proven.as_mut().filter(|_| number >= self.record.proven_from());
        let mut chance = RecordedChance::new(outcomes, &self.record.deck, proven);
        let events = self.game.play_undoably(seat, &chosen, &mut chance);
        let events = events.map_err(|illegal| refuse(illegal.code(), illegal.to_string()))?;
        match chance.fault() {
            Some((code, why)) => Err(refuse(code, why.into())),
            None => Ok(Played { number, seat, chosen, events }),
        }
    }
}

impl Iterator for Playback<'_> {
    type Item = Result<Played, Refused>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_step()?.and_then(|(number, step)| self.play(number, &step)))
    }
}
