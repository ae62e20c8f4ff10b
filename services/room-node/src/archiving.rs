//! Takes a room's finished matches to the archive. The room goes on meanwhile, and never waits for SQL.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::Log;
use hexmoot_protocol::{MatchId, Millis};
use hexmoot_room::{Input, Sealed, Step};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    MatchStore,
    held::{Held, Interrupt, millis},
};

const TRY_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A room looks at its errand after this long at first, and less often the longer it takes.
const LOOK_SOONEST: Duration = Duration::from_millis(20);

/// It is dropped with the room's hold. Whoever holds the room next starts another.
pub(crate) struct Errand {
    since: Millis,
    task: AbortOnDropHandle<MatchId>,
}

impl Held {
    /// When [`Held::tend_archive`] next has something to do.
    pub(crate) fn archive_alarm(&self) -> Option<Millis> {
        let now = self.context.now();
        let has_work = self.room.needs_sealing(self.context.policy())
            || (!self.room.unarchived().is_empty() && self.context.config.archive.is_some());
        let wait = self.errand.as_ref().map_or(0, |errand| now.saturating_sub(errand.since) / 2);
        has_work.then(|| now + wait.clamp(millis(LOOK_SOONEST), millis(RETRY_AFTER)))
    }

    pub(crate) async fn tend_archive(&mut self) -> Result<(), Interrupt> {
        if self.room.needs_sealing(self.context.policy()) {
            self.seal().await?;
        }
        if let Some(errand) = self.errand.take_if(|errand| errand.task.is_finished()) {
            let id = errand.task.await.map_err(|panic| Interrupt::Broken(panic.into()))?;
            self.apply(Input::Archived(id))
                .await?
                .map_err(|refusal| Interrupt::Broken(refusal.into()))?;
        }
        if let (None, Some(archive), Some(sealed)) =
            (&self.errand, &self.context.config.archive, self.room.unarchived().first())
        {
            let task =
                AbortOnDropHandle::new(tokio::spawn(deliver(archive.clone(), sealed.clone())));
            self.errand = Some(Errand { since: self.context.now(), task });
        }
        Ok(())
    }

    async fn seal(&mut self) -> Result<(), Interrupt> {
        let steps: Vec<Step> = match self.read(Log::Steps, 0, self.room.step_count()).await {
            Ok(steps) => steps,
            // Proving the hold waits for the store to be back.
            Err(hexmoot_protocol::Fault::Unavailable) => return self.prove_hold().await,
            Err(fault) => return Err(Interrupt::Broken(fault.into())),
        };
        // If these steps are not this room's, because it has changed hands, the commit fails.
        let Some(sealed) = self.room.seal(&steps) else { return Ok(()) };
        self.apply(Input::Sealed(sealed.into()))
            .await?
            .map_err(|refusal| Interrupt::Broken(refusal.into()))
    }
}

async fn deliver(archive: Arc<dyn MatchStore>, sealed: Arc<Sealed>) -> MatchId {
    while !matches!(timeout(TRY_TIMEOUT, archive.store(&sealed)).await, Ok(Ok(()))) {
        sleep(RETRY_AFTER.mul_f64(0.5 + fastrand::f64())).await;
    }
    sealed.summary.id.clone()
}
