mod certificates;
mod client;
mod cluster;
mod collector;
mod command;
mod folder;
mod mailpit;
mod oidc_provider;
mod pebble;
mod pgbouncer;
mod ports;
mod postgres;
mod process;
mod proxy;
mod redis_server;
mod replicated_redis;

use std::time::Duration;

use tokio::time::{sleep, timeout};

pub(crate) use certificates::Certificates;
pub(crate) use client::{Http, Load, RawSocket};
pub(crate) use cluster::Cluster;
pub(crate) use collector::Collector;
pub(crate) use command::{assert_fails_in_one_line, lines, run, run_in};
pub(crate) use folder::{files, files_holding};
pub(crate) use mailpit::Mailpit;
pub(crate) use oidc_provider::OidcProvider;
pub(crate) use pebble::Pebble;
pub(crate) use pgbouncer::PgBouncer;
pub(crate) use ports::free_port;
pub(crate) use postgres::Postgres;
pub(crate) use process::{Process, Serve, hexmoot, program};
pub(crate) use proxy::{Cut, Proxy};
pub(crate) use redis_server::RedisServer;
pub(crate) use replicated_redis::ReplicatedRedis;

/// Only ever reached by a test that fails.
pub(crate) const WAIT_MAX: Duration = Duration::from_mins(2);

pub(crate) async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(WAIT_MAX, polling).await.unwrap_or_else(|_| panic!("gave up waiting until {what}"));
}
