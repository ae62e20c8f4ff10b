use hexmoot_board::Supply;

use super::shape::StoredMatch;
use crate::{
    ruleset::Ruleset,
    values::{Card, Phase},
};

/// An invariant that does not hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match is corrupt: {0}")]
pub struct Corrupt(pub(super) &'static str);

pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Corrupt> {
    if holds { Ok(()) } else { Err(Corrupt(otherwise)) }
}

pub(super) fn check_counts(stored: &StoredMatch, ruleset: &Ruleset) -> Result<(), Corrupt> {
    let (players, deck) = (&stored.players, ruleset.deck());
    let asked = stored.prompts.iter().flatten().map(|prompt| prompt.seat);
    ensure(
        asked.chain([stored.turn.seat]).all(|seat| seat.index() < players.len()),
        "no such seat",
    )?;
    ensure((stored.phase == Phase::Over) == stored.outcome.is_some(), "it is over and is not")?;
    ensure(stored.rolls.first().is_some(), "no roll is possible")?;
    for supply in Supply::ALL {
        let piles = players.iter().map(|player| player.supplies[supply]);
        let all: u16 = piles.chain([stored.bank[supply]]).map(u16::from).sum();
        ensure(all == u16::from(ruleset.bank[supply]), "a supply was minted or lost")?;
    }
    for &card in Card::ALL {
        let drawn = players.iter().flat_map(|player| [player.cards[card], player.played[card]]);
        let all: u16 = drawn.chain([stored.deck[card]]).map(u16::from).sum();
        ensure(all == u16::from(deck[card]), "a card was minted or lost")?;
    }
    Ok(())
}
