//! Limits that all nodes count together.

use std::time::Duration;

use hexmoot_protocol::Fault;
use sqlx::{AnyConnection, query, query_scalar};

use crate::{
    Archive, Result,
    rows::{millis, now},
};

/// No [`Rate`] looks further back.
pub(crate) const ATTEMPTS_KEPT: Duration = Duration::from_hours(1);

#[derive(Clone, Copy)]
pub struct Rate {
    pub most: i64,
    pub minutes: i64,
}

/// Counts one, and says so, unless that would pass a rate.
pub(crate) async fn attempt(
    connection: &mut AnyConnection,
    kind: &str,
    rates: &[Rate],
) -> Result<bool> {
    for rate in rates {
        let since = now() - (rate.minutes * 60_000).min(millis(ATTEMPTS_KEPT));
        let count = query_scalar("SELECT COUNT(*) FROM attempts WHERE kind = $1 AND made_at > $2");
        let count: i64 = count.bind(kind).bind(since).fetch_one(&mut *connection).await?;
        if count >= rate.most {
            return Ok(false);
        }
    }
    let insert = query("INSERT INTO attempts (kind, made_at) VALUES ($1, $2)");
    insert.bind(kind).bind(now()).execute(connection).await?;
    Ok(true)
}

impl Archive {
    pub async fn attempt(&self, kind: &str, rate: Rate) -> Result<()> {
        let mut transaction = self.begin().await?;
        if !attempt(&mut transaction, kind, &[rate]).await? {
            return Err(Fault::RateLimited.into());
        }
        Ok(transaction.commit().await?)
    }

    pub async fn forget_attempts(&self, kind: &str) -> Result<()> {
        query("DELETE FROM attempts WHERE kind = $1")
            .bind(kind)
            .execute(self.pool().await?)
            .await?;
        Ok(())
    }
}
