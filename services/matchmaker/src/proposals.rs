//! The match that is proposed to somebody whose own wish cannot be filled.

use hexmoot_protocol::{MatchKind, Proposal, Wish};

use crate::{
    Config,
    parties::{gather, longest_wait, may_meet, waits_for_more},
    pools::Pools,
    queued_ticket::QueuedTicket,
};

/// Only so many from the head of the queue are considered. With more, matches start without help.
const OTHERS_MAX: usize = 24;
/// Only those who have waited longest get proposals, or make part of one, so a long queue costs no more.
const HEAD_MAX: usize = 256;

/// A match that lacks only this ticket comes first. Otherwise it is the one that asks least of its
/// players on average, so that they are all shown the same.
pub(crate) fn propose(entry: &QueuedTicket, pools: &Pools, config: Config) -> Option<Proposal> {
    let wish = &entry.ticket.wish;
    let head = &pools.queue[..pools.queue.len().min(HEAD_MAX)];
    // Friends would each have to accept.
    if entry.size() > 1 || !head.iter().any(|&(_, other)| std::ptr::eq(other, entry)) {
        return None;
    }
    let others =
        head.iter().copied().filter(|(_, other)| other.size() == 1 && may_meet(entry, other));
    let others = Vec::from_iter(others.take(OTHERS_MAX));
    let maps = others.iter().flat_map(|(_, other)| other.ticket.wish.maps()).chain(wish.maps());
    let kinds = Wish {
        map: maps.collect(),
        rated: wish.rated,
        mode: wish.mode,
        teams: wish.teams,
        ..Wish::default()
    }
    .kinds();

    let weigh = |kind: MatchKind| {
        let distance = |entry: &QueuedTicket| entry.ticket.wish.distance_to(kind);
        let mut nearest = others.clone();
        nearest.sort_by_cached_key(|(_, other)| distance(other));
        let party = gather((Default::default(), entry), nearest, kind);
        let undecided = party[1..].iter().filter(|(_, other)| distance(other) > 0).count();
        let total: u32 = party.iter().map(|(_, member)| distance(member)).sum();
        let is_too_soon = waits_for_more(kind, &party, config)
            || (undecided > 0 && longest_wait(&party) < config.patience());
        let is_open = party.len() == usize::from(kind.seats) && total > 0 && !is_too_soon;
        is_open.then_some((kind, undecided as u8, total * 1_000 / u32::from(kind.seats)))
    };
    let fillable = kinds.into_iter().filter(|kind| usize::from(kind.seats) <= others.len() + 1);
    let (kind, undecided, _) =
        fillable.filter_map(weigh).min_by_key(|&(_, undecided, mean)| (undecided > 0, mean))?;
    let wish = (wish.distance_to(kind) > 0).then(|| wish.widened_to(kind));
    Some(Proposal { kind, undecided, wish })
}

#[cfg(test)]
mod tests {
    use hexmoot_cluster::Ticket;
    use hexmoot_protocol::UserId;

    use super::*;
    use crate::{parties::group, test_tickets::*};

    fn proposals(tickets: &[Ticket]) -> Vec<Option<Proposal>> {
        let entries = queued(tickets);
        let pools = Pools::new(&entries);
        entries.iter().map(|entry| propose(entry, &pools, Config::default())).collect()
    }

    /// Each one's kind and how many are undecided, or nothing.
    fn shown(tickets: &[Ticket]) -> Vec<String> {
        let words = |each: Proposal| format!("{} {}", in_words(each.kind), each.undecided);
        proposals(tickets).into_iter().map(|each| each.map(words).unwrap_or_default()).collect()
    }

    #[test]
    fn a_match_that_lacks_one_player_is_proposed_at_once() {
        let fast = ("4 classic fast", 0);
        let tickets = wishing(&[fast, fast, fast, ("4 classic slow", 0)]);
        assert_eq!(shown(&tickets), ["", "", "", "4 classic fast 0"]);
    }

    #[test]
    fn three_who_wait_for_four_are_asked_to_start_with_three_after_a_while() {
        assert_eq!(shown(&wishing(&[("4 classic fast", 9); 3])), [""; 3]);
        assert_eq!(shown(&wishing(&[("4 classic fast", 10); 3])), ["3 classic fast 2"; 3]);
    }

    #[test]
    fn a_table_for_all_is_proposed_before_a_duel_that_leaves_one_out() {
        let tickets = wishing(&[("3 any any", 10), ("4 any any", 10), ("6 any any", 10)]);
        assert_eq!(
            shown(&tickets),
            ["3 classic normal 2", "3 classic normal 1", "3 classic normal 1"]
        );
    }

    #[test]
    fn only_the_head_of_a_long_queue_gets_proposals() {
        let mut wishes = vec![("2 classic fast", 60); HEAD_MAX - 1];
        wishes.extend([("2 classic slow", 50), ("2 classic slow", 40)]);
        let proposals = proposals(&wishing(&wishes));
        assert!(proposals[HEAD_MAX - 1].is_some() && proposals[HEAD_MAX].is_none());
    }

    #[test]
    fn nothing_is_proposed_across_a_block_or_a_gap_in_rating() {
        let pair = wishing(&[("2 classic fast", 0), ("2 classic slow", 0)]);
        assert_eq!(shown(&pair), ["2 classic slow 0", "2 classic fast 0"]);
        let (mut blocked, mut unequal) = (pair.clone(), pair);
        blocked[0].entrant.as_mut().unwrap().blocked = vec![UserId(1)];
        unequal.iter_mut().for_each(|ticket| ticket.wish.rated = true);
        unequal[0].entrant.as_mut().unwrap().rating = 1_500;
        assert_eq!([shown(&blocked), shown(&unequal)], [[""; 2]; 2]);
    }

    #[test]
    fn any_ten_who_accept_what_is_proposed_are_seated_but_for_one_at_most() {
        let kinds = Wish::default().kinds();
        for seed in 0..30 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut tickets = wishing(&[("any any any", 60); 10]);
            for ticket in &mut tickets {
                ticket.wish = (*random.choice(&kinds).unwrap()).into();
            }
            for _click in 0..30 {
                let entries = queued(&tickets);
                for (_, party) in group(Pools::new(&entries), Config::default()) {
                    tickets
                        .retain(|ticket| party.iter().all(|(_, each)| each.ticket.id != ticket.id));
                }
                let open = proposals(&tickets).into_iter().enumerate();
                let open =
                    Vec::from_iter(open.filter_map(|(place, each)| Some((place, each?.wish?))));
                let Some((place, wish)) = random.choice(open) else { break };
                tickets[place].wish = wish;
            }
            assert!(tickets.len() <= 1, "seed {seed} leaves {}", tickets.len());
        }
    }
}
