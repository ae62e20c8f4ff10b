//! Any listed move, each as likely as another.

use fastrand::Rng;
use hexmoot_board::Supply;
use hexmoot_rules::{Move, Phase, Supplies, View, cost};

pub(crate) fn choose(view: View<'_>, whim: &mut Rng) -> Option<Move> {
    let seat = view.seat()?;
    match view.phase() {
        Phase::Discard => {
            some_of(view.hand(seat)?.supplies, view.standing(seat).discard_owed, whim)
                .map(|supplies| Move::Discard { supplies })
        }
        Phase::Gold => some_of(view.bank(), view.standing(seat).gold_owed, whim)
            .map(|supplies| Move::Gold { supplies }),
        _ => whim.choice(view.moves()),
    }
}

pub(crate) fn raises_flag(view: View<'_>) -> bool {
    let hand = view.seat().and_then(|seat| view.hand(seat));
    let prices = [cost::TRAIL, cost::STRONGHOLD, cost::CARD];
    hand.is_some_and(|hand| prices.into_iter().any(|price| hand.supplies.covers(price)))
}

fn some_of(pile: Supplies, count: u8, whim: &mut Rng) -> Option<Supplies> {
    let mut cards: Vec<Supply> = pile.cards().collect();
    whim.shuffle(&mut cards);
    (count > 0).then(|| cards.into_iter().take(count.into()).collect())
}
