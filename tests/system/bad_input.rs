//! Bad input gets a coded refusal for its sender alone, and changes nothing.

use hexmoot_protocol::{Joined, Token};
use serde_json::{Value, json};

use crate::harness::*;

fn code(frame: &Value) -> (&str, &str) {
    (frame["type"].as_str().unwrap(), frame["refusal"]["code"].as_str().unwrap_or_default())
}

fn play(chosen: Value) -> Value {
    json!({"type": "move", "turn": 0, "move": chosen})
}

#[tokio::test]
async fn a_bad_command_is_refused_to_its_sender_alone_and_changes_nothing() {
    let server = Serve::start(&["--no-rate-limit"]).await;
    let http = server.http();
    let host = http.create(json!({"options": {"seats": 2}})).await;
    let guest = http.api().join(host.room, "Guest").await.unwrap();
    let (mut one, _) = http.greeted(&host, "one").await;
    let (mut other, _) = http.greeted(&guest, "other").await;
    for socket in [&mut other, &mut one] {
        socket.command(1, json!({"type": "ready", "ready": true})).await;
    }
    let mut view = one.command(2, json!({"type": "start"})).await;
    let other_view = other.next_that(|frame| frame["room"]["stage"] == "playing").await;
    if view["legal"]["moves"] == json!([]) {
        (one, other, view) = (other, one, other_view);
    }
    let legal = view["legal"]["moves"][0].clone();

    assert_eq!(code(&other.command(5, play(legal.clone())).await), ("refused", "not_your_turn"));
    for (seq, (command, wanted)) in (5..).zip([
        (play(json!({"type": "roll"})), "place_camp_first"),
        (play(json!({"type": "camp", "at": "32767,-32768,N", "free": true})), "off_board"),
        (play(json!({"type": "camp", "at": "nowhere"})), "malformed"),
        (play(json!({"type": "discard", "supplies": [-1, 0, 0, 0, 0]})), "malformed"),
        (json!({"type": "move", "turn": 4, "move": legal}), "stale_turn"),
        (json!({"type": "fly"}), "malformed"),
        (json!({"type": "chat", "text": "x".repeat(17_000)}), "too_large"),
        (json!({"type": "chat", "text": "x".repeat(70_000)}), "too_large"),
    ]) {
        let answer = one.command(seq, command).await;
        assert_eq!((code(&answer), &answer["seq"]), (("refused", wanted), &json!(seq)));
    }
    for text in ["", "{", "null", &"[".repeat(60_000)] {
        assert_eq!(code(&one.ask(text).await), ("refused", "malformed"));
    }

    let moved = one.command(20, play(legal.clone())).await;
    assert_eq!((moved.get("room"), moved.get("board")), (None, None), "neither has changed");
    assert_eq!(moved["state"]["step_count"], view["state"]["step_count"].as_u64().unwrap() + 1);
    assert_eq!(
        other.next_that(|frame| frame["version"] != view["version"]).await["version"],
        moved["version"]
    );
    assert_eq!(one.command(20, play(legal)).await["state"], moved["state"]);
    assert_eq!(code(&one.next_of("refused").await), ("refused", "repeated"));
}

#[tokio::test]
async fn a_frame_far_past_the_limit_ends_the_socket_with_the_reason() {
    let server = Serve::start(&[]).await;
    let mut socket = server.http().socket().await;
    assert_eq!(code(&socket.ask("x".repeat(300_000)).await), ("closed", "too_large"));
}

