use std::{os::unix::fs::chown, path::PathBuf, process::Stdio};

use nix::{
    sys::signal::{Signal, kill},
    unistd::{Pid, geteuid},
};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{free_port, until};

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;

/// A real server on loopback, stopped when dropped.
pub(crate) struct Postgres {
    pub(crate) port: u16,
    child: Option<Child>,
    data: TempDir,
}

/// Debian keeps these off the path.
pub(super) fn program(name: &str) -> Command {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debians =
        versions.map(|version| version.path().join("bin").join(name)).filter(|path| path.exists());
    let mut command = Command::new(debians.max().unwrap_or_else(|| PathBuf::from(name)));
    if geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command.current_dir("/").stdout(Stdio::null());
    command
}

impl Postgres {
    pub(crate) async fn start() -> Postgres {
        let data = TempDir::new().unwrap();
        if geteuid().is_root() {
            chown(&data, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut initdb = program("initdb");
        initdb
            .args([
                "--no-sync",
                "--auth=trust",
                "--username=hexmoot",
                "--encoding=UTF8",
                "--locale=C",
            ])
            .arg(data.path());
        let made = initdb.output().await.expect("tests/run installs PostgreSQL");
        assert!(made.status.success(), "{made:?}");
        let mut server = Postgres { port: free_port(), child: None, data };
        server.start_again().await;
        server
    }

    pub(crate) fn url(&self) -> String {
        format!("postgres://hexmoot@127.0.0.1:{}/postgres", self.port)
    }

    pub(crate) async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url()).await.unwrap()
    }

    pub(crate) async fn start_again(&mut self) {
        let mut postgres = program("postgres");
        postgres
            .args(["-F", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string(), "-D"])
            .arg(self.data.path());
        self.child = Some(postgres.stderr(Stdio::null()).spawn().unwrap());
        until("PostgreSQL is up", async || PgConnection::connect(&self.url()).await.is_ok()).await;
    }

    /// As a crash would, with no checkpoint.
    pub(crate) async fn stop(&mut self) {
        self.quit().unwrap().wait().await.unwrap();
    }

    fn quit(&mut self) -> Option<Child> {
        let child = self.child.take()?;
        kill(Pid::from_raw(child.id()? as i32), Signal::SIGQUIT).ok()?;
        Some(child)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.quit();
    }
}
