//! What a match earns its players: ratings, by Weng and Lin's method, and achievements.

use hexmoot_protocol::{
    Achievement, BotLevel, Excuse, Finisher, MatchSummary, Mode, SeatResult, UserId,
};
use hexmoot_rules::{Award, Module};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};
use sqlx::{Row, any::AnyRow};

use crate::Result;

/// Where everybody begins.
pub const UNRATED: i32 = 1_000;
/// Until this many rated matches, a rating is provisional.
pub const SETTLED_AFTER: u32 = 10;
/// For the achievement, which stays as it is if rooms grow.
const FULL_TABLE: usize = 6;
const POINTS_PER_SKILL: f64 = 40.0;
/// The paper begins at 25/3, which suits a game where skill nearly always wins. With dice, one win
/// says much less.
const UNCERTAINTY_MAX: f64 = 10.0 / 3.0;
/// The method only ever lowers uncertainty, so without a floor a rating would stop following its player.
const UNCERTAINTY_MIN: f64 = 1.5;
/// No match with the server's bots lifts a rating further than this above the strongest of them. Their
/// ratings never fall, so a program that always beat them would otherwise gain for ever.
const ABOVE_BOTS_MAX: i32 = 400;
/// The paper's β and κ.
const CONFIG: WengLinConfig = WengLinConfig { beta: 25.0 / 6.0, uncertainty_tolerance: 0.0001 };

/// The skill above a newcomer's, on a scale that people are used to.
pub(crate) fn shown(rating: WengLinRating) -> i32 {
    UNRATED + (POINTS_PER_SKILL * (rating.rating - WengLinRating::new().rating)).round() as i32
}

fn skill_shown_as(rating: i32) -> f64 {
    WengLinRating::new().rating + f64::from(rating - UNRATED) / POINTS_PER_SKILL
}

/// Between two settled ratings, each gap of this size multiplies the odds of finishing ahead by e.
pub fn rating_scale() -> f64 {
    POINTS_PER_SKILL * (2.0 * (CONFIG.beta.powi(2) + UNCERTAINTY_MIN.powi(2))).sqrt()
}

pub(crate) fn rating_in(row: &AnyRow) -> Result<WengLinRating> {
    let known = row.try_get::<Option<f64>, _>("skill")?.zip(row.try_get("uncertainty")?);
    Ok(known.map_or_else(WengLinRating::new, |(rating, uncertainty)| WengLinRating {
        rating,
        uncertainty,
    }))
}

/// A fault of the server's costs nobody their rating.
pub(crate) fn rated_account(player: &Finisher) -> Option<UserId> {
    player.user.filter(|_| player.result.excuse != Some(Excuse::ServerFault))
}

/// `before` is by seat. One of the server's bots has its level's rating, whatever that says.
pub(crate) fn after_rated_match(
    players: &[Finisher],
    before: &[WengLinRating],
) -> Vec<WengLinRating> {
    let seats = players.iter().map(|player| (player.result.bot, player.result.place));
    after_match_with_bots(&Vec::from_iter(seats), before)
}

fn after_match_with_bots(
    seats: &[(Option<BotLevel>, u8)],
    before: &[WengLinRating],
) -> Vec<WengLinRating> {
    let fixed = |level: BotLevel| WengLinRating {
        rating: skill_shown_as(level.rating()),
        uncertainty: UNCERTAINTY_MIN,
    };
    let placed =
        seats.iter().zip(before).map(|(&(bot, place), &own)| (bot.map_or(own, fixed), place));
    let strongest = seats.iter().filter_map(|(bot, _)| bot.map(BotLevel::rating)).max();
    let ceiling = strongest.map_or(f64::INFINITY, |rating| skill_shown_as(rating + ABOVE_BOTS_MAX));
    let capped = |(after, before): (WengLinRating, &WengLinRating)| WengLinRating {
        rating: after.rating.min(ceiling.max(before.rating)),
        ..after
    };
    after_match(&Vec::from_iter(placed)).into_iter().zip(before).map(capped).collect()
}

