//! Building, promoting and activating Guards.

use hexmoot_board::{Corner, CornerId, PlaceSet};

use super::{rules::rules_of, state::Siege};
use crate::{
    position::Position,
    values::{Guard, Illegal, RANKS, Seat, Track, require},
};

/// By rank, from 1.
pub(crate) type GuardStock = [u8; RANKS];

pub(crate) fn stock(position: &Position, seat: Seat) -> GuardStock {
    let mut stock = [rules_of(position).guard_stock; RANKS];
    position.guards_of(seat).for_each(|guard| stock[usize::from(guard.rank) - 1] -= 1);
    stock
}

pub(crate) fn own_at(position: &Position, seat: Seat, at: Corner) -> Result<Guard, Illegal> {
    let guard = position.topology().corner_id(at).and_then(|at| position.guard_at(at));
    guard.copied().filter(|guard| guard.owner == seat).ok_or(Illegal::NotYourGuard)
}

pub(crate) fn check_site(position: &Position, seat: Seat, at: CornerId) -> Result<(), Illegal> {
    require(position.board.geography().is_site(at), Illegal::OffBoard)?;
    require(position.occupant_at(at).is_none(), Illegal::Occupied)?;
    require(position.reaches(seat, at), Illegal::NotConnected)
}

/// Where the seat could place one, in board order.
pub(crate) fn sites(position: &Position, seat: Seat) -> impl Iterator<Item = CornerId> + use<> {
    let topology = position.topology();
    let mut sites = PlaceSet::empty(topology.corners().len());
    for at in position.player(seat).pieces.links().flat_map(|edge| topology.ends_of(edge)) {
        sites.insert_if(at, check_site(position, seat, at).is_ok());
    }
    sites.into_places()
}

pub(crate) fn promote(position: &mut Position, at: CornerId) {
    let guard = position.guard_mut(at);
    (guard.rank, guard.promoted) = (guard.rank + 1, true);
}

impl Siege {
    /// Apart from its price. Gives the stock after it.
    pub(crate) fn check_promotion(
        &self,
        position: &Position,
        guard: Guard,
        mut stock: GuardStock,
    ) -> Result<GuardStock, Illegal> {
        let rank = usize::from(guard.rank);
        require(rank < RANKS, Illegal::TopRank)?;
        require(!guard.promoted, Illegal::AlreadyPromoted)?;
        require(
            rank + 1 < RANKS || self.has_power(position, guard.owner, Track::Arms),
            Illegal::NeedsArms { level: rules_of(position).power_level },
        )?;
        stock[rank] = stock[rank].checked_sub(1).ok_or(Illegal::NoPiecesLeft)?;
        stock[rank - 1] += 1;
        Ok(stock)
    }

    /// Each Guard that can be promoted, with the stock after it. If there is none, why the lowest cannot.
    pub(crate) fn promotable(
        &self,
        position: &Position,
        seat: Seat,
    ) -> Result<Vec<(CornerId, GuardStock)>, Illegal> {
        let (guards, stock) = (position.guards_of(seat).copied(), stock(position, seat));
        let check = |guard: Guard| Ok((guard.at, self.check_promotion(position, guard, stock)?));
        let all: Vec<_> = guards.clone().flat_map(check).collect();
        if all.is_empty() {
            check(guards.min_by_key(|guard| guard.rank).ok_or(Illegal::NoGuards)?)?;
        }
        Ok(all)
    }
}
