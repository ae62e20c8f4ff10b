//! Plays a record, and compares it with what the record expects.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{After, Playback, Record, Refused, Sites, Unreadable, read::Step};
use crate::{Award, Match, Move, Seat};

/// What this engine made of a record.
#[derive(Debug, Default)]
pub struct Replay {
    pub id: Option<Value>,
    /// How many were accepted.
    pub steps: usize,
    pub winner: Option<Seat>,
    pub refused: Option<Refused>,
    /// The first place where the record expects something else.
    pub difference: Option<Difference>,
}

/// Gives each accepted step, up to the first refusal.
pub struct Trace<'a> {
    record: &'a Record,
    playback: Playback<'a>,
    replay: Replay,
}

#[derive(Debug, Serialize)]
pub struct TracedStep {
    legal: Sites,
    after: After,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "step {step} differs in {field:.100}: the record has {:.2000}, the rules give {actual}",
    .recorded.to_string()
)]
pub struct Difference {
    step: usize,
    field: String,
    recorded: Value,
    actual: Value,
}

impl Record {
    pub fn replay(&self) -> Result<Replay, Unreadable> {
        Ok(self.trace()?.finish())
    }

    pub fn trace(&self) -> Result<Trace<'_>, Unreadable> {
        let replay = Replay { id: self.id.clone(), ..Replay::default() };
        Ok(Trace { record: self, playback: self.playback()?, replay })
    }
}

impl Trace<'_> {
    pub fn id(&self) -> Option<&Value> {
        self.replay.id.as_ref()
    }

    /// Plays the steps that are left.
    pub fn finish(mut self) -> Replay {
        self.by_ref().for_each(drop);
        let mut replay = self.replay;
        if replay.refused.is_none()
            && let Some(recorded) = self.record.winner.filter(|&winner| winner != replay.winner)
        {
            replay.difference.get_or_insert(Difference {
                step: replay.steps.saturating_sub(1),
                field: "winner".into(),
                recorded: json!(recorded),
                actual: json!(replay.winner),
            });
        }
        replay
    }

    fn play(&mut self, number: usize, step: &Step<'_>) -> Result<TracedStep, Refused> {
        let malformed = |error| Refused::malformed(number, error);
        let legal = sites(self.playback.game(), step.seat.read().map_err(malformed)?);
        let expected = Expected {
            legal: step.legal.read::<Option<Sites>>().map_err(malformed)?.map(as_the_rules_write),
            after: step.after.read().map_err(malformed)?,
        };
        self.playback.play(number, step)?;
        let (game, replay) = (self.playback.game(), &mut self.replay);
        let traced = TracedStep { legal, after: after(game) };
        replay.difference = replay.difference.take().or_else(|| compare(number, expected, &traced));
        replay.winner = game.outcome().and_then(|outcome| outcome.winner);
        replay.steps += 1;
        Ok(traced)
    }
}

impl Iterator for Trace<'_> {
    type Item = TracedStep;

    fn next(&mut self) -> Option<TracedStep> {
        if self.replay.refused.is_some() {
            return None;
        }
        let traced = self.playback.next_step()?.and_then(|(number, step)| self.play(number, &step));
        traced.map_err(|refused| self.replay.refused = Some(refused)).ok()
    }
}

/// What a step says of itself.
struct Expected {
    legal: Option<Sites>,
    after: Option<Map<String, Value>>,
}

/// In capitals, with no spaces, and sorted.
fn as_the_rules_write(mut sites: Sites) -> Sites {
    for names in [&mut sites.trail, &mut sites.ship, &mut sites.camp, &mut sites.stronghold] {
        names.iter_mut().for_each(|name| *name = name.to_ascii_uppercase().replace(' ', ""));
        names.sort_unstable();
    }
    sites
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
    as_the_rules_write(sites)
}

fn after(game: &Match) -> After {
    let position = &game.position;
    After {
        supplies: position.seats().map(|seat| position.player(seat).supplies).collect(),
        bank: position.bank,
        public_points: position.seats().map(|seat| position.public_points(seat)).collect(),
        total_points: position.seats().map(|seat| game.total_points(seat)).collect(),
        trail_lengths: position.seats().map(|seat| position.player(seat).trail_length).collect(),
        longest_trail: position.holder(Award::LongestTrail),
        largest_army: position.holder(Award::LargestArmy),
    }
}

fn compare(number: usize, expected: Expected, traced: &TracedStep) -> Option<Difference> {
    let differs = |field, recorded, actual| Difference { step: number, field, recorded, actual };
    if let Some(legal) = expected.legal.filter(|legal| *legal != traced.legal) {
        return Some(differs("legal".into(), json!(legal), json!(traced.legal)));
    }
    let recorded = expected.after?;
    let actual = json!(traced.after);
    let (field, value) = recorded.iter().find(|&(field, value)| actual[field] != *value)?;
    Some(differs(format!("after.{field}"), value.clone(), actual[field].clone()))
}