/// Takes each player's rating and place.
fn after_match(players: &[(WengLinRating, u8)]) -> Vec<WengLinRating> {
    let bounded = |&(rating, place): &(WengLinRating, u8)| {
        let uncertainty = rating.uncertainty.clamp(UNCERTAINTY_MIN, UNCERTAINTY_MAX);
        (WengLinRating { uncertainty, ..rating }, place)
    };
    let players: Vec<_> = players.iter().map(bounded).collect();
    let teams: Vec<_> = players
        .iter()
        .map(|(rating, place)| {
            (std::slice::from_ref(rating), MultiTeamOutcome::new((*place).into()))
        })
        .collect();
    weng_lin_multi_team(&teams, &CONFIG).concat()
}

/// `finished` counts this match too.
pub(crate) fn achievements(
    summary: &MatchSummary,
    result: &SeatResult,
    finished: i64,
) -> impl Iterator<Item = Achievement> + use<> {
    let SeatResult { won, left, .. } = *result;
    let has_both_awards =
        [Award::LongestTrail, Award::LargestArmy].iter().all(|award| result.awards.contains(award));
    let conditions = [
        (Achievement::FirstWin, won),
        (Achievement::Regular, finished >= 10),
        (Achievement::BothAwards, won && has_both_awards),
        (Achievement::MasterBuilder, result.strongholds == 4),
        (Achievement::Islander, result.island_points >= 4),
        (Achievement::FullTable, won && summary.players.len() >= FULL_TABLE),
        (Achievement::SiegeWin, won && summary.options.mode() == Mode::Siege),
        (Achievement::Defender, result.laurels >= 3),
        (Achievement::TwoCapitals, result.capitals >= 2),
        (Achievement::ScenarioWin, won && summary.map_module.is_some_and(Module::is_scenario)),
        (Achievement::TeamWin, won && summary.options.modules.contains(&Module::Teams)),
        (Achievement::DuelWin, won && summary.options.mode() == Mode::Duel),
    ];
    conditions
        .into_iter()
        .filter_map(move |(achievement, is_met)| (is_met && !left).then_some(achievement))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the winner gains, when all have this rating.
    fn gain(rating: WengLinRating, seats: u8) -> i32 {
        let players: Vec<_> = (1..=seats).map(|place| (rating, place)).collect();
        shown(after_match(&players)[0]) - shown(rating)
    }

    #[test]
    fn a_first_win_moves_a_rating_by_under_a_hundred() {
        assert_eq!([2, 4].map(|seats| gain(WengLinRating::new(), seats)), [29, 88]);
    }

    /// After a duel with a `master`.
    fn against_master(own: WengLinRating, has_won: bool) -> WengLinRating {
        let seats =
            [(None, 2 - u8::from(has_won)), (Some(BotLevel::Master), 1 + u8::from(has_won))];
        after_match_with_bots(&seats, &[own, WengLinRating::new()])[0]
    }

    #[test]
    fn a_rating_settles_where_the_scale_puts_its_share_of_wins_against_a_level() {
        assert_eq!(BotLevel::Normal.rating(), UNRATED);
        let own =
            (0..3_000).fold(WengLinRating::new(), |own, nth| against_master(own, nth % 3 > 0));
        let expected = f64::from(BotLevel::Master.rating()) + rating_scale() * 2_f64.ln();
        assert!((f64::from(shown(own)) - expected).abs() < 10.0, "{}", shown(own));
    }

    #[test]
    fn always_beating_the_servers_bots_gains_only_so_much_and_costs_a_higher_rating_nothing() {
        let ceiling = BotLevel::Master.rating() + ABOVE_BOTS_MAX;
        let own = (0..10_000).fold(WengLinRating::new(), |own, _| against_master(own, true));
        assert_eq!(shown(own), ceiling);
        let higher = WengLinRating { rating: skill_shown_as(ceiling + 100), ..own };
        assert_eq!(shown(against_master(higher, true)), ceiling + 100);
        assert!(shown(against_master(higher, false)) < ceiling + 100);
    }

    #[test]
    fn a_rating_still_moves_after_a_thousand_matches() {
        let mut ratings = vec![WengLinRating::new(); 4];
        for round in 0..1_000 {
            let place = |seat: usize| ((seat + round) % 4) as u8 + 1;
            let players: Vec<_> = (0..4).map(|seat| (ratings[seat], place(seat))).collect();
            ratings = after_match(&players);
        }
        assert!((21..=22).contains(&gain(ratings[0], 4)));
    }
}
