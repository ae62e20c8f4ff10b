//! Caps on one address, on one socket, and on the gateway as a whole.

use std::{collections::HashMap, net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use hexmoot_cluster::note_failure;
use hexmoot_protocol::Fault;
use hexmoot_room::Policy;
use hexmoot_telemetry::METRICS;
use ipnet::IpNet;
use parking_lot::{Mutex, MutexGuard};
use tokio::time::sleep;

use crate::{
    App, AppState, Config, RateLimits,
    auth::credentials::address_digest,
    net::{address::Address, capacity::Capacity},
};

const CHAT_BURST: NonZeroU32 = NonZeroU32::new(Policy::CHAT_BURST).unwrap();
/// One browser opens six for a page.
const CONNECTIONS_PER_ADDRESS_MIN: NonZeroU32 = NonZeroU32::new(16).unwrap();
/// Well under what waits for a worker, so that slow requests from one address cannot crowd out the rest.
const REQUESTS_AT_ONCE: NonZeroU32 = NonZeroU32::new(32).unwrap();
const TIDY_PERIOD: Duration = Duration::from_secs(30);

/// What one address may do only so often.
#[derive(Clone, Copy)]
pub(crate) enum LimitedAction {
    Request,
    Room,
    Password,
    /// Anything that an account does for others to see.
    Post,
}

pub(crate) struct Limiter {
    limits: Option<RateLimits>,
    /// By [`LimitedAction`].
    rate_limiters: Option<[DefaultKeyedRateLimiter<Address>; 4]>,
    capacity: Capacity,
    /// Keeps a full gateway from flooding its log.
    warnings: DefaultDirectRateLimiter,
    sockets: Arc<OpenCounts>,
    /// Those that are not WebSockets, or not yet.
    connections: Arc<OpenCounts>,
    requests: Arc<OpenCounts>,
}

/// How many of something are open.
#[derive(Default)]
struct OpenCounts(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<Address, u32>,
}

/// Counts until it is dropped.
pub(crate) struct Counted {
    open_counts: Arc<OpenCounts>,
    address: Address,
}

impl OpenCounts {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock()
    }

    fn count(
        self: &Arc<Self>,
        address: Address,
        all_max: usize,
        address_max: Option<NonZeroU32>,
    ) -> Result<Counted, Fault> {
        let mut counts = self.counts();
        if counts.all >= all_max {
            return Err(Fault::Overloaded);
        }
        let open = counts.by_address.entry(address).or_default();
        if address_max.is_some_and(|max| *open >= max.get()) {
            return Err(Fault::RateLimited);
        }
        *open += 1;
        counts.all += 1;
        Ok(Counted { open_counts: self.clone(), address })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.open_counts.counts();
        counts.all -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(counts.by_address.remove(&self.address)),
        }
    }
}

/// Taken before a socket is accepted, and given back when it ends.
pub(crate) struct SocketPermit {
    counted: Counted,
    frames: Option<DefaultDirectRateLimiter>,
    chat_lines: Option<DefaultDirectRateLimiter>,
}

