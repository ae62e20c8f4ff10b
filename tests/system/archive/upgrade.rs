//! This build beside the last release, on one Redis and one database. `tests/upgrade` builds that
//! release and runs these.

use std::env;

use hexmoot_loadtest::{Client, Workload};
use hexmoot_protocol::{Encoding, Joined};
use serde_json::{Value, json};
use sqlx::query_scalar;

use super::{Caller, play_out, start};
use crate::harness::*;

const ROOMS: usize = 12;
const ROLES: [&str; 3] = ["room-node", "gateway", "matchmaker"];

#[derive(Clone, Copy, Debug)]
enum Build {
    Old,
    New,
}

struct Stores {
    redis: RedisServer,
    postgres: Postgres,
}

impl Stores {
    async fn start() -> Stores {
        Stores { redis: RedisServer::start(&[]).await, postgres: Postgres::start().await }
    }

    /// A gateway listens at `url`.
    async fn run(&self, build: Build, role: &str, url: Option<&str>) -> Process {
        let mut command = match build {
            Build::Old => program(env::var_os("HEXMOOT_OLD_BIN").unwrap(), &[role]),
            Build::New => hexmoot(&[role]),
        };
        let any_port = format!("127.0.0.1:{}", free_port());
        command
            .env("HEXMOOT_LISTEN", url.map_or(&*any_port, |url| url.trim_start_matches("http://")))
            .env("HEXMOOT_REDIS", self.redis.url())
            .env("HEXMOOT_DATABASE", self.postgres.url())
            .env("HEXMOOT_NO_RATE_LIMIT", "1")
            .env("HEXMOOT_BOT_PACE_MS", "0");
        let process = Process::start(&mut command).await;
        until("it is ready", async || process.status_of("/readyz").await == 200).await;
        process
    }

    /// One of each role, in the order of [`ROLES`].
    async fn run_all(&self, build: Build) -> [Process; 3] {
        let started = ROLES.map(|role| self.run(build, role, None));
        futures_util::future::join_all(started).await.try_into().ok().unwrap()
    }

    async fn archived_matches(&self) -> usize {
        let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM matches");
        count.fetch_one(&mut self.postgres.connect().await).await.unwrap() as usize
    }

    async fn stored_room(&self, joined: &Joined) -> Vec<Vec<u8>> {
        let keys = self.redis.query::<Vec<String>>(&["KEYS", &format!("*:{}", joined.room)]).await;
        let fields: Vec<Option<Vec<u8>>> =
            self.redis.query(&["HMGET", &keys[0], "head", "setup", "state"]).await;
        fields.into_iter().map(Option::unwrap).collect()
    }
}

#[tokio::test]
#[ignore = "needs the last release: run tests/upgrade"]
async fn no_move_is_lost_through_an_upgrade_a_rollback_and_another_upgrade() {
    let stores = Stores::start().await;
    let mut sets = [stores.run_all(Build::Old).await, stores.run_all(Build::Old).await];
    let load = |sets: &[[Process; 3]; 2], workload: Workload, pace_ms| {
        Load::of(&[&sets[0][1], &sets[1][1]], workload, workload.matches(), pace_ms)
    };
    // These matches outlast all three passes. Others begin while versions are mixed.
    let throughout = load(&sets, Workload::Rooms { rooms: ROOMS, spectators: ROOMS }, 250);
    let mut others = vec![];
    for (pass, build) in [Build::New, Build::Old, Build::New].into_iter().enumerate() {
        // Each pass begins with another role.
        for role in (0..ROLES.len()).map(|role| (role + pass) % ROLES.len()) {
            for set in 0..sets.len() {
                throughout.progress(3).await;
                let process = &mut sets[set][role];
                process.drain().await;
                let url = Some(&*process.url).filter(|_| ROLES[role] == "gateway");
                *process = stores.run(build, ROLES[role], url).await;
                others.push(load(&sets, Workload::Rooms { rooms: 1, spectators: 1 }, 30));
                others.push(load(&sets, Workload::Queue { players: 4 }, 30));
            }
        }
        println!("Every process now runs the {build:?} build");
    }
    throughout.progress(3).await;

    let (mut matches, mut moves) = (0, 0);
    for load in others.into_iter().chain([throughout]) {
        let report = load.finish_with_nothing_lost().await;
        (matches, moves) = (matches + report.matches_finished as usize, moves + report.moves);
    }
    until("every match is archived", async || stores.archived_matches().await == matches).await;
    println!("{matches} matches ended and were archived, with all of their {moves} moves");
}

#[tokio::test]
#[ignore = "needs the last release: run tests/upgrade"]
async fn a_room_with_a_new_module_is_left_alone_by_old_nodes_and_played_by_new_ones() {
    let stores = Stores::start().await;
    let [old_node, old_gateway, _old_matchmaker] = stores.run_all(Build::Old).await;
    let [mut new_node, new_gateway, _new_matchmaker] = stores.run_all(Build::New).await;
    let ada = Caller::register(&new_gateway, "Ada").await;
    let at_old_gateway = Caller {
        address: None,
        http: old_gateway.http(),
        id: ada.id.clone(),
        token: ada.token.clone(),
    };
    let options = json!({"seats": 2, "modules": ["busiest_harbors"], "points_to_win": 6});
    let room = json!({"options": options, "public": true, "bots": ["easy"]});
    let mut answer = Value::Null;
    until("the gateway knows of the new node", async || {
        answer = ada.call("POST /rooms", room.clone()).await.1;
        answer["code"] != "not_upgraded"
    })
    .await;
    let joined: Joined = serde_json::from_value(answer).unwrap();
    start(&mut ada.http.client(&joined).await).await;
    assert_eq!((old_node.metric("rooms").await, new_node.metric("rooms").await), (0.0, 1.0));

    new_node.drain().await;
    let before = stores.stored_room(&joined).await;
    let join = format!("POST /rooms/{}/players", joined.room);
    assert_eq!(at_old_gateway.refusal(&join, json!({})).await, "503 unavailable");
    old_node.wait_for_log("left a room for a newer node").await;
    assert_eq!(ada.call("POST /rooms", room).await.1["code"], "not_upgraded");
    assert_eq!(at_old_gateway.call("GET /rooms", Value::Null).await.0, 200);
    assert_eq!(stores.stored_room(&joined).await, before);

    let _new_node = stores.run(Build::New, "room-node", None).await;
    let client = Client::connect(ada.http.api(), joined.room, joined.token, Encoding::Json);
    play_out(&mut client.await.unwrap()).await;
    ada.wait_for_matches(1).await;
    let history = format!("/users/{}/matches", ada.id);
    assert_eq!(ada.column(&history, "/options/modules").await, json!([["busiest_harbors"]]));
    assert_eq!(at_old_gateway.column(&history, "/id").await, json!([]));
    assert_eq!(old_node.metric("rooms").await, 0.0);
}
