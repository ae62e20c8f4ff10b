//! What a bot works out once for a decision, and uses in every position that it weighs.

use std::cell::Cell;

use hexmoot_board::{Supply, Terrain};
use hexmoot_rules::{SEATS_MAX, Seat, Supplies, View};

use super::{
    Weights,
    routes::{Route, reach},
    siege::odds_of_attack,
};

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

impl<'a> Analysis<'a> {
    pub(super) fn new(view: View<'_>, seat: Seat, weights: &'a Weights) -> Analysis<'a> {
        let target = f32::from(view.ruleset().points_to_win);
        let leader = f32::from(view.seats().map(|seat| view.side_points(seat)).max().unwrap_or(0));
        let points_to_go = (target - leader) / view.side(seat).count() as f32;
        let horizon = weights.late_game + (points_to_go / 8.0).clamp(0.0, 1.25);
        let mut analysis = Analysis::of_board(view, weights, horizon);
        analysis.decide_as(seat, view.rivals(seat).flat_map(|rival| reach(view, rival)));
        analysis
    }

    /// For no seat yet.
    pub(super) fn of_board(view: View<'_>, weights: &'a Weights, horizon: f32) -> Analysis<'a> {
        let (board, topology) = (view.board(), view.board().topology());
        let mut yields = vec![Income::default(); topology.corners().len()];
        for hex in topology.hexes().filter(|&hex| board.tile(hex).pips() > 0) {
            let income = income_of(board.tile(hex).terrain, board.tile(hex).pips());
            topology
                .corners_of(hex)
                .into_iter()
                .for_each(|corner| add(&mut yields[corner], income, 1.0));
        }
        let rolls = view.seats().filter(|&seat| view.is_playing(seat)).count();
        let attack_odds =
            view.siege().map_or(0.0, |siege| odds_of_attack(siege.steps_left(), rolls));
        Analysis {
            weights,
            seat: view.active(),
            rivals_steps: vec![u8::MAX; yields.len()],
            yields,
            horizon,
            weighs_rivals: false,
            attack_odds,
            paces: Default::default(),
        }
    }

    pub(super) fn decide_as(&mut self, seat: Seat, rivals_reach: impl Iterator<Item = Route>) {
        self.seat = seat;
        self.rivals_steps.fill(u8::MAX);
        for Route { corner, steps, .. } in rivals_reach {
            self.rivals_steps[corner] = self.rivals_steps[corner].min(steps);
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
