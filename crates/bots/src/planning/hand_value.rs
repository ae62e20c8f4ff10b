//! What a hand is worth to a seat: mostly, how near it is to the next two purchases.

use arrayvec::ArrayVec;
use hexmoot_board::Supply;
use hexmoot_rules::Supplies;

use super::{Weights, analysis::Income};

const ROLLS_IN_ALL_PIPS: f32 = 36.0;
/// Enough for the few straight pieces that these curves have.
const NEWTON_STEPS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) price: Supplies,
    pub(super) gain: f32,
}

#[derive(Clone)]
pub(super) struct HandValue<'a> {
    weights: &'a Weights,
    income: Income,
    rates: Supplies,
    /// Its income and each rate's inverse, as [`HandValue::rolls_until`] needs them.
    each_roll: Income,
    bank_shares: Income,
    discard_above: u8,
    pub(super) goals: ArrayVec<Goal, 8>,
}

impl<'a> HandValue<'a> {
    pub(super) fn new(
        weights: &'a Weights,
        income: Income,
        rates: Supplies,
        discard_above: u8,
    ) -> HandValue<'a> {
        let each_roll = income.map(|pips| pips / ROLLS_IN_ALL_PIPS);
        let bank_shares = Supply::ALL.map(|supply| 1.0 / f32::from(rates[supply]));
        HandValue {
            weights,
            income,
            rates,
            each_roll,
            bank_shares,
            discard_above,
            goals: ArrayVec::new(),
        }
    }

    pub(super) fn worth(&self, hand: Supplies) -> f32 {
        let weights = self.weights;
        let plan = self.best_plan(hand).map_or(0.0, |(worth, goal)| {
            let next = self.best_plan(goal.price.missing_for(hand)).map_or(0.0, |(worth, _)| worth);
            weights.plan * (worth + weights.next_plan * next)
        });
        let cards = hand.kinds().map(|supply| {
            let rarity = 1.0 + weights.scarcity * 4.0 / (2.0 + self.income[supply as usize]);
            // The fifth of a kind is worth less than the first.
            rarity * f32::from(hand[supply]).powf(0.8)
        });
        let at_risk = if hand.total() > self.discard_above.into() {
            f32::from(hand.total()) / 2.0
        } else {
            0.0
        };
        plan + weights.supply * cards.sum::<f32>() - weights.risk * at_risk
    }

    fn best_plan(&self, hand: Supplies) -> Option<(f32, Goal)> {
        let plans = self.goals.iter().map(|&goal| {
            let missing = self.weights.missing_card * f32::from(self.shortfall(hand, goal.price));
            (
                goal.gain
                    / (1.0 + self.rolls_until(hand, goal.price) / self.weights.patience + missing),
                goal,
            )
        });
        plans.max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Whether the second hand can pay for something that the first cannot, or only through the bank.
    pub(super) fn opens_a_purchase(&self, before: Supplies, after: Supplies) -> bool {
        self.goals.iter().any(|&Goal { price, .. }| {
            (after.covers(price) && !before.covers(price))
                || (self.shortfall(after, price) == 0 && self.shortfall(before, price) > 0)
        })
    }

    /// How many cards are missing even after trading with the bank.
    pub(super) fn shortfall(&self, hand: Supplies, price: Supplies) -> u16 {
        let spare = price.missing_for(hand);
        let lots =
            spare.kinds_covering(self.rates).map(|supply| spare[supply] / self.rates[supply]);
        let bought: u16 = lots.map(u16::from).sum();
        hand.missing_for(price).total().saturating_sub(bought)
    }

    /// How often it could pay the price in 36 rolls.
    pub(super) fn pace(&self, price: Supplies) -> f32 {
        ROLLS_IN_ALL_PIPS / self.rolls_until(Supplies::NONE, price)
    }

    /// On average, if what is over goes to the bank for what is short.
    pub(super) fn rolls_until(&self, hand: Supplies, price: Supplies) -> f32 {
        // Most of a bot's time goes here, and a fixed count of kinds lets the loop be unrolled.
        match self.rates.goods().is_empty() {
            true => self.rolls_among(Supply::BASIC, hand, price),
            false => self.rolls_among(Supply::ALL, hand, price),
        }
    }

    #[inline(always)]
    fn rolls_among<const KINDS: usize>(
        &self,
        kinds: [Supply; KINDS],
        hand: Supplies,
        price: Supplies,
    ) -> f32 {
        let mut rolls = 0.0;
        for _ in 0..NEWTON_STEPS {
            let (mut balance, mut growth) = (0.0, 1e-3);
            for supply in kinds {
                let each_roll = self.each_roll[supply as usize];
                let over = f32::from(hand[supply]) + rolls * each_roll - f32::from(price[supply]);
                let share = if over < 0.0 { 1.0 } else { self.bank_shares[supply as usize] };
                (balance, growth) = (balance + share * over, growth + share * each_roll);
            }
            if balance >= -0.01 {
                break;
            }
            rolls -= balance / growth;
        }
        rolls
    }

    /// The `count` cards of `from` that it misses least.
    pub(super) fn part_with(&self, hand: Supplies, from: Supplies, count: u8) -> Supplies {
        self.pick(from, count, |given| self.worth(given.missing_for(hand)))
    }

    /// The `count` cards of `from` that help most.
    pub(super) fn take(&self, hand: Supplies, from: Supplies, count: u8) -> Supplies {
        self.pick(from, count, |taken| self.worth(hand + taken))
    }

    fn pick(&self, from: Supplies, count: u8, merit: impl Fn(Supplies) -> f32) -> Supplies {
        (0..count).fold(Supplies::NONE, |picked, _| {
            let more =
                picked.missing_for(from).kinds().map(|supply| picked + Supplies::of(supply, 1));
            crate::best(more, |&more| merit(more)).unwrap_or(picked)
        })
    }
}
