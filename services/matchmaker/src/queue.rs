//! "Play now".
//!
//! Waiting lives in memory, and gateways repeat it. A match is made by one write that ties all of a
//! party's tickets to it, or none, so nobody is matched twice. From then on, any matchmaker that is
//! asked after one of those tickets founds the party's room, which is safe to repeat, so nobody is lost.

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{
    Answer, Call, Caller, Condition, Message, Node, Request, Role, RoomMessage, TICKET_POLL,
    Ticket, note_failure,
};
use hexmoot_protocol::{
    BotLevel, Encoding, Fault, NESTING_MAX, QueueStatus, RoomCode, RoomOptions, Wish,
};
use hexmoot_room::{Digest, Founding, Joining};
use hexmoot_telemetry::METRICS;
use serde::{Deserialize, Serialize};
use tokio::{sync::mpsc, time::Instant};

use crate::{Config, parties};

/// A ticket that its gateway has not asked after for this many polls has left without a word.
const POLLS_MISSED_MAX: u32 = 4;
/// How long a matched ticket leads to its room.
const PARTY_LIFE: Duration = Duration::from_secs(120);
const ROUND_MAX: usize = 1_024;

pub(crate) enum Errand {
    Wait(Ticket),
    Leave(Digest),
}

#[derive(Serialize, Deserialize)]
struct Party {
    room: RoomCode,
    founding: Founding,
}

struct Queue {
    node: Node,
    config: Config,
    /// Each with when it was last asked after.
    waiting: BTreeMap<Digest, (Ticket, Instant)>,
}

pub(crate) async fn serve(
    node: Node,
    mut errands: mpsc::Receiver<(Caller, Errand)>,
    config: Config,
) {
    let mut queue = Queue { node, config, waiting: BTreeMap::new() };
    let mut round = Vec::new();
    while errands.recv_many(&mut round, ROUND_MAX).await > 0 {
        let mut askers = Vec::new();
        for (caller, errand) in round.drain(..) {
            match errand {
                Errand::Wait(ticket) => {
                    askers.push((caller, ticket.id));
                    queue.waiting.insert(ticket.id, (ticket, Instant::now()));
                }
                Errand::Leave(ticket) => {
                    queue.waiting.remove(&ticket);
                    queue.node.reply(caller, Ok(Answer::Nothing));
                }
            }
        }
        queue
            .waiting
            .retain(|_, (_, asked_at)| asked_at.elapsed() < TICKET_POLL * POLLS_MISSED_MAX);
        queue.form_parties().await;
        queue.answer(&askers).await;
        METRICS.queued.set(queue.waiting.len() as i64);
    }
}

impl Queue {
    async fn form_parties(&mut self) {
        // A party would get no room, and a full Redis may evict its tickets.
        if self.node.store_condition() != Condition::Normal {
            return;
        }
        let mut by_wish: BTreeMap<Wish, Vec<&Ticket>> = BTreeMap::new();
        for (ticket, _) in self.waiting.values() {
            by_wish.entry(ticket.wish).or_default().push(ticket);
        }
        let group = |(wish, tickets)| parties::group(wish, tickets, self.config.bots_offered_after);
        let groups: Vec<Vec<Ticket>> = by_wish
            .into_iter()
            .flat_map(group)
            .map(|party| party.into_iter().cloned().collect())
            .collect();
        for group in groups {
            let tickets: Vec<Digest> = group.iter().map(|ticket| ticket.id).collect();
            let party = Encoding::MessagePack.encode(&party_of(group));
            let bound = self.node.store().bind_tickets(&tickets, &party, PARTY_LIFE).await;
            if note_failure("form a party", bound).is_none() {
                return;
            }
            // If one was matched elsewhere, the rest are back at their next poll, as long-waiting as before.
            tickets.iter().for_each(|ticket| drop(self.waiting.remove(ticket)));
        }
    }

    async fn answer(&mut self, askers: &[(Caller, Digest)]) {
        let tickets: Vec<Digest> = askers.iter().map(|&(_, ticket)| ticket).collect();
        let Some(parties) =
            note_failure("look up tickets", self.node.store().parties_of(&tickets).await)
        else {
            return askers
                .iter()
                .for_each(|&(caller, _)| self.node.reply(caller, Err(Fault::Unavailable.into())));
        };
        for (ticket, _) in tickets.iter().zip(&parties).filter(|(_, party)| party.is_some()) {
            self.waiting.remove(ticket);
        }
        for (&(caller, ticket), party) in askers.iter().zip(parties) {
            match party {
                Some(party) => self.found_room(caller, ticket, &party),
                None => self.node.reply(caller, Ok(self.status_of(ticket))),
            }
        }
    }

    fn status_of(&self, ticket: Digest) -> Answer {
        let Some((ticket, _)) = self.waiting.get(&ticket) else { return Answer::Nothing };
        let waiting =
            self.waiting.values().filter(|(other, _)| other.wish == ticket.wish).count() as u32;
        Answer::Queued(QueueStatus {
            waiting,
            bots_offered: parties::are_bots_offered(ticket, self.config.bots_offered_after),
        })
    }

    /// The room node answers the gateway itself.
    fn found_room(&self, caller: Caller, token: Digest, party: &[u8]) {
        let party = Encoding::MessagePack.decode::<Party>(party, NESTING_MAX).ok();
        let to = self.node.roster().pick_any(Role::RoomNode);
        let Some((Party { room, founding }, to)) = party.zip(to) else {
            return self.node.reply(caller, Err(Fault::Unavailable.into()));
        };
        let call = Call::Found { founding: founding.into(), token };
        self.node.post(to, Message::ToRoom(RoomMessage::new(room, Request::Call { caller, call })));
    }
}

fn party_of(group: Vec<Ticket>) -> Party {
    let Wish { seats, map, speed, rated } = group[0].wish;
    let bots = vec![BotLevel::Normal; usize::from(seats) - group.len()];
    let joining = |ticket: Ticket| Joining {
        name: ticket.name,
        account: ticket.entrant.map(|entrant| entrant.account),
        token: ticket.id,
        password: None,
        attempt: None,
    };
    let mut people: Vec<Joining> = group.into_iter().map(joining).collect();
    let founding = Founding {
        host: people.remove(0),
        name: None,
        public: true,
        spectators: true,
        options: RoomOptions { seats, map, speed: Some(speed), ..RoomOptions::default() },
        map: None,
        bots,
        party: Some(people),
        rated,
    };
    Party { room: RoomCode::from_random(fastrand::u64(..)), founding }
}
