//! The flag itself. `crates/room/tests/room/dev.rs` has each tool.

use serde_json::{Value, json};

use crate::harness::*;

async fn host_of_a_match(server: &Serve) -> (RawSocket, Value) {
    let joined = server.http().create(json!({"bots": ["easy"], "options": {"seats": 2}})).await;
    let (mut socket, first) = server.http().greeted(&joined, "tab").await;
    socket.command(1, json!({"type": "ready", "ready": true})).await;
    socket.command(2, json!({"type": "start"})).await;
    (socket, first["room"]["dev_tools"].clone())
}

#[tokio::test]
async fn tools_and_a_room_of_one_need_the_flag() {
    let tool = json!({"type": "dev", "tool": {"type": "set_points", "seat": 0, "points": 4}});
    let alone = json!({"player_name": "Ada", "options": {"seats": 1}});

    let server = Serve::start(&[]).await;
    let (mut socket, is_offered) = host_of_a_match(&server).await;
    assert_eq!(is_offered, false);
    assert_eq!(socket.command(3, tool.clone()).await["refusal"]["code"], "no_dev_tools");
    assert_eq!(server.http().post("/api/v1/rooms", alone.clone()).await.0, 400);

    let server = Serve::start(&["--dev"]).await;
    let (mut socket, is_offered) = host_of_a_match(&server).await;
    assert_eq!(is_offered, true);
    assert_eq!(socket.command(3, tool).await["state"]["dev"]["hands"][0]["total_points"], 4);
    assert_eq!(server.http().post("/api/v1/rooms", alone).await.0, 201);
}
