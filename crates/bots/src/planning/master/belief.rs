//! What the hands that a seat cannot see are likely to hold.

use fastrand::Rng;
use hexmoot_rules::{Match, View, Viewer};

/// Other cards are soon played, so one that is still held is this much likelier to be a point.
const POINT_ODDS: f32 = 4.0;
/// How many guesses are weighed for each that is kept.
const DRAWS: usize = 6;

/// Matches as this one might be. Their supplies lie within what public events imply.
pub(super) fn worlds(view: View<'_>, count: usize, rng: &mut Rng) -> Vec<Match> {
    let hides_cards = |seat| view.hand(seat).is_none() && view.standing(seat).card_count > 0;
    let draws = if view.seats().any(hides_cards) { DRAWS } else { 1 };
    let likely_world = |_| {
        let (mut kept, mut total) = (None, 0.0);
        for _ in 0..draws {
            let world = view.determinize(&mut |count| rng.usize(..count));
            let odds = odds_of(view, &world);
            total += odds;
            if rng.f32() * total <= odds {
                kept = Some(world);
            }
        }
        kept
    };
    (0..count).filter_map(likely_world).collect()
}

fn odds_of(view: View<'_>, world: &Match) -> f32 {
    let hidden = view.seats().filter(|&seat| view.hand(seat).is_none());
    let odds = hidden.filter_map(|seat| {
        let points = world.view(Viewer::AllHands).hand(seat)?.total_points;
        // With enough points, it would nearly always have won already.
        let has_won = world.view(Viewer::Seat(seat)).meets_goal();
        Some(if has_won { 0.0 } else { POINT_ODDS.powi((points - view.points(seat)).into()) })
    });
    odds.product()
}
