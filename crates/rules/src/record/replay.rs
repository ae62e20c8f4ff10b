use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{After, Record, Refused, Sites, Step, Unreadable};
use crate::{Award, Match, Move, Seat};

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
        let mut playback = self.playback()?;
        let mut replay = Replay {
            id: self.id.clone(),
            steps: Vec::new(),
            winner: None,
            refused: None,
            difference: None,
        };
        for (number, step) in self.steps.iter().enumerate() {
            let legal = Seat::deserialize(&step.seat).map(|seat| sites(playback.game(), seat));
            match playback.play(step) {
                Ok(_) => {
                    let traced = TracedStep {
                        legal: legal.unwrap_or_default(),
                        after: after(playback.game()),
                    };
                    replay.difference =
                        replay.difference.or_else(|| compare(number, step, &traced));
                    replay.steps.push(traced);
                    replay.winner = playback.game().outcome().and_then(|outcome| outcome.winner);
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
