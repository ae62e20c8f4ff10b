//! What corners are worth on a dealt land, alone and in pairs.

use super::land::Land;
use crate::{
    CornerId, HarborKind, Map, Supply, Topology,
    layout::{is_red, pips_of},
};

/// In half pips, so that it is a whole number.
pub(super) type Value = u8;

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) corner: CornerId,
    /// Gold counts here, and as no supply.
    pub(super) pips: u8,
    pub(super) income: [u8; Supply::BASIC_COUNT],
    /// A bit for each supply in `income`.
    pub(super) supplies: u8,
    /// How many 6s and 8s it touches.
    pub(super) reds: u8,
    pub(super) yielding_hexes: u8,
    pub(super) harbor: Option<HarborKind>,
}

/// Every corner, in the order of their ids.
pub(super) fn rated_sites(map: &Map, land: &Land) -> Vec<Site> {
    let topology = map.geography.topology();
    let mut sites: Vec<Site> = topology.corners().map(Site::barren).collect();
    for hex in topology.hexes().filter(|&hex| land.numbers[hex] > 0) {
        let (number, supply) = (land.numbers[hex], land.terrain[hex].supply());
        for corner in topology.corners_of(hex) {
            let site = &mut sites[corner];
            site.pips += pips_of(number);
            site.reds += u8::from(is_red(number));
            site.yielding_hexes += 1;
            if let Some(supply) = supply {
                site.income[supply as usize] += pips_of(number);
                site.supplies |= 1 << supply as u8;
            }
        }
    }
    for (slot, &kind) in map.harbors.iter().zip(&land.harbors) {
        slot.corners.into_iter().for_each(|corner| sites[corner].harbor = Some(kind));
    }
    sites
}

impl Site {
    pub(super) fn barren(corner: CornerId) -> Site {
        let income = [0; Supply::BASIC_COUNT];
        Site { corner, pips: 0, income, supplies: 0, reds: 0, yielding_hexes: 0, harbor: None }
    }

    pub(super) fn value_with(&self, other: &Site) -> Value {
        let bonus = |kind: HarborKind| match kind.supply() {
            None => 2,
            Some(supply) if self.income[supply as usize] + other.income[supply as usize] >= 4 => 4,
            Some(_) => 3,
        };
        2 * (self.pips + other.pips) + self.harbor.map_or(0, bonus) + other.harbor.map_or(0, bonus)
    }
}

/// Whether buildings on both would break the distance rule.
pub(super) fn are_too_close(topology: &Topology, one: CornerId, other: CornerId) -> bool {
    one == other || topology.links_from(one).iter().any(|&(_, next)| next == other)
}

pub(super) fn in_pips(value: Value) -> f32 {
    f32::from(value) / 2.0
}
