//! `serve --domain`, with a real ACME authority.

use std::{io, os::unix::fs::PermissionsExt, sync::Arc};

use hexmoot_loadtest::{Workload, plain_http};
use rustls::{
    ClientConfig, RootCertStore,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, pem::PemObject},
};
use serde_json::json;
use tempfile::TempDir;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{TlsConnector, client::TlsStream};
use tokio_util::task::AbortOnDropHandle;

use crate::harness::*;

/// Trusts only the authority's root, and only for the domain.
#[derive(Clone)]
struct Visitor {
    connector: TlsConnector,
    port: u16,
}

impl Visitor {
    fn new(root: &[u8], port: u16) -> Visitor {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(root).unwrap()).unwrap();
        let config =
            ClientConfig::builder_with_provider(CryptoProvider::get_default().unwrap().clone());
        let config = config
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        Visitor { connector: Arc::new(config).into(), port }
    }

    async fn connect(&self) -> io::Result<TlsStream<TcpStream>> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        stream.set_nodelay(true)?;
        self.connector.connect("localhost".try_into().unwrap(), stream).await
    }

    /// The tests' clients speak no TLS, so this speaks it for them. Gives its URL.
    async fn tunnel(self) -> (String, AbortOnDropHandle<()>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let accepting = tokio::spawn(async move {
            while let Ok((mut plain, _)) = listener.accept().await {
                let visitor = self.clone();
                tokio::spawn(async move {
                    plain.set_nodelay(true)?;
                    copy_bidirectional(&mut plain, &mut visitor.connect().await?).await
                });
            }
        });
        (url, AbortOnDropHandle::new(accepting))
    }
}

#[tokio::test]
async fn matches_are_played_over_a_certificate_that_the_server_has_fetched_and_keeps() {
    // It installs the ciphers for this process.
    drop(plain_http());
    let (port, plain_port, data) = (free_port(), free_port(), TempDir::new().unwrap());
    let mut pebble = Pebble::start(port).await;
    let mut command = hexmoot(&["--domain", "LocalHost", "--acme-directory", &pebble.directory]);
    command
        .args(["--listen", &format!("127.0.0.1:{port}")])
        .args(["--redirect-listen", &format!("127.0.0.1:{plain_port}")])
        .args(["--no-rate-limit", "--data", data.path().to_str().unwrap()])
        .env("SSL_CERT_FILE", pebble.certificates.path("ca.pem"));
    let mut server = Process::start(&mut command).await;
    assert_eq!(server.url, "https://localhost");
    let visitor = Visitor::new(&pebble.root().await, port);
    until("it has a certificate", async || visitor.connect().await.is_ok()).await;

    let (url, _tunnel) = visitor.clone().tunnel().await;
    let workload = Workload::Rooms { rooms: 2, spectators: 2 };
    Load::at(vec![url.clone()], workload, 2, 0).finish_with_nothing_lost().await;
    a_client_that_falls_behind_catches_up(Http::new(&url)).await;

    let client = plain_http().redirect(reqwest::redirect::Policy::none()).build().unwrap();
    let moved =
        client.get(format!("http://127.0.0.1:{plain_port}/r/K7QM2X?a=b")).send().await.unwrap();
    assert_eq!(moved.headers()["location"], "https://localhost/r/K7QM2X?a=b");
    let folder = data.path().join("certificates").metadata().unwrap();
    assert_eq!(folder.permissions().mode() & 0o077, 0);

    server.drain().await;
    pebble.stop().await;
    let server = Process::start(&mut command).await;
    until("it needs no authority to start again", async || visitor.connect().await.is_ok()).await;
    server.wait_for_log("has its stored certificate").await;
}

/// More is written than all buffers hold, so TLS is left with half a record.
async fn a_client_that_falls_behind_catches_up(http: Http) {
    const LINES: u32 = 700;
    let host = http.create(json!({})).await;
    let route = format!("/api/v1/rooms/{}/players", host.room);
    let guest =
        serde_json::from_value(http.post(&route, json!({"player_name": "Slow"})).await.1).unwrap();
    let ((mut slow, _), (mut talker, _)) =
        (http.greeted(&guest, "a").await, http.greeted(&host, "b").await);
    for seq in 1..=LINES {
        let said = talker.command(seq, json!({"type": "chat", "text": "x".repeat(16_000)})).await;
        assert_eq!(said["acked"], seq);
    }
    slow.next_that(|frame| frame["state"]["chat_count"] == LINES).await;
}
