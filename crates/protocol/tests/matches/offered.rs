//! Reads a view's legal moves as `docs/bot-authors/protocol.md` tells a client to.

use hexmoot_protocol::{Legal, TradeBounds};
use hexmoot_rules::{Action, Move, Supplies};

fn is_within(bounds: &TradeBounds, give: Supplies, get: Supplies) -> bool {
    bounds.give_at_most.covers(give)
        && bounds.get_at_most.covers(get)
        && !give.is_empty()
        && !get.is_empty()
        && give.kinds().all(|supply| get[supply] == 0)
}

/// `own` has the viewer's hand and the ruleset's bank.
pub(crate) fn is_offered(legal: &Legal, own: &TradeBounds, chosen: &Move) -> bool {
    match *chosen {
        Move::Discard { supplies } => legal.discard.is_some_and(|bounds| {
            supplies.total() == u16::from(bounds.count) && bounds.from.covers(supplies)
        }),
        Move::Gold { supplies } => legal.gold.is_some_and(|bounds| {
            supplies.total() == u16::from(bounds.count) && bounds.from.covers(supplies)
        }),
        Move::Give { supplies } | Move::GiveGood { supplies } | Move::Take { supplies } => {
            legal.prompt.as_ref().is_some_and(|prompt| {
                prompt.kind.answer_with(supplies).as_ref() == Some(chosen)
                    && supplies.total() == u16::from(prompt.count)
                    && prompt.from.is_some_and(|from| from.covers(supplies))
            })
        }
        Move::Offer { to, give, get } => legal.trade.as_ref().is_some_and(|bounds| {
            bounds.offer_to.iter().any(|&rival| to.is_none_or(|to| to == rival))
                && is_within(bounds, give, get)
        }),
        Move::OpenOffer { to, give, get } => legal.trade.as_ref().is_some_and(|bounds| {
            bounds.offer_to.iter().any(|&rival| to.is_none_or(|to| to == rival))
                && give.is_empty() != get.is_empty()
                && bounds.give_at_most.covers(give)
                && bounds.get_at_most.covers(get)
        }),
        Move::Propose { give, get } => legal.propose && is_within(own, give, get),
        Move::Counter { offer, give, get } => legal
            .trade
            .as_ref()
            .is_some_and(|bounds| bounds.counter.contains(&offer) && is_within(bounds, give, get)),
        Move::YearOfPlenty { ref take } => {
            let mut take = take.clone();
            take.sort();
            legal.moves.contains(&Move::YearOfPlenty { take })
        }
        _ => legal.moves.contains(chosen) || legal.anytime.contains(chosen),
    }
}

/// An action is named as its moves are, or as the card, the track or the Boon that they name.
pub(crate) fn action_of(chosen: &Move) -> Option<Action> {
    match *chosen {
        Move::Play { card } => Some(Action::Play(card)),
        Move::Level { track, .. } => Some(Action::Level(track)),
        Move::Boon { boon, .. } => Some(Action::Boon(boon)),
        _ => serde_json::from_value(serde_json::to_value(chosen).unwrap()["type"].take()).ok(),
    }
}
