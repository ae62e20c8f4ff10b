//! The simulated archive. Like the real one, it keeps the first match that it gets under an id.

use std::{
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use async_trait::async_trait;
use hexmoot_protocol::{Fault, Refusal};
use hexmoot_room::FinishedMatch;
use hexmoot_room_node::MatchStore;
use tokio::time::sleep;

#[derive(Debug, Default)]
pub(super) struct Archive(Mutex<State>);

#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) matches: Vec<FinishedMatch>,
    /// How often an id came again with another record.
    pub(super) conflicts: u32,
    pub(super) is_down: bool,
    /// Whether calls hang, and fail after they have stored the match.
    pub(super) is_flaky: bool,
}

impl Archive {
    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

#[async_trait]
impl MatchStore for Archive {
    async fn store(&self, finished: &FinishedMatch) -> Result<(), Refusal> {
        let is_flaky = self.state().is_flaky;
        sleep(Duration::from_millis(if is_flaky { fastrand::u64(..15_000) } else { 5 })).await;
        let mut state = self.state();
        if state.is_down {
            return Err(Fault::Unavailable.into());
        }
        match state.matches.iter().find(|kept| kept.summary.id == finished.summary.id) {
            Some(kept) => state.conflicts += u32::from(kept.record != finished.record),
            None => state.matches.push(finished.clone()),
        }
        if is_flaky && fastrand::bool() { Err(Fault::Unavailable.into()) } else { Ok(()) }
    }
}
