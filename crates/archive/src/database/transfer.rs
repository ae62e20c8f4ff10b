//! Copies a whole SQLite archive into an empty PostgreSQL one.

use futures_util::{TryStreamExt, stream::TryChunksError};
use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Executor, Row, Transaction, query, query_as, query_scalar,
};

use crate::{Archive, Result};

/// Each database has its own rows in these.
const OWN_TABLES: [&str; 3] = ["_sqlx_migrations", "locks", "presence"];
const ROWS_AT_ONCE: usize = 200;

/// The copy is seen by nobody until it is committed, and is undone if this is dropped.
pub struct Transfer {
    pub accounts: i64,
    pub matches: i64,
    target: Transaction<'static, Any>,
}

fn refused(why: &str) -> crate::Error {
    sqlx::Error::InvalidArgument(why.into()).into()
}

async fn count_accounts_and_matches(connection: &mut AnyConnection) -> Result<(i64, i64)> {
    let counts = query_as("SELECT (SELECT COUNT(*) FROM users), (SELECT COUNT(*) FROM matches)");
    Ok(counts.fetch_one(connection).await?)
}

impl Transfer {
    pub async fn begin(from: &Archive, to: &Archive) -> Result<Transfer> {
        if to.pool().await?.is_sqlite {
            return Err(refused(
                "it must be PostgreSQL, with an address that begins with postgres://",
            ));
        }
        let (mut source, mut target) = (from.begin().await?, to.begin().await?);
        // The lock keeps a running cluster from adding to it meanwhile.
        target
            .execute(
                "SET LOCAL idle_in_transaction_session_timeout = 0; \
                 LOCK TABLE users, matches IN EXCLUSIVE MODE",
            )
            .await?;
        if count_accounts_and_matches(&mut target).await? != (0, 0) {
            return Err(refused(
                "it has accounts or matches already, and two servers cannot be merged",
            ));
        }
        // A cluster that has been started has made a key and a revision of its own.
        target.execute("DELETE FROM site").await?;
        // In the order of their making, so that each comes after those that it refers to.
        let tables = query_scalar(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid",
        );
        let tables: Vec<String> = tables.fetch_all(&mut *source).await?;
        for table in tables.iter().filter(|table| !OWN_TABLES.contains(&table.as_str())) {
            copy_table(table, &mut source, &mut target).await?;
        }
        let (accounts, matches) = count_accounts_and_matches(&mut target).await?;
        Ok(Transfer { accounts, matches, target })
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.target.commit().await?)
    }
}

/// The names come from the archive's own migrations.
async fn copy_table(
    table: &str,
    source: &mut AnyConnection,
    target: &mut AnyConnection,
) -> Result<()> {
    let columns = query_as("SELECT name, type FROM pragma_table_info($1)").bind(table);
    let (names, types): (Vec<String>, Vec<String>) =
        columns.fetch_all(&mut *source).await?.into_iter().unzip();
    let names = names.join(", ");
    let select = query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut pages = select.fetch(source).try_chunks(ROWS_AT_ONCE);
    while let Some(rows) = pages.try_next().await.map_err(|TryChunksError(_, error)| error)? {
        let placeholders = (0..rows.len()).map(|row| {
            let numbers =
                (1..=types.len()).map(|column| format!("${}", row * types.len() + column));
            format!("({})", Vec::from_iter(numbers).join(", "))
        });
        let values = Vec::from_iter(placeholders).join(", ");
        let mut insert =
            query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
        for row in &rows {
            for (column, kind) in types.iter().enumerate() {
                insert = match kind.as_str() {
                    "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(column)?),
                    "DOUBLE PRECISION" => insert.bind(row.try_get::<Option<f64>, _>(column)?),
                    "BYTEA" => insert.bind(row.try_get::<Option<Vec<u8>>, _>(column)?),
                    _ => insert.bind(row.try_get::<Option<String>, _>(column)?),
                };
            }
        }
        insert.execute(&mut *target).await?;
    }
    Ok(())
}
