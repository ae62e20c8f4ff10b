//! Makes a file ready for use. SQLite itself takes an empty file for a new database and deletes its
//! write-ahead log, so a file is checked before SQLite sees it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use sqlx::{
    ConnectOptions, Connection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode},
};

use crate::{erase, make_private};

/// The smallest page that SQLite has.
const BYTES_MIN: u64 = 512;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Error {
    file: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(
        "the file has been cut to {0} bytes; restore it from a backup, or delete it to start with an empty one"
    )]
    Truncated(u64),
    #[error(
        "the file is gone, but its -wal file is left; restore it from a backup, or delete the -wal file to start with an empty one"
    )]
    Missing,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] sqlx::Error),
}

/// For connections to a file that [`prepare`] has accepted.
pub fn options(file: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(file)
        .journal_mode(SqliteJournalMode::Wal)
        .pragma("secure_delete", "ON")
}

/// Makes the file if there is none, refuses a damaged one, hides it from other users, and erases what
/// is left of deleted rows.
pub async fn prepare(file: &Path) -> Result<(), Error> {
    try_prepare(file).await.map_err(|cause| Error { file: file.into(), cause })
}

async fn try_prepare(file: &Path) -> Result<(), Cause> {
    // In this order, because another process may make both at any moment.
    let has_log = with_suffix(file, "-wal").try_exists()?;
    match file.try_exists()? {
        true => {}
        false if has_log => return Err(Cause::Missing),
        false => create(file).await?,
    }
    let file = fs::canonicalize(file)?;
    if let bytes @ ..BYTES_MIN = fs::metadata(&file)?.len() {
        return Err(Cause::Truncated(bytes));
    }
    // SQLite gives the files that it makes later the permissions of the first.
    for suffix in ["", "-wal", "-shm"] {
        make_private(&with_suffix(&file, suffix));
    }
    let mut connection = options(&file).connect().await?;
    if erase::is_pending(&mut connection).await?
        && let Err(error) = erase::erase_deleted(&mut connection, u64::MAX).await
    {
        tracing::warn!(file = %file.display(), %error, "cannot erase deleted rows");
    }
    Ok(connection.close().await?)
}

/// Under another name at first, so that the file is never seen empty, even after a crash.
async fn create(file: &Path) -> Result<(), Cause> {
    let (folder, name) = file.parent().zip(file.file_name()).unwrap_or((file, "".as_ref()));
    let draft = tempfile::Builder::new().prefix(name).tempfile_in(folder)?.into_temp_path();
    let mut connection = options(&draft).connect().await?;
    erase::set_pending(&mut connection, false).await?;
    connection.close().await?;
    match draft.persist_noclobber(file) {
        Ok(()) => tracing::info!(file = %file.display(), "made a new, empty file"),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {}
        Err(failure) => return Err(failure.error.into()),
    }
    Ok(())
}

fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
