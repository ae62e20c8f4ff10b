//! Logs, traces, metrics and the health listener. Knows nothing of the game.

mod health;
mod logs;
mod metrics;
mod traces;

pub use health::{Readiness, health_routes, metrics_route};
pub use logs::{Config, StartError, Telemetry};
pub use metrics::{METRICS, Metrics};
pub use traces::{SPANS, TraceParent, is_sampled};
