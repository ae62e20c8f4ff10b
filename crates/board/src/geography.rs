//! Where land and water lie, and so where each piece may go: all that every board of one map has in common.

use std::{cmp::Reverse, ops::RangeInclusive};

use crate::{
    Corner, CornerId, EdgeId, Hex, HexId, Island, Lane, Layout, Scenario, Tile, Topology,
    islands::{Ground, grounds, islands},
};

/// All that is sized by the seats goes by this.
pub const SEATS_MAX: usize = 8;
pub const SEATS: RangeInclusive<u8> = 2..=SEATS_MAX as u8;
/// Release 0.1.0 has no more.
pub const CLASSIC_SEATS_MAX: u8 = 6;

#[derive(Debug)]
pub struct Geography {
    topology: Topology,
    grounds: Vec<Ground>,
    corners: Vec<CornerUse>,
    edges: Vec<EdgeUse>,
    waters: Vec<Hex>,
    /// Whether a match may start on all the land, as it may if there is no sea to cross.
    starts_anywhere: bool,
    seats_max: u8,
}

#[derive(Clone, Copy, Debug)]
struct CornerUse {
    island: Option<Island>,
    is_site: bool,
    takes_starting_camp: bool,
}

#[derive(Clone, Copy, Debug)]
struct EdgeUse {
    takes_trail: bool,
    takes_ship: bool,
    is_coast: bool,
}

/// A map stays a sea map even if all of its mist turns out to be land.
fn has_mist(layout: &Layout) -> bool {
    matches!(layout.scenario, Some(Scenario::Mist { .. }))
}

impl Geography {
    /// The layout's hexes are sorted, and none is there twice.
    pub(crate) fn new(layout: &Layout) -> Geography {
        let topology = Topology::new(layout.hexes.iter().map(|tile| tile.hex()));
        let grounds = grounds(&topology, layout);
        Geography::of(topology, grounds, layout)
    }

    /// The same, where the layout shows what some hexes of mist are.
    pub(crate) fn revealed(&self, layout: &Layout) -> Geography {
        let ground = |(&before, tile): (&Ground, &Tile)| match (before, Ground::of(tile.terrain)) {
            (Ground::Mist, Ground::Abroad) => Ground::Found,
            (Ground::Mist, now) => now,
            _ => before,
        };
        let grounds = self.grounds.iter().zip(&layout.hexes).map(ground).collect();
        Geography::of(self.topology.clone(), grounds, layout)
    }

    fn of(topology: Topology, grounds: Vec<Ground>, layout: &Layout) -> Geography {
        let ground_at = |hex| topology.hex_id(hex).map_or(Ground::Sea, |id| grounds[id]);
        let mut waters = Vec::new();
        if !grounds.iter().all(|ground| ground.is_dry()) || has_mist(layout) {
            let listed = topology.hexes().map(|id| topology.hex(id));
            let with_ring = listed.flat_map(|hex| hex.neighbours().into_iter().chain([hex]));
            waters.extend(with_ring.filter(|&hex| ground_at(hex) == Ground::Sea));
            waters.sort_unstable();
            waters.dedup();
        }
        let starts_anywhere = waters.is_empty() && layout.home.is_none();

        let islands = islands(&topology, &grounds);
        let corner_use = |corner| {
            let hexes = topology.hexes_at(corner).iter();
            let mut land =
                hexes.clone().map(|&hex| grounds[hex]).filter(|ground| ground.is_land()).peekable();
            let is_site = land.peek().is_some();
            CornerUse {
                // Where home meets other land, the corner belongs to the other.
                island: hexes.filter_map(|&hex| islands[hex]).min_by_key(|island| island.is_home),
                is_site,
                takes_starting_camp: is_site
                    && (starts_anywhere || land.all(|ground| ground == Ground::Home)),
            }
        };
        let edge_use = |edge| {
            let sides = topology.edge(edge).hexes().map(ground_at);
            let takes_trail = sides.into_iter().any(Ground::is_land);
            EdgeUse {
                takes_trail,
                takes_ship: !waters.is_empty() && !sides.into_iter().all(Ground::is_dry),
                is_coast: takes_trail && sides.contains(&Ground::Sea),
            }
        };
        let corners = topology.corners().map(corner_use).collect();
        let edges = topology.edges().map(edge_use).collect();
        let mut geography =
            Geography { topology, grounds, corners, edges, waters, starts_anywhere, seats_max: 0 };
        layout.scenario.iter().for_each(|scenario| geography.apply_marks(scenario));
        geography.seats_max = geography.count_seats(layout.scenario.as_ref());
        geography
    }

    fn apply_marks(&mut self, scenario: &Scenario) {
        match scenario {
            Scenario::GreatWorks { desert_corners, strait_corners } => {
                desert_corners.iter().for_each(|&at| self.bar_start(at));
                strait_corners.iter().for_each(|&at| self.bar_starts_around(at));
            }
            Scenario::SeaForts { lanes, .. } => self.keep_to_lanes(lanes),
            _ => {}
        }
    }

    fn bar_start(&mut self, at: Corner) {
        if let Some(id) = self.topology.corner_id(at) {
            self.corners[id].takes_starting_camp = false;
        }
    }

