//! Looks ahead with the rules themselves, in a match whose secrets are guessed.

use hexmoot_board::{Supply, Terrain};
use hexmoot_rules::{
    Boon, Card, Cards, Chance, Dice, EventFace, Match, Move, Phase, Prompt, Rolls, Seat, Supplies,
    Target, View, Viewer,
};

use super::{Planner, position::WON};
use crate::{best, fallback, voyages};

/// How many of the best first steps are followed up.
const BEAM: usize = 5;
const DRAFT_BEAM: usize = 10;
/// Of the free corners, only this many of the richest are weighed in a draft.
const DRAFT_SITES: usize = 16;

/// The dullest outcome of each kind. What chance might add is counted apart.
struct FixedChance;

impl Chance for FixedChance {
    fn roll(&mut self, _: Rolls) -> Dice {
        unreachable!("a search stays within one turn")
    }

    fn draw(&mut self, deck: Cards) -> Card {
        deck.cards().next().expect("the deck is not empty")
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        hand.kinds().max_by_key(|&supply| hand[supply]).expect("the hand is not empty")
    }

    fn roll_event(&mut self) -> EventFace {
        unreachable!("a search stays within one turn")
    }

    fn draw_boon(&mut self, deck: &[Boon]) -> Boon {
        deck[0]
    }

    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>) {
        (terrain[0], terrain[0].yields().then(|| numbers[0]))
    }

    fn roll_battle(&mut self) -> u8 {
        unreachable!("a search stays within one turn")
    }
}

/// Where some moves lead.
pub(super) struct Line {
    pub(super) first: Move,
    game: Match,
    /// What the value function cannot see in `game`.
    bonus: f32,
    pub(super) value: f32,
}

