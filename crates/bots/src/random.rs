//! Any listed move, each as likely as another.

use fastrand::Rng;
use hexmoot_board::Supply;
use hexmoot_rules::{Move, Phase, View};

pub(crate) fn choose(view: View<'_>, whim: &mut Rng) -> Option<Move> {
    if view.phase() != Phase::Discard {
        return whim.choice(view.moves());
    }
    let seat = view.seat()?;
    let owed = view.standing(seat).discard_owed.into();
    let mut cards: Vec<Supply> = view.hand(seat)?.supplies.cards().collect();
    whim.shuffle(&mut cards);
    (owed > 0).then(|| Move::Discard { supplies: cards.into_iter().take(owed).collect() })
}
