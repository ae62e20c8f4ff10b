use flate2::read::GzDecoder;
use futures_util::future::join_all;
use hexmoot_archive::{Archive, Provenance};
use hexmoot_protocol::{Command, Joined, MatchSummary};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, query_scalar};

use super::{Caller, PASSWORD, Site, forfeit, join_route, play_out, start};
use crate::harness::*;

on_both!(
    a_finished_match_is_kept_with_all_its_moves,
    leaving_a_rated_match_counts_as_last_and_once,
    a_private_rooms_match_is_its_players_until_one_shares_it,
    guests_matches_are_rationed_and_expire,
);

async fn a_finished_match_is_kept_with_all_its_moves(site: Site) {
    let (guest, [ada]) = (site.guest(), site.users(["Ada"]).await);
    let mut client =
        ada.host_duel(json!({"map": "shores3", "points_to_win": 6, "dice": "balanced"})).await;
    play_out(&mut client).await;
    let mut lived = json!(client.history().await.unwrap());
    lived
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|step| drop(step.as_object_mut().unwrap().remove("seq")));
    let last_view = json!(client.view.state.game);
    client.command(Command::Rematch).await.unwrap().unwrap();

    assert_eq!(ada.wait_for_matches(1).await["statistics"]["finished"], 1);
    let history = format!("/users/{}/matches", ada.id);
    assert_eq!(guest.column(&history, "/id").await, json!([]), "the room was private");
    let path = format!("/matches/{}", ada.column(&history, "/id").await[0].as_str().unwrap());
    let kept = ada.get(&format!("{path}/moves")).await;
    assert_eq!(
        kept["items"].as_array().unwrap()[..],
        lived.as_array().unwrap()[..lived.as_array().unwrap().len().min(500)]
    );

    let last = lived.as_array().unwrap().len() - 1;
    let end = ada.get(&format!("{path}/replay?from={last}&seat=0")).await;
    assert_eq!(end["frames"][0]["view"]["seats"], last_view["seats"]);
    let hands = |view: &Value| {
        view["seats"].as_array().unwrap().iter().filter(|seat| !seat["hand"].is_null()).count()
    };
    assert_eq!(
        (hands(&end["start"]), hands(&ada.get(&format!("{path}/replay")).await["start"])),
        (1, 2)
    );
    assert_eq!(ada.get(&format!("{path}/moves/0/advice")).await["move"]["type"], "camp");

    let worked_out = async || site.server.process.metric("replays_worked_out_total").await;
    let (before, page) = (worked_out().await, format!("{path}/replay?seat=1"));
    let whole = ada.get(&page).await;
    for _ in 0..2 {
        assert_eq!(ada.get(&page).await, whole);
        let asked = ada.request(&format!("GET {page}")).header("accept-encoding", "br, gzip");
        let zipped = asked.send().await.unwrap().bytes().await.unwrap();
        assert_eq!(
            serde_json::from_reader::<_, Value>(GzDecoder::new(&zipped[..])).unwrap(),
            whole
        );
    }
    assert_eq!(worked_out().await - before, 2.0, "once as it is, and once compressed");

    let mut record = ada.get(&format!("{path}/record")).await;
    let replay = async |record: &Value| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, record.to_string()).unwrap();
        run(&["replay", file.path().to_str().unwrap()]).await
    };
    assert!(replay(&record).await.status.success());
    let die = &mut record["steps"][8]["move"]["dice"][0];
    *die = json!(die.as_u64().unwrap() % 6 + 1);
    assert_fails_in_one_line(replay(&record).await, "step 8 is refused (unproven_outcome)");
}

