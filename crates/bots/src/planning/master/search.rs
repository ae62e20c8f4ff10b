//! Searches the rest of a turn, or of the draft, in one world. Where chance decides, it takes the
//! mean of all outcomes, and where a line ends, the network's chance of winning.

use std::mem::discriminant;

use fastrand::Rng;
use hexmoot_rules::{Action, CardPick, Effect, Match, Move, Phase, PromptKind, Seat, View, Viewer};

use super::evaluation::{Evaluation, Moment};
use crate::{best, fallback, network::Network, outcomes::outcomes, planning::Planner};

/// Above any chance, so that a win now beats a sure one later.
const WON: f32 = 1.01;
/// Of two lines that lead to the same, the shorter is taken.
const EACH_STEP: f32 = 0.999_9;
/// How many raids and starting sites are weighed below the first step, of those that look best.
const RAIDS_BELOW: usize = 3;
const SITES_BELOW: usize = 7;

pub(super) struct Search<'a> {
    pub(super) planner: &'a Planner<'a>,
    pub(super) network: &'a Network,
    pub(super) rng: &'a mut Rng,
    /// How many of the best steps are followed up.
    pub(super) beam: usize,
    pub(super) positions_left: u32,
}

/// Some moves, and where they lead.
pub(super) struct Branch {
    pub(super) moves: Vec<Move>,
    /// The likeliest first.
    pub(super) ends: Vec<Leaf>,
}

pub(super) struct Leaf {
    probability: f32,
    pub(super) game: Match,
    /// That of `game`, if nothing more is done there.
    static_value: f32,
    /// The same, but over all the outcomes of later steps, of which `game` has only the likeliest.
    chance: f32,
}

impl Branch {
    pub(super) fn chance(&self) -> f32 {
        self.ends.iter().map(|end| end.probability * end.chance).sum()
    }
}

/// When a line that has come here is judged.
pub(super) fn moment(game: &Match, seat: Seat) -> Moment {
    let view = game.view(Viewer::Public);
    let may_end = view.active() == seat && view.phase() == Phase::Main;
    if may_end { Moment::TurnEnds } else { Moment::Now }
}

/// The best few, and the best of each kind: a Trail is seldom good until the Camp after it.
pub(super) fn keep_promising(branches: &mut Vec<Branch>, beam: usize) {
    branches.sort_by(|one, other| other.chance().total_cmp(&one.chance()));
    let mut kinds = Vec::new();
    branches.retain(|branch| {
        let kind = branch.moves.last().map(discriminant);
        let is_kept = kinds.len() < beam || !kinds.contains(&kind);
        kinds.push(kind);
        is_kept
    });
}

