//! What is left to deal, once a map's fixed hexes and harbors have taken theirs.

use std::{collections::BTreeMap, iter::repeat_n};

use super::{MapError, MapFile, MapHex, Pools};
use crate::{
    HarborKind, HexId, Scenario,
    Terrain::{self, Clay, Desert, Grain, Stone, Wood, Wool},
    islands::Ground,
    layout::is_token,
};

// Each is the classic map's, in an order whose every beginning is balanced too.
const TERRAIN: [Terrain; 19] = [
    Wood, Grain, Wool, Stone, Clay, Wood, Grain, Wool, Stone, Desert, Clay, Wood, Grain, Wool,
    Stone, Clay, Wood, Grain, Wool,
];
const NUMBERS: [u8; 18] = [5, 10, 6, 3, 9, 4, 11, 8, 2, 9, 4, 12, 8, 3, 5, 10, 6, 11];
const MIST: [Terrain; 12] = {
    use Terrain::{Gold, Sea};
    [Clay, Grain, Gold, Stone, Sea, Wood, Wool, Clay, Grain, Gold, Stone, Sea]
};
const HARBORS: [HarborKind; 9] = {
    use HarborKind::{Any, Clay, Grain, Stone, Wood, Wool};
    [Any, Wood, Grain, Any, Wool, Stone, Any, Clay, Any]
};

/// Hexes that are dealt from the same pools.
#[derive(Debug)]
pub(crate) struct Region {
    pub(crate) hexes: Vec<HexId>,
    /// One for each hex of open terrain, deserts first.
    pub(crate) terrain: Vec<Terrain>,
    /// One for each hex that will yield and has no fixed number.
    pub(crate) numbers: Vec<u8>,
}

impl Region {
    pub(super) fn new(
        name: &str,
        members: &[(HexId, &MapHex)],
        pools: &Pools,
    ) -> Result<Region, MapError> {
        let hexes = || members.iter().map(|&(_, hex)| hex);
        let terrain = open_terrain(name, &hexes().collect::<Vec<_>>(), pools)?;
        let all_terrain = hexes().filter_map(|hex| hex.terrain).chain(terrain.iter().copied());
        let yielding = all_terrain.filter(|terrain| terrain.yields()).count();
        let fixed = hexes().filter_map(|hex| hex.number);
        let numbers = match &pools.numbers {
            None => usual(&NUMBERS, yielding, fixed),
            Some(numbers) => {
                let place = format!("\"regions.{name}.numbers\"");
                if let Some(&number) = numbers.iter().find(|&&number| !is_token(number)) {
                    return Err(MapError::PoolNumber { place, number });
                }
                rest_of(numbers.clone(), yielding, fixed, &place)?
            }
        };
        Ok(Region { hexes: members.iter().map(|&(id, _)| id).collect(), terrain, numbers })
    }
}

fn open_terrain(name: &str, hexes: &[&MapHex], pools: &Pools) -> Result<Vec<Terrain>, MapError> {
    let fixed = hexes.iter().filter_map(|hex| hex.terrain);
    let may_be_desert = hexes.iter().filter(|hex| hex.terrain.is_none() && hex.number.is_none());
    let deserts_max = may_be_desert.count();
    let place = format!("\"regions.{name}.terrain\"");
    let mut open = match &pools.terrain {
        None => usual(&TERRAIN, hexes.len(), fixed),
        Some(counts) if counts.keys().any(|&kind| !Ground::of(kind).is_land()) => {
            return Err(MapError::SeaInPool { place });
        }
        Some(counts) => {
            let pool = counts.iter().flat_map(|(&kind, &count)| repeat_n(kind, count.into()));
            rest_of(pool.collect(), hexes.len(), fixed, &place)?
        }
    };
    open.sort_by_key(|&terrain| terrain != Desert);
    let spare_deserts = open.iter_mut().filter(|terrain| **terrain == Desert).skip(deserts_max);
    for (spare, instead) in spare_deserts.zip(TERRAIN[..5].iter().cycle()) {
        if pools.terrain.is_some() {
            return Err(MapError::NoRoomForDeserts { place });
        }
        *spare = *instead;
    }
    Ok(open)
}

/// Where a map has mist and does not say what is under it, that is the scenario's usual mix.
pub(super) fn fill_in_mist(file: &mut MapFile) {
    let hexes = file.hexes.iter().filter(|hex| hex.terrain == Some(Terrain::Mist)).count();
    if hexes == 0 {
        return;
    }
    let unsaid = Scenario::Mist { terrain: BTreeMap::new(), numbers: Vec::new() };
    let Scenario::Mist { terrain, numbers } = file.scenario.get_or_insert(unsaid) else { return };
    if terrain.is_empty() {
        MIST.into_iter()
            .cycle()
            .take(hexes)
            .for_each(|kind| *terrain.entry(kind).or_default() += 1);
    }
    if numbers.is_empty() {
        let yielding = terrain.iter().filter(|(kind, _)| kind.yields());
        let count: usize = yielding.map(|(_, &count)| usize::from(count)).sum();
        numbers.extend(NUMBERS.into_iter().cycle().take(count.min(hexes)));
    }
}

pub(super) fn open_harbors(
    kinds: &[Option<HarborKind>],
    pool: Option<&[HarborKind]>,
) -> Result<Vec<HarborKind>, MapError> {
    let fixed = kinds.iter().flatten().copied();
    match pool {
        None => Ok(usual(&HARBORS, kinds.len(), fixed)),
        Some(pool) => rest_of(pool.to_vec(), kinds.len(), fixed, "\"harbor_kinds\""),
    }
}

/// What brings the fixed ones nearest to the usual proportions, among `count` in all.
fn usual<T: Copy + PartialEq>(cycle: &[T], count: usize, fixed: impl Iterator<Item = T>) -> Vec<T> {
    let mut pool: Vec<T> = cycle.iter().copied().cycle().take(count).collect();
    let not_in_pool = fixed.filter(|item| !take(&mut pool, item)).count();
    pool.truncate(pool.len() - not_in_pool);
    pool
}

fn rest_of<T: PartialEq + std::fmt::Debug>(
    mut pool: Vec<T>,
    wanted: usize,
    mut fixed: impl Iterator<Item = T>,
    place: &str,
) -> Result<Vec<T>, MapError> {
    if pool.len() != wanted {
        return Err(MapError::PoolSize { place: place.into(), given: pool.len(), wanted });
    }
    match fixed.find(|item| !take(&mut pool, item)) {
        Some(item) => Err(MapError::NotInPool {
            place: place.into(),
            item: format!("{item:?}").to_lowercase(),
        }),
        None => Ok(pool),
    }
}

fn take<T: PartialEq>(pool: &mut Vec<T>, item: &T) -> bool {
    pool.iter().position(|pooled| pooled == item).map(|place| pool.remove(place)).is_some()
}
