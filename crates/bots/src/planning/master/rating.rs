//! Rates a seat's options by its mean chance of winning over several worlds.

use hexmoot_rules::{Match, Move, Phase, PromptKind, Seat, View, Viewer};

use super::{
    SearchLimits,
    search::{Branch, Search, keep_promising},
};

/// A lead in the first world that no other is likely to turn, as a share of the best chance.
const CLEAR_LEAD: f32 = 0.12;

pub(crate) struct Rated {
    /// One move, after any trades with the bank that pay for it. With none, the turn ends.
    pub(crate) moves: Vec<Move>,
    pub(crate) chance: f32,
    /// Where the best play leads from there, in the first world.
    pub(crate) end: Match,
}

fn best_first(rated: &mut [Rated]) {
    rated.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}

impl Search<'_> {
    /// What the viewer could do now.
    pub(super) fn options(
        &self,
        view: View<'_>,
        world: &Match,
        depth: &SearchLimits,
    ) -> Vec<Vec<Move>> {
        let answers = match (view.phase(), view.card_pick()) {
            (Phase::Main, _) => return [self.steps(view), vec![Vec::new()]].concat(),
            (Phase::Roll, _) => Vec::new(),
            // A guessed hand need not hold the cards that are shown.
            (_, Some(pick)) if pick.kind != PromptKind::Take => self.picks(view, pick),
            _ => self.answers(view, world, depth.answers),
        };
        answers.into_iter().map(|answer| vec![answer]).collect()
    }

    /// The best few of the options, the best first.
    pub(super) fn rate(
        &mut self,
        worlds: &[Match],
        seat: Seat,
        options: Vec<Vec<Move>>,
        depth: &SearchLimits,
    ) -> Vec<Rated> {
        let mut rated = self.shortlist(&worlds[0], seat, options, depth);
        let least = rated.first().map_or(0.0, |best| best.chance * (1.0 - CLEAR_LEAD));
        rated.retain(|each| each.chance >= least);
        if rated.len() > 1 {
            rated.iter_mut().for_each(|each| self.average(each, worlds, seat, depth));
            best_first(&mut rated);
        }
        rated
    }

    /// Those that look best in one world.
    pub(super) fn shortlist(
        &mut self,
        world: &Match,
        seat: Seat,
        options: Vec<Vec<Move>>,
        depth: &SearchLimits,
    ) -> Vec<Rated> {
        let mut branches: Vec<Branch> =
            options.into_iter().filter_map(|moves| self.branch(world, seat, moves)).collect();
        keep_promising(&mut branches, depth.first_beam);
        let mut rated: Vec<Rated> =
            branches.into_iter().map(|branch| self.follow_up(branch, seat, depth)).collect();
        best_first(&mut rated);
        rated.truncate(depth.finalists);
        rated
    }

    fn follow_up(&mut self, mut branch: Branch, seat: Seat, depth: &SearchLimits) -> Rated {
        let is_in_draft = branch.ends[0].game.view(Viewer::Public).turn() == 0;
        // Each gets as many positions, so that none is favoured by coming first.
        self.positions_left = depth.positions;
        if !branch.moves.is_empty() && (depth.plays_draft_out || !is_in_draft) {
            self.deepen(&mut branch, seat, depth.steps, depth.outcomes);
        }
        let chance = branch.chance();
        Rated { chance, end: branch.ends.swap_remove(0).game, moves: branch.moves }
    }

    /// Takes in the worlds after the first. The draft hides nothing that could matter.
    pub(super) fn average(
        &mut self,
        rated: &mut Rated,
        worlds: &[Match],
        seat: Seat,
        depth: &SearchLimits,
    ) {
        let (mut sum, mut count) = (rated.chance, 1.0);
        for world in worlds[1..].iter().filter(|world| world.view(Viewer::Public).turn() > 0) {
            if let Some(branch) = self.branch(world, seat, rated.moves.clone()) {
                sum += self.follow_up(branch, seat, depth).chance;
                count += 1.0;
            }
        }
        rated.chance = sum / count;
    }
}
