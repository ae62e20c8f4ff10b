//! What a bot works out once for a decision, and uses in every position that it weighs.

use std::cell::Cell;

use hexmoot_board::{CornerId, Supply, Terrain};
use hexmoot_rules::{LinkKind, SEATS_MAX, Seat, Supplies, View};

use super::{Weights, siege::odds_of_attack};
use crate::sides::{side, side_points};

/// How many Trails ahead a bot looks for a site, and how many Ships.
const TRAILS_AHEAD: u8 = 3;
const SHIPS_AHEAD: u8 = 6;
/// A pip of gold counts as this much of each supply.
const GOLD_SHARE: f32 = 0.25;

/// Pips, by supply.
pub(super) type Income = [f32; Supply::ALL.len()];

#[derive(Clone)]
pub(super) struct Analysis<'a> {
    pub(super) weights: &'a Weights,
    /// The seat that decides.
    pub(super) seat: Seat,
    /// By corner.
    pub(super) yields: Vec<Income>,
    /// By corner: the fewest pieces that any rival needs to get there.
    pub(super) rivals_steps: Vec<u8>,
    /// What yields are still worth, which falls as the match nears its end.
    pub(super) horizon: f32,
    pub(super) weighs_rivals: bool,
    /// That the Horde attacks before the seat can act again.
    pub(super) attack_odds: f32,
    /// By seat: the last that was worked out. Few moves change it.
    pub(super) paces: [Cell<Option<Paces>>; SEATS_MAX],
}

/// How often each could be paid for in 36 rolls, with this income and these rates.
#[derive(Clone, Copy)]
pub(super) struct Paces {
    pub(super) income: Income,
    pub(super) rates: Supplies,
    pub(super) card: f32,
    pub(super) stronghold: f32,
    pub(super) camp: f32,
}

pub(super) fn income_of(terrain: Terrain, pips: u8) -> Income {
    let mut income = Income::default();
    if terrain == Terrain::Gold {
        income[..Supply::BASIC_COUNT].fill(GOLD_SHARE * f32::from(pips));
    }
    if let Some(supply) = terrain.supply() {
        income[supply as usize] = pips.into();
    }
    income
}

pub(super) fn add(income: &mut Income, more: Income, times: f32) {
    income.iter_mut().zip(more).for_each(|(pips, more)| *pips += times * more);
}

/// What a Stronghold yields beyond a Camp that yields this.
pub(super) fn second_yield(view: View<'_>, mut income: Income) -> Income {
    for track in view.ruleset().siege.iter().flat_map(|siege| &siege.tracks) {
        income.swap(track.supply as usize, track.good as usize);
    }
    income
}

pub(super) fn rivals(view: View<'_>, seat: Seat) -> impl Iterator<Item = Seat> {
    view.seats().filter(move |&rival| rival != seat && view.is_playing(rival))
}

impl<'a> Analysis<'a> {
    pub(super) fn new(view: View<'_>, seat: Seat, weights: &'a Weights) -> Analysis<'a> {
        let (board, topology) = (view.board(), view.board().topology());
        let mut yields = vec![Income::default(); topology.corners().len()];
        for hex in topology.hexes() {
            let income = income_of(board.tile(hex).terrain, board.tile(hex).pips());
            topology
                .corners_of(hex)
                .into_iter()
                .for_each(|corner| add(&mut yields[corner], income, 1.0));
        }
        let mut rivals_steps = vec![u8::MAX; yields.len()];
        for rival in rivals(view, seat) {
            explore(view, rival, |corner, steps, _| {
                rivals_steps[corner] = rivals_steps[corner].min(steps)
            });
        }
        let target = f32::from(view.ruleset().points_to_win);
        let leader = f32::from(view.seats().map(|seat| side_points(view, seat)).max().unwrap_or(0));
        let points_to_go = (target - leader) / side(view, seat).count() as f32;
        let horizon = weights.late_game + (points_to_go / 8.0).clamp(0.0, 1.25);
        let rolls = 1 + rivals(view, seat).count();
        let attack_odds =
            view.siege().map_or(0.0, |siege| odds_of_attack(siege.steps_left(), rolls));
        Analysis {
            weights,
            seat,
            yields,
            rivals_steps,
            horizon,
            weighs_rivals: false,
            attack_odds,
            paces: Default::default(),
        }
    }

    /// With each supply at its weight.
    pub(super) fn pips(&self, income: Income) -> f32 {
        let ([.., ink, felt, bronze], weights) = (income, &self.weights.siege);
        self.basic_pips(income)
            + (weights.ink * ink + weights.felt * felt + weights.bronze * bronze)
    }

    /// The same without Goods, which no Camp yields.
    pub(super) fn basic_pips(&self, [wood, clay, wool, grain, stone, ..]: Income) -> f32 {
        self.weights.clay_and_wood * (wood + clay) + self.weights.wool * wool + grain + stone
    }
}

/// Visits each free site within the seat's reach and stock, with how many of which piece it takes.
pub(super) fn explore(view: View<'_>, seat: Seat, mut visit: impl FnMut(CornerId, u8, LinkKind)) {
    let (geography, stock) = (view.board().geography(), view.stock(seat));
    let topology = geography.topology();
    let ways = [
        (LinkKind::Trail, view.trails(seat), stock.trails.min(TRAILS_AHEAD)),
        (LinkKind::Ship, view.ships(seat), stock.ships.min(SHIPS_AHEAD)),
    ];
    for (kind, laid, steps_max) in ways.into_iter().take(1 + usize::from(geography.has_sea())) {
        let mut is_seen = vec![false; topology.corners().len()];
        if let Some(siege) = view.siege() {
            let rivals = view.seats().filter(|&other| other != seat);
            rivals.flat_map(|rival| siege.guards(rival)).for_each(|guard| is_seen[guard.at] = true);
        }
        let mut queue: Vec<(CornerId, u8)> = Vec::with_capacity(48);
        let mut reach = |queue: &mut Vec<_>, corner: CornerId, steps| {
            let is_barred = view.building_at(corner).is_some_and(|building| building.owner != seat);
            if !std::mem::replace(&mut is_seen[corner], true) && !is_barred {
                queue.push((corner, steps));
            }
        };
        let buildings = view.camps(seat).iter().chain(view.strongholds(seat)).copied();
        buildings
            .chain(laid.iter().flat_map(|&edge| topology.ends_of(edge)))
            .for_each(|corner| reach(&mut queue, corner, 0));
        let mut next = 0;
        while let Some(&(corner, steps)) = queue.get(next) {
            next += 1;
            if view.has_room_for_camp(corner) {
                visit(corner, steps, kind);
            }
            for &(edge, beyond) in topology.links_from(corner).iter().filter(|_| steps < steps_max)
            {
                let fits = if kind == LinkKind::Ship {
                    geography.takes_ship(edge)
                } else {
                    geography.takes_trail(edge)
                };
                if fits && view.link_at(edge).is_none() {
                    reach(&mut queue, beyond, steps + 1);
                }
            }
        }
    }
}
