//! The free sites that a seat's Trails and Ships could get to.

use hexmoot_board::CornerId;
use hexmoot_rules::{LinkKind, Seat, View};

use crate::sites::{SHIPS_AHEAD, TRAILS_AHEAD};

/// The corner is this many more pieces of this kind away.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) corner: CornerId,
    pub(super) steps: u8,
    pub(super) kind: LinkKind,
}

/// A route to each free site within the seat's reach and stock.
pub(super) fn reach(view: View<'_>, seat: Seat) -> Vec<Route> {
    let (geography, stock) = (view.board().geography(), view.stock(seat));
    let topology = geography.topology();
    let ways = [
        (LinkKind::Trail, view.trails(seat), stock.trails.min(TRAILS_AHEAD)),
        (LinkKind::Ship, view.ships(seat), stock.ships.min(SHIPS_AHEAD)),
    ];
    let mut routes: Vec<Route> = Vec::with_capacity(64);
    for (kind, laid, steps_max) in ways.into_iter().take(1 + usize::from(geography.has_sea())) {
        let mut is_seen = vec![false; topology.corners().len()];
        if let Some(siege) = view.siege() {
            let rivals = view.seats().filter(|&other| other != seat);
            rivals.flat_map(|rival| siege.guards(rival)).for_each(|guard| is_seen[guard.at] = true);
        }
        let mut visit = |routes: &mut Vec<Route>, corner: CornerId, steps| {
            let is_barred = view.building_at(corner).is_some_and(|building| building.owner != seat);
            if !std::mem::replace(&mut is_seen[corner], true) && !is_barred {
                routes.push(Route { corner, steps, kind });
            }
        };
        let mut next = routes.len();
        let buildings = view.camps(seat).iter().chain(view.strongholds(seat)).copied();
        buildings
            .chain(laid.iter().flat_map(|&edge| topology.ends_of(edge)))
            .for_each(|corner| visit(&mut routes, corner, 0));
        while let Some(&Route { corner, steps, .. }) =
            routes.get(next).filter(|route| route.steps < steps_max)
        {
            next += 1;
            for &(edge, beyond) in topology.links_from(corner) {
                let fits = kind.fits(geography, edge);
                if fits && view.link_at(edge).is_none() {
                    visit(&mut routes, beyond, steps + 1);
                }
            }
        }
    }
    routes.retain(|route| view.has_room_for_camp(route.corner));
    routes
}
