use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    land::Land,
    sites::{Site, in_pips, rated_sites},
    trails::StartingTrail,
};
use crate::{Corner, Edge, Map, Supply, Tile};

/// One seat's first pieces, and what they are worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Start {
    pub camps: [Corner; 2],
    /// One from each Camp.
    pub trails: [Edge; 2],
    /// The free site that each Trail points at.
    pub targets: [Option<Corner>; 2],
    pub pips: u8,
    pub harbor_bonus: f32,
    /// The pips and the bonus.
    pub value: f32,
    /// The pips of each supply.
    pub income: [u8; Supply::BASIC_COUNT],
    /// The yielding hexes at the first Camp, then at the second.
    pub hexes: Vec<Tile>,
    /// What the second Camp yields at once.
    pub supplies: Vec<Supply>,
}

impl Start {
    /// The weakest first. Equals stay as they were found, so that no turn position is known to be better.
    pub(super) fn all(map: &Map, land: &Land, headings: &[StartingTrail]) -> Vec<Start> {
        let sites = rated_sites(map, land);
        let mut pairs: Vec<[&StartingTrail; 2]> =
            headings.chunks(2).map(|two| [&two[0], &two[1]]).collect();
        for pair in &mut pairs {
            // The second Camp pays a supply for each of its hexes.
            pair.sort_by_key(|one| (sites[one.camp].yielding_hexes, Reverse(sites[one.camp].pips)));
        }

        pairs.sort_by_key(|[one, other]| sites[one.camp].value_with(&sites[other.camp]));
        let start = |pair: [&StartingTrail; 2]| {
            Start::new(map, land, pair, pair.map(|one| sites[one.camp]))
        };
        pairs.into_iter().map(start).collect()
    }

    fn new(map: &Map, land: &Land, pair: [&StartingTrail; 2], [first, second]: [Site; 2]) -> Start {
        let topology = map.geography.topology();
        let tiles = |site: Site| {
            let hexes = topology.hexes_at(site.corner).iter();
            hexes.map(|&hex| land.tile(map, hex)).filter(|tile| tile.terrain.yields())
        };
        let (pips, value) = (first.pips + second.pips, first.value_with(&second));
        Start {
            camps: pair.map(|one| topology.corner(one.camp)),
            trails: pair.map(|one| topology.edge(one.trail)),
            targets: pair.map(|one| one.targets.first().map(|&at| topology.corner(at))),
            pips,
            harbor_bonus: in_pips(value - 2 * pips),
            value: in_pips(value),
            income: std::array::from_fn(|supply| first.income[supply] + second.income[supply]),
            hexes: tiles(first).chain(tiles(second)).collect(),
            supplies: tiles(second).filter_map(|tile| tile.terrain.supply()).collect(),
        }
    }
}
