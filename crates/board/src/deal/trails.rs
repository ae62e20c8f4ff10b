//! Points each starting Trail at a free site that no other Trail points at.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{
    Dealer,
    sites::{Site, are_too_close},
};
use crate::{CornerId, EdgeId};

const TRIES_MAX: u32 = 500;

/// A Camp, and one way that its Trail could go.
#[derive(Clone)]
pub(super) struct StartingTrail {
    pub(super) camp: CornerId,
    pub(super) trail: EdgeId,
    /// The free sites one Trail further on, the richer first.
    pub(super) targets: ArrayVec<CornerId, 2>,
}

impl StartingTrail {
    /// The pips of its best target.
    pub(super) fn prospect(&self, sites: &[Site]) -> u8 {
        self.targets.first().map_or(0, |target| sites[target.index()].pips)
    }
}

impl Dealer<'_> {
    /// One for each Camp, in their order.
    pub(super) fn choose_trails(
        &mut self,
        sites: &[Site],
        camps: &[CornerId],
    ) -> Option<Vec<StartingTrail>> {
        let topology = self.map.geography.topology();
        let mut choices = Vec::new();
        for &camp in camps {
            self.work += 8 * camps.len() as u64;
            let mut headings = self.headings_from(camp, sites, camps);
            headings.retain(|heading| !heading.targets.is_empty());
            if headings.is_empty() {
                return None;
            }
            choices.push(headings);
        }
        choices.sort_by_key(|headings| headings.len());
        // It is better still if no target is next to another, so that all can be built on.
        let compete = |one: &StartingTrail, other: &StartingTrail| {
            share_a_target(one, other) || are_too_close(topology, one.targets[0], other.targets[0])
        };
        let mut chosen =
            self.assign(&choices, compete).or_else(|| self.assign(&choices, share_a_target))?;
        chosen.sort_by_key(|heading| camps.iter().position(|&camp| camp == heading.camp));
        Some(chosen)
    }

    /// A Trail that can have no site of its own is left without a target.
    pub(super) fn head_trails_anyhow(
        &mut self,
        sites: &[Site],
        camps: &[CornerId],
    ) -> Vec<StartingTrail> {
        self.choose_trails(sites, camps).unwrap_or_else(|| {
            let mut chosen: Vec<StartingTrail> = Vec::new();
            for &camp in camps {
                let headings = self.headings_from(camp, sites, camps);
                let own = headings
                    .iter()
                    .find(|one| !chosen.iter().any(|other| share_a_target(one, other)));
                let aimless = || StartingTrail { targets: ArrayVec::new(), ..headings[0].clone() };
                chosen.push(own.cloned().unwrap_or_else(aimless));
            }
            chosen
        })
    }

    /// The richest first.
    fn headings_from(
        &self,
        camp: CornerId,
        sites: &[Site],
        camps: &[CornerId],
    ) -> ArrayVec<StartingTrail, 3> {
        let geography = &self.map.geography;
        let topology = geography.topology();
        let by_land = |from| {
            topology.links_from(from).iter().filter(|&&(edge, _)| geography.takes_trail(edge))
        };
        let is_free = |at: &CornerId| !camps.iter().any(|&camp| are_too_close(topology, camp, *at));
        let pips = |at: &CornerId| Reverse(sites[at.index()].pips);
        let heading = |&(trail, tip): &(EdgeId, CornerId)| {
            let mut targets: ArrayVec<_, 2> =
                by_land(tip).map(|&(_, at)| at).filter(is_free).collect();
            targets.sort_by_key(pips);
            StartingTrail { camp, trail, targets }
        };
        let mut headings: ArrayVec<StartingTrail, 3> = by_land(camp).map(heading).collect();
        headings
            .sort_by_key(|heading| (heading.targets.is_empty(), heading.targets.first().map(pips)));
        headings
    }

    /// One heading from each list, no two of which clash.
    fn assign(
        &mut self,
        choices: &[ArrayVec<StartingTrail, 3>],
        clash: impl Fn(&StartingTrail, &StartingTrail) -> bool,
    ) -> Option<Vec<StartingTrail>> {
        let mut picks: Vec<usize> = Vec::new();
        let mut next = 0;
        for _ in 0..TRIES_MAX {
            self.work += 2 * picks.len() as u64;
            let mut chosen = picks.iter().zip(choices).map(|(&pick, headings)| &headings[pick]);
            let Some(headings) = choices.get(picks.len()) else {
                return Some(chosen.cloned().collect());
            };
            next = match headings.get(next) {
                None => picks.pop()? + 1,
                Some(heading) if chosen.any(|other| clash(heading, other)) => next + 1,
                Some(_) => {
                    picks.push(next);
                    0
                }
            };
        }
        None
    }
}

fn share_a_target(one: &StartingTrail, other: &StartingTrail) -> bool {
    one.targets.iter().any(|target| other.targets.contains(target))
}
