//! Takes a room's finished matches to the archive. The room goes on meanwhile, and never waits for SQL.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::Log;
use hexmoot_protocol::{MatchId, Millis, time::millis};
use hexmoot_room::{FinishedMatch, Input, Step};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    MatchStore,
    loaded_room::{LoadedRoom, Unload},
};

const TRY_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A room looks at its task after this long at first, and less often the longer it takes.
const LOOK_SOONEST: Duration = Duration::from_millis(20);

/// It is dropped when the room is unloaded. Whoever loads it next starts another.
pub(crate) struct ArchiveTask {
    since: Millis,
    task: AbortOnDropHandle<MatchId>,
}

impl LoadedRoom {
    /// When [`LoadedRoom::poll_archive`] next has something to do.
    pub(crate) fn archive_alarm(&self) -> Option<Millis> {
        let now = self.context.now();
        let has_work = self.room.needs_recording(self.context.policy())
            || (!self.room.unarchived().is_empty() && self.context.config.archive.is_some());
        let wait = self
            .archive_task
            .as_ref()
            .map_or(0, |archive_task| now.saturating_sub(archive_task.since) / 2);
        has_work.then(|| now + wait.clamp(millis(LOOK_SOONEST), millis(RETRY_AFTER)))
    }

    pub(crate) async fn poll_archive(&mut self) -> Result<(), Unload> {
        if self.room.needs_recording(self.context.policy()) {
            self.record_match().await?;
        }
        if let Some(archive_task) =
            self.archive_task.take_if(|archive_task| archive_task.task.is_finished())
        {
            let id = archive_task.task.await.map_err(|panic| Unload::Broken(panic.into()))?;
            self.apply(Input::Archived(id))
                .await?
                .map_err(|refusal| Unload::Broken(refusal.into()))?;
        }
        if let (None, Some(archive), Some(finished)) =
            (&self.archive_task, &self.context.config.archive, self.room.unarchived().first())
        {
            let task =
                AbortOnDropHandle::new(tokio::spawn(deliver(archive.clone(), finished.clone())));
            self.archive_task = Some(ArchiveTask { since: self.context.now(), task });
        }
        Ok(())
    }

    async fn record_match(&mut self) -> Result<(), Unload> {
        let steps: Vec<Step> = match self.read(Log::Steps, 0, self.room.step_count()).await {
            Ok(steps) => steps,
            // Confirming the ownership waits for the store to be back.
            Err(hexmoot_protocol::Fault::Unavailable) => return self.confirm_ownership().await,
            Err(fault) => return Err(Unload::Broken(fault.into())),
        };
        // If these steps are not this room's, because it has changed hands, the commit fails.
        let Some(finished) = self.room.record_match(&steps) else { return Ok(()) };
        self.apply(Input::FinishedMatch(finished.into()))
            .await?
            .map_err(|refusal| Unload::Broken(refusal.into()))
    }
}

async fn deliver(archive: Arc<dyn MatchStore>, finished: Arc<FinishedMatch>) -> MatchId {
    while !matches!(timeout(TRY_TIMEOUT, archive.store(&finished)).await, Ok(Ok(()))) {
        sleep(RETRY_AFTER.mul_f64(0.5 + fastrand::f64())).await;
    }
    finished.summary.id.clone()
}
