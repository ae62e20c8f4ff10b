//! What there is to learn from a match.

use hexmoot_bots::{
    network::{Features, Network, WinProbabilities},
    review::{ReviewPlayback, Step, Unreviewable},
};
use hexmoot_rules::{Event, Move, Seat, Viewer, record::Record};

pub(crate) struct Sample {
    pub(crate) features: Vec<(Seat, Features)>,
    /// Between this position and the next.
    pub(crate) luck: WinProbabilities,
}

/// One match's positions, in order.
pub(crate) struct Episode {
    pub(crate) samples: Vec<Sample>,
    pub(crate) has_teams: bool,
    pub(crate) result: WinProbabilities,
}

/// Whether the move leads to a position of a kind that a search or a deal is judged by.
fn is_followed_by_sample(Step { before, played }: &Step) -> bool {
    before.view(Viewer::Public).turn() == 0
        || played.chosen.ends_turn()
        || matches!(played.chosen, Move::Roll | Move::Warden { .. } | Move::Pirate { .. })
        || played.events.iter().any(|event| matches!(event, Event::Traded { .. }))
}

pub(crate) fn episode(record: &Record, network: &Network) -> Result<Episode, Unreviewable> {
    let mut course = ReviewPlayback::new(record, network)?;
    let sample = |course: &ReviewPlayback<'_>| Sample {
        features: course.features(),
        luck: WinProbabilities::default(),
    };
    let mut samples = vec![sample(&course)];
    while let Some(step) = course.step()? {
        if let Some(((_, luck), last)) = course.luck(&step).zip(samples.last_mut()) {
            last.luck.iter_mut().zip(luck).for_each(|(sum, luck)| *sum += luck);
        }
        if is_followed_by_sample(&step) && course.game().outcome().is_none() {
            samples.push(sample(&course));
        }
    }
    Ok(Episode {
        samples,
        has_teams: course.game().ruleset().teams.is_some(),
        result: course.chances(),
    })
}
