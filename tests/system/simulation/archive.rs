//! The simulated archive. Like the real one, it keeps the first match that it gets under an id.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use async_trait::async_trait;
use hexmoot_archive::AsideRoom;
use hexmoot_protocol::{Fault, Refusal, RoomCode};
use hexmoot_room::FinishedMatch;
use hexmoot_room_node::MatchStore;
use tokio::time::sleep;

#[derive(Debug, Default)]
pub(super) struct Archive(Mutex<State>);

#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) matches: Vec<FinishedMatch>,
    aside: BTreeMap<RoomCode, AsideRoom>,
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

    /// Says whether it is flaky.
    async fn answer_in_time(&self) -> Result<bool, Fault> {
        let is_flaky = self.state().is_flaky;
        sleep(Duration::from_millis(if is_flaky { fastrand::u64(..15_000) } else { 5 })).await;
        if self.state().is_down { Err(Fault::Unavailable) } else { Ok(is_flaky) }
    }
}

#[async_trait]
impl MatchStore for Archive {
    async fn store(&self, finished: &FinishedMatch) -> Result<(), Refusal> {
        let is_flaky = self.answer_in_time().await?;
        let mut state = self.state();
        state.aside.retain(|_, room| room.match_id != finished.summary.id);
        match state.matches.iter().find(|kept| kept.summary.id == finished.summary.id) {
            Some(kept) => state.conflicts += u32::from(kept.record != finished.record),
            None => state.matches.push(finished.clone()),
        }
        if is_flaky && fastrand::bool() { Err(Fault::Unavailable.into()) } else { Ok(()) }
    }

    async fn put_aside(&self, room: &AsideRoom) -> Result<(), Refusal> {
        let is_flaky = self.answer_in_time().await?;
        let mut state = self.state();
        let is_over = state.matches.iter().any(|kept| kept.summary.id == room.match_id);
        if is_over || state.aside.get(&room.code).is_some_and(|kept| kept.version > room.version) {
            return Err(Fault::Unavailable.into());
        }
        state.aside.insert(room.code, room.clone());
        if is_flaky && fastrand::bool() { Err(Fault::Unavailable.into()) } else { Ok(()) }
    }

    async fn aside_room(&self, code: RoomCode) -> Result<Option<Vec<u8>>, Refusal> {
        self.answer_in_time().await?;
        Ok(self.state().aside.get(&code).map(|room| room.packed.clone()))
    }
}
