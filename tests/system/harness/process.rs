use std::{env, ffi::OsString, fs, process::Stdio};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::{NamedTempFile, TempDir};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::{Http, WAIT_MAX, free_port, until};

/// `HEXMOOT_BIN` names another build to test, such as a release that a new test should fail on.
pub(crate) fn hexmoot(arguments: &[&str]) -> Command {
    program(env::var_os("HEXMOOT_BIN").unwrap_or(env!("CARGO_BIN_EXE_hexmoot").into()), arguments)
}

pub(crate) fn program(path: OsString, arguments: &[&str]) -> Command {
    let mut command = Command::new(path);
    command.args(arguments).env_clear().kill_on_drop(true);
    command
}

/// A running server, killed when dropped.
pub(crate) struct Process {
    child: Child,
    log: NamedTempFile,
    /// For a role that serves no clients, the same as `ops`.
    pub(crate) url: String,
    pub(crate) ops: String,
}

impl Process {
    pub(crate) async fn start(command: &mut Command) -> Process {
        let log = NamedTempFile::new().unwrap();
        command
            .env("HEXMOOT_OPS_LISTEN", "127.0.0.1:0")
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut process = Process { child, log, url: String::new(), ops: String::new() };
        while process.ops.is_empty() {
            let line = timeout(WAIT_MAX, lines.next_line())
                .await
                .unwrap()
                .unwrap()
                .expect("the server exited");
            let address = line.rsplit(' ').next().unwrap();
            if process.url.is_empty() {
                process.url = address.into();
            }
            if line.starts_with("Health") {
                process.ops = address.into();
            }
        }
        process
    }

    pub(crate) fn http(&self) -> Http {
        Http::new(&self.url)
    }

    pub(crate) fn id(&self) -> i32 {
        self.child.id().unwrap() as i32
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.id()), signal).unwrap();
    }

    pub(crate) async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub(crate) async fn drain(&mut self) {
        self.signal(Signal::SIGTERM);
        assert!(timeout(WAIT_MAX, self.child.wait()).await.unwrap().unwrap().success());
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// A line reaches the file a moment after its cause shows elsewhere.
    pub(crate) async fn wait_for_log(&self, wanted: &str) {
        until(&format!("it logs: {wanted}"), async || self.log().contains(wanted)).await;
    }

    pub(crate) async fn status_of(&self, path: &str) -> u16 {
        Http::new(&self.ops).get(path).send().await.unwrap().status().as_u16()
    }

    pub(crate) async fn metric(&self, name: &str) -> f64 {
        let all = Http::new(&self.ops).get("/metrics").send().await.unwrap().text().await.unwrap();
        let value = all.lines().find_map(|line| line.strip_prefix(&format!("hexmoot_{name} ")));
        value.unwrap_or_else(|| panic!("no metric {name}")).parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- log of {}\n{}", self.url, self.log());
        }
    }
}

/// `hexmoot serve`, on a port and a data folder that outlive a restart.
pub(crate) struct Serve {
    pub(crate) process: Process,
    pub(crate) data: TempDir,
    command: Command,
}

impl Serve {
    pub(crate) async fn start(flags: &[&str]) -> Serve {
        Serve::start_on(TempDir::new().unwrap(), flags).await
    }

    pub(crate) async fn start_on(data: TempDir, flags: &[&str]) -> Serve {
        let mut command = hexmoot(&["serve", "--listen", &format!("127.0.0.1:{}", free_port())]);
        command.arg("--data").arg(data.path()).args(flags);
        Serve { process: Process::start(&mut command).await, data, command }
    }

    pub(crate) async fn start_again(&mut self) {
        self.process = Process::start(&mut self.command).await;
    }

    pub(crate) fn http(&self) -> Http {
        self.process.http()
    }
}
