//! Friends who queue together. Once all of them wait, they take part in the queue as one entry.

use std::{cmp::Reverse, collections::BTreeMap};

use hexmoot_cluster::Friends;
use hexmoot_protocol::MatchKind;
use hexmoot_room::Digest;
use tokio::time::Instant;

use crate::queued_ticket::QueuedTicket;

/// Those who wait, with friends taken together.
pub(crate) struct Entries<'a> {
    singles: Vec<&'a QueuedTicket>,
    groups: Vec<Group>,
    /// Where each friend's ticket is among the groups.
    group_of: BTreeMap<Digest, usize>,
}

struct Group {
    entry: QueuedTicket,
    is_complete: bool,
}

impl<'a> Entries<'a> {
    pub(crate) fn new(waiting: impl IntoIterator<Item = &'a QueuedTicket>) -> Entries<'a> {
        let mut entries =
            Entries { singles: Vec::new(), groups: Vec::new(), group_of: BTreeMap::new() };
        let mut by_code: BTreeMap<Friends, Vec<&QueuedTicket>> = BTreeMap::new();
        for entry in waiting {
            match entry.ticket.friends {
                Some(friends) => by_code.entry(friends).or_default().push(entry),
                None => entries.singles.push(entry),
            }
        }
        let now = Instant::now();
        for (Friends { size, .. }, mut members) in by_code {
            members.sort_by_key(|member| Reverse(member.waited_by(now)));
            // Any who are too many begin another group.
            for members in members.chunks(size.max(1).into()) {
                let place = entries.groups.len();
                entries.group_of.extend(members.iter().map(|member| (member.ticket.id, place)));
                let entry = QueuedTicket::joined(members, size);
                let is_complete = members.len() == usize::from(size) && entry.has_nobody_twice();
                entries.groups.push(Group { entry, is_complete });
            }
        }
        entries
    }

    /// Those that can be matched.
    pub(crate) fn ready(&self) -> impl Iterator<Item = &QueuedTicket> {
        let complete = self.groups.iter().filter(|group| group.is_complete);
        self.singles.iter().copied().chain(complete.map(|group| &group.entry))
    }

    /// The entry that a ticket is part of, and whether that can be matched.
    pub(crate) fn of<'b>(&'b self, own: &'b QueuedTicket) -> (&'b QueuedTicket, bool) {
        let group = self.group_of.get(&own.ticket.id).map(|&place| &self.groups[place]);
        group.map_or((own, true), |group| (&group.entry, group.is_complete))
    }
}

/// The seats of a match that are still free, on each side. Without teams it has one side.
pub(crate) struct FreeSeats(Vec<usize>);

impl FreeSeats {
    pub(crate) fn of(kind: MatchKind) -> FreeSeats {
        FreeSeats(vec![kind.side().into(); if kind.teams { 2 } else { 1 }])
    }

    /// Seats the entry on the first side that has room for all of it.
    pub(crate) fn take(&mut self, entry: &QueuedTicket) -> Option<u8> {
        let side = self.0.iter().position(|&free| free >= entry.size())?;
        self.0[side] -= entry.size();
        Some(side as u8)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&free| free == 0)
    }
}

#[cfg(test)]
mod tests {
    use hexmoot_cluster::Ticket;

    use super::*;
    use crate::{Config, parties, pools::Pools, test_tickets::*};

    /// For four seats, from the head of the queue. Those with the same letter are friends, and a capital is one of
    /// a pair whose other has not come.
    fn waiting(letters: &str, teams: bool) -> Vec<Ticket> {
        let wishes =
            Vec::from_iter((0..letters.len()).map(|place| ("4 classic fast", 99 - place as u64)));
        let mut tickets = wishing(&wishes);
        for (ticket, letter) in tickets.iter_mut().zip(letters.chars()) {
            let size = letters.matches(letter).count() as u8 + u8::from(letter.is_uppercase());
            ticket.friends =
                (size > 1).then_some(Friends { code: Digest([letter as u8; 32]), size });
            ticket.wish.teams = teams;
        }
        tickets
    }

    /// Each party's accounts, with their teams.
    fn seated(tickets: &[Ticket]) -> Vec<Vec<(i64, Option<u8>)>> {
        let queued = queued(tickets);
        let entries = Entries::new(&queued);
        let formed = parties::group(Pools::new(entries.ready()), Config::default());
        let accounts = |(kind, party)| {
            let seats = parties::seats(kind, &party).into_iter();
            seats.map(|(ticket, team)| (ticket.account().unwrap().0, team)).collect()
        };
        formed.into_iter().map(accounts).collect()
    }

    #[test]
    fn friends_sit_at_one_table_or_wait_for_the_next() {
        let tables = seated(&waiting("abcddefg", false));
        let accounts = Vec::from_iter(
            tables.iter().map(|table| Vec::from_iter(table.iter().map(|seat| seat.0))),
        );
        assert_eq!(accounts, [[0, 1, 2, 5], [3, 4, 6, 7]]);
    }

    #[test]
    fn two_pairs_fill_a_table_though_somebody_alone_has_waited_longer() {
        assert_eq!(seated(&waiting("abbcc", false)), [[1, 2, 3, 4].map(|account| (account, None))]);
    }

    #[test]
    fn nobody_is_seated_before_their_friend_has_come() {
        assert!(seated(&waiting("Abcd", false)).is_empty());
    }

    #[test]
    fn friends_play_in_one_team() {
        let teams = [(0, Some(0)), (1, Some(1)), (2, Some(1)), (3, Some(0))];
        assert_eq!(seated(&waiting("abbc", true)), [teams]);
    }

    #[test]
    fn friends_play_only_what_all_of_them_accept() {
        let mut tickets = waiting("aabc", false);
        tickets[1].wish = wishing(&[("4 classic slow", 0)]).remove(0).wish;
        assert!(seated(&tickets).is_empty());
    }
}
