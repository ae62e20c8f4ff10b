//! The Duel has a queue and a rating of its own, and a scenario is listed, kept and proved.

use serde_json::json;

use super::{Site, forfeit, new_ticket, play_out};
use crate::harness::run;

on_both!(the_duel_is_queued_and_rated_apart, a_scenario_is_kept_replayed_and_verified);

async fn the_duel_is_queued_and_rated_apart(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let tickets = [(); 2].map(|()| new_ticket());
    let wishes = [
        json!({"mode": "duel", "rated": true}),
        json!({"mode": "duel", "rated": true, "seats": 4}),
    ];
    let (winner, mut loser) = tokio::join!(
        ada.accept_rated(&tickets[0], &wishes[0]),
        bo.accept_rated(&tickets[1], &wishes[1])
    );
    let game = json!(winner.view.state.game);
    assert_eq!((&game["points_to_win"], &game["bank"]), (&json!(15), &json!([1, 1, 1, 1, 1])));
    forfeit(&mut loser).await;

    let profile = ada.wait_for_matches(1).await;
    assert_eq!(
        (&profile["user"]["rating"], &profile["modes"][0]["mode"], &profile["modes"][0]["rating"]),
        (&json!(null), &json!("duel"), &json!(1029))
    );
    assert!(profile["achievements"].to_string().contains("duel_win"));
}

async fn a_scenario_is_kept_replayed_and_verified(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let mut client = ada.host_duel(json!({"map": "mist", "points_to_win": 8})).await;
    play_out(&mut client).await;
    ada.wait_for_matches(1).await;
    let id = ada.column(&format!("/users/{}/matches", ada.id), "/id").await[0].take();
    let path = format!("/matches/{}", id.as_str().unwrap());
    assert_eq!(ada.get(&path).await["map_module"], "mist");
    let replay = ada.get(&format!("{path}/replay?from={}", client.view.state.step_count - 1)).await;
    assert_eq!(
        replay["frames"][0]["view"]["scenario"],
        json!(client.view.state.game.as_ref().unwrap().scenario)
    );

    let (mut record, file) =
        (ada.get(&format!("{path}/record")).await, tempfile::NamedTempFile::new().unwrap());
    let verify = async |record: &serde_json::Value| {
        std::fs::write(&file, record.to_string()).unwrap();
        let output = run(&["verify", file.path().to_str().unwrap()]).await;
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let (is_proved, said) = verify(&record).await;
    assert!(is_proved && said.contains("every outcome (seats: 2, rolls: "), "{said}");
    record["proof"].take();
    let (is_proved, said) = verify(&record).await;
    assert!(!is_proved && said.contains("no proof"), "{said}");
}
