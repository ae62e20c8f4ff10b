//! With many matches stored, the pages that people open read no table whole.
//!
//! For the manual's figures: `MATCHES=100000 cargo test --test system archive::scale -- --nocapture --test-threads 1`.

use std::time::Instant;

use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, query, query_scalar, raw_sql};

use super::{Caller, Site, forfeit, start};
use crate::harness::*;

on_both!(history_profile_and_leaderboard_use_indexes);

const TABLES: [&str; 4] = ["users", "matches", "finishers", "achievements"];
const REQUESTS: usize = 51;

/// Copies one real match many times. User 1 played in a tenth of them.
async fn fill(site: &Site, sql: &mut AnyConnection, matches: u32) {
    let [ada] = site.users(["Ada"]).await;
    let mut client = ada.host_duel(json!({})).await;
    start(&mut client).await;
    forfeit(&mut client).await;
    ada.wait_for_matches(1).await;
    let users = matches / 5;
    let count = |last| {
        format!(
            "WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < {last})"
        )
    };
    let (each_user, each_match) = (count(users), count(matches));
    let statements = format!(
        "{each_user} INSERT INTO users (id, name, name_key, caseless_key, password_hash, created_at, is_bot, rating, rated_matches)
           SELECT n, 'User ' || n, 'user ' || n, 'user ' || n, '', 0, 0, 500 + n * 7 % 1000, n % 20 FROM count;
         {each_user} INSERT INTO achievements SELECT n, 'first_win', 0 FROM count;
         {each_user} INSERT INTO season_standings
           SELECT n, '2020-Q1', 'classic', 0, 25, 3, 1500 - n * 7 % 1000, 20 - n % 20, 1, 1, 1 FROM count;
         {each_match} INSERT INTO matches (id, summary) SELECT 'm' || n, (SELECT summary FROM matches) FROM count;
         {each_match} INSERT INTO finishers (match_id, seat, user_id, name, rating_change, result, ended_at, is_public)
           SELECT 'm' || n, seat, CASE WHEN seat = 0 AND n % 10 = 0 THEN 1 ELSE 2 + (4 * n + seat) % ({users} - 1) END,
             'Somebody', 0, (SELECT result FROM finishers LIMIT 1), n, n / 10 % 2
           FROM count, (SELECT 0 AS seat UNION SELECT 1 UNION SELECT 2 UNION SELECT 3) AS seats"
    );
    raw_sql(AssertSqlSafe(statements)).execute(sql).await.unwrap();
}

/// PostgreSQL counts them, once the connections that made them have closed.
async fn whole_table_reads(sql: &mut AnyConnection) -> i64 {
    let others = "SELECT COUNT(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    until("the server's connections close", async || {
        query_scalar::<_, i64>(others).fetch_one(&mut *sql).await.unwrap() == 0
    })
    .await;
    let reads = format!(
        "SELECT CAST(SUM(seq_scan) AS BIGINT) FROM pg_stat_user_tables WHERE relname = ANY('{{{}}}')",
        TABLES.join(",")
    );
    query_scalar(AssertSqlSafe(reads)).fetch_one(sql).await.unwrap()
}

/// SQLite explains the statements that the server has logged.
async fn assert_no_scan_in(log: &str, sql: &mut AnyConnection) {
    let statements = lines(log.as_bytes())
        .into_iter()
        .filter_map(|line| Some(line["db.statement"].as_str()?.to_owned()));
    let statements: std::collections::BTreeSet<_> =
        statements.filter(|sql| TABLES.iter().any(|table| sql.contains(table))).collect();
    assert_eq!(statements.len(), 13, "two are for housekeeping: {statements:#?}");
    for statement in statements {
        let explain = (0..7)
            .fold(query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}"))), |query, _| {
                query.bind(1_i64)
            });
        for step in explain.fetch_all(&mut *sql).await.unwrap() {
            let step: String = step.get("detail");
            assert!(!step.starts_with("SCAN") || step == "SCAN own", "{step} in {statement}");
        }
    }
}

async fn history_profile_and_leaderboard_use_indexes(mut site: Site) {
    let matches = std::env::var("MATCHES").map_or(20_000, |count| count.parse().unwrap());
    sqlx::any::install_default_drivers();
    let url = site.sql_url();
    let mut sql = AnyConnection::connect(&url).await.unwrap();
    fill(&site, &mut sql, matches).await;
    site.server.process.kill().await;
    let mut reads_before = None;
    if site.postgres.is_some() {
        raw_sql("ANALYZE").execute(&mut sql).await.unwrap();
        sql = AnyConnection::connect(&url).await.unwrap();
        reads_before = Some(whole_table_reads(&mut sql).await);
    }

    let mut server = Serve::start(&[
        "--database",
        &site.database,
        "--no-rate-limit",
        "--log-format",
        "json",
        "--log",
        "sqlx::query=debug",
    ])
    .await;
    let guest = Caller::guest(&server.process);
    for path in [
        "/users/1/matches",
        "/users/1/matches?offset=500",
        "/users/1",
        "/users/1/ratings",
        "/users/1/rivals",
        "/leaderboard",
        "/leaderboard?season=2020-Q1",
    ] {
        let mut times = Vec::new();
        for _ in 0..REQUESTS {
            let started = Instant::now();
            let answer = guest.get(path).await;
            times.push(started.elapsed());
            let length = |list: &str| answer[list].as_array().map(Vec::len);
            assert!(
                length("items") == Some(20)
                    || length("points") == Some(500)
                    || answer["user"] != Value::Null
            );
        }
        times.sort_unstable();
        println!("{}, {matches} matches, {path}: median {:.1?}", &url[..6], times[REQUESTS / 2]);
    }
    server.process.kill().await;
    match reads_before {
        Some(before) => assert_eq!(whole_table_reads(&mut sql).await, before),
        None => assert_no_scan_in(&server.process.log(), &mut sql).await,
    }
}
