//! Times and spans as they are sent and stored.

use std::time::Duration;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

/// Capped at about 49 days, so that sums of times cannot overflow.
pub fn millis(span: Duration) -> Millis {
    u32::try_from(span.as_millis()).unwrap_or(u32::MAX).into()
}