impl Search<'_> {
    fn end_at(&mut self, game: Match, seat: Seat, probability: f32) -> Leaf {
        self.positions_left = self.positions_left.saturating_sub(1);
        let chance = match game.view(Viewer::Public).has_won(seat) {
            true => WON,
            false => {
                Evaluation::of(&game, moment(&game, seat), self.network).chances()[seat.index()]
            }
        };
        Leaf { probability, game, static_value: chance, chance }
    }

    /// Plays the moves, of which only the last may use chance. With none, the turn ends here.
    /// `None` if the rules refuse one.
    pub(super) fn branch(&mut self, from: &Match, seat: Seat, moves: Vec<Move>) -> Option<Branch> {
        let mut each = Vec::new();
        for chosen in &moves {
            let from = each.first().map_or(from, |(_, game)| game);
            each = outcomes(from, seat, chosen, self.rng)?.each;
        }
        if moves.is_empty() {
            each.push((1.0, from.clone()));
        }
        let view = from.view(Viewer::Seat(seat));
        let goes_on = view.turn() > 0 && view.active() == seat && view.card_pick().is_none();
        let ends = each.into_iter().map(|(probability, game)| match goes_on {
            true => self.answer_prompts(game, seat, probability),
            false => self.end_at(game, seat, probability),
        });
        Some(Branch { ends: ends.collect(), moves })
    }

    /// What the viewer could do next in its turn, other than end it.
    pub(super) fn steps(&self, view: View<'_>) -> Vec<Vec<Move>> {
        let mut steps = self.planner.steps(view);
        steps.extend(view.why_closed(Action::Battle).is_none().then(|| vec![Move::Battle]));
        steps
    }

    /// The answer that looks best with no look beyond it.
    fn best_answer(&mut self, game: &Match, seat: Seat, answers: Vec<Move>) -> Option<Branch> {
        let branches = answers.into_iter().filter_map(|answer| {
            let each = outcomes(game, seat, &answer, self.rng)?.each;
            let ends = each
                .into_iter()
                .map(|(probability, game)| self.end_at(game, seat, probability))
                .collect();
            Some(Branch { moves: vec![answer], ends })
        });
        best(branches, Branch::chance)
    }

    /// Finishes a card or a Boon that has been played.
    fn answer_prompts(&mut self, mut game: Match, seat: Seat, probability: f32) -> Leaf {
        let mut luck = 0.0;
        let first_asked = |game: &Match| game.view(Viewer::Public).prompts().next();
        while let Some(asked) = first_asked(&game).map(|prompt| prompt.seat) {
            let view = game.view(Viewer::Seat(asked));
            let answers = match asked == seat {
                true => self.answers(view, &game, RAIDS_BELOW),
                false => Vec::from_iter(fallback::answer(view)),
            };
            let next = match &answers[..] {
                [only] => {
                    outcomes(&game, asked, only, self.rng).map(|mut all| all.each.swap_remove(0).1)
                }
                _ => self.best_answer(&game, seat, answers).map(|mut branch| {
                    luck += branch.chance() - branch.ends[0].chance;
                    branch.ends.swap_remove(0).game
                }),
            };
            let Some(next) = next else { break };
            game = next;
        }
        let end = self.end_at(game, seat, probability);
        Leaf { chance: end.chance + luck, ..end }
    }

    /// Those that are worth weighing for the viewer's prompt: at most `most` raids or sites.
    /// What the network cannot see is left to the rules of thumb, which give one answer.
    pub(super) fn answers(&self, view: View<'_>, world: &Match, most: usize) -> Vec<Move> {
        use PromptKind::{
            Desert, FreeLink, Harbor, Rebuild, Recruit, Retreat, Sack, StartingCamp, StartingLink,
            Steal, Warden,
        };
        let mut rated = match (view.prompt().map(|prompt| prompt.kind), view.effect()) {
            (Some(Warden), _) => self.planner.raids(view),
            (Some(StartingCamp), _) => self.planner.starting_sites(view),
            (Some(StartingLink | FreeLink | Rebuild | Recruit | Retreat | Desert), _)
            | (Some(Steal | Sack | Harbor), _) => return view.moves(),
            (_, Some(effect)) if !matches!(effect, Effect::Rate { .. }) => return view.moves(),
            _ => return Vec::from_iter(self.planner.answer_prompt(view, world, 1)),
        };
        rated.sort_by(|one, other| other.1.total_cmp(&one.1));
        rated.into_iter().take(most).map(|(answer, _)| answer).collect()
    }

    /// The cards that the rules of thumb pick, and the same with any one card changed.
    pub(super) fn picks(&self, view: View<'_>, pick: CardPick) -> Vec<Move> {
        let usual = self.planner.pick_cards(view, pick);
        let changes = usual.kinds().flat_map(|out| {
            let others = usual.missing_for(pick.from).kinds().filter(move |&kind| kind != out);
            others.map(move |instead| {
                let mut changed = usual;
                changed[out] -= 1;
                changed[instead] += 1;
                changed
            })
        });
        [usual]
            .into_iter()
            .chain(changes)
            .filter_map(|cards| pick.kind.answer_with(cards))
            .collect()
    }

    /// Goes on from the first few of the branch's ends. The others are taken to gain as much.
    pub(super) fn deepen(&mut self, branch: &mut Branch, seat: Seat, depth: u8, ends_most: usize) {
        let mut gain = 0.0;
        for (nth, end) in branch.ends.iter_mut().enumerate() {
            if nth < ends_most {
                gain = self.expand(end, seat, depth);
            }
            end.chance = (end.chance + gain).min(WON);
        }
    }

    /// Moves the end to where the best play leads, and gives what that gains.
    fn expand(&mut self, end: &mut Leaf, seat: Seat, depth: u8) -> f32 {
        let view = end.game.view(Viewer::Seat(seat));
        if depth == 0 || self.positions_left == 0 {
            return 0.0;
        }
        if view.turn() == 0 {
            return self.finish_draft(end, seat);
        }
        if moment(&end.game, seat) != Moment::TurnEnds {
            return 0.0;
        }
        let steps = self.steps(view).into_iter();
        let mut branches: Vec<_> =
            steps.filter_map(|step| self.branch(&end.game, seat, step)).collect();
        if depth > 1 {
            keep_promising(&mut branches, self.beam);
            branches.iter_mut().for_each(|branch| self.deepen(branch, seat, depth - 1, 1));
        }
        let Some(mut next) = best(branches, Branch::chance) else { return 0.0 };
        let gain = next.chance() * EACH_STEP - end.static_value;
        if gain > 0.0 {
            end.game = next.ends.swap_remove(0).game;
        }
        gain.max(0.0)
    }

    /// Each seat in turn takes what looks best for it.
    fn finish_draft(&mut self, end: &mut Leaf, seat: Seat) -> f32 {
        let placing =
            |game: &Match| game.awaited().next().filter(|_| game.view(Viewer::Public).turn() == 0);
        while let Some(placer) = placing(&end.game) {
            let view = end.game.view(Viewer::Seat(placer));
            let answers = match view.card_pick() {
                Some(_) => Vec::from_iter(fallback::answer(view)),
                None => self.answers(view, &end.game, SITES_BELOW),
            };
            let Some(mut next) = self.best_answer(&end.game, placer, answers) else { break };
            end.game = next.ends.swap_remove(0).game;
        }
        self.end_at(end.game.clone(), seat, 1.0).chance - end.static_value
    }
}
