//! What a player may do, made from a [`View`] and nothing else.

use std::{cell::RefCell, collections::HashMap, sync::Arc};

use hexmoot_rules::{Action, Illegal, Move, OfferId, PromptKind, Seat, Supplies, View, is_default};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{OwnPrompt, refusal::values_of};

const ACTIONS_USUAL: usize = 16;

/// Exactly what the viewer may do now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Legal {
    /// What the match asks of the viewer, if it is more than to take their turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prompt: Option<OwnPrompt>,
    /// Each can be sent as it is.
    pub moves: Vec<Move>,
    /// Forfeiting, shutting out, the flag and taking a move back: legal too, but nobody waits for them.
    pub anytime: Vec<Move>,
    pub discard: Option<PickBounds>,
    pub gold: Option<PickBounds>,
    /// With a hidden bank, while the viewer may choose several cards from it: each count, up to that many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bank: Option<Supplies>,
    pub trade: Option<TradeBounds>,
    /// Whether a `propose` is legal, on terms that would make a legal `offer`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub propose: bool,
    /// Every action of this match that has no legal move, grouped by reason. Of the Boons, only those held.
    pub closed: Vec<ClosedActions>,
}

/// A `discard` or a `gold` of any `count` cards of `from` is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PickBounds {
    pub count: u8,
    pub from: Supplies,
}

/// An `offer` or a `counter` is legal within these bounds if both sides give something and no
/// supply is on both sides. So is an `open_offer` with one side empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TradeBounds {
    pub give_at_most: Supplies,
    pub get_at_most: Supplies,
    /// An `offer` may go to one of these, or to all of them.
    pub offer_to: Vec<Seat>,
    /// The offers that may be countered.
    pub counter: Vec<OfferId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ClosedActions {
    pub actions: Vec<Action>,
    #[schema(value_type = String)]
    pub code: Arc<str>,
    #[schema(value_type = String)]
    pub message: Arc<str>,
    /// As in a refusal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(type = "object", optional)]
    #[schema(value_type = Option<Object>)]
    pub values: Option<Arc<Value>>,
}

impl From<View<'_>> for Legal {
    fn from(view: View<'_>) -> Legal {
        let own = view.seat().and_then(|seat| view.hand(seat));
        let (moves, pick) = (view.moves(), view.card_pick());
        let bounds = |kind| {
            pick.filter(|pick| pick.kind == kind)
                .map(|pick| PickBounds { count: pick.count, from: pick.from })
        };
        let trade = own
            .map(|hand| TradeBounds {
                give_at_most: hand.supplies,
                get_at_most: view.ruleset().bank,
                offer_to: view.offer_partners(),
                counter: view.counterable_offers(),
            })
            .filter(|bounds| !(bounds.offer_to.is_empty() && bounds.counter.is_empty()));
        Legal {
            prompt: OwnPrompt::of(view, &moves),
            moves,
            anytime: view.anytime_moves(),
            discard: bounds(PromptKind::Discard),
            gold: bounds(PromptKind::Gold),
            bank: view.bank_sight().filter(|&sight| sight > 1).map(|_| view.bank()),
            trade,
            propose: view.may_propose(),
            closed: closed(view),
        }
    }
}

fn closed(view: View<'_>) -> Vec<ClosedActions> {
    let mut groups: Vec<(Illegal, Vec<Action>)> = Vec::with_capacity(ACTIONS_USUAL);
    for action in view.actions() {
        let Some(reason) = view.why_closed(action) else { continue };
        match groups.iter_mut().find(|(shared, _)| *shared == reason) {
            Some((_, actions)) => actions.push(action),
            None => {
                let mut actions = Vec::with_capacity(ACTIONS_USUAL);
                actions.push(action);
                groups.push((reason, actions));
            }
        }
    }
    groups
        .into_iter()
        .map(|(reason, actions)| ClosedActions { actions, ..explain(reason) })
        .collect()
}

thread_local! {
    /// Every update has a dozen of them. There are few, since no price can be short by much.
    static EXPLAINED: RefCell<HashMap<Illegal, ClosedActions>> = RefCell::default();
}

/// With no actions.
fn explain(reason: Illegal) -> ClosedActions {
    let afresh = || ClosedActions {
        actions: Vec::new(),
        code: reason.code().into(),
        message: reason.to_string().into(),
        values: values_of(reason).map(Arc::from),
    };
    EXPLAINED.with_borrow_mut(|explained| explained.entry(reason).or_insert_with(afresh).clone())
}
