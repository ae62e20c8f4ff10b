//! Awards and points.

use super::state::Position;
use crate::{
    ruleset::AwardRule,
    values::{Award, Seat},
};

impl Position {
    pub(crate) fn holder(&self, award: Award) -> Option<Seat> {
        self.holders[award as usize]
    }

    pub(crate) fn set_holder(&mut self, award: Award, holder: Option<Seat>) {
        let points = self.ruleset.award(award).map_or(0, |rule| rule.points);
        if let Some(before) = std::mem::replace(&mut self.holders[award as usize], holder) {
            self.player_mut(before).award_points -= points;
        }
        if let Some(holder) = holder {
            self.player_mut(holder).award_points += points;
        }
    }

    /// The holder keeps an award while level with the best; else a sole leader takes it.
    pub(crate) fn due_holder(&self, rule: AwardRule, score: impl Fn(Seat) -> u8) -> Option<Seat> {
        let best = self.playing().map(&score).max().filter(|&best| best >= rule.least)?;
        let leaders = || self.playing().filter(|&seat| score(seat) == best);
        leaders()
            .find(|&seat| Some(seat) == self.holder(rule.award))
            .or_else(|| leaders().next().filter(|_| leaders().count() == 1))
    }

    pub(crate) fn public_points(&self, seat: Seat) -> u8 {
        self.points_earned(seat).saturating_add_signed(self.player(seat).points_granted)
    }

    pub(crate) fn points_earned(&self, seat: Seat) -> u8 {
        let (player, pieces) = (self.player(seat), &self.ruleset.pieces);
        player.pieces.camps.len() as u8 * pieces.camp.points
            + player.pieces.strongholds.len() as u8 * pieces.stronghold.points
            + player.award_points
            + player.module_points
    }
}
