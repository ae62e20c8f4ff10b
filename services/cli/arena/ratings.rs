//! The ratings that a series implies, under the model by which a server rates its accounts.

use hexmoot_archive::rating_scale;
use hexmoot_bots::arena::MatchResult;
use hexmoot_protocol::BotLevel;

/// Far more than the fit needs, even for a bot that never finishes ahead.
const ROUNDS: usize = 20_000;

/// How often each bot has finished ahead of each other. Bots of one name count as one.
pub(super) struct Places {
    /// For each place in the list of bots, the first with its name.
    same_as: Vec<usize>,
    /// A shared place is half for each.
    ahead: Vec<Vec<f64>>,
}

impl Places {
    pub(super) fn of(names: &[String]) -> Places {
        let first = |name| names.iter().take_while(|&other| other != name).count();
        // One shared place for each pair keeps the rating of a bot that always wins finite.
        let ahead = vec![vec![0.5; names.len()]; names.len()];
        Places { same_as: names.iter().map(first).collect(), ahead }
    }

    /// As on a server, the winner comes first and the others follow by their points.
    pub(super) fn count(&mut self, played: &MatchResult) {
        let has_won = |place| played.winner.is_some_and(|winner| winner.bot == place);
        let merits =
            played.bots.iter().enumerate().map(|(place, bot)| (has_won(place), bot.points));
        self.count_merits(&Vec::from_iter(merits));
    }

    fn count_merits(&mut self, merits: &[impl Ord]) {
        for (&one, own) in self.same_as.iter().zip(merits) {
            for (&other, theirs) in self.same_as.iter().zip(merits) {
                self.ahead[one][other] += (1.0 + f64::from(own.cmp(theirs) as i8)) / 2.0;
            }
        }
    }

    /// The likeliest ratings, given that the bot in this place has its level's. It is Zermelo's fit.
    pub(super) fn ratings(&self, anchor: usize, level: BotLevel) -> Vec<i32> {
        let bots = Vec::from_iter((0..self.same_as.len()).filter(|&bot| self.same_as[bot] == bot));
        let mut strengths = vec![1.0; self.same_as.len()];
        for &one in bots.iter().cycle().take(ROUNDS * bots.len()).filter(|_| bots.len() > 1) {
            let rivals = || bots.iter().copied().filter(move |&other| other != one);
            let ahead: f64 = rivals().map(|other| self.ahead[one][other]).sum();
            let weight = |other: usize| {
                (self.ahead[one][other] + self.ahead[other][one])
                    / (strengths[one] + strengths[other])
            };
            strengths[one] = ahead / rivals().map(weight).sum::<f64>();
        }
        let odds = |bot: usize| strengths[bot] / strengths[self.same_as[anchor]];
        let gap = |&bot: &usize| (rating_scale() * odds(bot).ln()).round() as i32;
        self.same_as.iter().map(|bot| level.rating() + gap(bot)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(names: &[&str]) -> Places {
        Places::of(&Vec::from_iter(names.iter().map(|&name| name.to_owned())))
    }

    #[test]
    fn the_fit_finds_the_ratings_that_the_places_were_drawn_from() {
        let (mut places, mut rng) =
            (places(&["a", "normal", "b", "a"]), fastrand::Rng::with_seed(1));
        let truth = [1_300, 1_000, 600, 1_300];
        for _ in 0..20_000 {
            // With Gumbel noise, each pair's order follows the logistic curve.
            let merit = |rating| f64::from(rating) - rating_scale() * (-rng.f64().ln()).ln();
            places.count_merits(&truth.map(merit).map(|merit| (merit * 1e3) as i64));
        }
        let fitted = places.ratings(1, BotLevel::Normal);
        assert!(
            fitted.iter().zip(truth).all(|(fit, truth)| fit.abs_diff(truth) < 12),
            "{fitted:?}"
        );
    }

    #[test]
    fn a_bot_that_always_wins_has_a_finite_rating_and_equals_share_one() {
        let mut unequal = places(&["mine", "normal"]);
        (0..100).for_each(|_| unequal.count_merits(&[1, 0]));
        let expected = 1_000.0 + rating_scale() * 201_f64.ln();
        assert_eq!(unequal.ratings(1, BotLevel::Normal), [expected.round() as i32, 1_000]);
        assert_eq!(places(&["normal"; 2]).ratings(0, BotLevel::Normal), [1_000; 2]);
    }
}
