//! The tickets that wait, sorted by the kinds of match that they accept.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use hexmoot_cluster::Ticket;
use hexmoot_protocol::{BotFill, MatchKind, UserId};
use tokio::time::Instant;

use crate::{
    Config,
    queued_ticket::{QueuedTicket, bot_fill},
};

/// A ticket's rating, and its place in the queue. An unrated pool is thus in the queue's order.
pub(crate) type PoolKey = (i32, usize);

/// Those who could play one kind of match together.
#[derive(Default)]
pub(crate) struct Pool<'a> {
    pub(crate) members: BTreeMap<PoolKey, &'a QueuedTicket>,
    /// How many seats the members take.
    pub(crate) people: usize,
    accounts: BTreeSet<UserId>,
    agreeing_to_bots: usize,
}

/// A ticket is in the pool of each kind that it accepts.
pub(crate) struct Pools<'a> {
    /// From the head of the queue, with those who have since been removed.
    pub(crate) queue: Vec<(PoolKey, &'a QueuedTicket)>,
    /// By kind, and by whether it is for bots' accounts.
    pools: BTreeMap<(MatchKind, bool), Pool<'a>>,
}

impl<'a> Pools<'a> {
    pub(crate) fn new(entries: impl IntoIterator<Item = &'a QueuedTicket>) -> Pools<'a> {
        let (mut entries, now) = (Vec::from_iter(entries), Instant::now());
        entries
            .sort_by_cached_key(|entry| Reverse((entry.ticket.is_returned, entry.waited_by(now))));
        let ranked = entries.into_iter().enumerate();
        let queue = Vec::from_iter(ranked.map(|(place, entry)| ((entry.rating(), place), entry)));
        let mut pools: BTreeMap<_, Pool> = BTreeMap::new();
        for &(rank, entry) in &queue {
            for &kind in &entry.kinds {
                let pool = pools.entry((kind, entry.is_rated_bot())).or_default();
                // An account that waits on two devices would meet itself.
                let accounts = || entry.tickets().filter_map(Ticket::account);
                if accounts().all(|account| !pool.accounts.contains(&account)) {
                    pool.accounts.extend(accounts());
                    pool.members.insert(rank, entry);
                    pool.people += entry.size();
                    pool.agreeing_to_bots += usize::from(entry.agrees_to_bots());
                }
            }
        }
        Pools { queue, pools }
    }

    /// `kind` is one that the ticket accepts.
    pub(crate) fn of(&self, entry: &QueuedTicket, kind: MatchKind) -> &Pool<'a> {
        &self.pools[&(kind, entry.is_rated_bot())]
    }

    pub(crate) fn remove(&mut self, rank: PoolKey, entry: &QueuedTicket) {
        for &kind in &entry.kinds {
            if let Some(pool) = self.pools.get_mut(&(kind, entry.is_rated_bot()))
                && pool.members.remove(&rank).is_some()
            {
                pool.people -= entry.size();
                pool.agreeing_to_bots -= usize::from(entry.agrees_to_bots());
            }
        }
    }

    /// The ticket's kind that most wait for. Those who have asked for bots count first, so that
    /// they end up at one table.
    pub(crate) fn likeliest(&self, entry: &QueuedTicket) -> Option<MatchKind> {
        entry.kinds.iter().copied().min_by_key(|&kind| {
            let pool = self.of(entry, kind);
            Reverse((pool.agreeing_to_bots, pool.people))
        })
    }

    /// The kinds that somebody has asked to fill with bots.
    pub(crate) fn bot_fills(&self, config: Config) -> BTreeMap<MatchKind, BotFill> {
        let mut fills = BTreeMap::new();
        for &(rank, entry) in self.queue.iter().filter(|(_, entry)| entry.agrees_to_bots()) {
            let Some(kind) = self.likeliest(entry) else { continue };
            let members = &self.of(entry, kind).members;
            if members.contains_key(&rank) {
                let fill = || bot_fill(&Vec::from_iter(members.values().copied()), config);
                fills.entry(kind).or_insert_with(fill);
            }
        }
        fills.into_iter().filter_map(|(kind, fill)| Some((kind, fill?))).collect()
    }
}
