//! A ticket in the queue, with what this matchmaker has seen of it.

use std::time::Duration;

use hexmoot_cluster::{TICKET_POLL, Ticket, TicketAccount};
use hexmoot_protocol::{BotFill, MatchKind};
use tokio::time::Instant;

use crate::Config;

/// A ticket that has not been polled for this long has left without a word.
const SILENCE: Duration = TICKET_POLL.saturating_mul(4);
/// A matchmaker that has just taken over a queue has heard from all in it after this long.
const ALL_HEARD_AFTER: Duration = TICKET_POLL.saturating_mul(2);

#[derive(Clone)]
pub(crate) struct QueuedTicket {
    pub(crate) ticket: Ticket,
    /// In an entry that stands for a group of friends: the others.
    friends: Vec<Ticket>,
    /// Those that its wish accepts, the preferred first.
    pub(crate) kinds: Vec<MatchKind>,
    known_since: Instant,
    polled_at: Instant,
    /// When it first and last agreed to bots. Another tab may poll the same ticket without agreeing.
    agreed: Option<(Instant, Instant)>,
}

impl QueuedTicket {
    pub(crate) fn polled(mut ticket: Ticket, before: Option<QueuedTicket>) -> QueuedTicket {
        let now = Instant::now();
        let before = before.filter(|before| before.ticket.wish.queue() == ticket.wish.queue());
        ticket.is_returned |= before.as_ref().is_some_and(|before| before.ticket.is_returned);
        let mut agreed = before.as_ref().and_then(|before| before.agreed);
        agreed.take_if(|(_, last)| last.elapsed() > ALL_HEARD_AFTER + TICKET_POLL);
        if ticket.fill_with_bots {
            agreed = Some((agreed.map_or(now, |(first, _)| first), now));
        }
        let known_since = before.as_ref().map_or(now, |before| before.known_since);
        let unchanged = before.filter(|before| before.ticket.wish == ticket.wish);
        let kinds = unchanged.map_or_else(|| ticket.wish.kinds(), |before| before.kinds);
        QueuedTicket { ticket, friends: Vec::new(), kinds, known_since, polled_at: now, agreed }
    }

    /// One entry for friends, of whom there are `size` in all. The first has waited longest.
    pub(crate) fn joined(members: &[&QueuedTicket], size: u8) -> QueuedTicket {
        let mut entry = members[0].clone();
        entry.friends = members[1..].iter().map(|member| member.ticket.clone()).collect();
        entry.kinds.retain(|kind| {
            kind.side() >= size && members.iter().all(|member| member.kinds.contains(kind))
        });
        entry.agreed = members.iter().filter_map(|member| member.agreed).min();
        entry
    }

    pub(crate) fn tickets(&self) -> impl Iterator<Item = &Ticket> {
        std::iter::once(&self.ticket).chain(&self.friends)
    }

    /// How many seats it takes.
    pub(crate) fn size(&self) -> usize {
        1 + self.friends.len()
    }

    /// An account may wait on two devices.
    pub(crate) fn has_nobody_twice(&self) -> bool {
        let accounts = Vec::from_iter(self.tickets().filter_map(Ticket::account));
        (1..accounts.len()).all(|place| !accounts[..place].contains(&accounts[place]))
    }

    /// Tickets are polled at different moments, so their own `waited` cannot be compared.
    pub(crate) fn waited_by(&self, now: Instant) -> Duration {
        self.ticket.waited + now.duration_since(self.polled_at)
    }

    pub(crate) fn is_still_there(&self) -> bool {
        self.polled_at.elapsed() < SILENCE
    }

    /// 0 in an unrated wait, where ratings do not count.
    pub(crate) fn rating(&self) -> i32 {
        self.rated_entrant().map_or(0, |entrant| entrant.rating)
    }

    /// In rated matches, bots' accounts meet only each other and the server's bots.
    pub(crate) fn is_rated_bot(&self) -> bool {
        self.rated_entrant().is_some_and(|entrant| entrant.is_bot)
    }

    fn rated_entrant(&self) -> Option<&TicketAccount> {
        self.ticket.entrant.as_ref().filter(|_| self.ticket.wish.rated)
    }

    pub(crate) fn agrees_to_bots(&self) -> bool {
        self.agreed.is_some()
    }

    /// For how long bots have been offered to it, if they have.
    pub(crate) fn offered_bots_for(&self, config: Config) -> Option<Duration> {
        self.ticket
            .waited
            .checked_sub(config.bots_offered_after)
            .filter(|_| !self.ticket.wish.rated)
    }
}

/// Once one of those who wait for a kind of match has asked for bots, the others have a while to join them.
pub(crate) fn bot_fill(entries: &[&QueuedTicket], config: Config) -> Option<BotFill> {
    let asked_for = |entry: &&QueuedTicket| {
        Some(entry.offered_bots_for(config)?.min(entry.agreed?.0.elapsed()))
    };
    let left = config.bots_wait.saturating_sub(entries.iter().filter_map(asked_for).max()?);
    let agreed: usize =
        entries.iter().filter(|entry| entry.agrees_to_bots()).map(|entry| entry.size()).sum();
    let is_nobody_missing = entries.iter().all(|entry| entry.agrees_to_bots())
        && entries.iter().any(|entry| entry.known_since.elapsed() >= ALL_HEARD_AFTER);
    let seconds_left = if is_nobody_missing { 0 } else { left.as_secs_f32().ceil() as u32 };
    Some(BotFill { agreed: agreed as u32, seconds_left })
}
