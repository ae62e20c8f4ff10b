//! The queue's reservations. They are stored, so that a restart frees no used ticket.

use std::collections::BTreeMap;

use sqlx::{QueryBuilder, Result, SqlitePool, query};

use crate::{QueueKey, Reservation, clock::system_time};

fn now() -> i64 {
    system_time().cast_signed()
}

pub(super) async fn make(pool: &SqlitePool, reservations: &[Reservation]) -> Result<bool> {
    let (mut db, now) = (pool.begin().await?, now());
    query("DELETE FROM reservations WHERE expires_at <= ?").bind(now).execute(&mut *db).await?;
    for Reservation { key, value, life } in reservations {
        let insert = query("INSERT OR IGNORE INTO reservations VALUES (?, ?, ?)");
        let insert = insert.bind(key.to_string()).bind(value).bind(now + life.as_millis() as i64);
        if insert.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(false);
        }
    }
    db.commit().await.map(|()| true)
}

pub(super) async fn read(pool: &SqlitePool, keys: &[QueueKey]) -> Result<Vec<Option<Vec<u8>>>> {
    let mut select = QueryBuilder::new("SELECT key, value FROM reservations WHERE expires_at > ");
    let mut list = select.push_bind(now()).push(" AND key IN (").separated(",");
    for key in keys {
        list.push_bind(key.to_string());
    }
    let rows = select.push(")").build_query_as().fetch_all(pool).await?;
    let values: BTreeMap<String, Vec<u8>> = rows.into_iter().collect();
    Ok(keys.iter().map(|key| values.get(&key.to_string()).cloned()).collect())
}

pub(super) async fn free(pool: &SqlitePool, key: QueueKey, value: &[u8]) -> Result<()> {
    let delete = query("DELETE FROM reservations WHERE key = ? AND value = ?");
    delete.bind(key.to_string()).bind(value).execute(pool).await.map(drop)
}
