//! Connecting and migrating.

use std::{path::Path, sync::Arc, time::Duration};

use sqlx::{
    Any, AnyPool, SqlSafeStr, Transaction,
    any::{AnyPoolOptions, install_default_drivers},
    migrate::{Migration, MigrationType, Migrator},
};
use tokio::{sync::OnceCell, time::sleep};
use url::Url;

use crate::Result;

/// A released one is never edited, and a new one only adds, so that old nodes run on beside new ones.
const MIGRATIONS: [(&str, &str); 1] = [("archive", include_str!("../migrations/0001_archive.sql"))];
const CONNECTIONS_MAX: u32 = 8;
const CONNECTION_WAIT: Duration = Duration::from_secs(3);
/// SQLite has no lock for migrations, so processes that start together collide, and try again.
const SQLITE_TRIES: u32 = 20;

#[derive(Clone, Debug)]
pub struct Archive {
    pool: AnyPool,
    is_sqlite: bool,
    migrated: Arc<OnceCell<()>>,
}

fn misconfigured(why: &str) -> sqlx::Error {
    sqlx::Error::Configuration(why.into())
}

impl Archive {
    /// `postgres://…` or `sqlite://PATH`. A PostgreSQL that is away is no reason not to start: it is
    /// migrated when it is first reached.
    pub async fn open(url: &str) -> Result<Archive> {
        match url.trim().split_once(':') {
            Some(("sqlite", path)) => {
                let path = path.strip_prefix("//").unwrap_or(path);
                Archive::open_file(Path::new(path.split_once('?').map_or(path, |(path, _)| path)))
                    .await
            }
            Some(("postgres" | "postgresql", _)) => {
                let archive = Archive::new(url.trim(), false)?;
                if let Err(error) = archive.pool().await {
                    tracing::warn!(%error, "starting without the database, until it answers");
                }
                Ok(archive)
            }
            _ => Err(misconfigured("its address begins with postgres:// or sqlite://").into()),
        }
    }

    /// Makes the SQLite file if there is none.
    pub async fn open_file(file: &Path) -> Result<Archive> {
        let url = std::path::absolute(file).ok().and_then(|file| Url::from_file_path(file).ok());
        let url = url.ok_or_else(|| misconfigured("it needs the path of a file"))?;
        let archive = Archive::new(&format!("sqlite://{}?mode=rwc", url.path()), true)?;
        for _ in 1..SQLITE_TRIES {
            if archive.pool().await.is_ok() {
                break;
            }
            sleep(Duration::from_millis(fastrand::u64(10..100))).await;
        }
        archive.pool().await?;
        Ok(archive)
    }

    fn new(url: &str, is_sqlite: bool) -> Result<Archive> {
        install_default_drivers();
        let options =
            AnyPoolOptions::new().max_connections(CONNECTIONS_MAX).acquire_timeout(CONNECTION_WAIT);
        Ok(Archive { pool: options.connect_lazy(url)?, is_sqlite, migrated: Arc::default() })
    }

    pub(crate) async fn pool(&self) -> Result<&AnyPool> {
        if !self.migrated.initialized() {
            // In a task, so that a caller who gives up leaves no lock held.
            let archive = self.clone();
            let migration = async move {
                archive.migrated.get_or_try_init(|| archive.migrate()).await.copied()
            };
            tokio::spawn(migration).await.map_err(|_| sqlx::Error::WorkerCrashed)??;
        }
        Ok(&self.pool)
    }

    async fn migrate(&self) -> sqlx::Result<()> {
        let mut connection = self.pool.acquire().await?;
        // A failed migration keeps its lock for as long as its connection lives.
        connection.close_on_drop();
        if self.is_sqlite {
            sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
        }
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        let mut migrator = Migrator::with_migrations(migrations.collect());
        Ok(migrator.set_ignore_missing(true).run_direct(None, &mut *connection, false).await?)
    }

    /// SQLite's write lock is taken at once, because a reader that asks for it later is refused.
    pub(crate) async fn begin(&self) -> Result<Transaction<'static, Any>> {
        let statement = if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" };
        Ok(self.pool().await?.begin_with(statement).await?)
    }
}
