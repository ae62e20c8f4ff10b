//! Who plays with whom, and which kind of match.

use std::{cmp::Reverse, time::Duration};

use hexmoot_cluster::Ticket;
use hexmoot_protocol::MatchKind;

use crate::{
    Config,
    friends::FreeSeats,
    pools::{Pool, PoolKey, Pools},
    queued_ticket::QueuedTicket,
};

/// How far apart the ratings of a party may be at once, and how much further for each second waited.
const SPREAD_AT_ONCE: u64 = 100;
const SPREAD_PER_SECOND: u64 = 10;
/// How far down a pool the search for one party goes. Only blocks and friends make it pass anybody over.
const CANDIDATES_MAX: usize = 128;

pub(crate) type Party<'a> = Vec<(PoolKey, &'a QueuedTicket)>;

/// From the head of the queue on, each gets the most preferred number of seats that can be filled, on
/// the map and at the speed that seat those who have waited longest.
pub(crate) fn group<'a>(mut pools: Pools<'a>, config: Config) -> Vec<(MatchKind, Party<'a>)> {
    let mut parties = Vec::new();
    let mut seat = |pools: &mut Pools<'a>, kind, party: Party<'a>| {
        party.iter().for_each(|&(rank, entry)| pools.remove(rank, entry));
        parties.push((kind, party));
    };
    for (rank, entry) in pools.queue.clone() {
        let full_party = |&kind: &MatchKind| {
            let (pool, seats) = (pools.of(entry, kind), usize::from(kind.seats));
            if pool.people < seats || !pool.members.contains_key(&rank) {
                return None;
            }
            let party = if kind.rated {
                by_rating(pool, rank, seats)?
            } else {
                in_order(pool, (rank, entry), kind, |_| true)
            };
            (headcount(&party) == seats && !waits_for_more(kind, &party, config))
                .then_some((kind, party))
        };
        let places = |(_, party): &(MatchKind, Party)| {
            party.iter().map(|((_, place), member)| place * member.size()).sum::<usize>()
        };
        let mut by_seats = entry.kinds.chunk_by(|one, other| one.seats == other.seats);
        let best =
            by_seats.find_map(|kinds| kinds.iter().filter_map(full_party).min_by_key(places));
        if let Some((kind, party)) = best {
            seat(&mut pools, kind, party);
        }
    }
    for (kind, _) in pools.bot_fills(config).into_iter().filter(|(_, fill)| fill.seconds_left == 0)
    {
        for (rank, entry) in pools.queue.clone() {
            let asks = entry.agrees_to_bots() && entry.kinds.contains(&kind);
            if asks && pools.of(entry, kind).members.contains_key(&rank) {
                let party = in_order(
                    pools.of(entry, kind),
                    (rank, entry),
                    kind,
                    QueuedTicket::agrees_to_bots,
                );
                seat(&mut pools, kind, party);
            }
        }
    }
    // Few bots' accounts wait at any one time, so the server's own levels fill their tables.
    for (rank, entry) in pools.queue.clone() {
        let is_due = entry.is_rated_bot() && entry.ticket.waited >= config.patience();
        if is_due
            && let Some(kind) = pools.likeliest(entry)
            && pools.of(entry, kind).members.contains_key(&rank)
        {
            let party = in_order(pools.of(entry, kind), (rank, entry), kind, |_| true);
            seat(&mut pools, kind, party);
        }
    }
    parties
}

/// Each of the party's tickets, with its team if the match has teams.
pub(crate) fn seats(kind: MatchKind, party: &Party) -> Vec<(Ticket, Option<u8>)> {
    let (mut free, mut seats) = (FreeSeats::of(kind), Vec::new());
    for (_, entry) in party {
        let team = free.take(entry).filter(|_| kind.teams);
        seats.extend(entry.tickets().map(|ticket| (ticket.clone(), team)));
    }
    seats
}

fn headcount(party: &Party) -> usize {
    party.iter().map(|(_, member)| member.size()).sum()
}

pub(crate) fn longest_wait(party: &[(PoolKey, &QueuedTicket)]) -> Duration {
    party.iter().map(|(_, entry)| entry.ticket.waited).max().unwrap_or_default()
}

