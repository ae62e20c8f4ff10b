//! Notices when `rooms.sqlite` cannot be written and when it can again, and erases deleted rows.

use std::{sync::Arc, time::Duration};

use hexmoot_telemetry::METRICS;
use parking_lot::{Mutex, MutexGuard};
use sqlx::{SqlitePool, query};
use tokio::time::sleep;

use crate::Condition;

const PROBE_PERIOD: Duration = Duration::from_secs(1);
const ERASE_PERIOD: Duration = Duration::from_secs(5);
/// Moves wait while the file is rebuilt, which at this size takes some tens of milliseconds.
const REBUILT_BYTES_MAX: u64 = 4 * 1024 * 1024;
/// `SQLITE_BUSY`, `SQLITE_READONLY`, `SQLITE_IOERR`, `SQLITE_FULL` and `SQLITE_CANTOPEN`.
const WRITE_FAILURES: [u32; 5] = [5, 8, 10, 13, 14];

#[derive(Default)]
pub(super) struct Maintenance(Mutex<State>);

#[derive(Default)]
struct State {
    is_unwritable: bool,
    has_deleted_room: bool,
}

impl Maintenance {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }

    pub(super) fn condition(&self) -> Condition {
        if self.state().is_unwritable { Condition::Unwritable } else { Condition::Normal }
    }

    /// Every write's outcome passes through here.
    pub(super) fn watch<T>(&self, outcome: sqlx::Result<T>) -> sqlx::Result<T> {
        if let Err(error) = &outcome
            && is_write_failure(error)
            && !std::mem::replace(&mut self.state().is_unwritable, true)
        {
            METRICS.store_unwritable.set(1);
            tracing::error!(%error, "cannot write rooms.sqlite, so matches wait; is the disk full?");
        }
        outcome
    }

    pub(super) fn note_deleted_room(&self) {
        self.state().has_deleted_room = true;
    }

    pub(super) async fn run(self: Arc<Self>, pool: SqlitePool) {
        tokio::join!(self.keep_probing(&pool), self.keep_erasing(&pool));
    }

    async fn keep_probing(&self, pool: &SqlitePool) {
        loop {
            // Read before the wait, so that every failure lasts long enough for the nodes to see it.
            let was_unwritable = self.state().is_unwritable;
            sleep(PROBE_PERIOD).await;
            if was_unwritable && probe(pool).await.is_ok() {
                self.state().is_unwritable = false;
                METRICS.store_unwritable.set(0);
                tracing::info!("rooms.sqlite can be written again");
            }
        }
    }

    async fn keep_erasing(&self, pool: &SqlitePool) {
        loop {
            sleep(ERASE_PERIOD).await;
            let has_deleted_room = std::mem::take(&mut self.state().has_deleted_room);
            if let Err(error) = erase(pool, has_deleted_room).await {
                tracing::debug!(%error, "could not erase deleted rows");
                self.state().has_deleted_room |= has_deleted_room;
            }
        }
    }
}

fn is_write_failure(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
    // The low byte of an extended code is its primary code.
    code.is_some_and(|code| WRITE_FAILURES.contains(&(code & 0xff)))
}

/// Writes more than a commit does, so that a few free bytes do not count as a recovery.
async fn probe(pool: &SqlitePool) -> sqlx::Result<()> {
    // Emptying the log may itself free enough.
    let _ = hexmoot_sqlite::checkpoint(&mut *pool.acquire().await?).await;
    let mut transaction = pool.begin().await?;
    for statement in ["CREATE TABLE probe AS SELECT randomblob(256 * 1024)", "DROP TABLE probe"] {
        query(statement).execute(&mut *transaction).await?;
    }
    transaction.commit().await
}

async fn erase(pool: &SqlitePool, has_deleted_room: bool) -> sqlx::Result<()> {
    let mut connection = pool.acquire().await?;
    match has_deleted_room {
        true => hexmoot_sqlite::erase_deleted(&mut connection, REBUILT_BYTES_MAX).await,
        false => hexmoot_sqlite::checkpoint(&mut connection).await,
    }
}
