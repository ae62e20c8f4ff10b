//! Where the Warden or the Pirate does the leaders most harm.

use hexmoot_board::{Hex, Supply};
use hexmoot_rules::{BuildingKind, LinkKind, Move, Seat, Supplies, View};

use super::Planner;
use crate::best;

/// In pips: stopping one's own hex counts this many times, and pinning a Ship as this many.
const OWN_HARM: f32 = 3.0;
const SHIP_PIPS: f32 = 1.0;
/// In points.
const BOLT: f32 = 0.5;
/// What an unplayed card is taken to hide.
const POINTS_PER_CARD: f32 = 0.35;

fn pips_at_stake(view: View<'_>, at: Hex, stakes: &[f32]) -> Option<f32> {
    let (board, topology) = (view.board(), view.board().topology());
    let hex = topology.hex_id(at)?;
    let buildings =
        topology.corners_of(hex).into_iter().filter_map(|corner| view.building_at(corner));
    let size = |kind| if kind == BuildingKind::Stronghold { 2.0 } else { 1.0 };
    let stake: f32 =
        buildings.map(|building| size(building.kind) * stakes[building.owner.index()]).sum();
    Some(stake * f32::from(board.tile(hex).pips()))
}

impl Planner<'_> {
    /// About 1 for an average rival, and more for one who is ahead. What helps a partner is a gain.
    pub(super) fn threat(&self, view: View<'_>, rival: Seat) -> f32 {
        if view.is_viewers_partner(rival) {
            return -OWN_HARM;
        }
        let standing = |seat| {
            let buildings = view.camps(seat).len() + 2 * view.strongholds(seat).len();
            let cards = f32::from(view.standing(seat).card_count);
            f32::from(view.points(seat)) + POINTS_PER_CARD * cards + 0.5 * buildings as f32 + 1.0
        };
        let mean = view.seats().map(standing).sum::<f32>() / view.seats().count() as f32;
        if view.is_playing(rival) { (standing(rival) / mean).powi(2) } else { 0.0 }
    }

    /// By seat: what harm to it is worth.
    fn stakes(&self, view: View<'_>) -> Vec<f32> {
        let stake =
            |other| if Some(other) == view.seat() { -OWN_HARM } else { self.threat(view, other) };
        view.seats().map(stake).collect()
    }

    /// What the Warden is worth there, without its steals.
    pub(super) fn raid_harm(&self, view: View<'_>, hex: Hex) -> f32 {
        self.analysis.weights.harm * pips_at_stake(view, hex, &self.stakes(view)).unwrap_or(0.0)
    }

    /// With what it is worth, apart from the seat's own yield.
    pub(super) fn best_raid(&self, view: View<'_>) -> Option<(Move, f32)> {
        best(self.raids(view), |(_, merit)| *merit)
    }

    pub(super) fn raids(&self, view: View<'_>) -> Vec<(Move, f32)> {
        let (weights, topology) = (self.analysis.weights, view.board().topology());
        let stakes = self.stakes(view);
        let loot: Vec<f32> = view
            .seats()
            .map(|victim| weights.loot * stakes[victim.index()] + self.expected_steal(view, victim))
            .collect();
        let merit = |raid: &Move| {
            let (pips, victim) = match *raid {
                Move::Warden { to, victim } => (pips_at_stake(view, to, &stakes)?, victim),
                Move::TakeBolt { victim, .. } => {
                    return Some(BOLT + weights.loot * stakes[victim.index()]);
                }
                Move::Pirate { to, victim } => {
                    let links = to
                        .edges()
                        .into_iter()
                        .filter_map(|edge| view.link_at(topology.edge_id(edge)?));
                    let ships = links.filter(|link| link.kind == LinkKind::Ship);
                    (SHIP_PIPS * ships.map(|ship| stakes[ship.owner.index()]).sum::<f32>(), victim)
                }
                _ => return None,
            };
            Some(weights.harm * pips + victim.map_or(0.0, |victim| loot[victim.index()]))
        };
        view.moves()
            .into_iter()
            .filter_map(|raid| merit(&raid).map(|merit| (raid, merit)))
            .collect()
    }

    /// What a card of the victim's adds to the hand, over the guesses at their hand. A bot that makes
    /// only one guess does not go by it.
    fn expected_steal(&self, view: View<'_>, victim: Seat) -> f32 {
        let seat = self.analysis.seat;
        let Some(hand) = view.hand(seat).filter(|_| self.guesses.len() > 1 && victim != seat)
        else {
            return 0.0;
        };
        let gains = Supply::ALL.map(|supply| {
            if view.ruleset().bank[supply] == 0 {
                return 0.0;
            }
            self.hand_value.worth(hand.supplies + Supplies::of(supply, 1))
                - self.hand_value.worth(hand.supplies)
        });
        let (sum, count) = self
            .guessed_hands(victim)
            .flat_map(Supplies::cards)
            .fold((0.0, 0.0), |(sum, count), supply| (sum + gains[supply as usize], count + 1.0));
        sum / f32::max(count, 1.0)
    }
}
