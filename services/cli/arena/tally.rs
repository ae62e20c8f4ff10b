//! Sums a series' matches, and prints the result.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    time::Duration,
};

use hexmoot_bots::arena::{ActionCounts, BotResult, MatchResult, Series};
use hexmoot_protocol::BotLevel;
use hexmoot_rules::Module;
use serde::Serialize;

use super::{
    ratings::Places,
    statistics::{Comparison, Verdict, wilson_interval},
};

#[derive(Default, Serialize)]
pub(super) struct Tally {
    seed: String,
    games: u64,
    /// With `--until-decided`: on which side of the share the first bot is, if the matches were enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    /// In the order of `--bots`, as are the intervals.
    wins: Vec<u64>,
    /// 95% confidence intervals of the shares of wins.
    intervals: Vec<[f64; 2]>,
    /// What their places imply, on a server's scale. It needs a built-in level among them, and no teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<i32>,
    wins_by_position: Vec<u64>,
    offers_per_turn: Vec<f64>,
    /// How many more cards each got in deals than it gave, in a match.
    pub(super) cards_by_trade: Vec<f64>,
    /// What each bot did with the modules that are not classic, in all matches together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(rename = "deeds")]
    actions: Vec<ActionCounts>,
    /// With `--timing`: all of a bot's CPU time, over the moves in which it had a choice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ms_per_decision: Vec<f64>,
    /// Those that reached the turn limit.
    undecided: u64,
    moves: u64,
    cpu_seconds: f64,
}

/// A tally while its matches are being played.
pub(super) struct Counter<'a> {
    series: &'a Series,
    tally: Tally,
    totals: Vec<BotResult>,
    places: Places,
    comparison: Option<Comparison>,
}

impl<'a> Counter<'a> {
    /// With a `share`, it compares the first bot's wins to that.
    pub(super) fn new(series: &'a Series, names: &[String], share: Option<f64>) -> Counter<'a> {
        let (seed, wins) = (series.seed.clone(), vec![0; series.bots.len()]);
        Counter {
            series,
            tally: Tally { seed, wins_by_position: wins.clone(), wins, ..Tally::default() },
            totals: vec![BotResult::default(); series.bots.len()],
            places: Places::of(names),
            comparison: share.map(Comparison::with),
        }
    }

    pub(super) fn count(&mut self, played: MatchResult) {
        self.places.count(&played);
        let (tally, MatchResult { winner, moves, bots, .. }) = (&mut self.tally, played);
        (tally.games, tally.moves) = (tally.games + 1, tally.moves + moves);
        self.totals.iter_mut().zip(bots).for_each(|(total, result)| *total += result);
        match winner {
            Some(winner) => {
                tally.wins[winner.bot] += 1;
                tally.wins_by_position[winner.seat.index()] += 1;
            }
            None => tally.undecided += 1,
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.count(winner.is_some_and(|winner| winner.bot == 0));
            // Only once every bot has had every seat as often.
            tally.verdict = comparison
                .verdict()
                .filter(|_| tally.games.is_multiple_of(self.totals.len() as u64));
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        self.tally.verdict.is_some()
    }

    pub(super) fn finish(self, cpu: Duration) -> Tally {
        let Counter { series, mut tally, totals, places, .. } = self;
        tally.cpu_seconds = cpu.as_secs_f64();
        tally.intervals =
            tally.wins.iter().map(|&wins| wilson_interval(wins, tally.games)).collect();
        tally.ratings =
            anchor(series).map_or_else(Vec::new, |(at, level)| places.ratings(at, level));
        tally.offers_per_turn = totals
            .iter()
            .map(|total| f64::from(total.offers) / f64::from(total.turns.max(1)))
            .collect();
        tally.cards_by_trade = totals
            .iter()
            .map(|total| f64::from(total.cards_by_trade) / tally.games as f64)
            .collect();
        let timed = totals.iter().filter(|_| series.times);
        tally.ms_per_decision = timed
            .map(|total| 1e3 * total.cpu.as_secs_f64() / f64::from(total.decisions.max(1)))
            .collect();
        if totals.iter().any(|total| !total.actions.is_empty()) {
            tally.actions = totals.into_iter().map(|total| total.actions).collect();
        }
        tally
    }
}

/// The place of the level that ratings are counted from: `normal`, or else the nearest to it.
fn anchor(series: &Series) -> Option<(usize, BotLevel)> {
    let is_rated = !series.options.modules.contains(&Module::Teams);
    let levels = series.bots.iter().map(|bot| bot.level).enumerate();
    let built_in = levels.filter(|(place, _)| is_rated && !series.outsiders.contains_key(place));
    built_in.min_by_key(|(_, level)| level.rating().abs_diff(BotLevel::Normal.rating()))
}

impl Tally {
    pub(super) fn print(&self, names: &[String], share: Option<f64>) -> io::Result<()> {
        let Tally { seed, games, undecided, moves, cpu_seconds, .. } = self;
        let percent = |wins: u64| 100.0 * wins as f64 / *games as f64;
        let mut out = io::stdout().lock();
        for (nth, (name, &wins)) in names.iter().zip(&self.wins).enumerate() {
            let timing = self
                .ms_per_decision
                .get(nth)
                .filter(|&&ms| ms > 0.0)
                .map(|ms| format!(", {ms:.3} ms a decision"))
                .unwrap_or_default();
            let rating = self
                .ratings
                .get(nth)
                .map(|rating| format!(", rating {rating}"))
                .unwrap_or_default();
            let [low, high] = self.intervals[nth].map(|end| 100.0 * end);
            writeln!(
                out,
                "{name:<8} {wins:>7} wins {:>6.1}%  (95%: {low:.1} to {high:.1}){rating}{timing}",
                percent(wins)
            )?;
        }
        for action in self.actions.iter().flat_map(ActionCounts::keys).collect::<BTreeSet<_>>() {
            let counts = self
                .actions
                .iter()
                .map(|actions| format!("{:>8}", actions.get(action).unwrap_or(&0)));
            writeln!(out, "{action:<24}{}", counts.collect::<String>())?;
        }
        let shares = self.wins_by_position.iter().map(|&wins| format!("{:.1}%", percent(wins)));
        writeln!(
            out,
            "by turn position: {}; undecided: {undecided}",
            shares.collect::<Vec<_>>().join(", ")
        )?;
        if let Some(share) = share.map(|share| format!("{:.0}%", 100.0 * share)) {
            let first = &names[0];
            match self.verdict {
                Some(Verdict::Above) => writeln!(out, "decided: {first} wins more than {share}")?,
                Some(Verdict::Below) => writeln!(out, "decided: {first} wins less than {share}")?,
                None => writeln!(out, "not decided: {first} may win more or less than {share}")?,
            }
        }
        writeln!(
            out,
            "{games} matches from seed {seed}: {moves} moves in {cpu_seconds:.2} CPU-seconds"
        )
    }
}