impl Planner<'_> {
    /// `None` if it is best to stop here.
    pub(super) fn best_line(&self, game: &Match, depth: u8) -> Option<Line> {
        let seat = self.analysis.seat;
        let view = game.view(Viewer::Seat(seat));
        let mut lines: Vec<Line> =
            self.steps(view).iter().filter_map(|moves| self.follow(game, seat, moves)).collect();
        lines.sort_by(|one, other| other.value.total_cmp(&one.value));
        let stop = if view.phase() == Phase::Main { self.analysis.value(view) } else { f32::MIN };
        if depth > 1 && lines.first().is_some_and(|line| line.value < WON) {
            let mut kinds_seen = Vec::new();
            for (rank, line) in lines.iter_mut().enumerate() {
                // The best of each kind gets its chance too: a Trail is seldom good until the Camp after it.
                let kind = std::mem::discriminant(&line.first);
                let is_promising = rank < BEAM || !kinds_seen.contains(&kind);
                kinds_seen.push(kind);
                if is_promising
                    && self.iterations_left.get() > 0
                    && line.game.view(Viewer::Public).phase() == Phase::Main
                {
                    line.value = self
                        .best_line(&line.game, depth - 1)
                        .map_or(line.value, |next| next.value + line.bonus - 1e-3);
                }
            }
        }
        best(lines.into_iter().filter(|line| line.value > stop), |line| line.value)
    }

    /// Plays the moves, and finishes any card among them. `None` if the rules refuse one.
    fn follow(&self, from: &Match, seat: Seat, moves: &[Move]) -> Option<Line> {
        self.iterations_left.set(self.iterations_left.get().saturating_sub(1));
        let (mut game, mut bonus) = (from.clone(), 0.0);
        for chosen in moves {
            if *chosen == Move::BuyCard {
                bonus += self.luck_of_the_draw(game.view(Viewer::Seat(seat)));
            }
            bonus += play_for_bonus(&mut game, seat, chosen)?;
        }
        let is_free_link = matches!(moves[0], Move::Trail { .. } | Move::Ship { .. });
        let is_in_setup = from.view(Viewer::Public).turn() == 0;
        let first_asked =
            |game: &Match| game.view(Viewer::Public).prompts().next().filter(|_| !is_in_setup);
        while let Some(Prompt { seat: asked, .. }) = first_asked(&game) {
            let view = game.view(Viewer::Seat(asked));
            let next = match view.phase() {
                _ if asked != seat => fallback::answer(view),
                Phase::Warden => self.best_raid(view).map(|(raid, merit)| {
                    bonus += merit;
                    raid
                }),
                Phase::FreeTrails if is_free_link => None,
                _ => self.answer_prompt(view, &game, 1),
            };
            let Some(next) = next else { break };
            bonus += play_for_bonus(&mut game, asked, &next)?;
        }
        if let Move::Boon { boon: Boon::WardensRaid, target: Some(Target::Hex(hex)) } = moves[0] {
            bonus += self.raid_harm(from.view(Viewer::Seat(seat)), hex);
        }
        let value = self.analysis.value(game.view(Viewer::Seat(seat))) + bonus;
        Some(Line { first: moves[0].clone(), game, bonus, value })
    }

    /// A purchase is played as a Knight, but it may be a point, and that point may win.
    fn luck_of_the_draw(&self, view: View<'_>) -> f32 {
        let unseen = view.unseen_cards();
        if view.ruleset().card(Card::Own1).is_some() {
            let first = unseen.kinds().next();
            return first.map_or(0.0, |first| self.analysis.draw_beyond(view, first));
        }
        let odds = f32::from(unseen[Card::VictoryPoint]) / f32::from(unseen.total().max(1));
        let points = view.hand(self.analysis.seat).map_or(0, |hand| hand.total_points);
        let prize = if points + 1 >= view.ruleset().points_to_win { 4.0 } else { 1.0 };
        odds * (prize - self.analysis.weights.knight_held)
    }

    /// A starting Camp. With depth, each of the best is judged by how the whole draft would end.
    pub(super) fn draft(&self, game: &Match, depth: u8) -> Option<Move> {
        let mut lines = self.draft_lines(game);
        if depth > 1 {
            lines.sort_by(|one, other| other.value.total_cmp(&one.value));
            lines.truncate(DRAFT_BEAM);
            lines.iter_mut().for_each(|line| line.value = self.end_of_draft(line.game.clone()));
        }
        best(lines, |line| line.value).map(|line| line.first)
    }

    fn draft_lines(&self, game: &Match) -> Vec<Line> {
        let seat = game.view(Viewer::Public).active();
        let mut sites = self.starting_sites(game.view(Viewer::Seat(seat)));
        sites.sort_by_key(|&(_, pips)| (-10.0 * pips) as i32);
        let richest = sites.into_iter().take(DRAFT_SITES);
        richest.filter_map(|(listed, _)| self.follow(game, seat, &[listed])).collect()
    }

    /// Each move of the draft, with the pips that it brings.
    pub(super) fn starting_sites(&self, view: View<'_>) -> Vec<(Move, f32)> {
        let with_pips = |listed: Move| {
            let at = listed.focus().corner.and_then(|at| view.board().topology().corner_id(at));
            (listed, at.map_or(0.0, |at| self.analysis.pips(self.analysis.yields[at])))
        };
        view.moves().into_iter().map(with_pips).collect()
    }

    fn end_of_draft(&self, mut game: Match) -> f32 {
        while game.view(Viewer::Public).turn() == 0 {
            let Some(line) = best(self.draft_lines(&game), |line| line.value) else { break };
            game = line.game;
        }
        let value = |seat| self.analysis.value(game.view(Viewer::Seat(seat)));
        let table = game.view(Viewer::Public);
        let mean = table.seats().map(value).sum::<f32>() / table.seats().count() as f32;
        value(self.analysis.seat) - self.analysis.weights.rival * mean
    }
}

/// Plays the move, and gives the worth of what it has fetched from the sea. `None` if the rules refuse it.
fn play_for_bonus(game: &mut Match, seat: Seat, chosen: &Move) -> Option<f32> {
    let events = game.play(seat, chosen, &mut FixedChance).ok()?;
    Some(events.iter().map(|event| voyages::fetched(game.view(Viewer::Public), event)).sum())
}
