//! Sets a move that was made against the best that `master` finds from the same view.

use fastrand::Rng;
use hexmoot_rules::{Match, Move, Phase, View};

use super::{
    Master,
    deals::TradeEvaluator,
    evaluation::Evaluation,
    rating::Rated,
    search::{Search, moment},
};
use crate::{bargaining::is_about_to_win, boons, planning::asked_offer};

pub(crate) struct Judgement {
    pub(crate) played: EvaluatedLine,
    /// Unless nothing is better.
    pub(crate) better: Option<EvaluatedLine>,
}

pub(crate) struct EvaluatedLine {
    pub(crate) moves: Vec<Move>,
    pub(crate) chance: f32,
    /// Where it leads, and in a turn the best play after it, in one guess at the hidden hands.
    pub(crate) end: Match,
    pub(crate) evaluation: Evaluation,
}

/// Whether the search can see what the move is for.
fn is_searched(played: &Move) -> bool {
    use Move::*;
    match *played {
        Boon { boon, .. } => !boons::is_by_rule(boon),
        Roll | Undo | Share { .. } | DiscardBoon { .. } | ForceTrade { .. } => false,
        Offer { .. } | OpenOffer { .. } | Propose { .. } | Counter { .. } => false,
        Accept { .. } | Decline { .. } | CloseDeal { .. } | CancelOffer { .. } => false,
        _ => !played.is_anytime(),
    }
}

impl Master<'_> {
    /// `None` if the viewer had no choice, or one that cannot be judged.
    pub(crate) fn judge(&self, view: View<'_>, played: &Move, rng: &mut Rng) -> Option<Judgement> {
        let is_deal =
            matches!(played, Move::Accept { .. } | Move::Decline { .. } | Move::CloseDeal { .. });
        if !(is_deal || is_searched(played)) || view.phase() == Phase::Roll {
            return None;
        }
        self.with_search(view, rng, |search, worlds| match is_deal {
            true => self.judge_deal(view, played, worlds),
            false => self.judge_option(view, played, search, worlds),
        })
    }

    fn judge_option(
        &self,
        view: View<'_>,
        played: &Move,
        search: &mut Search<'_>,
        worlds: &[Match],
    ) -> Option<Judgement> {
        let (seat, depth) = (view.seat()?, self.depth);
        let options = Some(search.options(view, &worlds[0], depth)).filter(|all| all.len() > 1)?;
        let own = Vec::from_iter(Some(played.clone()).filter(|played| *played != Move::EndTurn));
        // A trade with the bank is judged by the best that it can be the start of.
        let (mut alike, others): (Vec<_>, Vec<_>) =
            options.into_iter().partition(|moves| moves.first() == own.first());
        alike.extend(Some(own).filter(|own| !alike.contains(own)));
        let mut best_of = |options| {
            let mut rated = search.shortlist(&worlds[0], seat, options, depth);
            rated.iter_mut().for_each(|each| search.average(each, worlds, seat, depth));
            crate::best(rated, |each| each.chance)
        };
        let (played, rival) = (best_of(alike)?, best_of(others));
        let mut verdict = |Rated { moves, chance, end }| {
            // An answer to a prompt is explained by what it does itself, and not by what may follow.
            let at_once = (view.phase() != Phase::Main)
                .then(|| search.branch(&worlds[0], seat, Vec::clone(&moves)));
            let end = at_once.flatten().map_or(end, |mut branch| branch.ends.swap_remove(0).game);
            EvaluatedLine {
                moves: if Vec::is_empty(&moves) { vec![Move::EndTurn] } else { moves },
                chance: f32::min(chance, 1.0),
                evaluation: Evaluation::of(&end, moment(&end, seat), self.network),
                end,
            }
        };
        let better = rival.filter(|rival| rival.chance > played.chance).map(&mut verdict);
        Some(Judgement { played: verdict(played), better })
    }

    /// Taking a deal is set against leaving it.
    fn judge_deal(&self, view: View<'_>, played: &Move, worlds: &[Match]) -> Option<Judgement> {
        let (partner, (give, get), [take, leave]) = match *played {
            Move::CloseDeal { offer: id, with } => {
                let offer = view.offers().iter().find(|offer| offer.id == id)?;
                let terms = offer.terms(offer.answer_of(with)?)?;
                (with, terms, [played.clone(), Move::CancelOffer { offer: id }])
            }
            _ => {
                let offer = asked_offer(view).filter(|offer| offer.is_complete())?;
                let answers = [Move::Accept { offer: offer.id }, Move::Decline { offer: offer.id }];
                (
                    view.active(),
                    (offer.get, offer.give),
                    Some(answers).filter(|both| both.contains(played))?,
                )
            }
        };
        let trades = TradeEvaluator::new(worlds, view.seat()?, self.network);
        let [without, with] = trades.chances(partner, give, get)?;
        let (before, changed) = trades.deals(partner, give, get).next()?;
        let verdict = |chosen, chance, evaluation| EvaluatedLine {
            moves: vec![chosen],
            chance,
            end: worlds[0].clone(),
            evaluation,
        };
        let (is_taken, taken) = (*played == take, verdict(take, with, before.with(changed)));
        let left = verdict(leave, without, before.clone());
        let (played, other) = if is_taken { (taken, left) } else { (left, taken) };
        // No bot would deal with a player about to win, so nobody is told to.
        let is_sound = is_taken || !is_about_to_win(view, partner);
        Some(Judgement {
            better: Some(other).filter(|other| is_sound && other.chance > played.chance),
            played,
        })
    }
}
