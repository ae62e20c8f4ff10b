//! `hexmoot backup`: both SQLite files, in one gzipped tar file.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use flate2::{Compression, write::GzEncoder};
use hexmoot_archive::Archive;
use hexmoot_cluster::ROOMS_FILE;
use tempfile::{NamedTempFile, TempDir};
use tokio::runtime::Runtime;

use super::{ARCHIVE_FILE, Database};
use crate::flags::given;

#[derive(Args)]
pub(crate) struct Flags {
    /// The file to make, such as hexmoot-backup.tar.gz
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub(crate) fn run(Flags { file, database: Database { database, folder } }: Flags) -> Result<()> {
    let folder = folder.of_a_server()?;
    ensure!(!file.exists(), "{} exists already: choose another name", file.display());
    let archive = match given(&database) {
        Some(url) => Archive::file_of(url).map(Path::to_owned),
        None => Some(folder.join(ARCHIVE_FILE)).filter(|archive| archive.exists()),
    };
    // Rooms come first. A match that ends meanwhile is then in both files, and never in neither.
    let mut sources = vec![(ROOMS_FILE, folder.join(ROOMS_FILE))];
    sources.extend(archive.clone().map(|archive| (ARCHIVE_FILE, archive)));
    write(&sources, &file).with_context(|| format!("cannot make {}", file.display()))?;
    match archive {
        Some(_) => println!("{} has the rooms, accounts and matches", file.display()),
        None => println!(
            "{} has the rooms alone. Back up a PostgreSQL database with pg_dump",
            file.display()
        ),
    }
    Ok(())
}

/// Only its owner can read the file, and it gets its name only once it is whole.
fn write(sources: &[(&str, PathBuf)], file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let beside = file.parent().context("it needs the name of a file")?;
    let (copies, runtime) = (TempDir::new_in(beside)?, Runtime::new()?);
    hexmoot_sqlite::make_private(copies.path());
    for (name, source) in sources {
        let copied = runtime.block_on(hexmoot_sqlite::copy(source, &copies.path().join(name)));
        copied.with_context(|| format!("cannot copy {}", source.display()))?;
    }
    let draft = GzEncoder::new(NamedTempFile::new_in(beside)?, Compression::fast());
    let mut bundle = tar::Builder::new(draft);
    for (name, _) in sources {
        let copy = copies.path().join(name);
        hexmoot_sqlite::make_private(&copy);
        bundle.append_path_with_name(copy, name)?;
    }
    let mut draft = bundle.into_inner()?.finish()?;
    draft.flush()?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    Ok(())
}
