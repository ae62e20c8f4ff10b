//! What a seat's Ships could fetch in a scenario: mist to reveal, gifts, and links to villages.

use hexmoot_board::{CornerId, EdgeId, GiftKind, Terrain, Tile};
use hexmoot_rules::{Event, ScenarioEvent, ScenarioState, Seat, View, VillageState};

const SHIPS_AHEAD: u8 = 5;
/// In points, as are the rest. A Ship must seem to bring more than its price, or none would be built.
const EACH_SHIP: f32 = 0.3;
const MIST: f32 = 1.1;
const POINT_GIFT: f32 = 1.7;
const OTHER_GIFT: f32 = 1.2;
const VILLAGE: f32 = 0.8;
const VILLAGE_PIP: f32 = 0.22;

#[derive(Clone, Copy)]
pub(crate) struct Voyage {
    /// What is left of the prize, after the Ships that it takes.
    pub(crate) worth: f32,
    pub(crate) ships: u8,
    /// Where the first of them goes.
    pub(crate) first: EdgeId,
}

fn gift_worth(kind: GiftKind) -> f32 {
    if kind == GiftKind::Point { POINT_GIFT } else { OTHER_GIFT }
}

fn village_worth(village: &VillageState) -> f32 {
    let pips = Tile { q: 0, r: 0, terrain: Terrain::Barren, number: Some(village.number) }.pips();
    VILLAGE + VILLAGE_PIP * f32::from(pips) * f32::from(village.bolts.min(3)) / 3.0
}

/// For a Ship on the edge, whose far end is `corner`.
fn prize(view: View<'_>, seat: Seat, edge: EdgeId, corner: CornerId) -> Option<f32> {
    let (board, topology) = (view.board(), view.board().topology());
    match view.scenario()? {
        ScenarioState::Mist(_) => topology
            .hexes_at(corner)
            .iter()
            .any(|&hex| board.tile(hex).terrain == Terrain::Mist)
            .then_some(MIST),
        ScenarioState::Gifts(gifts) => gifts
            .left
            .iter()
            .find(|gift| gift.edge == topology.edge(edge))
            .map(|gift| gift_worth(gift.kind)),
        ScenarioState::Weavers(weavers) => {
            let village =
                weavers.villages.iter().find(|village| village.at == topology.corner(corner))?;
            let is_new =
                village.bolts > 0 && !weavers.seats[seat.index()].villages.contains(&village.at);
            is_new.then(|| village_worth(village))
        }
        _ => None,
    }
}

/// The most rewarding one, if any is worth its Ships.
pub(crate) fn best(view: View<'_>, seat: Seat) -> Option<Voyage> {
    let (ScenarioState::Mist(_) | ScenarioState::Gifts(_) | ScenarioState::Weavers(_)) =
        view.scenario()?
    else {
        return None;
    };
    let (geography, topology) = (view.board().geography(), view.board().topology());
    let buildings = view.camps(seat).iter().chain(view.strongholds(seat)).copied();
    let ends = view.ships(seat).iter().flat_map(|&edge| topology.ends_of(edge));
    let mut queue: Vec<(CornerId, u8, Option<EdgeId>)> =
        buildings.chain(ends).map(|at| (at, 0, None)).collect();
    let (mut is_seen, ships_max) =
        (vec![false; topology.corners().len()], view.stock(seat).ships.min(SHIPS_AHEAD));
    let (mut next, mut best) = (0, None::<Voyage>);
    while let Some(&(corner, ships, first)) = queue.get(next) {
        next += 1;
        let is_barred = view.building_at(corner).is_some_and(|building| building.owner != seat);
        if std::mem::replace(&mut is_seen[corner], true) || is_barred || ships == ships_max {
            continue;
        }
        for &(edge, beyond) in topology.links_from(corner) {
            if !geography.takes_ship(edge) || view.link_at(edge).is_some() {
                continue;
            }
            let (ships, first) = (ships + 1, first.unwrap_or(edge));
            let worth =
                prize(view, seat, edge, beyond).unwrap_or(0.0) - EACH_SHIP * f32::from(ships);
            if worth > best.map_or(0.0, |best| best.worth) {
                best = Some(Voyage { worth, ships, first });
            }
            queue.push((beyond, ships, Some(first)));
        }
    }
    best
}

/// What the seat on turn has fetched. `view` is of the match after the event.
pub(crate) fn fetched(view: View<'_>, event: &Event) -> f32 {
    match (*event, view.scenario()) {
        (Event::Scenario(ScenarioEvent::Revealed { .. }), _) => MIST,
        (Event::Scenario(ScenarioEvent::GiftTaken { gift, .. }), _) => gift_worth(gift.kind),
        (
            Event::Scenario(ScenarioEvent::VillageLinked { at, bolts: 1, .. }),
            Some(ScenarioState::Weavers(weavers)),
        ) => weavers.villages.iter().find(|village| village.at == at).map_or(0.0, village_worth),
        _ => 0.0,
    }
}
