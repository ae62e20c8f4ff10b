//! Saving and loading, with the same invariants checked on the way out and on the way in.

use std::sync::Arc;

use hexmoot_board::{Board, Supply};

use crate::{
    Building, BuildingKind, Card, Match, Phase, SEATS_MAX, Seat, State, pieces::Occupancy,
    state::box_contents,
};

/// An invariant that does not hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match is corrupt: {0}")]
pub struct Corrupt(&'static str);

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
}

fn check_counts(state: &State) -> Result<(), Corrupt> {
    let players = &state.players;
    ensure(players.len() <= SEATS_MAX && state.turn.seat.index() < players.len(), "no such seat")?;
    ensure((state.phase == Phase::Over) == state.outcome.is_some(), "it is over and is not")?;
    let (per_supply, whole_deck) = box_contents(players.len());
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

fn occupancy(board: &Board, state: &State) -> Result<Occupancy, Corrupt> {
    fn occupy<T>(places: &mut [Option<T>], place: usize, piece: T) -> Result<(), Corrupt> {
        let place = places.get_mut(place).ok_or(Corrupt("a piece is off the map"))?;
        ensure(place.replace(piece).is_none(), "two pieces share a place")
    }

    let mut occupancy = Occupancy::empty(board.topology());
    for (owner, player) in (0..).map(Seat).zip(&state.players) {
        let pieces = &player.pieces;
        for edge in &pieces.trails {
            occupy(&mut occupancy.trails, edge.index(), owner)?;
        }
        let camps = pieces.camps.iter().map(|at| (at, BuildingKind::Camp));
        let strongholds = pieces.strongholds.iter().map(|at| (at, BuildingKind::Stronghold));
        for (corner, kind) in camps.chain(strongholds) {
            occupy(&mut occupancy.buildings, corner.index(), Building { owner, kind })?;
        }
    }
    Ok(occupancy)
}
