//! Who waits for what, in counts, for those who have yet to choose.

use std::{cmp::Reverse, collections::BTreeMap};

use hexmoot_protocol::{Wait, Wish};

use crate::queued_ticket::QueuedTicket;

const WAITS_MAX: usize = 12;

/// It leaves out bots' accounts that wait for a rated match, since no person can join them, and friends.
pub(crate) fn summarise<'a>(entries: impl Iterator<Item = &'a QueuedTicket>) -> Vec<Wait> {
    let mut counts: BTreeMap<&Wish, u32> = BTreeMap::new();
    for entry in entries.filter(|entry| !entry.is_rated_bot() && entry.ticket.friends.is_none()) {
        *counts.entry(&entry.ticket.wish).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = counts.into_iter().take(WAITS_MAX);
    commonest.map(|(wish, count)| Wait { wish: wish.clone(), count }).collect()
}
