//! Tickets for the tests of who is matched and what is proposed.

use std::{str::FromStr, time::Duration};

use hexmoot_cluster::{Ticket, TicketAccount};
use hexmoot_protocol::{AnyOf, MatchKind, Speed, UserId, Wish};
use hexmoot_room::Digest;

use crate::queued_ticket::QueuedTicket;

pub(crate) fn ticket(account: i64, rating: i32, seconds: u64) -> Ticket {
    Ticket {
        id: Digest::of_text(&fastrand::u128(..).to_string()),
        name: String::new(),
        owners: Default::default(),
        origin: Default::default(),
        entrant: Some(TicketAccount {
            account: UserId(account),
            rating,
            is_bot: false,
            blocked: vec![],
            finish_rate: None,
        }),
        wish: Wish::default(),
        waited: Duration::from_secs(seconds),
        fill_with_bots: false,
        is_returned: false,
        friends: None,
    }
}

fn listed<T: FromStr + Ord>(words: &str) -> AnyOf<T> {
    words.split(',').filter_map(|word| word.parse().ok()).collect()
}

fn speed_name(speed: Speed) -> String {
    format!("{speed:?}").to_lowercase()
}

/// Takes wishes like `3,4 classic any`, each with the seconds waited. Accounts count from 0.
pub(crate) fn wishing(wishes: &[(&str, u64)]) -> Vec<Ticket> {
    let each = |(account, &(words, seconds)): (i64, &(&str, u64))| {
        let words = Vec::from_iter(words.split(' '));
        let speeds = [Speed::Fast, Speed::Normal, Speed::Slow].into_iter();
        let speed = speeds.filter(|&speed| words[2].contains(&speed_name(speed))).collect();
        let wish =
            Wish { seats: listed(words[0]), map: listed(words[1]), speed, ..Wish::default() };
        Ticket { wish, ..ticket(account, 1_000, seconds) }
    };
    (0..).zip(wishes).map(each).collect()
}

pub(crate) fn queued(tickets: &[Ticket]) -> Vec<QueuedTicket> {
    tickets.iter().map(|ticket| QueuedTicket::polled(ticket.clone(), None)).collect()
}

pub(crate) fn in_words(MatchKind { seats, map, speed, .. }: MatchKind) -> String {
    format!("{seats} {map} {}", speed_name(speed))
}
