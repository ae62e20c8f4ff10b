//! Whether the chances are right: of the seats that were given a chance near 30%, 30% should win.

use std::ops::AddAssign;

use hexmoot_rules::{Viewer, record::Record};

use super::{ReviewPlayback, Unreviewable};
use crate::network::Network;

/// By tenth of the chance that was given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Calibration(pub [CalibrationBin; 10]);

#[derive(Clone, Copy, Debug, Default)]
pub struct CalibrationBin {
    /// One for each seat at the start of each turn.
    pub count: u32,
    /// The sum of their chances.
    pub expected: f64,
    pub won: u32,
}

impl Calibration {
    /// Of the chances that a review of the match shows, before its end.
    pub fn of(record: &Record, network: &Network) -> Result<Calibration, Unreviewable> {
        let (mut course, mut given) = (ReviewPlayback::new(record, network)?, Vec::new());
        while let Some(step) = course.step()? {
            let now = course.game().view(Viewer::Public);
            if now.turn() != step.before.view(Viewer::Public).turn() && now.outcome().is_none() {
                given.extend(now.seats().zip(course.chances()));
            }
        }
        let (end, mut calibration) = (course.game().view(Viewer::Public), Calibration::default());
        for (seat, chance) in given {
            let won = end.has_won(seat).into();
            calibration.0[((10.0 * chance) as usize).min(9)] +=
                CalibrationBin { count: 1, expected: chance.into(), won };
        }
        Ok(calibration)
    }

    pub fn merged(mut self, other: Calibration) -> Calibration {
        self.0.iter_mut().zip(other.0).for_each(|(sum, more)| *sum += more);
        self
    }
}

impl CalibrationBin {
    /// The mean chance that was given, and the share that won, in percent.
    pub fn percents(self) -> [f64; 2] {
        [self.expected, self.won.into()].map(|sum| 100.0 * sum / f64::from(self.count))
    }
}

impl AddAssign for CalibrationBin {
    fn add_assign(&mut self, more: CalibrationBin) {
        self.count += more.count;
        self.expected += more.expected;
        self.won += more.won;
    }
}
