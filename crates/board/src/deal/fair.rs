//! Fair starts: a pair of sites for each seat, all of exactly the same value.

use std::cmp::Reverse;

use super::{
    Dealer, Start, WORK_MAX,
    land::Land,
    sites::{Site, Value, are_too_close, rated_sites},
    trails::StartingTrail,
};
use crate::{CornerId, Supply};

/// Terrain costs more to deal than numbers, so it is kept for this many tries.
const NUMBERINGS_PER_GROUND: usize = 6;
const DEALS_MAX: usize = 4_000;
/// For the search of one board, so that none can use up the work of all.
const BOARD_WORK_MAX: u64 = WORK_MAX / 8;

/// Equal pips are not equal chances if one seat has far better room to grow. The spread that is
/// accepted starts at 1 pip, and grows by another with each such amount of work.
const WORK_PER_PIP_OF_SPREAD: u64 = 150_000;

/// What the pairs must have, beside equal value and Trails with sites of their own.
#[derive(Clone, Copy)]
struct Demand {
    supplies: u32,
    equal_reds: bool,
}

const PERFECT: Demand = Demand { supplies: Supply::BASIC_COUNT as _, equal_reds: true };
/// Where no board has perfect starts, these are tried in turn.
const LESSER: [Demand; 4] = [
    Demand { supplies: Supply::BASIC_COUNT as _, equal_reds: false },
    Demand { supplies: 4, equal_reds: true },
    Demand { supplies: 4, equal_reds: false },
    Demand { supplies: 0, equal_reds: false },
];

#[derive(Clone, Copy)]
struct Pair {
    value: Value,
    /// 0 where they need not be equal.
    reds: u8,
    corners: [CornerId; 2],
}

struct Found {
    value: Value,
    /// Two for each seat.
    headings: Vec<StartingTrail>,
    /// Between the seats, in the pips of the sites that their Trails point at.
    prospect_spread: u8,
}