async fn leaving_a_rated_match_counts_as_last_and_once(site: Site) {
    let (guest, [ada, bo]) = (site.guest(), site.users(["Ada", "Bo"]).await);
    let (mut leaver, winner) = tokio::join!(ada.queue_for_rated_duel(), bo.queue_for_rated_duel());
    assert!(winner.view.room.rated && !winner.view.hints);
    forfeit(&mut leaver).await;
    let profile = bo.wait_for_matches(1).await;
    assert_eq!(profile["achievements"][0]["achievement"], "first_win");

    let summary = guest.get(&format!("/users/{}/matches", ada.id)).await["items"][0].take();
    let (summary, archive): (MatchSummary, _) =
        (serde_json::from_value(summary).unwrap(), Archive::open(&site.database).await.unwrap());
    let left = summary.players.iter().find(|player| player.name == "Ada").unwrap();
    assert_eq!((left.result.left, left.result.place, left.rating_change), (true, 2, Some(-29)));
    assert_eq!(
        (&profile["user"]["rating"], &profile["user"]["provisional"]),
        (&json!(1_029), &json!(true))
    );
    let store = async |number: u8| {
        let copy = MatchSummary { id: [number; 12].into(), ..summary.clone() };
        archive.store_match(&copy, "{}", &Provenance::default()).await.unwrap();
    };
    archive.store_match(&summary, "{}", &Provenance::default()).await.unwrap();
    join_all([2, 2, 2, 3, 4, 5, 6, 7, 8, 9].map(store)).await;
    assert_eq!(guest.column("/leaderboard", "/rank").await, json!([]));
    store(10).await;
    assert_eq!(guest.column("/leaderboard", "/user/name").await, json!(["Bo", "Ada"]));
    assert_eq!(guest.column("/leaderboard", "/user/provisional").await, json!([false, false]));
    assert_eq!(guest.column("/leaderboard", "/statistics/rated_matches").await, json!([10, 10]));
    assert_eq!(guest.column("/leaderboard", "/statistics/finished").await, json!([10, 0]));
    assert_eq!(guest.column("/leaderboard?bots=true", "/rank").await, json!([]));

    ada.ok("DELETE /me", json!({"password": PASSWORD})).await;
    store(11).await;
    let theirs = guest.get(&format!("/users/{}/matches", bo.id)).await.to_string();
    assert_eq!((theirs.matches("Former player").count(), theirs.contains("Ada")), (11, false));
}

/// A duel against a bot, forfeited at once. Gives its path, and a caller with its place's token.
async fn short_match(host: &Caller) -> (String, Caller) {
    let room = json!({"player_name": "Host", "options": {"seats": 2}, "bots": ["easy"]});
    let joined: Joined = serde_json::from_value(host.ok("POST /rooms", room).await).unwrap();
    let mut client = host.http.client(&joined).await;
    start(&mut client).await;
    forfeit(&mut client).await;
    client.wait_until(|view| view.room.match_id.is_some()).await.unwrap();
    let holder = Caller {
        address: None,
        http: host.http.clone(),
        id: Value::Null,
        token: Some(joined.token.0),
    };
    (format!("/matches/{}", client.view.room.match_id.as_ref().unwrap()), holder)
}

async fn is_kept((path, holder): &(String, Caller)) -> bool {
    holder.call(&format!("GET {path}"), Value::Null).await.0 == 200
}

async fn a_private_rooms_match_is_its_players_until_one_shares_it(site: Site) {
    let guest = site.guest();
    let (played, (_, other_holder)) = tokio::join!(short_match(&guest), short_match(&guest));
    until("it is archived", async || is_kept(&played).await).await;
    let (path, holder) = played;
    let (read, share) = (format!("GET {path}/replay"), format!("{path}/shared"));
    assert_eq!(guest.refusal(&read, Value::Null).await, "403 private_match");
    assert_eq!(other_holder.refusal(&read, Value::Null).await, "401 sign_in_required");
    holder.ok(&format!("PUT {share}"), Value::Null).await;
    assert_eq!(guest.get(&path).await["shared"], true);
    holder.ok(&format!("DELETE {share}"), Value::Null).await;
    assert_eq!(guest.refusal(&read, Value::Null).await, "403 private_match");
}

