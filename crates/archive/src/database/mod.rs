//! Opens the database, and hands out connections once it is migrated.

pub(crate) mod migrations;
pub(crate) mod pool;
pub(crate) mod transfer;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{Any, ConnectOptions, Connection, Transaction};
use tokio::{sync::Mutex, time::timeout};

use crate::{
    Result,
    database::pool::{Pool, misconfigured},
};

/// A longer migration goes on while the server starts.
const START_WAIT: Duration = Duration::from_secs(10);
/// Rebuilding this much keeps writers waiting for a fraction of a second.
const REBUILT_BYTES_MAX: u64 = 16 * 1024 * 1024;

#[derive(Clone, Debug)]
pub struct Archive {
    pool: Pool,
    /// `None` for PostgreSQL.
    file: Option<Arc<PathBuf>>,
    is_migrated: Arc<AtomicBool>,
    migrating: Arc<Mutex<()>>,
}

impl Archive {
    /// `postgres://…` or `sqlite://PATH`. A PostgreSQL that is away is no reason not to start: it is
    /// migrated when it is first reached.
    pub async fn open(url: &str) -> Result<Archive> {
        if let Some(file) = Archive::file_of(url) {
            return Archive::open_file(file).await;
        }
        match url.trim().split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                let archive = Archive::new(Pool::postgres(url.trim())?, None);
                match timeout(START_WAIT, archive.pool()).await {
                    Ok(Ok(_)) => {}
                    Ok(Err(error)) => {
                        tracing::warn!(%error, "starting without the database, until it answers");
                    }
                    Err(_) => tracing::warn!("starting without the database, until it is migrated"),
                }
                Ok(archive)
            }
            _ => Err(misconfigured("its address begins with postgres:// or sqlite://").into()),
        }
    }

    /// The file that a `sqlite://` address names.
    pub fn file_of(url: &str) -> Option<&Path> {
        let path = url.trim().strip_prefix("sqlite:")?;
        let path = path.strip_prefix("//").unwrap_or(path);
        Some(Path::new(path.split_once('?').map_or(path, |(path, _)| path)))
    }

    /// Makes the SQLite file if there is none.
    pub async fn open_file(file: &Path) -> Result<Archive> {
        let file =
            std::path::absolute(file).map_err(|_| misconfigured("it needs the path of a file"))?;
        let prepared = hexmoot_sqlite::prepare(&file).await;
        prepared.map_err(|error| sqlx::Error::InvalidArgument(error.to_string()))?;
        let archive = Archive::new(Pool::sqlite(&file)?, Some(file));
        archive.pool().await?;
        Ok(archive)
    }

    fn new(pool: Pool, file: Option<PathBuf>) -> Archive {
        let file = file.map(Arc::new);
        Archive { pool, file, is_migrated: Arc::default(), migrating: Arc::default() }
    }

    pub(crate) async fn pool(&self) -> Result<&Pool> {
        if !self.is_migrated.load(Ordering::Acquire) {
            let (archive, turn) = (self.clone(), self.migrating.clone().lock_owned().await);
            // In a task, so that it can take longer than any caller waits.
            let migration = tokio::spawn(async move {
                let _turn = turn;
                if !archive.is_migrated.load(Ordering::Acquire) {
                    migrations::run(&archive.pool).await?;
                    archive.is_migrated.store(true, Ordering::Release);
                }
                Ok::<(), sqlx::Error>(())
            });
            migration.await.map_err(|_| sqlx::Error::WorkerCrashed)??;
        }
        Ok(&self.pool)
    }

    pub(crate) async fn begin(&self) -> Result<Transaction<'static, Any>> {
        Ok(self.pool().await?.begin().await?)
    }

    /// Erases what a SQLite file still holds of deleted rows. Call it after the commit, with no
    /// transaction open. The rows are gone either way, so a failure is only logged, and the next
    /// start tries again. PostgreSQL reuses such space by itself.
    pub async fn erase_deleted(&self) {
        let Some(file) = self.file.clone() else { return };
        let erase = async move {
            let mut connection = hexmoot_sqlite::options(&file).connect().await?;
            hexmoot_sqlite::erase_deleted(&mut connection, REBUILT_BYTES_MAX).await?;
            connection.close().await
        };
        // In a task, so that it finishes though the caller hangs up.
        if let Ok(Err(error)) = tokio::spawn(erase).await {
            tracing::warn!(%error, "cannot erase deleted rows");
        }
    }
}
