use std::process::Stdio;

use serde_json::Value;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
};

use super::{Http, free_port, until};

/// A real SMTP server on loopback, which keeps what it is sent. Killed when dropped.
pub(crate) struct Mailpit {
    pub(crate) smtp: String,
    api: Http,
    _child: Child,
}

impl Mailpit {
    pub(crate) async fn start() -> Mailpit {
        let [smtp, api] = [(); 2].map(|()| format!("127.0.0.1:{}", free_port()));
        let mut command = Command::new("mailpit");
        command.args(["--smtp", &smtp, "--listen", &api]);
        command.args(["--disable-version-check", "--smtp-disable-rdns", "--quiet"]);
        let child = command.stdout(Stdio::null()).kill_on_drop(true).spawn();
        let child = child.expect("tests/run installs Mailpit");
        for address in [&smtp, &api] {
            until("Mailpit is up", async || TcpStream::connect(address).await.is_ok()).await;
        }
        let api = Http::new(&format!("http://{api}"));
        Mailpit { smtp: format!("smtp://{smtp}"), api, _child: child }
    }

    /// Waits until it has this many, and gives the latest.
    pub(crate) async fn message(&self, number: u64) -> Value {
        let total = async || self.api.fetch("/api/v1/messages").await.1["total"].as_u64().unwrap();
        until("an e-mail comes", async || total().await >= number).await;
        assert_eq!(total().await, number);
        self.api.fetch("/api/v1/message/latest").await.1
    }
}
