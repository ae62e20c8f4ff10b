//! What public events imply of each hand. Only cards that change hands unseen make it less than exact.
//!
//! Nothing here reads a hand but for its size, which is public.

use arrayvec::ArrayVec;

use super::{
    state::Position,
    tracked::{KINDS, Sums, Tracked, widened},
};
use crate::values::{SEATS_MAX, Seat, Supplies};

fn add(sums: &mut Sums, more: Supplies) {
    sums.iter_mut().zip(widened(more)).for_each(|(sum, more)| *sum += more);
}

impl Position {
    /// By seat, narrowed by the sizes of the hands and by what the bank lacks, unless that is hidden.
    pub(crate) fn tracked(&self) -> ArrayVec<Tracked, SEATS_MAX> {
        let players = &self.players;
        let mut all: ArrayVec<Tracked, SEATS_MAX> =
            players.iter().map(|player| player.tracked).collect();
        let held = widened(self.bank.missing_for(self.ruleset.bank));
        while all.iter().any(|hand| hand.at_least != hand.at_most) {
            let before = all.clone();
            let (mut least_held, mut most_held) = (Sums::default(), Sums::default());
            for (hand, player) in all.iter_mut().zip(players) {
                let for_each_kind = |supplies: Supplies| [supplies.total(); KINDS];
                hand.narrow(
                    for_each_kind(player.supplies),
                    for_each_kind(hand.at_least),
                    for_each_kind(hand.at_most),
                );
                add(&mut least_held, hand.at_least);
                add(&mut most_held, hand.at_most);
            }
            if !self.ruleset.hidden_bank {
                all.iter_mut().for_each(|hand| hand.narrow(held, least_held, most_held));
            }
            if all == before {
                break;
            }
        }
        all
    }

    /// Call it before the card changes hands.
    pub(super) fn track_unseen(&mut self, from: Seat, to: Seat, among: Supplies) {
        let narrowed = self.tracked();
        self.players.iter_mut().zip(&narrowed).for_each(|(player, &hand)| player.tracked = hand);
        let held = self.player(from).tracked.at_most.kinds();
        let could_be: Supplies = held.filter(|&kind| among[kind] > 0).collect();
        if could_be.total() == 1 {
            self.player_mut(from).tracked.lose(could_be);
            self.player_mut(to).tracked.gain(could_be);
        } else {
            let giver = &mut self.player_mut(from).tracked;
            giver.at_least = could_be.missing_for(giver.at_least);
            self.player_mut(to).tracked.at_most += could_be;
        }
    }
}
