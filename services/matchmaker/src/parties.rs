//! Who plays with whom, among those who wish for the same.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, VecDeque},
};

use hexmoot_cluster::Ticket;
use hexmoot_protocol::Wish;

use crate::{
    Config,
    queued_ticket::{QueuedTicket, bot_fill},
};

/// How far apart the ratings of a party may be at once, and how much further for each second waited.
const SPREAD_AT_ONCE: u64 = 100;
const SPREAD_PER_SECOND: u64 = 10;

type Party<'a> = Vec<&'a QueuedTicket>;

pub(crate) fn group(wish: Wish, mut entries: Vec<&QueuedTicket>, config: Config) -> Vec<Party<'_>> {
    let seats = usize::from(wish.seats);
    entries.sort_by_key(|QueuedTicket { ticket, .. }| Reverse((ticket.is_returned, ticket.waited)));
    // An account that waits on two devices would meet itself.
    let mut accounts = BTreeSet::new();
    entries.retain(|entry| entry.ticket.account().is_none_or(|account| accounts.insert(account)));
    if wish.rated {
        let (bots, people): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|entry| entry.ticket.entrant.as_ref().is_some_and(|entrant| entrant.is_bot));
        return [by_rating(&people, seats), by_rating(&bots, seats)].concat();
    }
    let (mut parties, mut rest) = in_order(entries, seats, seats);
    if bot_fill(&rest, config).is_some_and(|fill| fill.seconds_left == 0) {
        rest.retain(|entry| entry.agrees_to_bots());
        parties.extend(in_order(rest, 1, seats).0);
    }
    parties
}

fn has_blocked(one: &Ticket, other: &Ticket) -> bool {
    let both = one.entrant.as_ref().zip(other.entrant.as_ref());
    both.is_some_and(|(one, other)| one.blocked.contains(&other.account))
}

/// Keeps apart those with a block between them. Also gives those who are left over.
fn in_order(
    entries: Vec<&QueuedTicket>,
    least: usize,
    most: usize,
) -> (Vec<Party<'_>>, Vec<&QueuedTicket>) {
    let (mut entries, mut parties, mut rest) = (VecDeque::from(entries), Vec::new(), Vec::new());
    while let Some(first) = entries.pop_front() {
        let (mut party, mut places) = (vec![first], Vec::new());
        for (place, &next) in entries.iter().enumerate() {
            if party.len() == most {
                break;
            }
            let minds = |QueuedTicket { ticket, .. }: &&QueuedTicket| {
                has_blocked(ticket, &next.ticket) || has_blocked(&next.ticket, ticket)
            };
            if !party.iter().any(minds) {
                party.push(next);
                places.push(place);
            }
        }
        if party.len() < least {
            rest.push(first);
            continue;
        }
        for place in places.into_iter().rev() {
            entries.remove(place);
        }
        parties.push(party);
    }
    (parties, rest)
}

/// Each in turn gets the rivals nearest in rating. Blocks do not count, or they would let anybody
/// choose their rivals.
fn by_rating<'a>(entries: &[&'a QueuedTicket], seats: usize) -> Vec<Party<'a>> {
    let rating = |entry: &QueuedTicket| entry.ticket.entrant.as_ref().map_or(0, |each| each.rating);
    let keyed = || entries.iter().enumerate().map(|(place, &each)| ((rating(each), place), each));
    let (mut free, mut parties) = (BTreeMap::from_iter(keyed()), Vec::new());
    for (key, _) in keyed() {
        if !free.contains_key(&key) {
            continue;
        }
        let mut near: Vec<_> = free.range(..key).rev().take(seats - 1).collect();
        near.reverse();
        near.extend(free.range(key..).take(seats));
        let fitting = near.windows(seats).filter_map(|party| {
            let spread = u64::from(rating(party[0].1).abs_diff(rating(party[seats - 1].1)));
            let longest_wait = party.iter().map(|(_, each)| each.ticket.waited.as_secs()).max()?;
            (spread <= SPREAD_AT_ONCE + SPREAD_PER_SECOND * longest_wait).then_some((spread, party))
        });
        let Some((_, closest)) = fitting.min_by_key(|&(spread, _)| spread) else { continue };
        let keys: Vec<_> = closest.iter().map(|&(&key, _)| key).collect();
        parties.push(keys.iter().filter_map(|key| free.remove(key)).collect());
    }
    parties
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use hexmoot_cluster::Entrant;
    use hexmoot_protocol::{Speed, UserId};
    use hexmoot_room::Digest;

    use super::*;

    fn ticket(account: i64, rating: i32, seconds: u64) -> Ticket {
        Ticket {
            id: Digest([0; 32]),
            name: String::new(),
            owners: Default::default(),
            origin: Default::default(),
            entrant: Some(Entrant {
                account: UserId(account),
                rating,
                is_bot: false,
                blocked: vec![],
            }),
            wish: Wish { seats: 2, map: Default::default(), speed: Speed::Fast, rated: true },
            waited: Duration::from_secs(seconds),
            fill_with_bots: false,
            is_returned: false,
        }
    }

    fn with(mut ticket: Ticket, change: impl FnOnce(&mut Entrant)) -> Ticket {
        change(ticket.entrant.as_mut().unwrap());
        ticket
    }

    fn parties(seats: u8, rated: bool, tickets: &[Ticket]) -> Vec<Vec<i64>> {
        let wish = Wish { seats, rated, ..tickets[0].wish };
        let entry = |ticket: &Ticket| QueuedTicket::polled(Ticket { wish, ..ticket.clone() }, None);
        let entries: Vec<QueuedTicket> = tickets.iter().map(entry).collect();
        let accounts = |party: Party| {
            party.iter().map(|each| each.ticket.entrant.as_ref().unwrap().account.0).collect()
        };
        group(wish, entries.iter().collect(), Config::default()).into_iter().map(accounts).collect()
    }

    #[test]
    fn like_ratings_are_matched_at_once_and_others_after_a_wait() {
        let four =
            [ticket(1, 700, 0), ticket(2, 1_400, 0), ticket(3, 1_000, 0), ticket(4, 1_450, 0)];
        assert_eq!(parties(2, true, &four), [[2, 4]]);
        assert_eq!(parties(2, true, &[ticket(1, 700, 20), ticket(3, 1_000, 0)]), [[1, 3]]);
    }

    #[test]
    fn nobody_meets_themselves_or_a_bot_in_a_rated_match() {
        let bot = with(ticket(2, 1_000, 99), |entrant| entrant.is_bot = true);
        assert!(parties(2, true, &[ticket(1, 1_000, 99), ticket(1, 1_000, 99), bot]).is_empty());
    }

    #[test]
    fn a_returned_ticket_goes_before_those_that_have_waited_longer() {
        let returned = Ticket { is_returned: true, ..ticket(3, 1_090, 0) };
        assert_eq!(parties(2, true, &[ticket(1, 990, 9), ticket(2, 1_000, 9), returned]), [[2, 3]]);
    }

    #[test]
    fn a_block_keeps_people_apart_unless_the_match_is_rated() {
        let choosy =
            with(ticket(1, 1_000, 9), |entrant| entrant.blocked = vec![UserId(2), UserId(3)]);
        let all = [choosy, ticket(2, 1_000, 8), ticket(3, 1_000, 7), ticket(4, 1_000, 6)];
        assert_eq!(parties(2, false, &all), [[1, 4], [2, 3]]);
        assert_eq!(parties(3, false, &all), [[2, 3, 4]]);
        assert_eq!(parties(2, true, &all[..2]), [[1, 2]]);
    }
}
