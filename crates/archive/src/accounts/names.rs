//! No account takes a name that could be taken for another's.

use hexmoot_protocol::{Fault, UserId};
use hexmoot_text::{NameKeys, fold, is_reserved};
use sqlx::{Any, AnyConnection, Executor, query, query_scalar};

use crate::{
    Archive, Result,
    rows::{Columns, lock},
};

const KEYED_AT_ONCE: i64 = 200;

async fn owners(connection: impl Executor<'_, Database = Any>, name: &str) -> Result<Vec<UserId>> {
    let NameKeys { caseless, as_written } = NameKeys::of(name);
    let select = query_scalar(
        "SELECT id FROM users WHERE name_key = $1 OR caseless_key = $2 OR as_written_key = $3",
    );
    let select = select.bind(fold(name)).bind(caseless).bind(as_written);
    Ok(select.fetch_all(connection).await?.into_iter().map(UserId).collect())
}

/// Refuses the name unless `user` may take it, and holds it for the rest of the transaction.
pub(crate) async fn claim(connection: &mut AnyConnection, user: UserId, name: &str) -> Result<()> {
    lock(connection, "names").await?;
    // An account keeps the name that it has, in any letter case, whatever else looks like it.
    let own = query("SELECT 1 FROM users WHERE id = $1 AND name_key = $2").bind(user.0);
    if own.bind(fold(name)).fetch_optional(&mut *connection).await?.is_some() {
        return Ok(());
    }
    if is_reserved(name) || owners(connection, name).await?.iter().any(|&owner| owner != user) {
        return Err(Fault::NameTaken.about("name").into());
    }
    Ok(())
}

pub(crate) async fn write_keys(connection: &mut AnyConnection, id: i64, name: &str) -> Result<()> {
    let NameKeys { caseless, as_written } = NameKeys::of(name);
    let update = query(
        "UPDATE users SET caseless_key = $3, as_written_key = $4 WHERE id = $1 AND name = $2",
    );
    update.bind(id).bind(name).bind(caseless).bind(as_written).execute(connection).await?;
    Ok(())
}

impl Archive {
    /// The part of a migration that SQL cannot do. It costs one look at an index when it is done.
    pub(crate) async fn fill_in_name_keys(&self) -> Result<()> {
        loop {
            let select = query("SELECT id, name FROM users WHERE caseless_key IS NULL LIMIT $1");
            let rows = select.bind(KEYED_AT_ONCE).fetch_all(self.pool().await?).await?;
            if rows.is_empty() {
                return Ok(());
            }
            let mut transaction = self.begin().await?;
            lock(&mut transaction, "names").await?;
            for row in rows {
                write_keys(&mut transaction, row.number("id")?, &row.text("name")?).await?;
            }
            transaction.commit().await?;
        }
    }

    /// The accounts for whose name this one could be taken.
    pub async fn name_owners(&self, name: &str) -> Result<Vec<UserId>> {
        self.fill_in_name_keys().await?;
        owners(self.pool().await?, name).await
    }

    /// The account of this very name, in any letter case. For an operator's commands, which must
    /// not land on one that only looks like it.
    pub async fn account_named(&self, name: &str) -> Result<UserId> {
        let select = query_scalar("SELECT id FROM users WHERE name_key = $1").bind(fold(name));
        Ok(UserId(select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?))
    }

    /// The account that somebody who types this name means.
    pub async fn account_meant_by(&self, name: &str) -> Result<Option<UserId>> {
        self.fill_in_name_keys().await?;
        let select = query_scalar(
            "SELECT id FROM users WHERE name_key = $1 OR caseless_key = $2
               ORDER BY CASE WHEN name_key = $1 THEN 0 ELSE 1 END, created_at LIMIT 1",
        );
        let select = select.bind(fold(name)).bind(NameKeys::of(name).caseless);
        Ok(select.fetch_optional(self.pool().await?).await?.map(UserId))
    }
}
