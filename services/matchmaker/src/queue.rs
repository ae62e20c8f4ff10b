//! "Play now". Waiting lives in memory, and gateways repeat it.

use std::collections::BTreeMap;

use hexmoot_cluster::{
    Answer, Call, Caller, Condition, Message, Node, Request, Role, RoomMessage, Ticket,
};
use hexmoot_protocol::{Fault, QueueStatus, Wish};
use hexmoot_room::Digest;
use hexmoot_telemetry::METRICS;
use tokio::sync::mpsc;

use crate::{
    Config,
    bookings::{self, Party, TicketStatus},
    parties,
    queued_ticket::{QueuedTicket, bot_fill},
};

const ROUND_MAX: usize = 1_024;

pub(crate) enum QueueJob {
    Wait(Ticket),
    Leave(Digest),
}

struct Queue {
    node: Node,
    config: Config,
    waiting: BTreeMap<Digest, QueuedTicket>,
}

pub(crate) async fn serve(
    node: Node,
    mut jobs: mpsc::Receiver<(Caller, QueueJob)>,
    config: Config,
) {
    let mut queue = Queue { node, config, waiting: BTreeMap::new() };
    let mut round = Vec::new();
    while jobs.recv_many(&mut round, ROUND_MAX).await > 0 {
        let mut polls: Vec<(Caller, Ticket)> = Vec::new();
        for (caller, job) in round.drain(..) {
            match job {
                QueueJob::Wait(ticket) => polls.push((caller, ticket)),
                QueueJob::Leave(ticket) => {
                    queue.waiting.remove(&ticket);
                    for (poller, _) in polls.extract_if(.., |(_, polled)| polled.id == ticket) {
                        queue.node.reply(poller, Ok(Answer::Nothing));
                    }
                    queue.node.reply(caller, Ok(Answer::Nothing));
                }
            }
        }
        let unmatched = queue.take_in(polls).await;
        queue.waiting.retain(|_, entry| entry.is_still_there());
        let booked = queue.form_parties().await;
        queue.answer(&unmatched, &booked);
        METRICS.queued.set(queue.waiting.len() as i64);
    }
}

impl Queue {
    /// Answers those that were matched before, and gives the others.
    async fn take_in(&mut self, polls: Vec<(Caller, Ticket)>) -> Vec<(Caller, Digest)> {
        let tickets: Vec<&Ticket> = polls.iter().map(|(_, ticket)| ticket).collect();
        let statuses = bookings::statuses(&self.node, &tickets).await.unwrap_or_else(|fault| {
            tickets.iter().map(|_| TicketStatus::Settled(Err(fault.clone()))).collect()
        });
        let mut unmatched = Vec::new();
        for ((caller, ticket), ticket_status) in polls.into_iter().zip(statuses) {
            let (id, before) = (ticket.id, self.waiting.remove(&ticket.id));
            match ticket_status {
                TicketStatus::Free => {
                    self.waiting.insert(id, QueuedTicket::polled(ticket, before));
                    unmatched.push((caller, id));
                }
                TicketStatus::Booked(party) => self.make_room(caller, id, *party),
                TicketStatus::Settled(answer) => {
                    self.node.reply(caller, answer.map_err(Into::into))
                }
            }
        }
        unmatched
    }

    fn by_wish(&self) -> BTreeMap<Wish, Vec<&QueuedTicket>> {
        let mut by_wish: BTreeMap<Wish, Vec<&QueuedTicket>> = BTreeMap::new();
        for entry in self.waiting.values() {
            by_wish.entry(entry.ticket.wish).or_default().push(entry);
        }
        by_wish
    }

    /// Gives the party of each ticket that it has matched.
    async fn form_parties(&mut self) -> BTreeMap<Digest, Party> {
        // A party would get no room, and a full Redis may evict its tickets.
        if self.node.store_condition() != Condition::Normal {
            return BTreeMap::new();
        }
        let group = |(wish, entries)| parties::group(wish, entries, self.config);
        let tickets =
            |party: Vec<&QueuedTicket>| party.iter().map(|each| each.ticket.clone()).collect();
        let groups: Vec<Vec<Ticket>> =
            self.by_wish().into_iter().flat_map(group).map(tickets).collect();
        let mut booked = BTreeMap::new();
        for tickets in groups {
            let Ok(party) = bookings::book(&self.node, &tickets).await else { break };
            // If one was matched elsewhere, the rest are back at their next poll, as long-waiting as before.
            for ticket in tickets {
                self.waiting.remove(&ticket.id);
                booked.extend(party.clone().map(|party| (ticket.id, party)));
            }
        }
        booked
    }

    fn answer(&self, polls: &[(Caller, Digest)], booked: &BTreeMap<Digest, Party>) {
        let summarise = |(wish, entries): (Wish, Vec<&QueuedTicket>)| {
            (wish, (entries.len() as u32, bot_fill(&entries, self.config)))
        };
        let queues: BTreeMap<_, _> = self.by_wish().into_iter().map(summarise).collect();
        let status = |entry: &QueuedTicket| {
            let (waiting, filling) = queues[&entry.ticket.wish];
            let bots_offered = filling.is_some() || entry.offered_bots_for(self.config).is_some();
            Answer::Queued(QueueStatus { waiting, bots_offered, filling })
        };
        for &(caller, id) in polls {
            match booked.get(&id) {
                Some(party) => self.make_room(caller, id, party.clone()),
                None => self
                    .node
                    .reply(caller, Ok(self.waiting.get(&id).map_or(Answer::Nothing, status))),
            }
        }
    }

    /// The room node answers the gateway itself.
    fn make_room(&self, caller: Caller, token: Digest, Party { room, new_room }: Party) {
        let Some(to) = self.node.roster().pick_for(Role::RoomNode, new_room.options.format())
        else {
            return self.node.reply(caller, Err(Fault::Unavailable.into()));
        };
        let call = Call::Create { new_room: new_room.into(), token };
        self.node.post(to, Message::ToRoom(RoomMessage::new(room, Request::Call { caller, call })));
    }
}
