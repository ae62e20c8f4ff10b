//! How each seat's chance of winning went in a match, and how much of that was luck.

use fastrand::Rng;
use hexmoot_protocol::SwingCause;
use hexmoot_rules::{
    Match, Seat,
    record::{Playback, Played, Record, Refused, Unreadable},
};

use crate::{
    network::{Features, Network, WinProbabilities},
    outcomes::outcomes,
    planning::master::{Evaluation, Moment},
};

#[derive(Debug, thiserror::Error)]
pub enum Unreviewable {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Refused(#[from] Refused),
}

/// Plays a record, and gives each move with the match before it.
pub struct ReviewPlayback<'a> {
    playback: Playback<'a>,
    network: &'a Network,
    rng: Rng,
}

pub struct Step {
    pub before: Match,
    pub played: Played,
}

impl<'a> ReviewPlayback<'a> {
    pub fn new(
        record: &'a Record,
        network: &'a Network,
    ) -> Result<ReviewPlayback<'a>, Unreviewable> {
        Ok(ReviewPlayback { playback: record.playback()?, network, rng: Rng::with_seed(0) })
    }

    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    pub fn step(&mut self) -> Result<Option<Step>, Unreviewable> {
        let before = self.game().clone();
        Ok(self.playback.next().transpose()?.map(|played| Step { before, played }))
    }

    pub fn chances(&self) -> WinProbabilities {
        Evaluation::of(self.game(), Moment::Now, self.network).chances()
    }

    /// For each seat that still plays.
    pub fn features(&self) -> Vec<(Seat, Features)> {
        let seats = Evaluation::of(self.game(), Moment::Now, self.network).seats;
        seats.iter().map(|each| (each.seat, each.features.clone())).collect()
    }

    /// For the latest step, if chance had a say in it: by how much each seat's chance is now above
    /// its mean over all that could have come.
    pub fn luck(
        &mut self,
        Step { before, played }: &Step,
    ) -> Option<(SwingCause, WinProbabilities)> {
        let all = outcomes(before, played.seat, &played.chosen, &mut self.rng)?;
        let chances = |game| Evaluation::of(game, Moment::Now, self.network).chances();
        let (cause, mut luck) = (all.cause?, chances(self.playback.game()));
        for (odds, game) in &all.each {
            luck.iter_mut().zip(chances(game)).for_each(|(luck, chance)| *luck -= odds * chance);
        }
        Some((cause, luck))
    }
}
