//! What public events imply of each hand. Only a steal makes it less than exact.
//!
//! Nothing here reads a hand but for its size, which is public.

use arrayvec::ArrayVec;
use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Match, SEATS_MAX, Seat, Supplies, options::per_supply};

/// Bounds on a hand, supply by supply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tracked {
    pub at_least: Supplies,
    pub at_most: Supplies,
}

impl Tracked {
    pub(crate) fn gain(&mut self, supplies: Supplies) {
        self.at_least += supplies;
        self.at_most += supplies;
    }

    pub(crate) fn lose(&mut self, supplies: Supplies) {
        self.at_least = supplies.missing_for(self.at_least);
        self.at_most = supplies.missing_for(self.at_most);
    }

    /// Only what can be paid may be offered.
    pub(crate) fn show(&mut self, supplies: Supplies) {
        self.at_least += self.at_least.missing_for(supplies);
    }

    /// Narrows one count, given that it and others, which lie within these sums, make up `total`.
    fn narrow(&mut self, supply: Supply, total: u16, least_sum: u16, most_sum: u16) {
        let (least, most) = (u16::from(self.at_least[supply]), u16::from(self.at_most[supply]));
        self.at_most[supply] = most.min((total + least).saturating_sub(least_sum)) as u8;
        self.at_least[supply] = least.max((total + most).saturating_sub(most_sum)).min(most) as u8;
    }
}

impl Match {
    /// By seat, narrowed by the sizes of the hands and by what the bank lacks.
    pub(crate) fn tracked(&self) -> ArrayVec<Tracked, SEATS_MAX> {
        let players = &self.state.players;
        let mut all: ArrayVec<Tracked, SEATS_MAX> =
            players.iter().map(|player| player.tracked).collect();
        while all.iter().any(|hand| hand.at_least != hand.at_most) {
            let before = all.clone();
            for (hand, player) in all.iter_mut().zip(players) {
                let (least_sum, most_sum) = (hand.at_least.total(), hand.at_most.total());
                for supply in Supply::ALL {
                    hand.narrow(supply, player.supplies.total(), least_sum, most_sum);
                }
            }
            for supply in Supply::ALL {
                let held = u16::from(per_supply(players.len()) - self.state.bank[supply]);
                let least_sum = all.iter().map(|hand| u16::from(hand.at_least[supply])).sum();
                let most_sum = all.iter().map(|hand| u16::from(hand.at_most[supply])).sum();
                all.iter_mut().for_each(|hand| hand.narrow(supply, held, least_sum, most_sum));
            }
            if all == before {
                break;
            }
        }
        all
    }

    /// Call it before the card changes hands.
    pub(crate) fn track_steal(&mut self, thief: Seat, victim: Seat) {
        let narrowed = self.tracked();
        self.state
            .players
            .iter_mut()
            .zip(narrowed)
            .for_each(|(player, hand)| player.tracked = hand);
        let could_be: Supplies = self.player(victim).tracked.at_most.kinds().collect();
        if could_be.total() == 1 {
            self.player_mut(victim).tracked.lose(could_be);
            self.player_mut(thief).tracked.gain(could_be);
        } else {
            let robbed = &mut self.player_mut(victim).tracked;
            robbed.at_least = could_be.missing_for(robbed.at_least);
            self.player_mut(thief).tracked.at_most += could_be;
        }
    }
}
