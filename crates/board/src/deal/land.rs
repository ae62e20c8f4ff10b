//! Deals terrain, then harbors, then numbers, each until it is balanced.

use super::{Arrangement, Dealer, HarborOrder, arrange::Puzzle};
use crate::{
    Harbor, HarborKind, HexId, Layout, Map, MapFile, Scenario, Supply, Terrain, Tile, WardenStart,
    board::first_desert,
    layout::{is_red, pips_of},
    map::Region,
};

/// How far a supply may be from its share of a region's pips.
const PIPS_OFF_MAX: u32 = 2;

#[derive(Clone)]
pub(super) struct Land {
    pub(super) terrain: Vec<Terrain>,
    /// 0 for none.
    pub(super) numbers: Vec<u8>,
    /// By slot.
    pub(super) harbors: Vec<HarborKind>,
    pub(super) scenario: Option<Scenario>,
    /// What the searches could not put right.
    pub(super) violations: u32,
}

impl Land {
    pub(super) fn tile(&self, map: &Map, hex: HexId) -> Tile {
        let (written, number) = (&map.file.hexes[hex], self.numbers[hex]);
        let number = (number > 0).then_some(number);
        Tile { q: written.q, r: written.r, terrain: self.terrain[hex], number }
    }

    pub(super) fn layout(&self, map: &Map) -> Layout {
        let hexes: Vec<Tile> =
            map.geography.topology().hexes().map(|id| self.tile(map, id)).collect();
        let harbors = map.harbors.iter().zip(&self.harbors);
        let warden = map.file.warden.and_then(|start| match start {
            WardenStart::Hex(hex) => Some(hex),
            WardenStart::Number(number) => {
                hexes.iter().find(|tile| tile.number == Some(number)).map(Tile::hex)
            }
        });
        let harbors = harbors.map(|(slot, &kind)| Harbor { kind, edge: slot.edge }).collect();
        let MapFile { pirate, ref home, island_points, .. } = map.file;
        let (home, scenario) = (home.clone(), self.scenario.clone());
        let layout = Layout { hexes, harbors, warden, pirate, home, island_points, scenario };
        Layout { warden: warden.or(first_desert(&layout)), ..layout }
    }
}

impl Dealer<'_> {
    pub(super) fn deal_land(&mut self) -> Land {
        let mut land = self.deal_ground();
        self.deal_numbers(&mut land);
        land
    }

    /// Terrain and harbors, with only the fixed numbers.
    pub(super) fn deal_ground(&mut self) -> Land {
        let map = self.map;
        let mut pool = map.harbor_pool.clone();
        let is_shuffled = self.recipe.harbors == HarborOrder::Shuffled;
        if is_shuffled {
            self.stream.shuffle(&mut pool);
        }
        let mut pool = pool.into_iter();
        let mut land = Land {
            terrain: map.file.hexes.iter().map(|hex| hex.terrain.unwrap_or(Terrain::Sea)).collect(),
            numbers: map.file.hexes.iter().map(|hex| hex.number.unwrap_or(0)).collect(),
            harbors: map
                .harbors
                .iter()
                .filter_map(|slot| slot.kind.or_else(|| pool.next()))
                .collect(),
            scenario: self.deal_marks(),
            violations: 0,
        };
        let groups: Vec<_> =
            map.regions.iter().map(|region| self.scatter(region, &mut land)).collect();
        if self.recipe.layout == Arrangement::Shuffled {
            return land;
        }

        let (mut barred, mut open_slots) = (vec![0; land.terrain.len()], Vec::new());
        for (nth, slot) in map.harbors.iter().enumerate() {
            if is_shuffled && slot.kind.is_none() {
                open_slots.push(nth);
            } else if let Some(supply) = land.harbors[nth].supply() {
                slot.hexes.iter().for_each(|&hex| barred[hex] |= 1 << supply as u8);
            }
        }
        land.violations += self.arrange(&mut Terrains { map, land: &mut land, barred }, &groups);
        land.violations += self.arrange(&mut Harbors { map, land: &mut land }, &[open_slots]);
        land
    }

    /// Gives the hexes of open terrain.
    fn scatter(&mut self, region: &Region, land: &mut Land) -> Vec<HexId> {
        let is_open = |hex: &HexId| self.map.file.hexes[*hex].terrain.is_none();
        let mut open: Vec<HexId> = region.hexes.iter().copied().filter(is_open).collect();
        self.stream.shuffle(&mut open);
        // The deserts come first, and must not fall on a fixed number.
        open.sort_by_key(|&hex| land.numbers[hex] > 0);
        let mut pool = region.terrain.clone();
        let deserts = pool.partition_point(|&terrain| terrain == Terrain::Desert);
        self.stream.shuffle(&mut pool[deserts..]);
        open.iter().zip(pool).for_each(|(&hex, terrain)| land.terrain[hex] = terrain);
        open
    }

    pub(super) fn deal_numbers(&mut self, land: &mut Land) {
        let map = self.map;
        let mut groups = Vec::new();
        for region in &map.regions {
            let is_open = |hex: &HexId| land.terrain[*hex].yields() && land.numbers[*hex] == 0;
            let mut open: Vec<HexId> = region.hexes.iter().copied().filter(is_open).collect();
            self.stream.shuffle(&mut open);
            open.iter().zip(&region.numbers).for_each(|(&hex, &number)| land.numbers[hex] = number);
            groups.push(open);
        }
        let mut region_of = vec![0; land.terrain.len()];
        for (nth, region) in map.regions.iter().enumerate() {
            region.hexes.iter().for_each(|&hex| region_of[hex] = nth);
        }
        let shares = map.regions.iter().map(|region| Shares::of(region, land)).collect();
        let layout = self.recipe.layout;
        land.violations +=
            self.arrange(&mut Numbers { map, land, layout, region_of, shares }, &groups);
    }
}

