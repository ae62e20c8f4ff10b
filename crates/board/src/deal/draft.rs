//! Boards for a draft: those on which greedy players end up close together.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Arrangement, Dealer,
    land::Land,
    sites::{Site, Value, in_pips, rated_sites},
};
use crate::{Corner, Scenario};

const DEALS_MAX: usize = 40;
const SPREAD_ENOUGH: Value = 2;

/// What a snake draft gives when everybody takes the site of most value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Draft {
    /// By turn position, as are the values.
    pub camps: Vec<[Corner; 2]>,
    pub values: Vec<f32>,
    /// From the lowest value to the highest.
    pub spread: f32,
}

struct Drafted {
    land: Land,
    /// By turn position, as are the values.
    pairs: Vec<[Site; 2]>,
    values: Vec<Value>,
}

impl Drafted {
    fn spread(&self) -> Value {
        self.values.iter().max().unwrap_or(&0) - self.values.iter().min().unwrap_or(&0)
    }

    fn rank(&self) -> (u32, Value) {
        (self.land.violations, self.spread())
    }
}

impl Dealer<'_> {
    pub(super) fn deal_for_draft(&mut self) -> (Land, Draft) {
        let mut best = self.deal_and_draft();
        let deals = if self.recipe.layout == Arrangement::Balanced { DEALS_MAX } else { 1 };
        for _ in 1..deals {
            if best.rank() <= (0, SPREAD_ENOUGH) || !self.may_deal_again() {
                break;
            }
            best = std::cmp::min_by_key(best, self.deal_and_draft(), Drafted::rank);
        }
        let topology = self.map.geography.topology();
        let draft = Draft {
            camps: best
                .pairs
                .iter()
                .map(|pair| pair.map(|site| topology.corner(site.corner)))
                .collect(),
            values: best.values.iter().copied().map(in_pips).collect(),
            spread: in_pips(best.spread()),
        };
        (best.land, draft)
    }

    fn deal_and_draft(&mut self) -> Drafted {
        let land = self.deal_land();
        let sites = rated_sites(self.map, &land);
        let pairs = self.draft_greedily(&sites, true);
        let mut values: Vec<Value> =
            pairs.iter().map(|[one, other]| one.value_with(other)).collect();
        let pips = |at| self.map.geography.topology().corner_id(at).map_or(0, |id| sites[id].pips);
        for (value, lane) in values.iter_mut().zip(land.scenario.iter().flat_map(Scenario::lanes)) {
            // The landing counts half, since it has yet to be reached.
            *value += 2 * pips(lane.camp) + pips(lane.landing);
        }
        Drafted { land, pairs, values }
    }

    pub(super) fn draft_greedily(&self, sites: &[Site], likes_harbors: bool) -> Vec<[Site; 2]> {
        let geography = &self.map.geography;
        let mut is_free: Vec<bool> =
            sites.iter().map(|site| geography.takes_starting_camp(site.corner)).collect();
        let mut pick = |held: &Site| {
            let free = sites.iter().filter(|site| is_free[site.corner]);
            let merit =
                |site: &&Site| (likes_harbors || site.harbor.is_none(), site.value_with(held));
            let site = *free.max_by_key(merit).expect("a map has sites for its seats");
            is_free[site.corner] = false;
            let links = geography.topology().links_from(site.corner);
            links.iter().for_each(|&(_, next)| is_free[next] = false);
            site
        };
        let nothing = Site::barren(sites[0].corner);
        let firsts: Vec<Site> = (0..self.recipe.seats).map(|_| pick(&nothing)).collect();
        let mut pairs: Vec<_> =
            firsts.into_iter().rev().map(|first| [first, pick(&first)]).collect();
        pairs.reverse();
        pairs
    }
}
