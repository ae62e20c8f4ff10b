//! Why one move is better than another. Each part of the position that the better one leads to is put
//! alone into the position that the other leads to, and the part that gains most is the reason.

use hexmoot_protocol::WhyBetter;
use hexmoot_rules::{Move, Seat, View, Viewer};

use crate::{
    best,
    network::Network,
    planning::master::{EvaluatedLine, FeatureGroup, Stakes},
};

pub(super) fn why_better(
    seat: Seat,
    played: &EvaluatedLine,
    better: &EvaluatedLine,
    network: &Network,
) -> Option<WhyBetter> {
    let [after_played, after_better] =
        [played, better].map(|each| each.end.view(Viewer::Seat(seat)));
    if after_better.has_won(seat) && better.chance >= 1.0 {
        return Some(WhyBetter::Wins);
    }
    let (own, best_own) = (played.evaluation.seat(seat)?, better.evaluation.seat(seat)?);
    let points = after_better.points(seat).checked_sub(after_played.points(seat));
    let [pips_played, pips_better] =
        [after_played, after_better].map(|view| Stakes::of(view, seat).open);
    let pips = pips_better.checked_sub(pips_played).and_then(|more| u8::try_from(more).ok());
    let limit = |view: View<'_>| u16::from(view.hand_limit(seat));
    let is_safer =
        own.hand.total() > limit(after_played) && best_own.hand.total() <= limit(after_better);
    let is_raid = matches!(played.moves[..], [Move::Warden { .. } | Move::Pirate { .. }]);
    // A sentence is used only where it is true.
    let aspects = [
        (
            FeatureGroup::Points,
            points.filter(|&more| more > 0).map(|more| WhyBetter::Points { more }),
        ),
        (FeatureGroup::Yield, pips.filter(|&more| more > 0).map(|more| WhyBetter::Yield { more })),
        (
            FeatureGroup::Mix,
            (after_played.camps(seat) != after_better.camps(seat)
                || after_played.strongholds(seat) != after_better.strongholds(seat))
            .then_some(WhyBetter::Mix),
        ),
        (FeatureGroup::Room, Some(WhyBetter::Room)),
        (FeatureGroup::Trail, Some(WhyBetter::LongestTrail)),
        (FeatureGroup::Cards, Some(WhyBetter::Cards)),
        // What a raid brings to the hand is chance.
        (FeatureGroup::Hand, (!is_raid && own.hand != best_own.hand).then_some(WhyBetter::Hand)),
        (FeatureGroup::Risk, is_safer.then_some(WhyBetter::HandLimit)),
        (FeatureGroup::Defence, Some(WhyBetter::Defence)),
        (FeatureGroup::Tracks, Some(WhyBetter::Tracks)),
        (FeatureGroup::Scenario, after_better.scenario().map(|_| WhyBetter::Scenario)),
    ];
    let own_parts = aspects.into_iter().filter_map(|(aspect, reason)| {
        let mut mixed = own.clone();
        mixed.features.0[aspect.range()].copy_from_slice(&best_own.features.0[aspect.range()]);
        mixed.score = network.activate(&mixed.features).score;
        Some((reason?, mixed))
    });
    let others = better.evaluation.seats.iter().filter(|other| other.seat != seat).map(|other| {
        let reason = match after_better.ruleset().are_partners(seat, other.seat) {
            true => WhyBetter::Partner { seat: other.seat },
            false => WhyBetter::Rival { seat: other.seat },
        };
        (reason, other.clone())
    });
    let rated = own_parts
        .chain(others)
        .map(|(reason, part)| (reason, played.evaluation.chances_with(&[part])[seat.index()]));
    let chance_played = played.evaluation.chances_with(&[])[seat.index()];
    best(rated, |&(_, chance)| chance)
        .filter(|&(_, chance)| chance > chance_played)
        .map(|(reason, _)| reason)
}
