//! What an operator does with the data folder of `hexmoot serve`.

pub(crate) mod backup;
pub(crate) mod restore;
pub(crate) mod transfer;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hexmoot_archive::Archive;
use hexmoot_cluster::ROOMS_FILE;
use tokio::runtime::Runtime;

use crate::flags::given;

pub(crate) const ARCHIVE_FILE: &str = "archive.sqlite";

// Where a command finds a server's accounts and matches.
#[derive(Args)]
pub(crate) struct Database {
    /// The server's database [default: the one in --data]
    #[arg(long, env = "HEXMOOT_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
    #[command(flatten)]
    folder: Folder,
}

#[derive(Args)]
struct Folder {
    /// The folder of `hexmoot serve`
    #[arg(long, env = "HEXMOOT_DATA", value_name = "DIR", default_value = "hexmoot-data")]
    data: PathBuf,
}

impl Folder {
    fn of_a_server(&self) -> Result<&Path> {
        ensure!(
            self.data.join(ROOMS_FILE).exists(),
            "there is no server's data in {}: name its folder with --data",
            self.data.display()
        );
        Ok(&self.data)
    }
}

impl Database {
    pub(crate) fn open_for<T>(&self, work: impl AsyncFnOnce(&Archive) -> T) -> Result<T> {
        let (url, data) = (given(&self.database), &self.folder.data);
        let file = data.join(ARCHIVE_FILE);
        ensure!(
            url.is_some() || file.exists(),
            "there is no database in {}: give --data or --database",
            data.display()
        );
        Runtime::new()?.block_on(async {
            let archive = match url {
                Some(url) => Archive::open(url).await,
                None => Archive::open_file(&file).await,
            };
            Ok(work(&archive.context("cannot use the database")?).await)
        })
    }
}