    fn bar_starts_around(&mut self, at: Corner) {
        self.bar_start(at);
        for &(_, next) in
            self.topology.corner_id(at).iter().flat_map(|&id| self.topology.links_from(id))
        {
            self.corners[next].takes_starting_camp = false;
        }
    }

    /// Ships go only on lanes, and Trails and Camps only at home and off the lanes, but for the landings.
    fn keep_to_lanes(&mut self, lanes: &[Lane]) {
        let Geography { topology, corners, edges, .. } = self;
        let is_home = |corner: &CornerUse| corner.island.is_some_and(|island| island.is_home);
        for edge in topology.edges() {
            let is_on_lane = lanes.iter().any(|lane| lane.edges.contains(&topology.edge(edge)));
            edges[edge].takes_ship &= is_on_lane;
            edges[edge].takes_trail &=
                !is_on_lane && topology.ends_of(edge).iter().all(|&end| is_home(&corners[end]));
        }
        for id in topology.corners() {
            corners[id].is_site = is_home(&corners[id]);
            // A starting Camp needs a place for its Trail.
            corners[id].takes_starting_camp &=
                topology.links_from(id).iter().any(|&(edge, _)| edges[edge].takes_trail);
        }
        for lane in lanes {
            for (at, id) in lane.corners().filter_map(|at| Some((at, topology.corner_id(at)?))) {
                (corners[id].is_site, corners[id].takes_starting_camp) =
                    (at == lane.landing, false);
            }
        }
        for lane in lanes {
            [lane.camp, lane.landing, lane.fort]
                .into_iter()
                .for_each(|at| self.bar_starts_around(at));
            // Nothing may crowd the Camp that the Fort becomes.
            let around = self
                .topology
                .corner_id(lane.fort)
                .into_iter()
                .flat_map(|id| self.topology.links_from(id));
            around.for_each(|&(_, next)| self.corners[next].is_site = false);
        }
    }

    fn count_seats(&self, scenario: Option<&Scenario>) -> u8 {
        let blocked_by = |corner| {
            let links = self.topology.links_from(corner).iter();
            1 + links.filter(|&&(_, next)| self.takes_starting_camp(next)).count()
        };
        let sites = self.topology.corners().filter(|&corner| self.takes_starting_camp(corner));
        let mut blocks: Vec<usize> = sites.map(blocked_by).collect();
        blocks.sort_unstable_by_key(|&blocked| Reverse(blocked));
        let camps = usize::from(scenario.map_or(2, Scenario::starting_camps));
        let last_camp_fits =
            |seats: &usize| blocks.iter().take(camps * seats - 1).sum::<usize>() < blocks.len();
        let most = match scenario {
            None => SEATS_MAX,
            Some(Scenario::SeaForts { lanes, .. }) => lanes.len().min(Scenario::SEATS_MAX.into()),
            Some(_) => Scenario::SEATS_MAX.into(),
        };
        (1..=most).take_while(last_camp_fits).count() as u8
    }

    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Only such a map has Ships and a Pirate.
    pub fn has_sea(&self) -> bool {
        !self.waters.is_empty()
    }

    /// The sea, and the frame of unlisted hexes around the map. Sorted; empty if there is no sea.
    pub fn waters(&self) -> &[Hex] {
        &self.waters
    }

    /// Barren land does not count.
    pub fn is_land(&self, hex: HexId) -> bool {
        self.grounds[hex].is_land()
    }

    /// Whether starting Camps may touch it.
    pub(crate) fn starts_on(&self, hex: HexId) -> bool {
        self.grounds[hex] == Ground::Home || self.starts_anywhere && self.is_land(hex)
    }

    /// Whether it touches any land, barren too.
    pub fn is_ashore(&self, corner: CornerId) -> bool {
        self.topology.hexes_at(corner).iter().any(|&hex| self.grounds[hex].is_dry())
    }

    /// Whether a Camp could ever be built there.
    #[inline]
    pub fn is_site(&self, corner: CornerId) -> bool {
        self.corners[corner].is_site
    }

    pub fn island_at(&self, corner: CornerId) -> Option<Island> {
        self.corners[corner].island
    }

    pub(crate) fn is_at_home(&self, corner: CornerId) -> bool {
        self.island_at(corner).is_some_and(|island| island.is_home)
    }

    /// How many there are besides one to start on.
    pub fn other_islands(&self) -> usize {
        let mut islands = Vec::new();
        for island in self.corners.iter().filter_map(|corner| corner.island) {
            islands.extend((!islands.contains(&island)).then_some(island));
        }
        islands.len().saturating_sub(1)
    }

    pub fn takes_trail(&self, edge: EdgeId) -> bool {
        self.edges[edge].takes_trail
    }

    pub fn takes_ship(&self, edge: EdgeId) -> bool {
        self.edges[edge].takes_ship
    }

    /// Whether it could have a harbor.
    pub fn is_coast(&self, edge: EdgeId) -> bool {
        self.edges[edge].is_coast
    }

    pub fn takes_starting_camp(&self, corner: CornerId) -> bool {
        self.corners[corner].takes_starting_camp
    }

    /// The most seats that find sites for their starting Camps, wherever the others build.
    pub fn seats_max(&self) -> u8 {
        self.seats_max
    }

    /// About the most buildings that the land holds: one on every other corner.
    pub fn buildings_max(&self) -> usize {
        self.corners.iter().filter(|corner| corner.is_site).count().div_ceil(2)
    }
}
