use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use hexmoot_archive::{Archive, Error};
use tokio::runtime::Runtime;

use crate::server::ARCHIVE_FILE;

#[derive(Args)]
pub(crate) struct Flags {
    /// The account's name
    name: String,
    /// Take the role away
    #[arg(long)]
    revoke: bool,
    /// The server's database [default: the one in --data]
    #[arg(long, env = "HEXMOOT_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
    /// The folder of `hexmoot serve`
    #[arg(long, env = "HEXMOOT_DATA", value_name = "DIR", default_value = "hexmoot-data")]
    data: PathBuf,
}

pub(crate) fn run(Flags { name, revoke, database, data }: Flags) -> Result<()> {
    let file = data.join(ARCHIVE_FILE);
    if database.is_none() && !file.exists() {
        bail!("there is no database in {}: give --data or --database", data.display());
    }
    let changed = Runtime::new()?.block_on(async {
        let archive = match &database {
            Some(url) => Archive::open(url).await?,
            None => Archive::open_file(&file).await?,
        };
        archive.set_operator(name.trim(), !revoke).await
    });
    if let Err(Error::Refused(_)) = changed {
        bail!("no account is named {name:?}: make it in the browser first");
    }
    changed.context("cannot use the database")?;
    println!("{name} is {} an operator", if revoke { "no longer" } else { "now" });
    Ok(())
}
