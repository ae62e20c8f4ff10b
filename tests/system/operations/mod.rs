//! The server when its machine, its stores or its peers let it down.

mod broken_rooms;
#[cfg(target_os = "linux")]
mod clocks;
mod data_folder;
mod flags;
#[cfg(target_os = "linux")]
mod full_disk;
mod full_redis;
#[cfg(target_os = "linux")]
mod open_files;
mod postgres;
mod stalled_peers;

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::timeout;

use crate::harness::*;

const ROOMS: &str = "/api/v1/rooms";
const PASSWORD: &str = "correct horse battery";

/// For what would otherwise hang.
async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    let limit = Duration::from_secs(30);
    timeout(limit, future).await.unwrap_or_else(|_| panic!("gave up waiting until {what}"))
}

async fn eventually(what: &str, holds: impl AsyncFnMut() -> bool) {
    soon(what, until(what, holds)).await;
}

/// The status and the text of `/readyz`.
async fn readiness(process: &Process) -> (u16, String) {
    let answer = process.http().get("/readyz").send().await.unwrap();
    (answer.status().as_u16(), answer.text().await.unwrap())
}

async fn new_room(http: &Http) -> (u16, Value) {
    http.post(ROOMS, json!({"player_name": "Host"})).await
}

async fn register(http: &Http, name: &str) -> (u16, Value) {
    http.post("/api/v1/users", json!({"name": name, "password": PASSWORD})).await
}

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

fn address(url: &str) -> &str {
    url.trim_start_matches("http://")
}
