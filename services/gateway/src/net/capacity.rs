//! Shares out the files that the process may open, so that it never runs out of them.

use hexmoot_telemetry::METRICS;

use crate::Config;

/// For Redis, the database, the ops listener, and connections that are being refused.
const FILES_RESERVED: usize = 128;
/// What WebSockets leave for pages and the API, if that is no more than a quarter.
const CONNECTIONS_RESERVED: usize = 256;
const CONNECTIONS_MAX: usize = 10_000;
/// With fewer open files than this, a gateway has too few for its clients.
pub const OPEN_FILES_MIN: usize = FILES_RESERVED + 64;

pub(crate) struct Capacity {
    /// WebSockets and plain connections together.
    clients_max: usize,
    pub(crate) sockets_max: usize,
}

impl Capacity {
    pub(crate) fn new(config: &Config) -> Capacity {
        let clients_max = config.open_files_max.saturating_sub(FILES_RESERVED);
        let affordable = clients_max - CONNECTIONS_RESERVED.min(clients_max / 4);
        let sockets_max = config.sockets_max.min(affordable);
        if sockets_max < config.sockets_max {
            tracing::warn!(
                open_files = config.open_files_max,
                sockets_max,
                "the hard limit on open files allows fewer sockets than --max-sockets"
            );
        }
        METRICS.sockets_max.set(sockets_max as i64);
        Capacity { clients_max, sockets_max }
    }

    /// For plain connections, beside this many WebSockets.
    pub(crate) fn connections_max(&self, sockets: usize) -> usize {
        CONNECTIONS_MAX.min(self.clients_max.saturating_sub(sockets))
    }
}
