use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, start};
use crate::harness::*;

on_both!(
    friends_ask_accept_and_block,
    a_group_has_an_owner_and_a_paged_history,
    a_conversation_is_listed_with_the_last_message_that_one_may_read,
    an_operator_acts_on_reports
);

async fn notice(socket: &mut RawSocket, kind: &str) -> Value {
    socket.next_that(|frame| frame["notice"]["type"] == kind).await["notice"].take()
}

pub(super) async fn messages_with(one: &Caller, other: &Caller) -> String {
    format!(
        "/conversations/{}/messages",
        one.ok("POST /conversations", json!({"members": [other.id]})).await["id"]
    )
}

async fn friends_ask_accept_and_block(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let states = async || {
        json!([ada.column("/me/friends", "/state").await, bo.column("/me/friends", "/state").await])
    };
    let (ask_ada, ask_bo) =
        (format!("PUT /me/friends/{}", ada.id), format!("PUT /me/friends/{}", bo.id));
    ada.ok(&ask_bo, Value::Null).await;
    assert_eq!(states().await, json!([["sent"], ["received"]]));
    bo.ok(&ask_ada, Value::Null).await;
    assert_eq!(states().await, json!([["friends"], ["friends"]]));
    assert_eq!(ada.refusal("PUT /me/friends/1", Value::Null).await, "404 not_found");

    let messages = messages_with(&ada, &bo).await;
    assert_eq!(messages, messages_with(&bo, &ada).await);
    bo.ok(&format!("PUT /me/blocks/{}", ada.id), Value::Null).await;
    assert_eq!(
        (states().await, bo.column("/me/blocks", "/name").await),
        (json!([[], []]), json!(["Ada"]))
    );
    assert_eq!(ada.refusal(&ask_bo, Value::Null).await, "403 blocked");
    assert_eq!(
        ada.refusal(&format!("POST {messages}"), json!({"text": "Hello?"})).await,
        "403 blocked"
    );
    bo.ok(&format!("DELETE /me/blocks/{}", ada.id), Value::Null).await;
    ada.ok(&format!("POST {messages}"), json!({"text": "é".repeat(8_192)})).await;
    assert_eq!(
        ada.refusal(&format!("POST {messages}"), json!({"text": "é".repeat(8_193)})).await,
        "413 too_large text"
    );

    assert_eq!(ada.get("/me/export").await["messages"][0]["number"], 1);
    ada.ok("DELETE /me", json!({"password": PASSWORD})).await;
    assert_eq!(bo.column(&messages, "/number").await, json!([]));
}

async fn a_conversation_is_listed_with_the_last_message_that_one_may_read(site: Site) {
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    ada.befriend(&bo).await;
    ada.befriend(&cy).await;
    let group = ada.ok("POST /conversations", json!({"name": "Table", "members": [bo.id]})).await;
    let path = format!("/conversations/{}", group["id"]);
    let last = async |reader: &Caller| {
        let last = reader.get("/conversations").await["items"][0]["last_message"].take();
        json!([last["author_name"], last["text"]])
    };
    assert_eq!(last(&bo).await, json!([null, null]));
    ada.ok(&format!("POST {path}/messages"), json!({"text": "é".repeat(200)})).await;
    bo.ok(&format!("POST {path}/messages"), json!({"text": "Hello"})).await;
    assert_eq!(last(&ada).await, json!(["Bo", "Hello"]));

    ada.ok(&format!("PUT {path}/members/{}", cy.id), Value::Null).await;
    assert_eq!(last(&cy).await, json!([null, null]), "it was written before Cy came");
    let first = json!(["Ada", "é".repeat(120)]);
    ada.ok(&format!("PUT /me/blocks/{}", bo.id), Value::Null).await;
    assert_eq!((last(&ada).await, last(&bo).await), (first.clone(), json!(["Bo", "Hello"])));
    bo.ok(&format!("DELETE {path}/messages/2"), Value::Null).await;
    assert_eq!(last(&bo).await, first);
}

async fn a_group_has_an_owner_and_a_paged_history(site: Site) {
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    ada.befriend(&bo).await;
    let group = |members: Value| json!({"name": "Table", "members": members});
    assert_eq!(
        ada.refusal("POST /conversations", group(json!([bo.id, cy.id]))).await,
        "403 not_friends members"
    );
    let path = format!(
        "/conversations/{}",
        ada.ok("POST /conversations", group(json!([bo.id]))).await["id"]
    );
    let (messages, say) = (format!("{path}/messages"), format!("POST {path}/messages"));
    for text in ["one", "two", "three"] {
        ada.ok(&say, json!({"text": text})).await;
    }
    assert_eq!(bo.column(&format!("{messages}?limit=2"), "/text").await, json!(["three", "two"]));
    assert_eq!(bo.column(&format!("{messages}?before=2"), "/text").await, json!(["one"]));
    bo.ok(&format!("PUT {path}/read"), json!({"up_to": 2})).await;
    assert_eq!(bo.column("/conversations", "/unread").await, json!([1]));
    assert_eq!(
        bo.refusal(&format!("PUT {messages}/1"), json!({"text": "mine"})).await,
        "403 forbidden"
    );
    assert_eq!(
        bo.refusal(&format!("DELETE {path}/members/{}", ada.id), Value::Null).await,
        "403 forbidden"
    );

    ada.befriend(&cy).await;
    ada.ok(&format!("PUT {path}/members/{}", cy.id), Value::Null).await;
    cy.ok(&format!("PUT /me/blocks/{}", bo.id), Value::Null).await;
    let mut socket = cy.listening().await;
    bo.ok(&say, json!({"text": "four"})).await;
    ada.ok(&say, json!({"text": "five"})).await;
    assert_eq!(notice(&mut socket, "message").await["message"]["text"], "five");
    assert_eq!(cy.column(&messages, "/text").await, json!(["five"]));
    let with_blocked = format!("{messages}?with_blocked=true");
    assert_eq!(cy.column(&with_blocked, "/text").await, json!(["five", "four"]));

    ada.ok(&format!("DELETE {path}/members/{}", ada.id), Value::Null).await;
    assert_eq!(cy.get(&path).await["owner"], bo.id);
    assert_eq!(ada.refusal(&format!("GET {messages}"), Value::Null).await, "404 not_found");
}

