//! Sends a script or a command to the primary that holds its key.

use std::sync::LazyLock;

use redis::{Cmd, ErrorKind, FromRedisValue, ServerErrorKind};

use super::{Redis, primary::Wait};
use crate::Error;

/// For each key of a script: enough for the commit of a move.
const DEFAULT_ARGUMENTS: usize = 8;
const USUAL_BYTES: usize = 2_000;

pub(super) struct Script {
    source: &'static str,
    hash: String,
}

macro_rules! script {
    ($name:ident, $file:literal) => {
        pub(super) static $name: LazyLock<Script> = LazyLock::new(|| {
            let source = include_str!(concat!("scripts/", $file));
            Script { source, hash: redis::Script::new(source).get_hash().to_owned() }
        });
    };
}

// Those with `allow-oom` run on a full Redis too, so that matches finish and rooms expire.
script!(COMMIT, "commit.lua");
script!(HAND_TO, "hand_to.lua");
script!(DELETE, "delete.lua");
script!(CLAIM, "claim.lua");
script!(TAKE_DUE, "take_due.lua");
script!(LEASES, "leases.lua");
script!(RESERVE, "reserve.lua");
script!(UNRESERVE, "unreserve.lua");
script!(TAKE_ALLOWANCE, "take_allowance.lua");
script!(TIME, "time.lua");

/// Scripts take the empty string for "none".
pub(super) fn or_empty(id: Option<impl ToString>) -> String {
    id.map(|id| id.to_string()).unwrap_or_default()
}

impl Redis {
    /// On the primary of the first key.
    pub(super) async fn run<T: FromRedisValue>(
        &self,
        script: &Script,
        keys: &[String],
        wait: Wait,
        arguments: impl Fn(&mut Cmd) -> &mut Cmd,
    ) -> Result<T, Error> {
        let primary = self.topology.primary_of(keys.first().map_or("", String::as_str))?;
        let call = |command, script| {
            let mut call =
                Cmd::with_capacity(DEFAULT_ARGUMENTS * keys.len(), USUAL_BYTES * keys.len());
            arguments(call.arg(command).arg(script).arg(keys.len()).arg(keys));
            primary.query(call, wait)
        };
        match call("EVALSHA", script.hash.as_str()).await {
            Err(error) if error.kind() == ErrorKind::Server(ServerErrorKind::NoScript) => {
                Ok(call("EVAL", script.source).await?)
            }
            answer => Ok(answer?),
        }
    }

    /// For a command whose first argument is its key.
    pub(super) async fn query<T: FromRedisValue>(
        &self,
        name: &str,
        key: &str,
        wait: Wait,
        arguments: impl redis::ToRedisArgs,
    ) -> Result<T, Error> {
        let mut command = redis::cmd(name);
        command.arg(key).arg(arguments);
        Ok(self.topology.primary_of(key)?.query(command, wait).await?)
    }
}