impl Dealer<'_> {
    /// Deals until a board has perfect starts that are rich enough and have like prospects,
    /// settling for less as work runs out.
    pub(super) fn deal_with_starts(&mut self) -> (Land, Vec<Start>) {
        let mut best: Option<(Land, Found)> = None;
        let mut ground = self.deal_ground();
        let mut soundest: Option<Land> = None;
        for deal in 1..=DEALS_MAX {
            let mut land = ground.clone();
            self.deal_numbers(&mut land);
            if soundest.as_ref().is_none_or(|soundest| land.violations < soundest.violations) {
                soundest = Some(land.clone());
            }
            let goal = self.goal();
            let to_beat = match &best {
                Some((rival, _)) if rival.violations < land.violations => Value::MAX,
                Some((rival, found)) if rival.violations == land.violations => {
                    found.value.min(goal - 1)
                }
                _ => 0,
            };
            if let Some(found) = self.find_starts(&land, PERFECT, to_beat) {
                let rank = |(land, found): &(Land, Found)| {
                    (land.violations, Reverse(found.value.min(goal)), found.prospect_spread)
                };
                best = best.into_iter().chain([(land, found)]).min_by_key(rank);
            }
            let is_good = |(land, found): &(Land, Found)| {
                land.violations == 0
                    && found.value >= goal
                    && u64::from(found.prospect_spread) <= 1 + self.work / WORK_PER_PIP_OF_SPREAD
            };
            if best.as_ref().is_some_and(is_good) || !self.may_deal_again() {
                break;
            }
            if deal % NUMBERINGS_PER_GROUND == 0 || ground.violations > 0 {
                ground = self.deal_ground();
            }
        }
        let (land, headings) = match best {
            Some((land, found)) => (land, found.headings),
            None => {
                let land = soundest.expect("there is at least one deal");
                let headings = self.best_imperfect_starts(&land);
                (land, headings)
            }
        };
        let starts = Start::all(self.map, &land, &headings);
        (land, starts)
    }

    /// 22 pips for an odd table and 21 for an even, which has a seat more for its map.
    fn goal(&self) -> Value {
        let pips = 21 + self.recipe.seats % 2;
        2 * (pips - (3 * self.work / WORK_MAX).min(3) as u8)
    }

    fn best_imperfect_starts(&mut self, land: &Land) -> Vec<StartingTrail> {
        let found = LESSER.into_iter().find_map(|demand| self.find_starts(land, demand, 0));
        found.map(|found| found.headings).unwrap_or_else(|| {
            let sites = rated_sites(self.map, land);
            let pairs = self.draft_greedily(&sites, self.recipe.harbor_starts);
            let camps: Vec<CornerId> = pairs.iter().flatten().map(|site| site.corner).collect();
            self.head_trails_anyhow(&sites, &camps)
        })
    }

    /// The richest starts that meet the demand and are worth more than `to_beat`.
    fn find_starts(&mut self, land: &Land, demand: Demand, to_beat: Value) -> Option<Found> {
        let sites = rated_sites(self.map, land);
        let mut pairs = self.list_pairs(&sites, demand, to_beat);
        pairs.sort_by_key(|pair| (Reverse(pair.value), pair.reds));
        let work_max = self.work + BOARD_WORK_MAX;
        pairs.chunk_by(|one, other| (one.value, one.reds) == (other.value, other.reds)).find_map(
            |equals| {
                let headings = self.choose(&sites, equals, &mut Vec::new(), work_max)?;
                let prospects = || {
                    headings.chunks(2).map(|two| two[0].prospect(&sites) + two[1].prospect(&sites))
                };
                let prospect_spread = prospects().max()? - prospects().min()?;
                Some(Found { value: equals[0].value, headings, prospect_spread })
            },
        )
    }

    fn list_pairs(&mut self, sites: &[Site], demand: Demand, to_beat: Value) -> Vec<Pair> {
        let geography = &self.map.geography;
        let is_fit = |site: &&Site| {
            geography.is_at_home(site.corner)
                && geography.takes_starting_camp(site.corner)
                && site.supplies.count_ones() + 3 >= demand.supplies
                && (self.recipe.harbor_starts || site.harbor.is_none())
        };
        let mut fit: Vec<&Site> = sites.iter().filter(is_fit).collect();
        // Or the first that the search finds would always lie to the west.
        self.stream.shuffle(&mut fit);
        self.work += (2 * sites.len() + fit.len().pow(2) / 4) as u64;
        let mut pairs = Vec::new();
        for (nth, one) in fit.iter().enumerate() {
            for other in &fit[..nth] {
                if (one.supplies | other.supplies).count_ones() < demand.supplies {
                    continue;
                }
                let value = one.value_with(other);
                if value > to_beat && !are_too_close(geography.topology(), one.corner, other.corner)
                {
                    let reds = if demand.equal_reds { one.reds + other.reds } else { 0 };
                    pairs.push(Pair { value, reds, corners: [one.corner, other.corner] });
                }
            }
        }
        self.work += 4 * pairs.len() as u64;
        pairs
    }

    /// Depth first, among pairs that all go with the `camps` chosen so far.
    fn choose(
        &mut self,
        sites: &[Site],
        pairs: &[Pair],
        camps: &mut Vec<CornerId>,
        work_max: u64,
    ) -> Option<Vec<StartingTrail>> {
        let wanted = usize::from(self.recipe.seats) - camps.len() / 2;
        if wanted == 0 {
            return self.choose_trails(sites, camps);
        }
        let topology = self.map.geography.topology();
        for (nth, pair) in pairs.iter().enumerate() {
            if pairs.len() - nth < wanted || self.work > work_max {
                break;
            }
            self.work += 8 + 2 * (pairs.len() - nth) as u64;
            let is_clear =
                |at: &CornerId| !pair.corners.iter().any(|&own| are_too_close(topology, own, *at));
            let rest = pairs[nth + 1..].iter().filter(|other| other.corners.iter().all(is_clear));
            let rest: Vec<Pair> = rest.copied().collect();
            camps.extend(pair.corners);
            let headings = self.choose(sites, &rest, camps, work_max);
            camps.truncate(camps.len() - 2);
            if headings.is_some() {
                return headings;
            }
        }
        None
    }
}
