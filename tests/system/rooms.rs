//! What a room does about people and commands that it has turned away, and about what people type.

use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_removed_guest_stays_out_until_readmitted() {
    let server = Serve::start(&["--trusted-proxies", "127.0.0.0/8"]).await;
    let http = server.http();
    let place = http.create(json!({})).await;
    let (mut host, _) = http.greeted(&place, "tab").await;
    let join = async |name: &str, device: &str, from: &str| {
        let request = http.request("POST", &format!("/api/v1/rooms/{}/players", place.room));
        let body = json!({"player_name": name, "device": device});
        Http::answer(request.json(&body).header("x-forwarded-for", from)).await.1["code"].take()
    };
    let (home, elsewhere) = ("203.0.113.1", "203.0.113.2");
    assert_eq!(join("Pest", "phone", home).await, Value::Null);
    let update = host.command(1, json!({"type": "remove", "player": 1})).await;
    for (name, device, from) in
        [("PEST", "laptop", elsewhere), ("Other", "phone", elsewhere), ("Other", "laptop", home)]
    {
        assert_eq!(join(name, device, from).await, "removed", "{name} {device} {from}");
    }
    assert_eq!(join("Friend", "tablet", elsewhere).await, Value::Null);
    assert_eq!(update["room"]["removed"], json!([{"id": 1, "name": "Pest"}]));
    host.command(2, json!({"type": "readmit", "player": 1})).await;
    assert_eq!(join("Pest", "phone", home).await, Value::Null);
}

#[tokio::test]
async fn a_refused_commands_copy_is_refused_though_it_has_become_legal() {
    let mut server = Serve::start(&[]).await;
    let http = server.http();
    let place = http.create(json!({"options": {"seats": 2}})).await;
    let guest = http.api().join(place.room, "Guest").await.unwrap();
    let (mut host, _) = http.greeted(&place, "tab").await;
    host.command(1, json!({"type": "ready", "ready": true})).await;
    let refused = host.command(2, json!({"type": "start"})).await;
    assert_eq!(refused["type"], "refused");

    server.process.kill().await;
    server.start_again().await;
    let (mut host, _) = http.greeted(&place, "tab").await;
    let (mut other, _) = http.greeted(&guest, "tab").await;
    other.command(1, json!({"type": "ready", "ready": true})).await;
    assert_eq!(host.command(2, json!({"type": "start"})).await, refused);
    assert_eq!(host.command(3, json!({"type": "start"})).await["room"]["stage"], "playing");
}

#[tokio::test]
async fn names_and_chat_lose_stacks_of_accents_and_of_empty_lines() {
    let server = Serve::start(&[]).await;
    let (http, stack) = (server.http(), |height| format!("x{}", "\u{301}".repeat(height)));
    let (mut socket, first) =
        http.greeted(&http.create(json!({"name": stack(400)})).await, "c").await;
    assert_eq!(first["room"]["settings"]["name"], stack(5));
    let lines = [(stack(400), stack(5)), (format!("a{}b", "\n".repeat(16_000)), "a\n\nb".into())];
    for (seq, (typed, kept)) in (1..).zip(lines) {
        let update = socket.command(seq, json!({"type": "chat", "text": typed})).await;
        assert_eq!(update["chat"][0]["text"], kept);
    }
}
