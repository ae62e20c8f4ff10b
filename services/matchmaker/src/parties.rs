//! Who plays with whom, among those who wish for the same.

use std::{cmp::Reverse, collections::BTreeSet, time::Duration};

use hexmoot_cluster::Ticket;
use hexmoot_protocol::Wish;

/// How far apart the ratings of a party may be at once, and how much further for each second waited.
const SPREAD_AT_ONCE: u64 = 100;
const SPREAD_PER_SECOND: u64 = 10;

pub(crate) fn are_bots_offered(ticket: &Ticket, after: Duration) -> bool {
    !ticket.wish.rated && ticket.waited >= after
}

pub(crate) fn group(
    wish: Wish,
    mut tickets: Vec<&Ticket>,
    bots_offered_after: Duration,
) -> Vec<Vec<&Ticket>> {
    let seats = usize::from(wish.seats);
    tickets.sort_by_key(|ticket| Reverse(ticket.waited));
    // An account that waits on two devices would meet itself.
    let mut accounts = BTreeSet::new();
    tickets.retain(|ticket| ticket.entrant.is_none_or(|entrant| accounts.insert(entrant.account)));
    if wish.rated {
        let (bots, people) = tickets
            .into_iter()
            .partition(|ticket| ticket.entrant.is_some_and(|entrant| entrant.is_bot));
        return [by_rating(people, seats), by_rating(bots, seats)].concat();
    }
    let full = tickets.chunks_exact(seats);
    let is_willing =
        |ticket: &&Ticket| ticket.fill_with_bots && are_bots_offered(ticket, bots_offered_after);
    let with_bots: Vec<&Ticket> = full.remainder().iter().copied().filter(is_willing).collect();
    full.map(<[_]>::to_vec).chain(Some(with_bots).filter(|party| !party.is_empty())).collect()
}

fn by_rating(mut tickets: Vec<&Ticket>, seats: usize) -> Vec<Vec<&Ticket>> {
    let rating = |ticket: &Ticket| ticket.entrant.map_or(0, |entrant| entrant.rating);
    tickets.sort_by_key(|ticket| rating(ticket));
    let (mut parties, mut rest) = (Vec::new(), &tickets[..]);
    while let Some(party) = rest.get(..seats) {
        let longest_wait = party.iter().map(|ticket| ticket.waited.as_secs()).max().unwrap_or(0);
        let spread = u64::from(rating(party[0]).abs_diff(rating(party[seats - 1])));
        let is_close = spread <= SPREAD_AT_ONCE + SPREAD_PER_SECOND * longest_wait;
        parties.extend(is_close.then(|| party.to_vec()));
        rest = &rest[if is_close { seats } else { 1 }..];
    }
    parties
}

#[cfg(test)]
mod tests {
    use hexmoot_cluster::Entrant;
    use hexmoot_protocol::{Speed, UserId};
    use hexmoot_room::Digest;

    use super::*;

    /// Takes each ticket's account, rating, seconds waited and whether it is a bot's.
    fn duels(waiting: &[(i64, i32, u64, bool)]) -> Vec<Vec<i64>> {
        let wish = Wish { seats: 2, map: Default::default(), speed: Speed::Fast, rated: true };
        let ticket = |&(account, rating, seconds, is_bot): &(i64, i32, u64, bool)| Ticket {
            id: Digest([0; 32]),
            name: String::new(),
            entrant: Some(Entrant { account: UserId(account), rating, is_bot }),
            wish,
            waited: Duration::from_secs(seconds),
            fill_with_bots: true,
        };
        let tickets: Vec<Ticket> = waiting.iter().map(ticket).collect();
        let accounts = |party: Vec<&Ticket>| {
            party.iter().map(|ticket| ticket.entrant.unwrap().account.0).collect()
        };
        group(wish, tickets.iter().collect(), Duration::ZERO).into_iter().map(accounts).collect()
    }

    #[test]
    fn like_ratings_are_matched_at_once_and_others_after_a_wait() {
        assert_eq!(
            duels(&[
                (1, 700, 0, false),
                (2, 1_400, 0, false),
                (3, 1_000, 0, false),
                (4, 1_450, 0, false)
            ]),
            [[2, 4]]
        );
        assert_eq!(duels(&[(1, 700, 20, false), (3, 1_000, 0, false)]), [[1, 3]]);
    }

    #[test]
    fn nobody_meets_themselves_or_a_bot_in_a_rated_match() {
        assert!(
            duels(&[(1, 1_000, 99, false), (1, 1_000, 99, false), (2, 1_000, 99, true)]).is_empty()
        );
    }
}
