//! A limit on a file's size makes writes fail as a full disk does, and also sends SIGXFSZ.

use rlimit::{INFINITY, Resource, prlimit};
use serde_json::json;

use super::*;

fn limit_file_size(process: &Process, bytes: u64) {
    prlimit(process.id(), Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
}

#[tokio::test]
async fn commands_are_refused_until_serve_can_write_again_and_nothing_is_lost() {
    let mut server = Serve::start(&["--no-rate-limit"]).await;
    let (http, process) = (server.http(), &server.process);
    let host = http.create(json!({})).await;
    let (mut socket, _) = http.greeted(&host, "c").await;
    socket.command(1, chat("before")).await;

    // The log is a file too, and stays below this.
    limit_file_size(process, 8_192);
    let refused = soon("it is refused", socket.command(2, chat("during"))).await;
    let refusal = &refused["refusal"];
    assert_eq!((&refusal["code"], &refusal["retryable"]), (&json!("unavailable"), &json!(true)));
    assert!(refusal["message"].as_str().unwrap().contains("disk"), "{refused}");
    assert_eq!(new_room(&http).await, (503, refusal.clone()));
    assert_eq!(http.greeted(&host, "other").await.1["refusal"], *refusal);
    assert_eq!(register(&http, "Ada").await.0, 503);
    let unready = "not ready: it cannot write to its data folder\n";
    assert_eq!(readiness(process).await, (503, unready.into()));
    assert_eq!(process.status_of("/healthz").await, 200);
    assert_eq!(process.metric("store_unwritable").await, 1.0);
    process.wait_for_log("cannot write rooms.sqlite").await;

    limit_file_size(process, INFINITY);
    eventually("it is ready", async || readiness(process).await.0 == 200).await;
    assert_eq!(socket.command(2, chat("after")).await["acked"], 2);
    assert_eq!(register(&http, "Ada").await.0, 201);
    process.wait_for_log("can be written again").await;

    server.process.kill().await;
    server.start_again().await;
    let history = server.http().get(&format!("{ROOMS}/{}/chat", host.room));
    let history = history.bearer_auth(&host.token.0);
    let lines = async || Http::answer(history.try_clone().unwrap()).await;
    eventually("the room is adopted", async || lines().await.0 == 200).await;
    let lines = lines().await.1["chat"].take();
    let texts: Vec<_> = lines.as_array().unwrap().iter().map(|line| &line["text"]).collect();
    assert_eq!(texts, ["before", "after"]);
}

#[tokio::test]
async fn matches_finish_after_a_full_disk() {
    let server = Serve::start(&["--no-rate-limit"]).await;
    let process = &server.process;
    let load = Load::start(&[process], 2, 2);
    load.progress(20).await;
    limit_file_size(process, 8_192);
    eventually("it is unready", async || readiness(process).await.0 == 503).await;
    limit_file_size(process, INFINITY);
    load.finish_with_nothing_lost().await;
}
