//! Finds places for harbors that a map leaves open.

use super::{MapError, MapHarbor};
use crate::{CornerId, Edge, EdgeId, Geography};

/// Home's coast, in the order of a walk along it.
fn coast(geography: &Geography) -> Vec<EdgeId> {
    let topology = geography.topology();
    let is_at_home = |edge| geography.is_at_home(topology.ends_of(edge)[0]);
    let mut is_unwalked: Vec<bool> =
        topology.edges().map(|edge| geography.is_coast(edge) && is_at_home(edge)).collect();
    let mut walk = Vec::new();
    // A lake has a coast of its own, so there may be several rounds.
    for mut corner in topology.corners() {
        while let Some(&(edge, next)) =
            topology.links_from(corner).iter().find(|&&(edge, _)| is_unwalked[edge])
        {
            is_unwalked[edge] = false;
            walk.push(edge);
            corner = next;
        }
    }
    walk
}

/// As many as the classic map has for its length of coast.
pub(super) fn usual_harbors(geography: &Geography) -> Vec<MapHarbor> {
    vec![MapHarbor::default(); coast(geography).len() * 3 / 10]
}

/// An edge for each harbor: its own, or one of those spread evenly along the coast.
pub(super) fn place(geography: &Geography, harbors: &[MapHarbor]) -> Result<Vec<Edge>, MapError> {
    let topology = geography.topology();
    let coast = coast(geography);
    let fixed = harbors.iter().filter_map(|harbor| topology.edge_id(harbor.edge?));
    let mut taken: Vec<CornerId> = fixed.flat_map(|edge| topology.ends_of(edge)).collect();
    let open = harbors.iter().filter(|harbor| harbor.edge.is_none()).count();
    let mut places = (0..open).map(|nth| {
        let (before, from) = coast.split_at(nth * coast.len() / open);
        let is_free =
            |&&edge: &&EdgeId| !topology.ends_of(edge).iter().any(|at| taken.contains(at));
        let edge = *from.iter().chain(before).find(is_free)?;
        taken.extend(topology.ends_of(edge));
        Some(topology.edge(edge))
    });
    let edge_of = |(nth, harbor): (usize, &MapHarbor)| {
        harbor.edge.or_else(|| places.next()?).ok_or(MapError::NoRoomForHarbor { index: nth })
    };
    harbors.iter().enumerate().map(edge_of).collect()
}
