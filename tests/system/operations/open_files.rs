use serde_json::json;
use tempfile::TempDir;
use tokio::{net::TcpStream, process::Command};

use super::*;

/// `limits` is `SOFT:HARD`.
fn serve_with(limits: &str, data: &TempDir) -> Command {
    // The clients' ends are files of this process.
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut command = Command::new("prlimit");
    command.arg(format!("--nofile={limits}")).arg(hexmoot(&[]).as_std().get_program());
    command.args(["--listen", "127.0.0.1:0", "--no-rate-limit", "--data"]).arg(data.path());
    // Or sockets that have said nothing would soon give their files back.
    command.args(["--hello-ms", "3600000"]).kill_on_drop(true);
    command
}

#[tokio::test]
async fn the_soft_limit_is_raised() {
    let data = TempDir::new().unwrap();
    let server = Process::start(&mut serve_with("200:1000", &data)).await;
    let (http, mut sockets) = (server.http(), vec![]);
    for _ in 0..300 {
        sockets.push(soon("a socket opens", http.socket()).await);
    }
    assert_eq!(sockets[299].ask(json!({"type": "ping"})).await["type"], "pong");
}

#[tokio::test]
async fn at_the_hard_limit_new_clients_are_refused_and_old_ones_play_on() {
    let data = TempDir::new().unwrap();
    let server = Process::start(&mut serve_with("256:256", &data)).await;
    let http = server.http();
    let (mut player, _) = http.greeted(&http.create(json!({})).await, "c").await;
    let mut sockets = vec![];
    let status = loop {
        match soon("a socket is answered", http.try_socket(&[])).await {
            Ok(socket) => sockets.push(socket),
            Err(status) => break status,
        }
    };
    assert_eq!((status, sockets.len() + 1), (503, 96));
    assert_eq!(server.metric("sockets_max").await, 96.0);
    assert_eq!(new_room(&server.http()).await.0, 201, "sockets leave files for the API");
    server.wait_for_log("the gateway is full").await;

    let mut silent = vec![];
    for _ in 0..64 {
        silent.push(TcpStream::connect(address(&server.url)).await.unwrap());
    }
    let (status, refusal) = soon("it refuses", new_room(&server.http())).await;
    assert_eq!((status, &refusal["code"]), (503, &json!("overloaded")));
    assert_eq!(readiness(&server).await, (200, "ready\n".into()));
    assert_eq!(server.status_of("/healthz").await, 200);
    assert_eq!(player.command(1, chat("still here")).await["acked"], 1);

    drop((sockets, silent));
    eventually("it takes sockets again", async || http.try_socket(&[]).await.is_ok()).await;
}

#[tokio::test]
async fn a_hard_limit_that_leaves_nothing_for_clients_is_refused() {
    let data = TempDir::new().unwrap();
    let output = soon("it exits", serve_with("100:100", &data).output()).await.unwrap();
    assert_fails_in_one_line(output, "the hard limit on open files is 100");
}

#[tokio::test]
async fn the_clients_of_a_dead_gateway_can_all_connect_at_once() {
    let data = TempDir::new().unwrap();
    let server = Process::start(&mut serve_with("4096:4096", &data)).await;
    assert_eq!(server.http().fetch("/api/health").await.0, 200);
    server.signal(nix::sys::signal::Signal::SIGSTOP);
    let arrivals = (0..500).map(|_| TcpStream::connect(address(&server.url)));
    soon("all are in the backlog", futures_util::future::try_join_all(arrivals)).await.unwrap();
}
