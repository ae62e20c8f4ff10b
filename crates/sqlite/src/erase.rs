//! Removes what is left of deleted rows. `secure_delete` overwrites a row, but not its old pages in
//! the write-ahead log, nor the copy that a page sometimes keeps of a row that has moved. A checkpoint
//! removes the first, and only `VACUUM` the second.

use sqlx::{AssertSqlSafe, SqliteConnection, query, query_scalar};

/// The `application_id` of a file that waits for no `VACUUM`: "HXMT" in ASCII.
const ERASED: i32 = 0x4858_4d54;

pub(crate) async fn is_pending(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    let id: i32 = query_scalar("PRAGMA application_id").fetch_one(connection).await?;
    Ok(id != ERASED)
}

pub(crate) async fn set_pending(
    connection: &mut SqliteConnection,
    is_pending: bool,
) -> sqlx::Result<()> {
    let id = if is_pending { 0 } else { ERASED };
    let pragma = AssertSqlSafe(format!("PRAGMA application_id = {id}"));
    query(pragma).execute(connection).await.map(drop)
}

/// `VACUUM` keeps writers waiting, so with more than `bytes_max` in use it is left to the next start.
pub async fn erase_deleted(connection: &mut SqliteConnection, bytes_max: u64) -> sqlx::Result<()> {
    set_pending(connection, true).await?;
    let in_use = "SELECT (page_count - freelist_count) * page_size
                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    if query_scalar::<_, u64>(in_use).fetch_one(&mut *connection).await? <= bytes_max {
        query("VACUUM").execute(&mut *connection).await?;
        set_pending(connection, false).await?;
    }
    checkpoint(connection).await
}

/// Moves the write-ahead log into the file, and empties it. A long reader, such as a backup, makes it fail.
pub async fn checkpoint(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let checkpoint = query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)");
    match checkpoint.fetch_one(connection).await? {
        true => Err(sqlx::Error::InvalidArgument("another program is using the file".into())),
        false => Ok(()),
    }
}
