//! The same binary on Valkey, over TLS, and on Redis Cluster.

use std::path::Path;

use hexmoot_cluster::Backend;
use tempfile::TempDir;
use tokio::process::Command;

use crate::{contract, harness::*};

async fn run(folder: &Path, line: &str) {
    let mut words = line.split_whitespace();
    let output =
        Command::new(words.next().unwrap()).args(words).current_dir(folder).output().await.unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
}

#[tokio::test]
async fn valkey() {
    let valkey = RedisServer::start_program("valkey-server", &[]).await;
    assert!(valkey.says(&["INFO", "server"], "valkey_version").await);
    contract::check(Backend::redis(&valkey.url()).await.unwrap()).await;
    valkey.query::<()>(&["FLUSHALL"]).await;
    Cluster::start(&valkey.url()).await.paced_load(2, 0).finish_with_nothing_lost().await;
}

/// A private authority, and its certificate for loopback.
struct Certificates(TempDir);

impl Certificates {
    async fn new() -> Certificates {
        let folder = TempDir::new().unwrap();
        let request = "openssl req -x509 -newkey rsa:2048 -nodes -days 2";
        run(folder.path(), &format!("{request} -subj /CN=authority -keyout ca.key -out ca.pem"))
            .await;
        let for_loopback = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
        let signed = "-CA ca.pem -CAkey ca.key -subj /CN=redis -keyout redis.key -out redis.pem";
        run(folder.path(), &format!("{request} {signed} {for_loopback}")).await;
        Certificates(folder)
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    /// Also gives its TLS address.
    async fn redis(&self, more: &[&str]) -> (RedisServer, String) {
        let port = free_port().to_string();
        let [authority, certificate, key] =
            ["ca.pem", "redis.pem", "redis.key"].map(|name| self.path(name));
        let tls = [
            "--tls-port",
            &port,
            "--tls-ca-cert-file",
            &authority,
            "--tls-cert-file",
            &certificate,
            "--tls-key-file",
            &key,
        ];
        let access = ["--tls-auth-clients", "no", "--requirepass", "open/sesame"];
        (RedisServer::start(&[&tls[..], &access, more].concat()).await, format!("127.0.0.1:{port}"))
    }

    async fn play_on(&self, address: &str) {
        let url = format!("rediss://:open%2Fsesame@{address}");
        let cluster =
            Cluster::start_with(&url, 2, &[("SSL_CERT_FILE", &self.path("ca.pem"))]).await;
        cluster.paced_load(2, 0).finish_with_nothing_lost().await;
    }
}

#[tokio::test]
async fn a_password_and_tls() {
    let certificates = Certificates::new().await;
    let (_redis, address) = certificates.redis(&[]).await;
    certificates.play_on(&address).await;

    for (password, trusted, complaint) in
        [("wrong", "ca.pem", "WRONGPASS"), ("open%2Fsesame", "redis.key", "certificate")]
    {
        let mut command =
            hexmoot(&["room-node", "--redis", &format!("rediss://:{password}@{address}")]);
        let output =
            command.env("SSL_CERT_FILE", certificates.path(trusted)).output().await.unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(complaint), "{output:?}");
    }
}

#[tokio::test]
async fn a_redis_cluster_with_a_password_and_tls() {
    let certificates = Certificates::new().await;
    let (mut servers, mut addresses) = (vec![], vec![]);
    for _ in 0..3 {
        let bus = free_port().to_string();
        let (server, address) = certificates
            .redis(&["--cluster-enabled", "yes", "--tls-cluster", "yes", "--cluster-port", &bus])
            .await;
        servers.push(server);
        addresses.push(address);
    }
    let cli = "redis-cli --tls --cacert ca.pem -a open/sesame --cluster-yes --cluster";
    run(certificates.0.path(), &format!("{cli} create {}", addresses.join(" "))).await;
    for server in &mut servers {
        server.password = Some("open%2Fsesame");
        until("the cluster is up", async || {
            server.says(&["CLUSTER", "INFO"], "cluster_state:ok").await
        })
        .await;
    }
    certificates.play_on(&addresses[0]).await;
}

/// Three primaries, first in the list, and a replica of each.
pub(crate) async fn redis_cluster() -> Vec<RedisServer> {
    let mut servers = vec![];
    for _ in 0..6 {
        let bus = free_port().to_string();
        let settings =
            ["--cluster-enabled", "yes", "--cluster-port", &bus, "--cluster-node-timeout", "2000"];
        // A replica that has been sent nothing yet may not be promoted.
        let eager = ["--repl-diskless-sync-delay", "0", "--repl-ping-replica-period", "1"];
        servers.push(RedisServer::start(&[&settings[..], &eager].concat()).await);
    }
    let addresses: Vec<_> =
        servers.iter().map(|server| format!("127.0.0.1:{}", server.port)).collect();
    let create = format!(
        "redis-cli --cluster-yes --cluster-replicas 1 --cluster create {}",
        addresses.join(" ")
    );
    run(Path::new("."), &create).await;
    for (place, server) in servers.iter().enumerate() {
        let role = if place < 3 { "role:master" } else { "master_link_status:up" };
        let is_up = async || {
            server.says(&["CLUSTER", "INFO"], "cluster_state:ok").await
                && server.says(&["INFO"], role).await
        };
        until("the cluster is up", is_up).await;
    }
    servers
}

#[tokio::test]
async fn a_redis_cluster_keeps_the_contract() {
    let servers = redis_cluster().await;
    contract::check(Backend::redis(&servers[0].url()).await.unwrap()).await;
}

/// Replication is asynchronous, so the last moves may be undone. The load test still demands that
/// all of a room's clients see the same end, and that it is the stored one.
#[tokio::test]
async fn matches_finish_through_the_loss_of_a_redis_cluster_primary() {
    let mut servers = redis_cluster().await;
    // The one that dies is the only one that the processes were told of.
    let cluster = Cluster::start(&servers[0].url()).await;
    let load = cluster.paced_load(24, 20);
    load.progress(30).await;
    assert!(!servers[0].query::<Vec<String>>(&["KEYS", "*:room:*"]).await.is_empty());
    servers[0].kill().await;
    load.finish().await;

    let mut promoted = 0;
    for replica in &servers[3..] {
        promoted += u32::from(replica.says(&["INFO", "replication"], "role:master").await);
    }
    assert!(promoted >= 1);
}
