use super::shape::StoredMatch;
use crate::{
    modules::siege::Siege,
    position::Position,
    ruleset::{Ruleset, SiegeRules},
    values::{Boon, BuildingKind, Phase, RANKS, Track, require},
};

/// An invariant that does not hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match is corrupt: {0}")]
pub struct Corrupt(pub(super) &'static str);

pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Corrupt> {
    require(holds, Corrupt(otherwise))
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
    for supply in ruleset.bank.kinds() {
        let piles = players.iter().map(|player| player.supplies[supply]);
        let all: u16 = piles.chain([stored.bank[supply]]).map(u16::from).sum();
        ensure(all == u16::from(ruleset.bank[supply]), "a supply was minted or lost")?;
    }
    for card in ruleset.cards.iter().map(|rule| rule.card) {
        let drawn = players.iter().flat_map(|player| [player.cards[card], player.played[card]]);
        let all: u16 = drawn.chain([stored.deck[card]]).map(u16::from).sum();
        ensure(all == u16::from(deck[card]), "a card was minted or lost")?;
    }
    match (&stored.siege, &ruleset.siege) {
        (Some(siege), Some(rules)) => check_siege_counts(stored, siege, rules),
        (None, None) => ensure(stored.guards.is_none(), "it has Guards without Siege"),
        _ => Err(Corrupt("it has Siege and has not")),
    }
}

fn check_siege_counts(
    stored: &StoredMatch,
    siege: &Siege,
    rules: &SiegeRules,
) -> Result<(), Corrupt> {
    ensure(siege.seats.len() == stored.players.len(), "Siege has other seats")?;
    let held = siege.seats.iter().flat_map(|seat| seat.boons.into_iter().chain(seat.shown));
    let mut boons: Vec<Boon> = held.chain(siege.decks.iter().flat_map(|deck| deck.all())).collect();
    boons.sort_unstable();
    let all = Track::ALL.into_iter().flat_map(|track| rules.deck(track));
    ensure(all.eq(boons), "a Boon was minted or lost")?;
    let mut placed = vec![[0; RANKS]; stored.players.len()];
    for guard in stored.guards.iter().flatten() {
        let own = placed.get_mut(guard.owner.index());
        let count = own.and_then(|own| own.get_mut(usize::from(guard.rank).checked_sub(1)?));
        let count = count.ok_or(Corrupt("a Guard has no such owner or rank"))?;
        *count += 1;
        ensure(*count <= rules.guard_stock, "a Guard was minted")?;
    }
    for pieces in stored.players.iter().map(|player| &player.pieces) {
        ensure(pieces.ruins.iter().all(|at| pieces.camps.contains(at)), "a Ruin is not a Camp")?;
        let are_held = pieces.palisades.iter().all(|at| pieces.strongholds.contains(at));
        ensure(are_held, "a Palisade has no Stronghold")?;
    }
    Ok(())
}

/// For a position that has its buildings and its Guards.
pub(super) fn check_places(siege: &Siege, position: &Position) -> Result<(), Corrupt> {
    let buildings = &position.occupancy.buildings;
    let is_free = |at: usize| buildings.get(at) == Some(&None);
    let are_apart = position.guards.is_sorted_by(|one, next| one.at < next.at)
        && position.guards.iter().all(|guard| is_free(guard.at.index()));
    ensure(are_apart, "a Guard is off the map, or on another piece")?;
    let kind_at = |at: usize| Some(buildings.get(at).copied().flatten()?.kind);
    let mut capitals = siege.capitals.iter().flatten();
    ensure(
        capitals.all(|at| kind_at(at.index()) == Some(BuildingKind::Stronghold)),
        "a Capital is not a Stronghold",
    )?;
    let mut hexes =
        siege.numbers.iter().map(|&(hex, _)| hex).chain(siege.peddler.map(|(_, hex)| hex));
    ensure(hexes.all(|hex| hex.index() < position.topology().hexes().len()), "a hex is off the map")
}