/// Without this, those who take any number of seats would only ever play duels.
pub(crate) fn waits_for_more(kind: MatchKind, party: &Party, config: Config) -> bool {
    kind.is_small()
        && party.iter().all(|(_, entry)| entry.ticket.wish.seats.is_any())
        && longest_wait(party) < config.patience()
}

/// Blocks do not count in a rated match, or they would let anybody choose their rivals.
pub(crate) fn may_meet(one: &QueuedTicket, other: &QueuedTicket) -> bool {
    let (first, second) = (&one.ticket, &other.ticket);
    let any_two = |holds: fn(&Ticket, &Ticket) -> bool| {
        one.tickets()
            .any(|ours| other.tickets().any(|theirs| holds(ours, theirs) || holds(theirs, ours)))
    };
    if first.wish.queue() != second.wish.queue() || any_two(is_same_person) {
        return false;
    }
    if !first.wish.rated {
        return !any_two(has_blocked);
    }
    one.is_rated_bot() == other.is_rated_bot()
        && is_close(one.rating().abs_diff(other.rating()), first.waited.max(second.waited))
}

fn is_same_person(one: &Ticket, other: &Ticket) -> bool {
    one.id == other.id || (one.account().is_some() && one.account() == other.account())
}

fn has_blocked(one: &Ticket, other: &Ticket) -> bool {
    let both = one.entrant.as_ref().zip(other.entrant.as_ref());
    both.is_some_and(|(one, other)| one.blocked.contains(&other.account))
}

fn is_close(spread: u32, waited: Duration) -> bool {
    u64::from(spread) <= SPREAD_AT_ONCE + SPREAD_PER_SECOND * waited.as_secs()
}

/// Adds those of the candidates who fit, and may meet everybody before them, until there are enough.
pub(crate) fn gather<'a>(
    first: (PoolKey, &'a QueuedTicket),
    candidates: impl IntoIterator<Item = (PoolKey, &'a QueuedTicket)>,
    kind: MatchKind,
) -> Party<'a> {
    let (mut party, mut free) = (vec![first], FreeSeats::of(kind));
    free.take(first.1);
    for (rank, next) in candidates.into_iter().take(CANDIDATES_MAX) {
        if free.is_empty() {
            break;
        }
        if party.iter().all(|(_, member)| may_meet(member, next)) && free.take(next).is_some() {
            party.push((rank, next));
        }
    }
    party
}

fn in_order<'a>(
    pool: &Pool<'a>,
    first: (PoolKey, &'a QueuedTicket),
    kind: MatchKind,
    is_willing: impl Fn(&QueuedTicket) -> bool,
) -> Party<'a> {
    let members = pool.members.iter().map(|(&rank, &entry)| (rank, entry));
    let willing = members.filter(|(_, entry)| is_willing(entry));
    let by_wait = gather(first, willing.clone(), kind);
    if headcount(&by_wait) == usize::from(kind.seats) || pool.people == pool.members.len() {
        return by_wait;
    }
    // Somebody alone may have taken a seat that friends needed to fill the table.
    let mut willing = Vec::from_iter(willing.take(CANDIDATES_MAX));
    willing.sort_by_key(|(_, entry)| Reverse(entry.size()));
    let by_size = gather(first, willing, kind);
    if headcount(&by_size) > headcount(&by_wait) { by_size } else { by_wait }
}

/// The rivals nearest in rating.
fn by_rating<'a>(pool: &Pool<'a>, rank: PoolKey, seats: usize) -> Option<Party<'a>> {
    let copied = |(&rank, &entry): (&PoolKey, &&'a QueuedTicket)| (rank, entry);
    let mut near: Party = pool.members.range(..rank).rev().take(seats - 1).map(copied).collect();
    near.reverse();
    near.extend(pool.members.range(rank..).take(seats).map(copied));
    let spread = |party: &[(PoolKey, &QueuedTicket)]| {
        party[0].1.rating().abs_diff(party[seats - 1].1.rating())
    };
    let fitting = near.windows(seats).filter(|party| is_close(spread(party), longest_wait(party)));
    fitting.min_by_key(|party| spread(party)).map(<[_]>::to_vec)
}

#[cfg(test)]
mod tests {
    use hexmoot_cluster::TicketAccount;
    use hexmoot_protocol::{Mode, UserId, Wish};

    use super::*;
    use crate::test_tickets::*;

