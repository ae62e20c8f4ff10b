use hexmoot_protocol::Command;
use serde_json::{Value, json};
use sqlx::query;

use super::{Site, forfeit};

on_both!(a_season_ranks_after_five_matches_and_is_kept_when_the_next_begins);

async fn a_season_ranks_after_five_matches_and_is_kept_when_the_next_begins(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let present = ada.get("/seasons").await["seasons"][0].take();
    let ranked = async |season: &Value| {
        ada.column(&format!("/leaderboard?season={}", season.as_str().unwrap()), "/user/name").await
    };
    let play = async |count| {
        let (mut winner, mut loser) =
            tokio::join!(ada.queue_for_rated_duel(), bo.queue_for_rated_duel());
        forfeit(&mut loser).await;
        drop(winner.command(Command::Leave).await);
        ada.wait_for_matches(count).await["seasons"].take()
    };
    for count in 1..=4 {
        assert_eq!(
            (play(count).await[0]["rank"].take(), ranked(&present).await),
            (Value::Null, json!([]))
        );
    }
    let fifth = play(5).await[0].take();
    assert_eq!((&fifth["rank"], ranked(&present).await), (&json!(1), json!(["Ada", "Bo"])));
    assert_eq!(bo.get(&format!("/users/{}", bo.id)).await["seasons"][0]["rank"], 2);
    assert_eq!(
        ada.column(
            &format!("/leaderboard?season={}&mode=siege", present.as_str().unwrap()),
            "/rank"
        )
        .await,
        json!([])
    );

    query("UPDATE season_standings SET season = '2020-Q4'")
        .execute(&mut site.sql().await)
        .await
        .unwrap();
    let seasons = play(6).await;
    assert_eq!((&seasons[0]["rating"], &seasons[1]["rating"]), (&json!(1_029), &fifth["rating"]));
    assert_eq!(ada.get("/seasons").await["seasons"], json!([present, "2020-Q4"]));
    assert_eq!(
        (ranked(&present).await, ranked(&json!("2020-q4")).await),
        (json!([]), json!(["Ada", "Bo"]))
    );
}
