//! The queue, for those with accounts.

use hexmoot_protocol::Stage;
use serde_json::{Value, json};

use super::{Caller, Site, forfeit, new_ticket, rated_duel};
use crate::harness::*;

/// The code of the room, or of the refusal.
async fn outcome(mut socket: RawSocket) -> Value {
    let mut last = socket.next_that(|frame| frame["type"] != "queued").await;
    if last["type"] == "matched" { last["room"].take() } else { last["refusal"]["code"].take() }
}

async fn waiting(caller: &Caller, wish: &Value) -> RawSocket {
    let mut socket = caller.queue(&new_ticket(), wish).await;
    assert_eq!(socket.next().await["type"], "queued");
    socket
}

async fn hello(caller: &Caller, room: &Value, ticket: &str) -> (RawSocket, Value) {
    let mut socket = caller.http.socket().await;
    let answer =
        socket.ask(json!({"type": "hello", "room": room, "token": ticket, "client": "tab"})).await;
    (socket, answer)
}

/// Why the socket was closed, unless a match starts first.
async fn farewell(socket: &mut RawSocket) -> Value {
    let is_last = |frame: &Value| frame["type"] == "closed" || frame["room"]["stage"] == "playing";
    socket.next_that(is_last).await["refusal"]["code"].take()
}

async fn pair(callers: [&Caller; 2], wish: &Value) -> (Value, [String; 2]) {
    let tickets = [new_ticket(), new_ticket()];
    let first = callers[0].queue(&tickets[0], wish).await;
    let second = callers[1].queue(&tickets[1], wish).await;
    let rooms = tokio::join!(outcome(first), outcome(second));
    assert_eq!(rooms.0, rooms.1);
    (rooms.0, tickets)
}

#[tokio::test]
async fn a_ticket_makes_one_match_though_its_room_is_gone_and_the_server_restarts() {
    let mut site =
        Site::on(None).await.with_flags(&["--no-rate-limit", "--ended-room-ms", "100"]).await;
    let ([ada, bo], ticket) = (site.users(["Ada", "Bo"]).await, new_ticket());
    let mut clients = tokio::join!(ada.accept_rated_duel(&ticket), bo.queue_for_rated_duel());
    forfeit(&mut clients.0).await;
    let join = format!("POST /rooms/{}/players", clients.0.view.room.code);
    drop(clients);
    until("the room is gone", async || {
        site.guest().refusal(&join, json!({"player_name": "Cy"})).await == "404 unknown_room"
    })
    .await;
    for _before_and_after_a_restart in 0..2 {
        assert_eq!(outcome(ada.queue(&ticket, &rated_duel("slow")).await).await, "ticket_spent");
        site.server.process.kill().await;
        site.server.start_again().await;
    }
}

#[tokio::test]
async fn a_match_that_one_never_comes_to_is_called_off_and_the_other_goes_first() {
    let site =
        Site::on(None).await.with_flags(&["--no-rate-limit", "--gathering-ms", "1500"]).await;
    let ([ada, bo, cy], wish) = (site.users(["Ada", "Bo", "Cy"]).await, rated_duel("slow"));
    let (room, [adas, bos]) = pair([&ada, &bo], &wish).await;
    let (mut accepted, _) = hello(&ada, &room, &adas).await;
    accepted.command(1, json!({"type": "ready", "ready": true})).await;
    assert_eq!(farewell(&mut accepted).await, "called_off");
    assert_eq!(outcome(bo.queue(&bos, &wish).await).await, "ticket_spent");

    let (mut again, _) = tokio::join!(ada.accept_rated_duel(&adas), cy.queue_for_rated_duel());
    assert!(again.view.room.rated && again.view.room.stage == Stage::Playing);
    forfeit(&mut again).await;
    assert_eq!(ada.wait_for_matches(1).await["statistics"]["rated_matches"], 1);
    let absent = bo.get(&format!("/users/{}", bo.id)).await;
    assert_eq!(
        (&absent["user"]["rating"], &absent["statistics"]["matches"]),
        (&json!(null), &json!(0))
    );
}

#[tokio::test]
async fn declining_calls_a_rated_match_off_at_once_and_frees_both() {
    let site = Site::on(None).await;
    let ([ada, bo], wish) = (site.users(["Ada", "Bo"]).await, rated_duel("slow"));
    let (room, [adas, bos]) = pair([&ada, &bo], &wish).await;
    let (mut asked, _) = hello(&ada, &room, &adas).await;
    hello(&bo, &room, &bos).await.0.command(1, json!({"type": "leave"})).await;
    assert_eq!(farewell(&mut asked).await, "called_off");
    assert_ne!(pair([&ada, &bo], &wish).await.0, room);
}

#[tokio::test]
async fn a_rated_match_ends_its_players_other_rated_waits() {
    let site = Site::on(None).await;
    let ([ada, bo, cy], normal) = (site.users(["Ada", "Bo", "Cy"]).await, rated_duel("normal"));
    let other_wait = waiting(&ada, &normal).await;
    let (mut playing, _) = tokio::join!(ada.queue_for_rated_duel(), bo.queue_for_rated_duel());
    let rival = cy.queue(&new_ticket(), &normal).await;
    assert_eq!(outcome(other_wait).await, "already_playing");

    forfeit(&mut playing).await;
    let rooms = tokio::join!(outcome(ada.queue(&new_ticket(), &normal).await), outcome(rival));
    assert_eq!(rooms.0, rooms.1);
}

#[tokio::test]
async fn a_ban_takes_a_waiting_ticket_out() {
    let site = Site::on(None).await;
    let (operator, [ada, bo]) = (site.operator().await, site.users(["Ada", "Bo"]).await);
    let banned = waiting(&ada, &rated_duel("slow")).await;
    operator.ok(&format!("PUT /users/{}/ban", ada.id), Value::Null).await;
    let _rival = bo.queue(&new_ticket(), &rated_duel("slow")).await;
    assert_eq!(outcome(banned).await, "banned");
}

#[tokio::test]
async fn a_block_keeps_two_apart_unless_the_queue_is_rated() {
    let site = Site::on(None).await;
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    ada.ok(&format!("PUT /me/blocks/{}", bo.id), Value::Null).await;
    let unrated = json!({"seats": 2, "map": "classic", "speed": "slow"});
    let (blocker, blocked) = (waiting(&ada, &unrated).await, waiting(&bo, &unrated).await);
    let third = outcome(cy.queue(&new_ticket(), &unrated).await).await;
    let partner =
        tokio::select! { room = outcome(blocker) => room, room = outcome(blocked) => room };
    assert_eq!(partner, third);

    let (room, [adas, _]) = pair([&ada, &bo], &rated_duel("slow")).await;
    assert_eq!(hello(&ada, &room, &adas).await.1["room"]["rated"], true);
}
