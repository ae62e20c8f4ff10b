use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    After, FORMAT, Record, Sites, Step,
    recorded_chance::{Outcomes, RecordedChance},
};
use crate::{Award, Card, Match, Move, Seat, SecretChance, Unplayable};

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

/// What this engine made of a record. Serialized, it is a line of `hexmoot replay --trace`.
#[derive(Debug, Serialize)]
pub struct Replay {
    pub id: Option<Value>,
    /// The accepted steps.
    pub steps: Vec<TracedStep>,
    pub winner: Option<Seat>,
    pub refused: Option<Refused>,
    /// The first place where the record expects something else.
    #[serde(skip)]
    pub difference: Option<Difference>,
}

#[derive(Debug, Serialize)]
pub struct TracedStep {
    legal: Sites,
    after: After,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[error("step {step} is refused ({code}): {message}")]
pub struct Refused {
    pub step: usize,
    pub code: &'static str,
    #[serde(skip)]
    message: String,
}

#[derive(Debug, thiserror::Error)]
#[error("step {step} differs in {field}: the record has {recorded}, the rules give {actual}")]
pub struct Difference {
    step: usize,
    field: String,
    recorded: Value,
    actual: Value,
}

impl Record {
    pub fn replay(&self) -> Result<Replay, Unreadable> {
        let mut game = self.set_up()?;
        let mut proven =
            self.proof.as_ref().map(|proof| SecretChance::new(&proof.secret, &proof.nonces));
        let mut replay = Replay {
            id: self.id.clone(),
            steps: Vec::new(),
            winner: None,
            refused: None,
            difference: None,
        };
        for (number, step) in self.steps.iter().enumerate() {
            match self.play(&mut game, proven.as_mut(), number, step) {
                Ok(traced) => {
                    replay.difference =
                        replay.difference.or_else(|| compare(number, step, &traced));
                    replay.steps.push(traced);
                    replay.winner = game.outcome().and_then(|outcome| outcome.winner);
                }
                Err(refused) => {
                    replay.refused = Some(refused);
                    return Ok(replay);
                }
            }
        }
        if let Some(recorded) = self.winner.filter(|&winner| winner != replay.winner) {
            replay.difference.get_or_insert(Difference {
                step: self.steps.len().saturating_sub(1),
                field: "winner".into(),
                recorded: json!(recorded),
                actual: json!(replay.winner),
            });
        }
        Ok(replay)
    }

    fn set_up(&self) -> Result<Match, Unreadable> {
        if self.format > FORMAT {
            return Err(Unreadable::NewerFormat(self.format));
        }
        let game = Match::new(self.board.clone(), self.seats, self.options.clone())?;
        if self.proof.as_ref().is_some_and(|proof| proof.secret.commitment() != proof.commitment) {
            return Err(Unreadable::BrokenCommitment);
        }
        let whole_deck = game.state.deck;
        let count = |card| self.deck.iter().filter(|&&listed| listed == card).count();
        if Card::ALL.into_iter().any(|card| count(card) != usize::from(whole_deck[card])) {
            return Err(Unreadable::WrongDeck);
        }
        Ok(game)
    }

    fn play(
        &self,
        game: &mut Match,
        proven: Option<&mut SecretChance>,
        number: usize,
        step: &Step,
    ) -> Result<TracedStep, Refused> {
        let refuse = |code, message| Refused { step: number, code, message };
        let malformed = |error: serde_json::Error| refuse("malformed", error.to_string());
        let seat = Seat::deserialize(&step.seat).map_err(malformed)?;
        let chosen = Move::deserialize(&step.played).map_err(malformed)?;
        let outcomes = Outcomes::deserialize(&step.played).map_err(malformed)?;

        let legal = sites(game, seat);
        let mut chance = RecordedChance::new(outcomes, &self.deck, proven);
        game.play(seat, &chosen, &mut chance)
            .map_err(|illegal| refuse(illegal.code(), illegal.to_string()))?;
        match chance.fault() {
            Some((code, why)) => Err(refuse(code, why.into())),
            None => Ok(TracedStep { legal, after: after(game) }),
        }
    }
}

fn sites(game: &Match, seat: Seat) -> Sites {
    let mut sites = Sites::default();
    for legal in game.legal_moves(seat) {
        match legal {
            Move::Trail { at, .. } => sites.trail.push(at.to_string()),
            Move::Ship { at, .. } => sites.ship.push(at.to_string()),
            Move::Camp { at, .. } => sites.camp.push(at.to_string()),
            Move::Stronghold { at } => sites.stronghold.push(at.to_string()),
            _ => {}
        }
    }
    for names in [&mut sites.trail, &mut sites.ship, &mut sites.camp, &mut sites.stronghold] {
        names.sort_unstable();
    }
    sites
}

fn after(game: &Match) -> After {
    After {
        supplies: game.seats().map(|seat| game.player(seat).supplies).collect(),
        bank: game.state.bank,
        public_points: game.seats().map(|seat| game.public_points(seat)).collect(),
        total_points: game.seats().map(|seat| game.total_points(seat)).collect(),
        trail_lengths: game.seats().map(|seat| game.player(seat).trail_length).collect(),
        longest_trail: game.holder(Award::LongestTrail),
        largest_army: game.holder(Award::LargestArmy),
    }
}

fn compare(number: usize, step: &Step, traced: &TracedStep) -> Option<Difference> {
    let differs = |field, recorded, actual| Difference { step: number, field, recorded, actual };
    if let Some(legal) = step.legal.as_ref().filter(|&legal| *legal != traced.legal) {
        return Some(differs("legal".into(), json!(legal), json!(traced.legal)));
    }
    let recorded = step.after.as_ref()?;
    let actual = json!(traced.after);
    let (field, value) = recorded.iter().find(|&(field, value)| actual[field] != *value)?;
    Some(differs(format!("after.{field}"), value.clone(), actual[field].clone()))
}
