//! Real clients that play whole matches against a server, over the public protocol alone.

mod api;
mod client;
mod link;
mod player;
mod report;
mod runs;
mod spectator;
mod strategy;
mod tournament;
mod tournament_audit;
mod view;

pub use api::{Api, plain_http};
pub use client::Client;
pub use report::{Counters, Latency, Report};
pub use runs::{Plan, Workload, run};
pub use strategy::next_command;
pub use view::View;

use hexmoot_protocol::Refusal;

/// What a client gives up on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("refused: {0}")]
    Refused(#[from] Refusal),
    #[error("gave up waiting for {0}")]
    TimedOut(String),
    #[error("the server broke the protocol: {0}")]
    Protocol(String),
}
