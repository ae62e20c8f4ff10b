//! What a match earns its players: ratings, by Weng and Lin's method, and achievements.

use hexmoot_protocol::{Achievement, SeatResult};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

/// Where everybody begins.
pub const UNRATED: i32 = 1_000;
const POINTS_PER_SKILL: f64 = 40.0;

/// The skill above a newcomer's, on a scale that people are used to.
pub(crate) fn shown(rating: WengLinRating) -> i32 {
    UNRATED + (POINTS_PER_SKILL * (rating.rating - WengLinRating::new().rating)).round() as i32
}

/// Takes each player's rating and place.
pub(crate) fn after_match(players: &[(WengLinRating, u8)]) -> Vec<WengLinRating> {
    let teams: Vec<_> = players
        .iter()
        .map(|(rating, place)| {
            (std::slice::from_ref(rating), MultiTeamOutcome::new((*place).into()))
        })
        .collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new()).concat()
}

/// `finished` counts this match too.
pub(crate) fn achievements(
    result: &SeatResult,
    seats: usize,
    finished: i64,
) -> impl Iterator<Item = Achievement> {
    let SeatResult { won, left, .. } = *result;
    let conditions = [
        (Achievement::FirstWin, won),
        (Achievement::Regular, finished >= 10),
        (Achievement::BothAwards, won && result.awards.len() == 2),
        (Achievement::MasterBuilder, result.strongholds == 4),
        (Achievement::Islander, result.island_points >= 4),
        (Achievement::FullTable, won && seats == 6),
    ];
    conditions
        .into_iter()
        .filter_map(move |(achievement, is_met)| (is_met && !left).then_some(achievement))
}
