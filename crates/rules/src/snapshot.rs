//! Saving and loading, with the same invariants checked on the way out and on the way in.

use std::sync::Arc;

use hexmoot_board::{Board, Supply};

use crate::{
    Award, Building, BuildingKind, Card, Link, LinkKind, Match, Phase, SEATS_MAX, Seat, State,
    options::per_supply, pieces::Occupancy, state::Player,
};

/// An invariant that does not hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match is corrupt: {0}")]
pub struct Corrupt(&'static str);

/// A stored field that is nothing, no or empty is left out.
pub fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Corrupt> {
    if holds { Ok(()) } else { Err(Corrupt(otherwise)) }
}

impl Match {
    /// # Panics
    /// If the match is corrupt, so that it is never stored.
    pub fn snapshot(&self) -> &State {
        assert_eq!(check_counts(&self.state), Ok(()));
        &self.state
    }

    pub fn restore(board: Arc<Board>, state: State) -> Result<Match, Corrupt> {
        check_counts(&state)?;
        let occupancy = occupancy(&board, &state)?;
        let hexes = board.topology().hexes().len();
        ensure(state.warden.is_none_or(|hex| hex.index() < hexes), "the Warden is off the map")?;
        let restored = Match { board, state, occupancy };
        let measured = |seat| restored.player(seat).trail_length == restored.longest_walk(seat);
        ensure(restored.seats().all(measured), "a Trail length is wrong")?;
        Ok(restored)
    }

    /// Checks every invariant, the slow ones too. For tests, and for the arena's `--check`.
    pub fn audit(&self) -> Result<(), Corrupt> {
        let rebuilt = Match::restore(self.board.clone(), self.state.clone())?;
        ensure(rebuilt.occupancy == self.occupancy, "the index of pieces is stale")?;
        let is_over = self.state.phase == Phase::Over;
        ensure(self.awaited().next().is_none() == is_over, "it waits for nobody")?;
        let (geography, topology) = (self.board.geography(), self.topology());
        for (seat, tracked) in self.seats().zip(self.tracked()) {
            let Player { pieces, supplies, .. } = self.player(seat);
            let is_bounded = tracked.at_most.covers(*supplies) && supplies.covers(tracked.at_least);
            ensure(is_bounded, "the card tracker is wrong")?;
            ensure(pieces.trails.iter().all(|&at| geography.takes_trail(at)), "a Trail is at sea")?;
            ensure(pieces.ships.iter().all(|&at| geography.takes_ship(at)), "a Ship is inland")?;
            for corner in pieces.buildings() {
                ensure(geography.island_at(corner).is_some(), "a building is at sea")?;
                let mut around = topology.links_from(corner).iter();
                ensure(around.all(|&(_, next)| self.owner_at(next).is_none()), "buildings touch")?;
            }
        }
        let mut judged = rebuilt;
        let mut changes = Vec::new();
        Award::ALL.into_iter().for_each(|award| judged.judge(award, &mut changes));
        ensure(changes.is_empty(), "an award is with the wrong seat")
    }
}

fn check_counts(state: &State) -> Result<(), Corrupt> {
    let players = &state.players;
    ensure(players.len() <= SEATS_MAX && state.turn.seat.index() < players.len(), "no such seat")?;
    ensure((state.phase == Phase::Over) == state.outcome.is_some(), "it is over and is not")?;
    ensure(state.rolls.first().is_some(), "no roll is possible")?;
    let (per_supply, whole_deck) =
        (per_supply(players.len()), state.options.whole_deck(players.len()));
    for supply in Supply::ALL {
        let held: u16 = players.iter().map(|player| u16::from(player.supplies[supply])).sum();
        let all = held + u16::from(state.bank[supply]);
        ensure(all == u16::from(per_supply), "a supply was minted or lost")?;
    }
    for card in Card::ALL {
        let drawn = players.iter().flat_map(|player| [player.cards[card], player.played[card]]);
        let all: u16 = drawn.chain([state.deck[card]]).map(u16::from).sum();
        ensure(all == u16::from(whole_deck[card]), "a card was minted or lost")?;
    }
    Ok(())
}

pub(crate) fn occupancy(board: &Board, state: &State) -> Result<Occupancy, Corrupt> {
    fn occupy<T>(places: &mut [Option<T>], place: usize, piece: T) -> Result<(), Corrupt> {
        let place = places.get_mut(place).ok_or(Corrupt("a piece is off the map"))?;
        ensure(place.replace(piece).is_none(), "two pieces share a place")
    }

    let mut occupancy = Occupancy::empty(board.topology());
    for (owner, player) in (0..).map(Seat).zip(&state.players) {
        let pieces = &player.pieces;
        for kind in LinkKind::ALL {
            for edge in pieces.links(kind) {
                occupy(&mut occupancy.links, edge.index(), Link { owner, kind })?;
            }
        }
        let camps = pieces.camps.iter().map(|at| (at, BuildingKind::Camp));
        let strongholds = pieces.strongholds.iter().map(|at| (at, BuildingKind::Stronghold));
        for (corner, kind) in camps.chain(strongholds) {
            occupy(&mut occupancy.buildings, corner.index(), Building { owner, kind })?;
        }
    }
    Ok(occupancy)
}
