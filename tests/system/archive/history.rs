use futures_util::future::join_all;
use hexmoot_archive::Archive;
use hexmoot_protocol::{Command, MatchSummary};
use serde_json::{Value, json};

use super::{PASSWORD, Site, forfeit, play_out};
use crate::harness::*;

on_both!(
    a_finished_match_is_kept_with_all_its_moves,
    leaving_a_rated_match_counts_as_last_and_once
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
    let kept = guest.get(&format!("{path}/moves")).await;
    assert_eq!(
        kept["items"].as_array().unwrap()[..],
        lived.as_array().unwrap()[..lived.as_array().unwrap().len().min(500)]
    );

    let last = lived.as_array().unwrap().len() - 1;
    let end = guest.get(&format!("{path}/replay?from={last}&seat=0")).await;
    assert_eq!(end["frames"][0]["view"]["seats"], last_view["seats"]);
    let hands = |view: &Value| {
        view["seats"].as_array().unwrap().iter().filter(|seat| !seat["hand"].is_null()).count()
    };
    assert_eq!(
        (hands(&end["start"]), hands(&guest.get(&format!("{path}/replay")).await["start"])),
        (1, 2)
    );
    assert_eq!(guest.get(&format!("{path}/moves/0/advice")).await["move"]["type"], "camp");

    let mut record = guest.get(&format!("{path}/record")).await;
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
    assert!(left.result.left && left.result.place == 2 && left.rating_change.unwrap() < 0);
    let another = MatchSummary { id: [7; 12].into(), ..summary.clone() };
    let repeats =
        [&summary, &another, &another, &another].map(|summary| archive.store_match(summary, "{}"));
    assert!(join_all(repeats).await.iter().all(Result::is_ok));
    assert_eq!(guest.column("/leaderboard", "/user/name").await, json!(["Bo", "Ada"]));
    assert_eq!(guest.column("/leaderboard", "/statistics/rated_matches").await, json!([2, 2]));
    assert_eq!(guest.column("/leaderboard", "/statistics/finished").await, json!([2, 0]));
    assert_eq!(guest.column("/leaderboard?bots=true", "/rank").await, json!([]));

    ada.ok("DELETE /me", json!({"password": PASSWORD})).await;
    archive.store_match(&MatchSummary { id: [8; 12].into(), ..summary }, "{}").await.unwrap();
    let theirs = guest.get(&format!("/users/{}/matches", bo.id)).await.to_string();
    assert_eq!((theirs.matches("Former player").count(), theirs.contains("Ada")), (3, false));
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
    for command in [Command::Ready { ready: true, nonce: None }, Command::Start] {
        client.command(command).await.unwrap().unwrap();
    }
    client
        .wait_until(|view| view.legal.as_ref().is_some_and(|legal| !legal.moves.is_empty()))
        .await
        .unwrap();
    let chosen = serde_json::from_value(hint().await.1["move"].take()).unwrap();
    assert!(client.view.hints && client.view.legal.as_ref().unwrap().moves.contains(&chosen));

    let wish = json!({"seats": 2, "map": "classic", "speed": "slow", "rated": true});
    let answer = guest
        .http
        .wire()
        .await
        .ask(json!({"type": "queue", "ticket": "t".repeat(32), "player_name": "G", "wish": wish}))
        .await;
    assert_eq!(answer["refusal"]["code"], "sign_in_required");
}
