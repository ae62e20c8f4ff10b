//! The servers' flags. Each has a variable of its name.

mod clients;
mod common;
mod https;
mod mail;
mod oidc;
mod rooms;

use std::{path::PathBuf, time::Duration};

use clap::{Args, builder::RangedU64ValueParser};
use hexmoot_protocol::time::millis;

pub(crate) use self::{
    clients::{Clients, PublicUrl, public_url},
    common::Common,
    https::{Domain, Https, domain},
    rooms::Rooms,
};

#[derive(Args)]
pub(crate) struct Serve {
    /// The folder that rooms, and by default all else, are stored in
    #[arg(long, env = "HEXMOOT_DATA", value_name = "DIR", default_value = "hexmoot-data")]
    pub(crate) data: PathBuf,
    #[command(flatten)]
    pub(crate) clients: Clients,
    #[command(flatten)]
    pub(crate) https: Https,
    #[command(flatten)]
    pub(crate) rooms: Rooms,
    #[command(flatten)]
    pub(crate) queue: Queue,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Gateway {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) clients: Clients,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct RoomNode {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) rooms: Rooms,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Matchmaker {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) queue: Queue,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Cluster {
    /// Redis 7+ or Valkey (redis:// or rediss://). For a Redis Cluster, some of its servers, with commas between. For Sentinel, the Sentinels, with ?master=NAME
    #[arg(long, env = "HEXMOOT_REDIS", value_name = "URL", hide_env_values = true)]
    pub(crate) redis: String,
}

#[derive(Args)]
#[command(next_help_heading = "Queue")]
pub(crate) struct Queue {
    /// How long somebody waits before bots are offered. A bot's account waits half as long for the server's bots in a rated queue
    #[arg(long, env = "HEXMOOT_BOTS_OFFERED_MS", value_name = "MS",
          default_value_t = millis(hexmoot_matchmaker::Config::default().bots_offered_after), value_parser = millis_from(0))]
    bots_offered_ms: u64,
    /// How long the others in a queue have to join somebody who has asked for bots
    #[arg(long, env = "HEXMOOT_BOTS_WAIT_MS", value_name = "MS",
          default_value_t = millis(hexmoot_matchmaker::Config::default().bots_wait), value_parser = millis_from(0))]
    bots_wait_ms: u64,
}

/// A manifest that leaves a variable blank gives none.
pub(crate) fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

/// A wait that somebody must act within is no shorter: it would end before a network answers.
const WAIT_MS_MIN: u64 = 100;

/// Up to about 49 days, so that no sum of times overflows.
fn millis_from(least: u64) -> RangedU64ValueParser<u64> {
    (least..=u32::MAX.into()).into()
}

fn count_from(least: u64) -> RangedU64ValueParser<usize> {
    (least..=u32::MAX.into()).into()
}

impl Queue {
    pub(crate) fn config(&self) -> hexmoot_matchmaker::Config {
        hexmoot_matchmaker::Config {
            bots_offered_after: Duration::from_millis(self.bots_offered_ms),
            bots_wait: Duration::from_millis(self.bots_wait_ms),
        }
    }
}
