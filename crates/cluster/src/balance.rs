//! Says when a node should hand some of its load to an emptier one of its role.

use std::time::Duration;

use tokio::time::sleep;

use crate::{Capacity, Node, NodeId, NodeInfo, Roster};

const ROUND: Duration = Duration::from_secs(1);
/// An imbalance must last this long. That also gives a load balancer time to find a new gateway.
const PATIENCE_ROUNDS: u32 = 10;
/// Of the mean. Between the two nothing changes, so that load does not swing.
const STARTS_ABOVE: f64 = 1.15;
const STOPS_AT: f64 = 1.05;
/// A round hands over at most one in this many, or else two.
const ROUND_SHARE: u32 = 25;

pub struct Surplus {
    pub count: usize,
    pub emptiest: NodeInfo,
}

pub struct Balancer {
    node: Node,
    rounds: Rounds,
}

struct Rounds {
    gap_least: u32,
    /// How many in a row have found the node too full.
    uneven: u32,
}

impl Balancer {
    /// A node does not begin for a lead over the emptiest that is under `gap_least`.
    pub fn new(node: Node, gap_least: u32) -> Balancer {
        Balancer { node, rounds: Rounds { gap_least, uneven: 0 } }
    }

    /// Waits until there is something to hand over, which is at most about once a second.
    pub async fn next(&mut self) -> Surplus {
        loop {
            // Unevenly, so that two nodes do not fill the same gap at once.
            sleep(ROUND.mul_f64(0.75 + fastrand::f64() / 2.0)).await;
            if !self.node.is_ready() {
                self.rounds.uneven = 0;
            } else if let Some(surplus) = self.rounds.judge(&self.node.roster(), self.node.id()) {
                return surplus;
            }
        }
    }
}

impl Rounds {
    fn judge(&mut self, roster: &Roster, id: NodeId) -> Option<Surplus> {
        let surplus = match self.uneven > PATIENCE_ROUNDS {
            true => surplus(roster, id, STOPS_AT, 2),
            false => surplus(roster, id, STARTS_ABOVE, self.gap_least),
        };
        self.uneven = if surplus.is_some() { self.uneven.saturating_add(1) } else { 0 };
        surplus.filter(|_| self.uneven > PATIENCE_ROUNDS)
    }
}

/// Older nodes are left out: they cannot take every room, and their gateways report no load.
fn surplus(roster: &Roster, id: NodeId, allowed: f64, gap_least: u32) -> Option<Surplus> {
    let own = roster.get(id)?;
    let peers = Vec::from_iter(roster.available(own.role, own.format));
    let mean = peers.iter().map(|peer| f64::from(peer.load)).sum::<f64>() / peers.len() as f64;
    let open = peers.into_iter().filter(|peer| peer.capacity == Capacity::Open);
    let emptiest = *open.min_by_key(|peer| peer.load)?;
    let gap = own.load.saturating_sub(emptiest.load);
    let above_mean = (f64::from(own.load) - mean).ceil() as u32;
    let count = above_mean.min(gap / 2).min((own.load / ROUND_SHARE).max(2)) as usize;
    (f64::from(own.load) > mean * allowed && gap >= gap_least)
        .then_some(Surplus { count, emptiest })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Role;

    fn roster(loads: &[u32]) -> Roster {
        let node = |(id, &load)| NodeInfo {
            id: NodeId(id),
            role: Role::RoomNode,
            capacity: Capacity::Open,
            load,
            format: 1,
            activity: Default::default(),
            listening_since: 0,
            host: Default::default(),
        };
        Roster::new((0..).zip(loads).map(node).collect())
    }

    /// Every node acts on the same stale roster. Gives how much was handed over.
    fn balance(loads: &mut [u32], nodes: &mut [Rounds], rounds: u32) -> usize {
        let mut moved = 0;
        for _ in 0..rounds {
            let roster = roster(loads);
            for (id, node) in (0..).zip(&mut *nodes) {
                if let Some(Surplus { count, emptiest }) = node.judge(&roster, NodeId(id)) {
                    loads[id as usize] -= count as u32;
                    loads[emptiest.id.0 as usize] += count as u32;
                    moved += count;
                }
            }
        }
        moved
    }

    fn nodes(count: usize) -> Vec<Rounds> {
        (0..count).map(|_| Rounds { gap_least: 2, uneven: 0 }).collect()
    }

    #[test]
    fn load_evens_out_in_ninety_rounds_and_then_stays() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (old, new, each) = (random.usize(1..10), random.usize(1..5), random.u32(20..9_000));
            let mut loads = [vec![each; old], vec![0; new]].concat();
            let (mut nodes, mean) =
                (nodes(old + new), f64::from(each) * old as f64 / (old + new) as f64);
            balance(&mut loads, &mut nodes, 90);
            assert!(loads.iter().all(|&load| f64::from(load) <= mean * 1.25), "{loads:?}");
            assert_eq!(balance(&mut loads, &mut nodes, 100), 0, "{loads:?}");
        }
    }

    #[test]
    fn a_small_or_brief_imbalance_moves_nothing() {
        assert_eq!(balance(&mut [112, 88], &mut nodes(2), 100), 0);
        assert_eq!(balance(&mut [1, 0], &mut nodes(2), 100), 0);
        assert_eq!(balance(&mut [100, 0], &mut nodes(2), PATIENCE_ROUNDS), 0);
    }
}
