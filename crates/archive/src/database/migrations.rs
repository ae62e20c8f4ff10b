//! Brings the tables up to date, in one transaction.

use std::time::Duration;

use flate2::Crc;
use sqlx::{
    AnyConnection, AssertSqlSafe, Executor, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
    query, query_as, query_scalar,
};

use crate::database::pool::{Pool, within};

/// A released one is never edited, and a new one only adds, so that old nodes run on beside new ones.
const MIGRATIONS: [(&str, &str); 6] = [
    ("archive", include_str!("../../migrations/0001_archive.sql")),
    ("safeguards", include_str!("../../migrations/0002_safeguards.sql")),
    ("moderation", include_str!("../../migrations/0003_moderation.sql")),
    ("modes and decks", include_str!("../../migrations/0004_modes_and_decks.sql")),
    ("tournaments", include_str!("../../migrations/0005_tournaments.sql")),
    ("reviews", include_str!("../../migrations/0006_reviews.sql")),
];
const CHECK_TIMEOUT: Duration = Duration::from_secs(5);
/// Only there to end the wait on a connection that has died in silence.
const MIGRATION_TIMEOUT: Duration = Duration::from_mins(10);

/// A migration's version and checksum.
type Applied = (i64, Vec<u8>);

pub(crate) async fn run(pool: &Pool) -> sqlx::Result<()> {
    // A database that is up to date needs no lock, so nobody who holds one can delay a start.
    let check = async { applied(&mut *pool.begin().await?, pool.is_sqlite).await };
    let done = within(CHECK_TIMEOUT, check).await?;
    if migrations(&done).iter().all(|migration| is_among(migration, &done)) {
        return Ok(());
    }
    within(MIGRATION_TIMEOUT, apply(pool)).await
}

async fn apply(pool: &Pool) -> sqlx::Result<()> {
    let mut transaction = pool.begin().await?;
    if !pool.is_sqlite {
        lock(&mut transaction).await?;
    }
    let done = applied(&mut transaction, pool.is_sqlite).await?;
    let mut migrator = Migrator::with_migrations(migrations(&done));
    migrator.set_ignore_missing(true).set_locking(false);
    migrator.run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await
}

/// The library's lock has no time limit, and belongs to a session. This one ends with the transaction.
/// It has the library's key, so the two exclude each other.
async fn lock(connection: &mut AnyConnection) -> sqlx::Result<()> {
    const KEY_FACTOR: i64 = 0x3d32_ad9e;
    connection.execute("SET LOCAL lock_timeout = '3s'; SET LOCAL statement_timeout = 0").await?;
    let name = query_scalar("SELECT CAST(current_database() AS TEXT)");
    let name: String = name.fetch_one(&mut *connection).await?;
    let mut checksum = Crc::new();
    checksum.update(name.as_bytes());
    let lock = query("SELECT 1 FROM pg_advisory_xact_lock($1)");
    lock.bind(KEY_FACTOR * i64::from(checksum.sum())).execute(connection).await.map(drop)
}

async fn applied(connection: &mut AnyConnection, is_sqlite: bool) -> sqlx::Result<Vec<Applied>> {
    let tables = match is_sqlite {
        true => "SELECT COUNT(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        false => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    };
    if query_scalar::<_, i64>(tables).fetch_one(&mut *connection).await? == 0 {
        return Ok(Vec::new());
    }
    let select = query_as("SELECT version, checksum FROM _sqlx_migrations WHERE success");
    select.fetch_all(connection).await
}

/// A checksum covers line endings, and Git may check a file out with either kind. New databases get
/// LF, and one that was migrated with CRLF is compared with that.
fn migrations(done: &[Applied]) -> Vec<Migration> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &str))| {
        let [lf, crlf] = ["\n", "\r\n"].map(|ending| {
            let sql = AssertSqlSafe(sql.replace("\r\n", "\n").replace('\n', ending));
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        if is_among(&crlf, done) { crlf } else { lf }
    };
    (1..).zip(MIGRATIONS).map(migration).collect()
}

fn is_among(migration: &Migration, done: &[Applied]) -> bool {
    done.contains(&(migration.version, migration.checksum.to_vec()))
}