impl Limiter {
    pub(crate) fn new(config: &Config) -> Limiter {
        let rate_limiters = config.rate_limits.map(|limits| {
            let quotas = [
                Quota::per_second(limits.requests_per_second),
                Quota::per_minute(limits.rooms_per_minute),
                Quota::per_minute(limits.passwords_per_minute),
                Quota::per_minute(limits.posts_per_minute),
            ];
            quotas.map(RateLimiter::keyed)
        });
        Limiter {
            limits: config.rate_limits,
            rate_limiters,
            capacity: Capacity::new(config),
            warnings: RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)),
            sockets: Arc::default(),
            connections: Arc::default(),
            requests: Arc::default(),
        }
    }

    pub(crate) fn take(&self, address: Address, what: LimitedAction) -> Result<(), Fault> {
        let Some(rate_limiters) = &self.rate_limiters else { return Ok(()) };
        rate_limiters[what as usize].check_key(&address).map_err(|_| Fault::RateLimited)
    }

    pub(crate) fn begin_request(&self, address: Address) -> Result<Counted, Fault> {
        self.take(address, LimitedAction::Request)?;
        self.requests.count(address, usize::MAX, self.limits.map(|_| REQUESTS_AT_ONCE))
    }

    /// A trusted proxy speaks for many, so only the cap on all applies to it.
    pub(crate) fn open_connection(
        &self,
        peer: IpAddr,
        trusted_proxies: &[IpNet],
    ) -> Result<Counted, Fault> {
        let is_proxy = trusted_proxies.iter().any(|proxies| proxies.contains(&peer.to_canonical()));
        let address_max = self
            .limits
            .filter(|_| !is_proxy)
            .map(|limits| limits.sockets_per_address.max(CONNECTIONS_PER_ADDRESS_MIN));
        let all_max = self.capacity.connections_max(self.sockets.counts().all);
        self.connections
            .count(peer.into(), all_max, address_max)
            .inspect_err(|fault| self.warn_if_full(fault))
    }

    pub(crate) fn socket_count(&self) -> usize {
        self.sockets.counts().all
    }

    pub(crate) fn is_full(&self) -> bool {
        self.socket_count() >= self.capacity.sockets_max
    }

    fn warn_if_full(&self, fault: &Fault) {
        if *fault == Fault::Overloaded && self.warnings.check().is_ok() {
            let sockets = self.sockets.counts().all;
            let connections = self.connections.counts().all;
            tracing::warn!(sockets, connections, "the gateway is full, and refuses new clients");
        }
    }

    pub(crate) fn open_socket(&self, address: Address) -> Result<SocketPermit, Fault> {
        let address_max = self.limits.map(|limits| limits.sockets_per_address);
        let counted = self.sockets.count(address, self.capacity.sockets_max, address_max);
        let counted = counted.inspect_err(|fault| self.warn_if_full(fault))?;
        METRICS.sockets.inc();
        let frames = self
            .limits
            .map(|limits| RateLimiter::direct(Quota::per_second(limits.commands_per_second)));
        let chat_lines = self.limits.map(|limits| {
            RateLimiter::direct(Quota::per_minute(limits.chat_per_minute).allow_burst(CHAT_BURST))
        });
        Ok(SocketPermit { counted, frames, chat_lines })
    }
}

impl SocketPermit {
    pub(crate) fn address(&self) -> Address {
        self.counted.address
    }

    pub(crate) fn take_spectator_line(&self) -> Result<(), Fault> {
        self.chat_lines
            .as_ref()
            .map_or(Ok(()), |chat_lines| chat_lines.check().map_err(|_| Fault::ChatTooFast))
    }

    pub(crate) fn take_frame(&self) -> Result<(), Fault> {
        self.frames.as_ref().map_or(Ok(()), |frames| frames.check().map_err(|_| Fault::RateLimited))
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        METRICS.sockets.dec();
    }
}

/// Forgets addresses whose allowances are full again.
pub(crate) async fn tidy(app: App) {
    loop {
        sleep(TIDY_PERIOD).await;
        for limiter in app.limiter.rate_limiters.iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl AppState {
    /// Takes from a limit that holds across all gateways. This gateway's own count comes first, so that a flood never reaches Redis. It is also all that
    /// holds while Redis is away.
    pub(crate) async fn take_allowance(
        &self,
        address: Address,
        action: LimitedAction,
    ) -> Result<(), Fault> {
        self.limiter.take(address, action)?;
        let node = self.router.node();
        let rates = node.rates().filter(|_| node.healthy_since().is_some());
        let Some((rates, limits)) = rates.zip(self.config.rate_limits) else { return Ok(()) };
        let (name, per_minute) = match action {
            LimitedAction::Request => return Ok(()),
            LimitedAction::Room => ("rooms", limits.rooms_per_minute),
            LimitedAction::Password => ("passwords", limits.passwords_per_minute),
            LimitedAction::Post => ("posts", limits.posts_per_minute),
        };
        let digest = address_digest(self, address);
        let counter = format!("{name}:{}", hex::encode(&digest.0[..8]));
        match note_failure("count against a limit", rates.take(&counter, per_minute).await) {
            Some(false) => Err(Fault::RateLimited),
            Some(true) | None => Ok(()),
        }
    }
}
