//! What the match has yet to do by itself. Each task waits until no prompt is open.

use serde::{Deserialize, Serialize};

use crate::{
    ruleset::Effect,
    values::{Seat, Track},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// Of the card that the seat on turn has played.
    Effect(Effect),
    DrawBoon(Seat, Track),
    /// Deals from the decks that the best defenders have picked.
    DealRewards,
    /// As `DrawBoon`, but the seat picks again if the deck is empty.
    DrawReward(Seat, Track),
    PickRewardAgain(Seat),
    SackPicked,
    EndAttack,
    AskForExcessBoons,
    DiscardPickedBoons,
    /// The yields of the roll, or its 7.
    SettleNumber,
    /// That of a seat that has forfeited.
    PassOnCapital(Track),
    /// Awards and the win are judged only once a Guard's action or a Boon has ended.
    EndAction,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Agenda {
    /// In the order in which they will be done.
    pub(crate) tasks: Vec<Task>,
    /// The one whose target was last asked for.
    pub(crate) effect: Option<Effect>,
}

impl Agenda {
    pub(crate) fn do_next(&mut self, tasks: impl IntoIterator<Item = Task>) {
        self.tasks.splice(..0, tasks);
    }

    pub(crate) fn is_mid_action(&self) -> bool {
        self.tasks.contains(&Task::EndAction)
    }
}
