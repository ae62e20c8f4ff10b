//! What a count of wins shows.

/// One in twenty comparisons of equals is wrongly decided, at most.
const EVIDENCE_ENOUGH: f64 = 20.0;

/// The 95% interval of the share of wins.
pub(super) fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + Z * Z / 2.0 + reach) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// Whether a bot's share of wins is another than `share`. Unlike an interval, it may be looked at after every match.
///
/// It is a mixture sequential probability ratio test, with a uniform prior on the true share.
pub(super) struct Comparison {
    share: f64,
    wins: f64,
    games: f64,
    /// How much likelier the results are under any share than under this one.
    evidence: f64,
}

impl Comparison {
    pub(super) fn with(share: f64) -> Comparison {
        Comparison { share, wins: 0.0, games: 0.0, evidence: 1.0 }
    }

    pub(super) fn count(&mut self, has_won: bool) {
        let expected = (self.wins + 1.0) / (self.games + 2.0);
        self.evidence *=
            if has_won { expected / self.share } else { (1.0 - expected) / (1.0 - self.share) };
        self.wins += f64::from(u8::from(has_won));
        self.games += 1.0;
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        let side =
            if self.wins > self.share * self.games { Verdict::Above } else { Verdict::Below };
        (self.evidence >= EVIDENCE_ENOUGH).then_some(side)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Above,
    Below,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 1,000 series of up to 2,000 matches, how many end in each verdict against an even share of four.
    fn verdicts(true_share: f64) -> [usize; 2] {
        let mut rng = fastrand::Rng::with_seed(1);
        let series = |_| {
            let mut comparison = Comparison::with(0.25);
            (0..2_000).find_map(|_| {
                comparison.count(rng.f64() < true_share);
                comparison.verdict()
            })
        };
        let all = Vec::from_iter((0..1_000).filter_map(series));
        [Verdict::Above, Verdict::Below]
            .map(|side| all.iter().filter(|&&each| each == side).count())
    }

    #[test]
    fn equals_are_seldom_told_apart_and_a_better_bot_always_is() {
        assert!(verdicts(0.25).iter().sum::<usize>() <= 50);
        assert!(verdicts(0.33)[0] >= 995 && verdicts(0.17)[1] >= 980);
    }
}
