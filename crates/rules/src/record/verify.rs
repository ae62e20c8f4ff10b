//! Works out again all that chance decided in a match, from the secret that its record reveals.

use super::{Record, Refused, Unreadable};
use crate::{Event, Move, ScenarioEvent, SiegeEvent};

/// How many outcomes of each kind agree with the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verified {
    /// How many moves come before the proof begins. Nothing in them is proven, or counted here.
    pub unproven_moves: usize,
    /// 0 if the record does not say how its players were seated.
    pub seats: usize,
    /// The event die of Siege counts apart.
    pub rolls: usize,
    pub event_dice: usize,
    /// Those of the fleet too.
    pub steals: usize,
    /// Development Cards and Boons.
    pub draws: usize,
    pub mist: usize,
    pub battles: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum Unverified {
    #[error("the record has no proof")]
    NoProof,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Refused(#[from] Refused),
}

impl Record {
    pub fn verify(&self) -> Result<Verified, Unverified> {
        let seating = self.proof.as_ref().ok_or(Unverified::NoProof)?.seating.as_ref();
        let mut verified = Verified {
            unproven_moves: self.proven_from(),
            seats: seating.map_or(0, |seating| seating.joined.len()),
            ..Verified::default()
        };
        // Playing a record back compares each outcome with the proof.
        for played in self.playback()? {
            let played = played?;
            if played.number < verified.unproven_moves {
                continue;
            }
            for event in played.events {
                *match event {
                    Event::Rolled { .. } if played.chosen == Move::Roll => &mut verified.rolls,
                    Event::Siege(SiegeEvent::EventRolled { .. }) => &mut verified.event_dice,
                    Event::Stole { .. } | Event::Plundered { .. } => &mut verified.steals,
                    Event::Bought { .. }
                    | Event::CardDrawn { .. }
                    | Event::BoonDrawn { by_chance: true, .. } => &mut verified.draws,
                    Event::Scenario(ScenarioEvent::Revealed { .. }) => &mut verified.mist,
                    Event::Scenario(ScenarioEvent::BattleFought { .. }) => &mut verified.battles,
                    _ => continue,
                } += 1;
            }
        }
        Ok(verified)
    }
}
