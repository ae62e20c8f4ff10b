//! The value function's part for Siege: tracks, defence and Boons.

use hexmoot_rules::{Seat, SiegeView, Supplies, Track, View};

use super::{
    analysis::Analysis,
    hand_value::{Goal, HandValue},
};

/// The odds of the Horde's face.
const HORDE_ODDS: f32 = 0.5;

/// The odds that an attack comes within this many rolls.
pub(super) fn odds_of_attack(steps_left: u8, rolls: usize) -> f32 {
    match (steps_left, rolls) {
        (0, _) => 1.0,
        _ if usize::from(steps_left) > rolls => 0.0,
        _ => {
            HORDE_ODDS * odds_of_attack(steps_left - 1, rolls - 1)
                + (1.0 - HORDE_ODDS) * odds_of_attack(steps_left, rolls - 1)
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct SiegeWorth {
    pub(super) tracks: f32,
    pub(super) defence: f32,
}

/// A seat's Guards, as sums of ranks.
#[derive(Clone, Copy)]
struct Ranks {
    active: f32,
    all: f32,
}

impl Ranks {
    fn of(siege: SiegeView<'_>, seat: Seat) -> Ranks {
        let all: u8 = siege.guards(seat).map(|guard| guard.rank).sum();
        Ranks { active: siege.defence(seat).into(), all: all.into() }
    }

    fn with_roused(self, share: f32) -> f32 {
        self.active + share.min(1.0) * (self.all - self.active)
    }
}

/// What the rest of the table is expected to bring to the next attack.
struct Threat {
    /// The Horde's strength, less the rivals' defence.
    uncovered: f32,
    best_rival: f32,
    /// Of those who can be sacked.
    weakest_rival: Option<f32>,
    can_be_sacked: bool,
}

impl Analysis<'_> {
    /// Adds what the seat could save for to its goals.
    pub(super) fn siege_worth(
        &self,
        view: View<'_>,
        siege: SiegeView<'_>,
        seat: Seat,
        hand_value: &mut HandValue<'_>,
    ) -> SiegeWorth {
        let palisades = siege.palisades(seat).len() as f32;
        let tracks = Track::ALL.map(|track| self.track(view, siege, seat, track, hand_value));
        let defence = self.defence(view, siege, seat, hand_value)
            + self.horizon * self.weights.siege.palisade * palisades.sqrt();
        SiegeWorth { tracks: tracks.iter().sum(), defence }
    }

    fn track(
        &self,
        view: View<'_>,
        siege: SiegeView<'_>,
        seat: Seat,
        track: Track,
        hand_value: &mut HandValue<'_>,
    ) -> f32 {
        let (rules, weights, level) =
            (siege.rules(), &self.weights.siege, siege.levels(seat)[track]);
        let top = rules.levels.len() as u8;
        let holder = siege.capital(track).map(|(holder, _)| holder);
        let best_rival =
            view.rivals(seat).map(|rival| siege.levels(rival)[track]).max().unwrap_or(0);
        let needed = holder.map_or(rules.capital_level, |holder| siege.levels(holder)[track] + 1);
        let race = |level: u8| match holder {
            Some(holder) if holder == seat => match level == top {
                true => {
                    weights.capital_safe
                        * 0.5_f32.powi(rules.capital_level.saturating_sub(best_rival).into())
                }
                false => 0.0,
            },
            _ if needed > top => 0.0,
            _ if level >= needed => rules.capital_points.into(),
            _ => {
                let away = needed - level - 1 + best_rival.saturating_sub(level + 1);
                weights.capital_race.min(1.6) * weights.level_away.min(0.9).powi(away.into())
            }
        };
        let power = [weights.lore_power, weights.barter_power, weights.arms_power][track];
        let worth = |level: u8| {
            let invested: u8 = rules.levels[..level.into()].iter().map(|each| each.cost).sum();
            let draws = rules.level(level).map_or(0, |each| each.draws_up_to);
            let power = if level >= rules.power_level { power } else { 0.0 };
            weights.invested * f32::from(invested)
                + self.horizon * (weights.draw * f32::from(draws) + power)
                + race(level)
        };
        let has_site = match level + 1 >= rules.capital_level && holder != Some(seat) {
            true => siege.has_plain_stronghold(seat),
            false => !view.strongholds(seat).is_empty(),
        };
        if let Some(next) = rules.level(level + 1).filter(|_| has_site) {
            let price = Supplies::of(track.good(), next.cost);
            hand_value.goals.push(Goal { price, gain: worth(level + 1) - worth(level) });
        }
        worth(level)
    }

    fn defence(
        &self,
        view: View<'_>,
        siege: SiegeView<'_>,
        seat: Seat,
        hand_value: &mut HandValue<'_>,
    ) -> f32 {
        let (rules, weights) = (siege.rules(), &self.weights.siege);
        let (own, threat) = (Ranks::of(siege, seat), self.threat(view, siege, seat));
        let worth = |ranks: Ranks| {
            let later = self.attack_outcome(&threat, ranks.with_roused(weights.rivals_rouse));
            self.attack_odds * self.attack_outcome(&threat, ranks.active)
                + (1.0 - self.attack_odds) * weights.later_attack.min(1.0) * later
                + self.horizon * weights.rank * ranks.all
                + weights.active_rank * ranks.active
        };
        let idle = siege.guards(seat).filter(|guard| !guard.active).map(|guard| guard.rank).max();
        let [first_rank, second_rank, _] = siege.guard_stock(seat);
        let next = match idle {
            Some(rank) => {
                Some((rules.activate_cost, Ranks { active: own.active + f32::from(rank), ..own }))
            }
            None if first_rank + second_rank > 0 => {
                let price = if first_rank > 0 {
                    rules.guard_cost + rules.activate_cost
                } else {
                    rules.promote_cost
                };
                Some((price, Ranks { active: own.active + 1.0, all: own.all + 1.0 }))
            }
            None => None,
        };
        hand_value
            .goals
            .extend(next.map(|(price, after)| Goal { price, gain: worth(after) - worth(own) }));
        worth(own)
    }

    fn threat(&self, view: View<'_>, siege: SiegeView<'_>, seat: Seat) -> Threat {
        let mut threat = Threat {
            uncovered: view.strongholds(seat).len() as f32,
            best_rival: 0.0,
            weakest_rival: None,
            can_be_sacked: siege.has_plain_stronghold(seat),
        };
        for rival in view.rivals(seat) {
            let defence = Ranks::of(siege, rival).with_roused(self.weights.siege.rivals_rouse);
            threat.uncovered += view.strongholds(rival).len() as f32 - defence;
            threat.best_rival = threat.best_rival.max(defence);
            if siege.has_plain_stronghold(rival) {
                threat.weakest_rival =
                    Some(threat.weakest_rival.map_or(defence, |least| least.min(defence)));
            }
        }
        threat
    }

    fn attack_outcome(&self, threat: &Threat, defence: f32) -> f32 {
        let weights = &self.weights.siege;
        // Rivals have yet to move, so a lead of half a rank is only an even chance.
        let odds_above =
            |one: f32, other: f32| 1.0 / (1.0 + (-weights.certainty * (one - other - 0.5)).exp());
        let lost = odds_above(threat.uncovered, defence);
        let is_weakest =
            threat.weakest_rival.map_or(1.0, |weakest| 1.0 - odds_above(defence, weakest));
        let sack = if threat.can_be_sacked { weights.sack * lost * is_weakest } else { 0.0 };
        weights.laurel * (1.0 - lost) * odds_above(defence, threat.best_rival) - sack
    }

    /// What rivals hold that a Boon could take from them.
    pub(super) fn rivals_holdings(&self, view: View<'_>, siege: SiegeView<'_>, seat: Seat) -> f32 {
        let weights = &self.weights.siege;
        let holdings = |rival| {
            let boons: u8 = siege.standing(rival).boon_counts.iter().sum();
            let links = view.trails(rival).len() + view.ships(rival).len();
            weights.rivals_card * f32::from(view.supply_count(rival))
                + weights.rivals_boon * f32::from(boons)
                + weights.rivals_rank * Ranks::of(siege, rival).all
                + weights.rivals_link * (links as f32 + f32::from(view.trail_length(rival)))
        };
        view.rivals(seat).map(holdings).sum()
    }
}