struct Terrains<'a> {
    map: &'a Map,
    land: &'a mut Land,
    /// By hex, a bit for each supply whose harbor touches it.
    barred: Vec<u8>,
}

impl Puzzle for Terrains<'_> {
    type Place = HexId;

    fn violations(&self, hex: HexId) -> u32 {
        let terrain = self.land.terrain[hex];
        let like =
            self.map.neighbours[hex].iter().filter(|&&next| self.land.terrain[next] == terrain);
        let is_barred =
            terrain.supply().is_some_and(|supply| self.barred[hex] >> supply as u8 & 1 == 1);
        like.count() as u32 + u32::from(is_barred)
    }

    fn swap(&mut self, one: HexId, other: HexId) {
        let Land { terrain, numbers, .. } = self.land;
        let fits = |from: HexId, to: HexId| terrain[from].yields() || numbers[to] == 0;
        if fits(one, other) && fits(other, one) {
            terrain.swap(one.index(), other.index());
        }
    }
}

struct Harbors<'a> {
    map: &'a Map,
    land: &'a mut Land,
}

pub(super) fn is_on_own_supply(map: &Map, land: &Land, slot: usize) -> bool {
    let mut touched = map.harbors[slot].hexes.iter().filter_map(|&hex| land.terrain[hex].supply());
    touched.any(|supply| land.harbors[slot].supply() == Some(supply))
}

impl Puzzle for Harbors<'_> {
    type Place = usize;

    fn violations(&self, slot: usize) -> u32 {
        is_on_own_supply(self.map, self.land, slot).into()
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.land.harbors.swap(one, other);
    }
}

const SHARES: usize = Supply::BASIC_COUNT + 1;

/// A region's hexes and pips by supply, with gold last.
pub(super) struct Shares {
    hexes: [u32; SHARES],
    pips: [u32; SHARES],
    all_hexes: u32,
    all_pips: u32,
}

fn share_of(terrain: Terrain) -> usize {
    terrain.supply().map_or(Supply::BASIC_COUNT, |supply| supply as usize)
}

impl Shares {
    pub(super) fn of(region: &Region, land: &Land) -> Shares {
        let (mut hexes, mut pips) = ([0; SHARES], [0; SHARES]);
        for &hex in region.hexes.iter().filter(|&&hex| land.terrain[hex].yields()) {
            hexes[share_of(land.terrain[hex])] += 1;
            pips[share_of(land.terrain[hex])] += u32::from(pips_of(land.numbers[hex]));
        }
        Shares { hexes, pips, all_hexes: hexes.iter().sum(), all_pips: pips.iter().sum() }
    }

    /// By how many pips a supply is further from its share than it may be. Shares go by hexes.
    pub(super) fn excess(&self, supply: usize) -> u32 {
        let off = (self.pips[supply] * self.all_hexes).abs_diff(self.hexes[supply] * self.all_pips);
        match off.saturating_sub(PIPS_OFF_MAX * self.all_hexes) {
            0 => 0,
            excess => excess.div_ceil(self.all_hexes),
        }
    }
}

struct Numbers<'a> {
    map: &'a Map,
    land: &'a mut Land,
    layout: Arrangement,
    region_of: Vec<usize>,
    shares: Vec<Shares>,
}

impl Puzzle for Numbers<'_> {
    type Place = HexId;

    fn violations(&self, hex: HexId) -> u32 {
        let number = self.land.numbers[hex];
        let around = self.map.neighbours[hex].iter().map(|&next| self.land.numbers[next]);
        if self.layout == Arrangement::Shuffled {
            return around.filter(|&other| is_red(number) && is_red(other)).count() as u32;
        }
        let twin = if matches!(number, 2 | 6 | 8 | 12) { 14 - number } else { number };
        let clashes = around.filter(|&other| other == number || other == twin).count() as u32;
        let shares = &self.shares[self.region_of[hex]];
        let supply = self.land.terrain[hex].supply();
        2 * clashes + supply.map_or(0, |supply| shares.excess(supply as usize))
    }

    fn swap(&mut self, one: HexId, other: HexId) {
        let Land { terrain, numbers, .. } = self.land;
        let pips = &mut self.shares[self.region_of[one]].pips;
        for (hex, from) in [(one, other), (other, one)] {
            pips[share_of(terrain[hex])] += u32::from(pips_of(numbers[from]));
            pips[share_of(terrain[hex])] -= u32::from(pips_of(numbers[hex]));
        }
        numbers.swap(one.index(), other.index());
    }
}