    fn with(mut ticket: Ticket, change: impl FnOnce(&mut TicketAccount)) -> Ticket {
        change(ticket.entrant.as_mut().unwrap());
        ticket
    }

    fn bot(account: i64, rating: i32, seconds: u64) -> Ticket {
        with(ticket(account, rating, seconds), |entrant| entrant.is_bot = true)
    }

    /// Each party's kind and accounts.
    fn seated(tickets: &[Ticket]) -> Vec<(String, Vec<i64>)> {
        let entries = queued(tickets);
        let accounts =
            |party: Party| party.iter().map(|(_, each)| each.ticket.account().unwrap().0).collect();
        let parties = group(Pools::new(&entries), Config::default());
        parties.into_iter().map(|(kind, party)| (in_words(kind), accounts(party))).collect()
    }

    fn parties(seats: u8, rated: bool, tickets: &[Ticket]) -> Vec<Vec<i64>> {
        let wish = Wish { seats: seats.into(), rated, ..Wish::default() };
        let wishing = |ticket: &Ticket| Ticket { wish: wish.clone(), ..ticket.clone() };
        let tickets = Vec::from_iter(tickets.iter().map(wishing));
        seated(&tickets).into_iter().map(|(_, accounts)| accounts).collect()
    }

    #[test]
    fn overlapping_wishes_play_what_they_share_and_the_longest_waiting_go_first() {
        let tickets = wishing(&[
            ("2,3 large any", 9),
            ("3 any fast,slow", 8),
            ("4 large any", 7),
            ("any any slow", 6),
            ("3 any any", 5),
        ]);
        assert_eq!(seated(&tickets), [("3 large slow".into(), vec![0, 1, 3])]);
    }

    #[test]
    fn ten_who_take_anything_fill_tables_of_four_and_the_rest_start_after_a_wait() {
        let sizes = |seconds| {
            let parties = seated(&wishing(&[("any any any", seconds); 10]));
            Vec::from_iter(parties.into_iter().map(|(kind, _)| kind))
        };
        assert_eq!(sizes(9), ["4 classic normal"; 2]);
        assert_eq!(sizes(10), ["4 classic normal", "4 classic normal", "2 classic normal"]);
    }

    #[test]
    fn a_small_table_that_somebody_has_asked_for_starts_at_once() {
        let tickets = wishing(&[("any any any", 0), ("2 any fast", 0)]);
        assert_eq!(seated(&tickets), [("2 classic fast".into(), vec![0, 1])]);
    }

    #[test]
    fn a_rated_wish_never_meets_an_unrated_one() {
        let mut tickets = wishing(&[("2 any any", 99); 2]);
        tickets[0].wish.rated = true;
        assert!(seated(&tickets).is_empty());
    }

    #[test]
    fn each_mode_has_a_queue_of_its_own() {
        let mut tickets = wishing(&[("2 any any", 99); 3]);
        (tickets[0].wish.mode, tickets[2].wish.mode) = (Mode::Siege, Mode::Siege);
        assert_eq!(seated(&tickets), [("2 classic normal".into(), vec![0, 2])]);
    }

    #[test]
    fn one_who_takes_anything_and_asks_for_bots_waits_for_those_who_could_join() {
        let mut tickets = wishing(&[("any any any", 99), ("5 large slow", 99)]);
        tickets[0].fill_with_bots = true;
        let entries = queued(&tickets);
        let fills = Pools::new(&entries).bot_fills(Config::default());
        assert_eq!(Vec::from_iter(fills.into_keys().map(in_words)), ["5 large slow"]);
        assert!(seated(&tickets).is_empty());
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
        let all = [ticket(1, 1_000, 99), ticket(1, 1_000, 99), bot(2, 1_000, 9)];
        assert!(parties(2, true, &all).is_empty());
    }

    #[test]
    fn after_a_wait_bots_accounts_start_with_seats_left_for_the_servers_levels() {
        assert!(parties(4, true, &[bot(1, 1_000, 9)]).is_empty());
        let all = [bot(1, 1_000, 10), bot(2, 1_050, 0), bot(3, 1_900, 0), ticket(4, 1_000, 99)];
        assert_eq!(parties(4, true, &all), [[1, 2]]);
        assert!(parties(4, false, &[bot(1, 1_000, 99)]).is_empty());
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
