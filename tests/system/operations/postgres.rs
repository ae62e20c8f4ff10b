//! Migrations, poolers and dead connections.

use std::{
    process::Stdio,
    sync::{Arc, Mutex},
};

use futures_util::future::join_all;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;
use sqlx::{
    AssertSqlSafe, ConnectOptions, PgConnection, SqlSafeStr,
    migrate::{Migrate, Migration, MigrationType, Migrator},
    query_scalar, raw_sql,
    sqlite::SqliteConnectOptions,
};
use tempfile::TempDir;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::*;

const FIRST_MIGRATION: &str = include_str!("../../../crates/archive/migrations/0001_archive.sql");

async fn serve_on(url: &str) -> Serve {
    soon("it starts", Serve::start(&["--database", url, "--no-rate-limit"])).await
}

async fn leaderboard(http: &Http) -> u16 {
    http.fetch("/api/v1/leaderboard").await.0
}

async fn wait_for_blocked(watcher: &mut PgConnection, count: i64) {
    eventually("they wait for the lock", async || {
        let blocked = query_scalar::<_, i64>("SELECT COUNT(*) FROM pg_locks WHERE NOT granted");
        blocked.fetch_one(&mut *watcher).await.unwrap() >= count
    })
    .await;
}

#[tokio::test]
async fn a_held_migration_lock_neither_hangs_a_start_nor_delays_a_stop() {
    let postgres = Postgres::start().await;
    let (mut holder, mut watcher) = (postgres.connect().await, postgres.connect().await);
    // As a node of 0.1.0 takes it.
    holder.lock().await.unwrap();

    let data = TempDir::new().unwrap();
    let mut command = hexmoot(&["--listen", "127.0.0.1:0", "--database", &postgres.url()]);
    let starting = command.arg("--data").arg(data.path()).stdout(Stdio::piped());
    let starting = starting.stderr(Stdio::null()).spawn().unwrap();
    wait_for_blocked(&mut watcher, 1).await;
    kill(Pid::from_raw(starting.id().unwrap() as i32), Signal::SIGTERM).unwrap();
    let output = soon("it stops", starting.wait_with_output()).await.unwrap();
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");

    let server = serve_on(&postgres.url()).await;
    server.process.wait_for_log("lock timeout").await;
    assert_eq!(new_room(&server.http()).await.0, 201);
    holder.unlock().await.unwrap();
    assert_eq!(register(&server.http(), "Ada").await.0, 201);

    holder.lock().await.unwrap();
    assert_eq!(leaderboard(&serve_on(&postgres.url()).await.http()).await, 200);
}

#[tokio::test]
async fn pgbouncer_in_transaction_mode_serves_accounts_and_matches() {
    let postgres = Postgres::start().await;
    let pooler = PgBouncer::before(&postgres).await;
    let servers = join_all([serve_on(&pooler.url), serve_on(&pooler.url)]).await;
    let person = async |number: usize| {
        let (http, name) = (servers[number % 2].http(), format!("User {number}"));
        let (status, account) = register(&http, &name).await;
        assert_eq!(status, 201, "{account}");
        for _ in 0..10 {
            let me = http.get("/api/v1/me").bearer_auth(account["access_token"].as_str().unwrap());
            assert_eq!(Http::answer(me).await.1["user"]["name"], json!(name));
            assert_eq!(leaderboard(&http).await, 200);
        }
    };
    join_all((0..8).map(person)).await;
    let process = &servers[0].process;
    Load::start(&[process], 1, 0).finish_with_nothing_lost().await;
    eventually("it is archived", async || process.metric("archived_total").await == 1.0).await;
    assert_eq!(process.metric("archive_errors_total").await, 0.0);
    let locks = query_scalar::<_, i64>("SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory'");
    assert_eq!(locks.fetch_one(&mut postgres.connect().await).await.unwrap(), 0);
}

/// A proxy whose open connections can fall silent for good, as after a failover. New ones work.
struct Failover {
    url: String,
    generation: Arc<Mutex<CancellationToken>>,
    _task: AbortOnDropHandle<()>,
}

impl Failover {
    async fn before(port: u16) -> Failover {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("postgres://hexmoot@{}/postgres", listener.local_addr().unwrap());
        let generation = Arc::new(Mutex::new(CancellationToken::new()));
        let current = generation.clone();
        let task = tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let silenced = current.lock().unwrap().clone();
                tokio::spawn(async move {
                    let mut server = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
                    let carried = copy_bidirectional(&mut client, &mut server);
                    if silenced.run_until_cancelled(carried).await.is_none() {
                        std::future::pending().await
                    }
                });
            }
        });
        Failover { url, generation, _task: AbortOnDropHandle::new(task) }
    }

    fn silence_open_connections(&self) {
        std::mem::take(&mut *self.generation.lock().unwrap()).cancel();
    }
}

#[tokio::test]
async fn connections_that_die_in_silence_give_up_their_places() {
    const POOL: i64 = 8;
    let postgres = Postgres::start().await;
    let proxy = Failover::before(postgres.port).await;
    let server = serve_on(&proxy.url).await;
    let http = server.http();
    let (mut blocker, mut watcher) = (postgres.connect().await, postgres.connect().await);
    raw_sql("BEGIN; LOCK TABLE sessions").execute(&mut blocker).await.unwrap();

    let ask = async |_| Http::answer(http.get("/api/v1/me").bearer_auth("unknown")).await.0;
    let (statuses, ()) = tokio::join!(join_all((0..POOL).map(ask)), async {
        wait_for_blocked(&mut watcher, POOL).await;
        proxy.silence_open_connections();
    });
    assert_eq!(statuses, [503; POOL as usize]);
    drop(blocker);
    eventually("the database is used again", async || leaderboard(&http).await == 200).await;
}

#[tokio::test]
async fn a_database_opens_whichever_line_endings_it_was_migrated_with() {
    for ending in ["\n", "\r\n"] {
        let sql = FIRST_MIGRATION.replace("\r\n", "\n").replace('\n', ending);
        let sql = AssertSqlSafe(sql).into_sql_str();
        let migration = Migration::new(1, "archive".into(), MigrationType::Simple, sql, false);
        let migrator = Migrator::with_migrations(vec![migration]);

        let (postgres, folder) = (Postgres::start().await, TempDir::new().unwrap());
        let file = folder.path().join("old.sqlite");
        let sqlite = SqliteConnectOptions::new().filename(&file).create_if_missing(true);
        migrator.run(&mut sqlite.connect().await.unwrap()).await.unwrap();
        migrator.run(&mut postgres.connect().await).await.unwrap();
        for url in [postgres.url(), format!("sqlite://{}", file.display())] {
            assert_eq!(register(&serve_on(&url).await.http(), "Ada").await.0, 201, "{url}");
        }
    }
}