#[tokio::test]
async fn a_socket_must_say_hello_with_a_real_room_and_token() {
    let server = Serve::start(&["--hello-ms", "2000"]).await;
    let http = server.http();
    let host = http.create(json!({})).await;
    let token = host.token.clone();
    let (_, answer) =
        http.greeted(&Joined { room: "222222".parse().unwrap(), ..host.clone() }, "c").await;
    assert_eq!(code(&answer), ("closed", "unknown_room"));
    let (_, answer) = http.greeted(&Joined { token: Token("guess".into()), ..host }, "c").await;
    assert_eq!(code(&answer), ("closed", "bad_token"));

    let mut hasty = http.socket().await;
    hasty.send(json!({"type": "hello", "room": host.room, "token": token, "client": "c"})).await;
    assert_eq!(hasty.command(1, json!({"type": "ready", "ready": true})).await["acked"], 1);

    let mut silent = http.socket().await;
    assert_eq!(
        silent.command(1, json!({"type": "start"})).await["refusal"]["code"],
        "hello_expected"
    );
    assert_eq!(code(&silent.next().await), ("closed", "hello_expected"));
}

#[tokio::test]
async fn getting_into_a_room_is_refused_with_a_code_and_a_status() {
    let server = Serve::start(&[]).await;
    let http = server.http();
    let host = http.create(json!({"password": "Zoe\u{308}", "options": {"seats": 2}})).await;
    let join = async |room: &str, password: Option<&str>| {
        let body = json!({"player_name": "Guest", "password": password});
        let (status, answer) = http.post(&format!("/api/v1/rooms/{room}/players"), body).await;
        format!("{status} {}", answer["code"].as_str().or(answer["room"].as_str()).unwrap())
    };
    let typed = host.room.as_str().to_lowercase();
    assert_eq!(join("222222", None).await, "404 unknown_room");
    assert_eq!(join("what", None).await, "404 bad_code");
    assert_eq!(join(&typed, None).await, "401 password_required");
    assert_eq!(join(&typed, Some("Zoe")).await, "403 wrong_password");
    assert_eq!(join(&typed, Some("Zoë ")).await, format!("201 {}", host.room));
    assert_eq!(join(&typed, Some("Zoë")).await, "409 room_full");

    for (body, status, wanted) in [
        (json!({"player_name": " "}), 400, "bad_field"),
        (json!({"player_name": "A", "options": {"points_to_win": 99}}), 400, "bad_field"),
        (json!({"player_name": "A", "options": {"point_to_win": 5}}), 400, "malformed"),
        (json!([]), 400, "malformed"),
        (json!({"player_name": "A".repeat(70_000)}), 413, "too_large"),
    ] {
        let (got, answer) = http.post("/api/v1/rooms", body).await;
        assert_eq!((got, answer["code"].as_str().unwrap()), (status, wanted));
    }
    for history in ["moves", "chat"] {
        let path = format!("/api/v1/rooms/{typed}/{history}");
        assert_eq!(http.fetch(&path).await.0, 401);
        assert_eq!(Http::answer(http.get(&path).bearer_auth("guess")).await.0, 401);
        assert_eq!(Http::answer(http.get(&path).bearer_auth(&host.token.0)).await.0, 200);
    }
    assert_eq!(http.fetch("/api/v1/nothing").await.1["code"], "not_found");
    let (status, answer) = http.post("/api/v1/leaderboard", json!({})).await;
    assert_eq!((status, answer["code"].as_str()), (405, Some("wrong_method")));
}

#[tokio::test]
async fn a_socket_is_closed_with_the_standard_code_for_its_cause() {
    let mut server = Serve::start(&[]).await;
    let http = server.http();
    let host = http.create(json!({})).await;
    let (mut replaced, _) = http.greeted(&host, "one").await;
    let (mut newer, _) = http.greeted(&host, "two").await;
    assert_eq!(replaced.close_code().await, 1000);

    let mut stranger = http.socket().await;
    stranger.send(json!({"type": "hello", "room": host.room, "token": "?", "client": "c"})).await;
    assert_eq!(stranger.close_code().await, 1008);

    let mut wordy = http.socket().await;
    wordy.send("x".repeat(1 << 20)).await;
    assert_eq!(wordy.close_code().await, 1009);

    assert_eq!(tokio::join!(server.process.drain(), newer.close_code()).1, 1012);
}
