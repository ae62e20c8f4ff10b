use crate::{
    chance::Chance,
    ruleset::Ruleset,
    values::{Dice, Rolls},
};

#[derive(Clone, Debug)]
pub(crate) struct DiceState {
    /// It may be from the turn before.
    pub(crate) latest: Option<Dice>,
    /// What the next roll may be.
    pub(crate) possible: Rolls,
    /// By a developer tool.
    pub(crate) forced: Option<Dice>,
}

impl DiceState {
    pub(super) fn new(ruleset: &Ruleset) -> DiceState {
        DiceState { latest: None, possible: Rolls::under(ruleset.dice), forced: None }
    }

    pub(crate) fn roll(&mut self, ruleset: &Ruleset, chance: &mut impl Chance) -> Dice {
        let dice = self.forced.take().unwrap_or_else(|| chance.roll(self.possible));
        self.latest = Some(dice);
        self.possible = self.possible.after(dice, ruleset.dice, ruleset.rolls_per_cycle);
        dice
    }
}