async fn guests_matches_are_rationed_and_expire(site: Site) {
    let caps = ["--rooms-per-minute", "100", "--requests-per-second", "100000"];
    let site = site.with_flags(&caps).await;
    let (guest, [ada]) = (site.guest(), site.users(["Ada"]).await);
    for _ in 0..10 {
        let played = short_match(&guest).await;
        until("it is archived", async || is_kept(&played).await).await;
    }
    let (over_the_rate, owned) = (short_match(&guest).await, short_match(&ada).await);
    ada.wait_for_matches(1).await;
    assert!(is_kept(&owned).await && !is_kept(&over_the_rate).await);

    let site = site.with_flags(&["--unowned-match-ms", "100"]).await;
    sqlx::any::install_default_drivers();
    let mut sql = AnyConnection::connect(&site.sql_url()).await.unwrap();
    until("only the account's match is left", async || {
        let ids = query_scalar::<_, String>("SELECT '/matches/' || match_id FROM records");
        ids.fetch_all(&mut sql).await.unwrap() == [owned.0.clone()]
    })
    .await;
}

#[tokio::test]
async fn a_match_that_all_abandon_is_archived_with_its_outcome() {
    let flags = ["--no-rate-limit", "--empty-room-ms", "2000"];
    let site = Site::on(None).await.with_flags(&flags).await;
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    // A private match would be put aside.
    let room = ada.ok("POST /rooms", json!({"public": true, "options": {"seats": 2}})).await;
    let (mut host, mut guest) =
        tokio::join!(ada.take_seat(&room["room"]), bo.take_seat(&room["room"]));
    guest.command(Command::Ready { ready: true, nonce: None }).await.unwrap().unwrap();
    start(&mut host).await;
    drop((host, guest));
    ada.wait_for_matches(1).await;
    let summary = ada.get(&format!("/users/{}/matches", ada.id)).await["items"][0].take();
    assert_eq!(summary["ending"], "abandoned");
    let replay = ada.get(&format!("/matches/{}/replay", summary["id"].as_str().unwrap())).await;
    let last =
        replay["frames"].as_array().unwrap().last().map_or(&replay["start"], |last| &last["view"]);
    assert_eq!(last["outcome"]["reason"], "abandoned");
}

#[tokio::test]
async fn a_stand_ins_win_is_not_the_absent_players() {
    let site = Site::on(None).await.with_flags(&["--no-rate-limit", "--grace-ms", "2000"]).await;
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let (mut host, first) = ada.enter("POST /rooms", json!({"options": {"seats": 2}})).await;
    let (mut absent, _) = bo.enter(&join_route(&first), json!({})).await;
    absent.command(1, json!({"type": "ready", "ready": true})).await;
    host.command(1, json!({"type": "ready", "ready": true})).await;
    host.command(2, json!({"type": "start"})).await;
    drop(absent);
    host.next_that(|update| update["room"]["players"][1]["overdue"] == true).await;
    host.command(3, json!({"type": "settle_absence", "player": 1, "choice": "seat_bot"})).await;
    host.command(4, json!({"type": "move", "turn": 0, "move": {"type": "forfeit"}})).await;

    assert_eq!(bo.wait_for_matches(1).await["statistics"]["wins"], 0);
    let players = bo.column(&format!("/users/{}/matches", bo.id), "/players").await[0].take();
    assert_eq!([0, 1].map(|seat| &players[seat]["result"]["won"]), [false, false]);
}

#[tokio::test]
async fn a_guest_has_hints_against_bots_but_no_rated_queue() {
    let site = Site::on(None).await;
    let guest = site.guest();
    let joined = guest.http.create(json!({"bots": ["easy"], "options": {"seats": 2}})).await;
    let hint = async || {
        Http::answer(
            guest
                .http
                .get(&format!("/api/v1/rooms/{}/hint", joined.room))
                .bearer_auth(&joined.token.0),
        )
        .await
    };
    assert_eq!(hint().await.0, 403);
    let mut client = guest.http.client(&joined).await;
    start(&mut client).await;
    client
        .wait_until(|view| view.legal.as_ref().is_some_and(|legal| !legal.moves.is_empty()))
        .await
        .unwrap();
    let chosen = serde_json::from_value(hint().await.1["move"].take()).unwrap();
    assert!(client.view.hints && client.view.legal.as_ref().unwrap().moves.contains(&chosen));

    let wish = json!({"seats": 2, "map": "classic", "speed": "slow", "rated": true});
    let answer = guest
        .http
        .socket()
        .await
        .ask(json!({"type": "queue", "ticket": "t".repeat(32), "player_name": "G", "wish": wish}))
        .await;
    assert_eq!(answer["refusal"]["code"], "sign_in_required");
}