async fn an_operator_acts_on_reports(site: Site) {
    let (operator, [ada, bo]) = (site.operator().await, site.users(["Ada", "Bo"]).await);
    let messages = messages_with(&bo, &ada).await;
    let said = bo.ok(&format!("POST {messages}"), json!({"text": "Rude"})).await;
    let subject = json!({"type": "message", "conversation": said["conversation"], "number": 1});
    let report = json!({"subject": subject, "reason": "Unkind"});
    assert_eq!(
        operator.refusal("POST /reports", report.clone()).await,
        "404 not_found",
        "it is not theirs to read"
    );
    ada.ok("POST /reports", report).await;
    bo.ok(&format!("PUT {messages}/1"), json!({"text": "Kind"})).await;
    let report = operator.get("/reports").await["items"][0].take();
    assert_eq!((&report["quote"], &report["accused"]), (&json!("Rude"), &bo.id));

    let mut client = bo.host_duel(json!({})).await;
    start(&mut client).await;
    let code = client.view.room.code;
    operator.ok(&format!("DELETE /rooms/{code}"), Value::Null).await;
    assert!(client.wait_until(|_| false).await.unwrap_err().to_string().contains("room_closed"));
    bo.wait_for_matches(1).await;
    let join = format!("POST /rooms/{code}/players");
    until("the room is gone", async || ada.refusal(&join, json!({})).await == "404 unknown_room")
        .await;

    let (ban, login) =
        (format!("/users/{}/ban", bo.id), json!({"name": "Bo", "password": PASSWORD}));
    let mut seated = bo.host_duel(json!({})).await;
    operator.ok(&format!("PUT {ban}"), Value::Null).await;
    assert!(seated.wait_until(|_| false).await.unwrap_err().to_string().contains("banned"));
    assert_eq!(bo.call("GET /me", Value::Null).await.0, 401);
    assert_eq!(site.guest().refusal("POST /auth/login", login.clone()).await, "403 banned");
    assert_eq!(operator.column("/users?banned=true", "/name").await, json!(["Bo"]));
    assert_eq!(ada.refusal("GET /users?banned=true", Value::Null).await, "403 forbidden");
    operator.ok(&format!("DELETE {ban}"), Value::Null).await;
    site.guest().ok("POST /auth/login", login).await;
    operator.ok(&format!("DELETE /reports/{}", report["id"]), Value::Null).await;
    assert_eq!(operator.column("/reports", "/id").await, json!([]));
}

#[tokio::test]
async fn notices_and_presence_cross_gateways_on_a_rooms_own_socket() {
    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let cluster =
        Cluster::start_with(&redis.url(), 2, &[("HEXMOOT_DATABASE", &postgres.url())]).await;
    let (ada, bo) = tokio::join!(
        Caller::register(&cluster.gateways[1], "Ada"),
        Caller::register(&cluster.gateways[0], "Bo")
    );
    ada.befriend(&bo).await;
    bo.ok("PATCH /me", json!({"status": "away"})).await;
    let room = bo.http.create(json!({})).await;
    let (mut socket, _) = bo.http.greeted(&room, "tab").await;
    socket.send(json!({"type": "listen", "access_token": bo.token})).await;
    socket.next_of("listening").await;
    until("Bo is there", async || ada.column("/users?status=away", "/name").await == json!(["Bo"]))
        .await;

    let messages = messages_with(&ada, &bo).await;
    ada.ok(&format!("POST {messages}"), json!({"room": "k7q-m2x"})).await;
    assert_eq!(notice(&mut socket, "message").await["message"]["room"], "K7QM2X");
    ada.ok(&format!("PUT {messages}/1"), json!({"text": "Come"})).await;
    assert_eq!(notice(&mut socket, "message").await["message"]["edited"], true);
    ada.ok(&format!("DELETE {messages}/1"), Value::Null).await;
    assert_eq!(notice(&mut socket, "message_deleted").await["number"], 1);
    drop(socket);
    until("Bo has gone", async || {
        ada.column("/me/friends", "/user/status").await == json!(["offline"])
    })
    .await;
}
