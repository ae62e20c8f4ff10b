use hexmoot_board::SetBits;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DiceRule {
    #[default]
    True,
    /// Each of the 36 outcomes comes once before any comes again.
    Balanced,
    NoSevens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    pub fn total(self) -> u8 {
        self.0 + self.1
    }
}

/// A set of the 36 outcomes of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolls(u64);

impl Rolls {
    pub const ANY: Rolls = Rolls((1 << 36) - 1);

    pub(crate) fn under(rule: DiceRule) -> Rolls {
        match rule {
            DiceRule::True | DiceRule::Balanced => Rolls::ANY,
            DiceRule::NoSevens => {
                (1..=6).map(|die| Dice(die, 7 - die)).fold(Rolls::ANY, Rolls::without)
            }
        }
    }

    pub fn contains(self, dice: Dice) -> bool {
        matches!(dice, Dice(1..=6, 1..=6)) && self.without(dice) != self
    }

    pub fn each(self) -> impl Iterator<Item = Dice> {
        SetBits(self.0).map(|place| Dice(place as u8 / 6 + 1, place as u8 % 6 + 1))
    }

    pub(crate) fn first(self) -> Option<Dice> {
        self.each().next().filter(|&dice| self.contains(dice))
    }

    /// What may come after this roll. Balanced dice begin afresh after `cycle` rolls, or after all.
    pub(crate) fn after(self, dice: Dice, rule: DiceRule, cycle: Option<u8>) -> Rolls {
        let unrolled = cycle.map_or(0, |cycle| Rolls::ANY.0.count_ones() - u32::from(cycle));
        match (rule, self.without(dice)) {
            (DiceRule::True | DiceRule::NoSevens, _) => self,
            (DiceRule::Balanced, left) if left.0.count_ones() <= unrolled => Rolls::ANY,
            (DiceRule::Balanced, left) => left,
        }
    }

    fn without(self, Dice(one, other): Dice) -> Rolls {
        Rolls(self.0 & !(1 << (6 * (one - 1) + other - 1)))
    }
}
