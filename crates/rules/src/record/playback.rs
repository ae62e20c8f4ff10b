//! Plays a record's moves, one at a time.

use serde::{Deserialize, Serialize};

use super::{
    FORMAT, Record, Step,
    recorded_chance::{Outcomes, RecordedChance},
};
use crate::{Card, Event, Match, Move, Seat, SecretChance, Unplayable};

/// A record that cannot be set up.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the record has format {0}, and this version reads up to {FORMAT}")]
    NewerFormat(u32),
    #[error("the deck does not hold the cards that a match of this size is played with")]
    WrongDeck,
    #[error("the secret of the proof does not match its commitment")]
    BrokenCommitment,
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

#[derive(Debug, Serialize, thiserror::Error)]
#[error("step {step} is refused ({code}): {message}")]
pub struct Refused {
    pub step: usize,
    pub code: &'static str,
    #[serde(skip)]
    message: String,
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
    pub fn playback(&self) -> Result<Playback<'_>, Unreadable> {
        if self.format > FORMAT {
            return Err(Unreadable::NewerFormat(self.format));
        }
        let game = Match::new(self.board.clone(), self.seats, self.options.clone())?;
        let count = |card| self.deck.iter().filter(|&&listed| listed == card).count();
        if Card::ALL.into_iter().any(|card| count(card) != usize::from(game.state.deck[card])) {
            return Err(Unreadable::WrongDeck);
        }
        if self.proof.as_ref().is_some_and(|proof| proof.secret.commitment() != proof.commitment) {
            return Err(Unreadable::BrokenCommitment);
        }
        let proven =
            self.proof.as_ref().map(|proof| SecretChance::new(&proof.secret, &proof.nonces));
        Ok(Playback { record: self, game, proven, number: 0 })
    }
}

impl Playback<'_> {
    pub fn game(&self) -> &Match {
        &self.game
    }

    pub(super) fn play(&mut self, step: &Step) -> Result<Played, Refused> {
        let number = self.number;
        self.number += 1;
        let refuse = |code, message| Refused { step: number, code, message };
        let malformed = |error: serde_json::Error| refuse("malformed", error.to_string());
        let seat = Seat::deserialize(&step.seat).map_err(malformed)?;
        let chosen = Move::deserialize(&step.played).map_err(malformed)?;
        let outcomes = Outcomes::deserialize(&step.played).map_err(malformed)?;

        let mut chance = RecordedChance::new(outcomes, &self.record.deck, self.proven.as_mut());
        let events = self.game.play(seat, &chosen, &mut chance);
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
        self.record.steps.get(self.number).map(|step| self.play(step))
    }
}
