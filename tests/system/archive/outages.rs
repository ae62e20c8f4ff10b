//! The database comes and goes, and so do nodes.

use futures_util::future::join_all;
use hexmoot_loadtest::Client;
use hexmoot_protocol::Command;
use serde_json::{Value, json};
use sqlx::{query_scalar, raw_sql};

use super::{Caller, forfeit, play_out};
use crate::harness::*;

struct Duel {
    postgres: Postgres,
    cluster: Cluster,
    winner: Caller,
    clients: (Client, Client),
    redis: RedisServer,
}

impl Duel {
    /// A rated one, under way.
    async fn start() -> Duel {
        let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
        let url = postgres.url();
        let variables = [
            ("HEXMOOT_DATABASE", &*url),
            ("HEXMOOT_BOT_PACE_MS", "0"),
            ("HEXMOOT_ENDED_ROOM_MS", "1"),
        ];
        let cluster = Cluster::start_with(&redis.url(), 2, &variables).await;
        let (leaver, winner) = tokio::join!(
            Caller::register(&cluster.gateways[0], "Ada"),
            Caller::register(&cluster.gateways[1], "Bo")
        );
        let clients = tokio::join!(leaver.queue_for_rated_duel(), winner.queue_for_rated_duel());
        Duel { postgres, cluster, winner, clients, redis }
    }

    /// Once the rooms are gone, nothing can archive a match again.
    async fn assert_archived_once(self, matches: i64) {
        drop(self.clients);
        self.winner.wait_for_matches(1).await;
        let mut sql = self.postgres.connect().await;
        until("all are archived", async || {
            query_scalar::<_, i64>("SELECT COUNT(*) FROM matches")
                .fetch_one(&mut sql)
                .await
                .unwrap()
                == matches
        })
        .await;
        until("no ended room is left", async || {
            self.redis.query::<Vec<String>>(&["KEYS", "*:steps"]).await.is_empty()
        })
        .await;
        let counts =
            json!({"matches": 1, "wins": 1, "finished": 1, "rated_matches": 1, "points": 0});
        assert_eq!(self.winner.wait_for_matches(1).await["statistics"], counts);
    }
}

#[tokio::test]
async fn with_postgres_stopped_matches_go_on_and_are_archived_once_when_it_returns() {
    let mut duel = Duel::start().await;
    duel.postgres.stop().await;
    assert_eq!(duel.winner.refusal("GET /me", Value::Null).await, "503 unavailable");
    forfeit(&mut duel.clients.0).await;

    let late_gateway = duel.cluster.start_gateway("127.0.0.1:0").await;
    let mut client = Caller::guest(&late_gateway).host_duel(json!({"points_to_win": 3})).await;
    play_out(&mut client).await;
    client.command(Command::Rematch).await.unwrap().unwrap();
    play_out(&mut client).await;
    drop(client);

    duel.postgres.start_again().await;
    duel.assert_archived_once(3).await;
}

#[tokio::test]
async fn a_match_is_archived_once_though_its_node_is_killed_in_the_middle() {
    let mut duel = Duel::start().await;
    let mut blocker = duel.postgres.connect().await;
    // The last table that archiving writes to: by then the ratings have changed.
    raw_sql("BEGIN; LOCK TABLE finishers").execute(&mut blocker).await.unwrap();
    forfeit(&mut duel.clients.0).await;
    let mut watcher = duel.postgres.connect().await;
    until("the node is in mid-transaction", async || {
        query_scalar("SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted)")
            .fetch_one(&mut watcher)
            .await
            .unwrap()
    })
    .await;
    let victim = duel.cluster.busiest_node().await;
    duel.cluster.room_nodes[victim].kill().await;
    drop(blocker);
    duel.assert_archived_once(1).await;
}

#[tokio::test]
async fn several_nodes_start_on_an_empty_database_at_once() {
    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let folder = tempfile::TempDir::new().unwrap();
    for database in [postgres.url(), format!("sqlite://{}/shared.sqlite", folder.path().display())]
    {
        let start = async |_| {
            let flags = [
                "gateway",
                "--listen",
                "127.0.0.1:0",
                "--redis",
                &redis.url(),
                "--database",
                &database,
            ];
            Process::start(&mut hexmoot(&flags)).await
        };
        let gateways = join_all((0..5).map(start)).await;
        let register = async |(nth, gateway): (usize, &Process)| {
            Caller::register(gateway, &format!("User {nth}")).await
        };
        let users = join_all(gateways.iter().enumerate().map(register)).await;
        assert_eq!(users[0].column("/users", "/id").await.as_array().unwrap().len(), 5);
        assert!(gateways.iter().all(|gateway| !gateway.log().contains("database")));
    }
}

#[tokio::test]
async fn a_cluster_with_no_database_says_so() {
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &[]).await;
    assert_eq!(
        Caller::guest(&cluster.gateways[0]).refusal("GET /leaderboard", Value::Null).await,
        "404 no_archive"
    );
}
