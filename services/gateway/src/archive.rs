//! The archive, which a guest does not need and a gateway may not have.

use std::time::Duration;

use hexmoot_archive::{Archive, Error};
use hexmoot_protocol::{Fault, Refusal};
use tokio::time::timeout;

use crate::AppState;

/// A database that hangs is treated as one that is away.
const WAIT_MAX: Duration = Duration::from_secs(4);

impl AppState {
    pub(crate) fn archive(&self) -> Result<&Archive, Fault> {
        self.config.archive.as_ref().ok_or(Fault::NoArchive)
    }
}

pub(crate) async fn with_timeout<T>(
    query: impl Future<Output = Result<T, Error>>,
) -> Result<T, Refusal> {
    Ok(timeout(WAIT_MAX, query).await.map_err(|_| Fault::Unavailable)??)
}
