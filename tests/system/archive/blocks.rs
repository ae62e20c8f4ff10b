//! Blocks and bans hold wherever people meet.

use serde_json::{Value, json};

use super::{Site, join_route, social::messages_with};
use crate::harness::*;

on_both!(
    a_block_keeps_somebody_out_of_the_blockers_room,
    a_blocked_players_chat_is_hidden_from_the_blocker_alone,
    messages_can_be_reported_after_a_block,
    a_banned_account_is_no_friend_and_takes_no_message,
);

async fn a_block_keeps_somebody_out_of_the_blockers_room(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let block = format!("/me/blocks/{}", bo.id);
    ada.ok(&format!("PUT {block}"), Value::Null).await;
    let (_host, first) = ada.enter("POST /rooms", json!({})).await;
    assert_eq!(bo.refusal(&join_route(&first), json!({})).await, "403 blocked");
    ada.ok(&format!("DELETE {block}"), Value::Null).await;
    bo.ok(&join_route(&first), json!({})).await;
}

async fn heard(socket: &mut RawSocket) -> Value {
    socket.next_that(|update| update["chat"][0].is_object()).await["chat"][0]["text"].take()
}

async fn a_blocked_players_chat_is_hidden_from_the_blocker_alone(site: Site) {
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    let (mut host, first) = cy.enter("POST /rooms", json!({})).await;
    let place = serde_json::from_value(ada.ok(&join_route(&first), json!({})).await).unwrap();
    let (mut blocker, _) = ada.http.greeted(&place, "tab").await;
    let (mut blocked, _) = bo.enter(&join_route(&first), json!({})).await;
    let history = async || {
        let request = ada.http.get(&format!("/api/v1/rooms/{}/chat", place.room));
        Http::answer(request.bearer_auth(&place.token.0)).await.1["chat"][0]["text"].take()
    };
    for (seq, method, seen) in [(1, "PUT", ""), (2, "DELETE", "Boo")] {
        ada.ok(&format!("{method} /me/blocks/{}", bo.id), Value::Null).await;
        blocked.command(seq, json!({"type": "chat", "text": "Boo"})).await;
        assert_eq!(
            [heard(&mut host).await, heard(&mut blocker).await, history().await],
            ["Boo", seen, seen]
        );
    }
}

async fn messages_can_be_reported_after_a_block(site: Site) {
    let (operator, [ada, bo]) = (site.operator().await, site.users(["Ada", "Bo"]).await);
    let messages = messages_with(&bo, &ada).await;
    let said = bo.ok(&format!("POST {messages}"), json!({"text": "Rude"})).await;
    ada.ok(&format!("PUT /me/blocks/{}", bo.id), Value::Null).await;
    assert_eq!(ada.column(&messages, "/text").await, json!(["Rude"]));
    let edit = format!("PUT {messages}/1");
    assert_eq!(bo.refusal(&edit, json!({"text": "Ruder"})).await, "403 blocked");
    let subject = json!({"type": "message", "conversation": said["conversation"], "number": 1});
    ada.ok("POST /reports", json!({"subject": subject, "reason": "Unkind"})).await;
    assert_eq!(operator.column("/reports", "/quote").await, json!(["Rude"]));
}

async fn a_banned_account_is_no_friend_and_takes_no_message(site: Site) {
    let (operator, [ada, bo]) = (site.operator().await, site.users(["Ada", "Bo"]).await);
    ada.befriend(&bo).await;
    let (send, ban) =
        (format!("POST {}", messages_with(&ada, &bo).await), format!("/users/{}/ban", bo.id));
    operator.ok(&format!("PUT {ban}"), Value::Null).await;
    assert_eq!(ada.column("/me/friends", "/user/name").await, json!([]));
    assert_eq!(ada.refusal(&send, json!({"text": "Hello?"})).await, "403 blocked");
    operator.ok(&format!("DELETE {ban}"), Value::Null).await;
    assert_eq!(ada.column("/me/friends", "/user/name").await, json!(["Bo"]));
    ada.ok(&send, json!({"text": "Hello"})).await;
}
