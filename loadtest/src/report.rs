//! What a run counts, and how it is shown.

use std::{fmt, time::Duration};

use indicatif::HumanCount;
use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};

const ERRORS_SHOWN_MAX: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub matches_finished: u64,
    /// Acknowledged.
    pub moves: u64,
    /// Not reconnects, retryable refusals, or moves overtaken by a clock or another seat.
    pub errors: u64,
    /// Acknowledged, and then not exactly once in the history that the server gives at the end.
    pub lost_moves: u64,
    /// From first sending a move to its acknowledgement.
    pub latency_ms: Latency,
    /// The longest that any match stood still between two of its moves, beyond its pace.
    pub longest_pause_ms: f64,
    /// The longest that any spectator saw nothing new in a running match.
    pub longest_spectator_pause_ms: f64,
    /// Those whose last view was the final one.
    pub spectators_finished: u64,
    pub reconnects: u64,
    pub seconds: f64,
    pub first_errors: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Latency {
    pub p50: f64,
    pub p99: f64,
    pub max: f64,
}

/// Shared by all of a run's clients. It can be read while they play.
#[derive(Default)]
pub struct Counters(Mutex<(Report, Vec<Duration>)>);

pub(crate) fn millis(time: Duration) -> f64 {
    time.as_micros() as f64 / 1_000.0
}

impl Counters {
    fn lock(&self) -> MutexGuard<'_, (Report, Vec<Duration>)> {
        self.0.lock()
    }

    /// Without the latencies and the time.
    pub fn so_far(&self) -> Report {
        self.lock().0.clone()
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut Report)) {
        change(&mut self.lock().0);
    }

    pub(crate) fn count_move(&self, latency: Duration, pause: Duration) {
        let (report, latencies) = &mut *self.lock();
        report.moves += 1;
        report.longest_pause_ms = report.longest_pause_ms.max(millis(pause));
        latencies.push(latency);
    }

    pub(crate) fn count_error(&self, error: impl fmt::Display) {
        self.update(|report| {
            report.errors += 1;
            if report.first_errors.len() < ERRORS_SHOWN_MAX {
                report.first_errors.push(error.to_string());
            }
        });
    }

    pub(crate) fn report(&self, elapsed: Duration) -> Report {
        let (report, latencies) = &mut *self.lock();
        latencies.sort_unstable();
        let percentile = |percent: usize| {
            let rank = (latencies.len() * percent).div_ceil(100).saturating_sub(1);
            latencies.get(rank).map_or(0.0, |&latency| millis(latency))
        };
        let latency_ms = Latency { p50: percentile(50), p99: percentile(99), max: percentile(100) };
        Report { latency_ms, seconds: elapsed.as_secs_f64(), ..report.clone() }
    }
}

impl Report {
    pub fn is_clean(&self) -> bool {
        self.errors + self.lost_moves == 0
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Latency { p50, p99, max } = self.latency_ms;
        let (moves, rate) = (HumanCount(self.moves), self.moves as f64 / self.seconds);
        writeln!(
            f,
            "Matches     {} finished in {:.1} s",
            HumanCount(self.matches_finished),
            self.seconds
        )?;
        writeln!(f, "Moves       {moves}, at {} a second", HumanCount(rate.round() as u64))?;
        writeln!(f, "Latency     p50 {p50:.1} ms, p99 {p99:.1} ms, longest {max:.1} ms")?;
        writeln!(f, "Pause       {:.0} ms at the longest", self.longest_pause_ms)?;
        if self.spectators_finished > 0 {
            let (count, pause) =
                (HumanCount(self.spectators_finished), self.longest_spectator_pause_ms);
            writeln!(
                f,
                "Spectators  {count} saw the end, and waited {pause:.0} ms at the longest"
            )?;
        }
        writeln!(f, "Reconnects  {}", HumanCount(self.reconnects))?;
        if self.is_clean() {
            return write!(f, "\nPassed: no error, and no acknowledged move lost.");
        }
        write!(
            f,
            "\nFAILED. Errors: {}. Acknowledged moves lost: {}.",
            self.errors, self.lost_moves
        )?;
        self.first_errors.iter().try_for_each(|error| write!(f, "\n  {error}"))
    }
}
