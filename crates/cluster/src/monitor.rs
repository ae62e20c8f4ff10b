//! A node follows the store's clock and condition.

use std::time::Duration;

use hexmoot_protocol::Millis;
use hexmoot_telemetry::METRICS;
use tokio::time::sleep;

use crate::{Clock, clock::system_time, node::Shared, note_failure};

const PERIOD: Duration = Duration::from_millis(500);
/// A node's clock is left alone while it is this close to the store's.
const DRIFT_MS_MAX: u64 = 50;
/// A machine whose own clock is further than this from the store's says so.
const SKEW_MS_MAX: u64 = 2_000;

pub(crate) async fn run(node: &Shared) {
    let mut was_skewed = false;
    loop {
        sleep(PERIOD).await;
        if let Some(skew_ms) = follow_clock(node).await {
            METRICS.clock_skew_seconds.set(skew_ms as f64 / 1_000.0);
            let is_skewed = skew_ms.unsigned_abs() > SKEW_MS_MAX;
            if is_skewed && !was_skewed {
                tracing::warn!(
                    skew_ms,
                    "this machine's clock differs from Redis's, which rooms go by"
                );
            }
            was_skewed = is_skewed;
        }
        follow_condition(node).await;
    }
}

pub(crate) async fn follow_condition(node: &Shared) {
    let condition = node.backend.store.condition().await;
    if let Some(condition) = note_failure("read the store's condition", condition) {
        node.set_store_condition(condition);
    }
}

/// Gives how far this machine's own clock is ahead of the store's.
async fn follow_clock(node: &Shared) -> Option<i64> {
    let clock = node.clock();
    let (asked, system_asked) = (clock.now(), system_time());
    let time = note_failure("read the store's clock", node.backend.store.time().await)?;
    let drift = lead_over(time, asked, clock.now());
    if drift.unsigned_abs() > DRIFT_MS_MAX {
        node.set_clock(Clock::starting_at(clock.now().saturating_add_signed(-drift)));
    }
    Some(lead_over(time, system_asked, system_time()))
}

/// The least by which a clock is ahead of `time`, which was read between its two readings. So a slow
/// answer is never taken for a difference.
fn lead_over(time: Millis, before: Millis, after: Millis) -> i64 {
    time.max(before).min(after).cast_signed() - time.cast_signed()
}

#[cfg(test)]
mod tests {
    use super::lead_over;

    #[test]
    fn only_a_time_outside_the_round_trip_is_a_difference() {
        let leads = [900, 1_000, 1_400, 1_800, 2_000].map(|time| lead_over(time, 1_000, 1_800));
        assert_eq!(leads, [100, 0, 0, 0, -200]);
    }
}
