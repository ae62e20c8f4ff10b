//! "Play now". Waiting lives in memory, and gateways repeat it.

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{
    Answer, Call, Caller, Condition, Message, Node, Request, Role, RoomMessage, Ticket,
};
use hexmoot_protocol::{Fault, QueueStatus};
use hexmoot_room::Digest;
use hexmoot_telemetry::METRICS;
use tokio::{sync::mpsc, time::sleep};

use crate::{
    ASKS_WAITING_MAX, Config,
    bookings::{self, BookedRoom, TicketStatus},
    friends::Entries,
    parties,
    pools::Pools,
    proposals::propose,
    queued_ticket::QueuedTicket,
    waits,
};

/// Each round sorts the whole queue, so polls are gathered between rounds: for longer as the queue
/// grows, so that the work stays in proportion to those who wait.
const ROUNDS_APART: Duration = Duration::from_millis(20);
const FURTHER_APART_PER_TICKET: Duration = Duration::from_micros(20);
const ROUNDS_APART_MAX: Duration = Duration::from_millis(250);
/// A round's tickets are looked up this many at a time, since Redis serves no room meanwhile.
const LOOKUPS_AT_ONCE: usize = 512;

pub(crate) enum QueueJob {
    Wait(Box<Ticket>),
    Leave(Digest),
    Look,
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
    while jobs.recv_many(&mut round, ASKS_WAITING_MAX).await > 0 {
        let mut polls: Vec<(Caller, Ticket)> = Vec::new();
        let mut onlookers = Vec::new();
        // For each ticket that has left, how many polls came before it did.
        let mut left = BTreeMap::new();
        for (caller, job) in round.drain(..) {
            match job {
                QueueJob::Wait(ticket) => polls.push((caller, *ticket)),
                QueueJob::Look => onlookers.push(caller),
                QueueJob::Leave(ticket) => {
                    queue.waiting.remove(&ticket);
                    left.insert(ticket, polls.len());
                    queue.node.reply(caller, Ok(Answer::Nothing));
                }
            }
        }
        let (mut polls, mut unmatched) = (queue.without_leavers(polls, &left), Vec::new());
        while !polls.is_empty() {
            let some = polls.drain(..polls.len().min(LOOKUPS_AT_ONCE)).collect();
            unmatched.extend(queue.take_in(some).await);
        }
        queue.waiting.retain(|_, entry| entry.is_still_there());
        let booked = queue.form_parties().await;
        queue.answer(&unmatched, &booked);
        queue.show_waits(&onlookers);
        METRICS.queued.set(queue.waiting.len() as i64);
        let further = FURTHER_APART_PER_TICKET * queue.waiting.len() as u32;
        sleep((ROUNDS_APART + further).min(ROUNDS_APART_MAX)).await;
    }
}

impl Queue {
    /// A poll that was overtaken by its ticket's leaving must not bring the ticket back.
    fn without_leavers(
        &self,
        polls: Vec<(Caller, Ticket)>,
        left: &BTreeMap<Digest, usize>,
    ) -> Vec<(Caller, Ticket)> {
        let mut staying = Vec::new();
        for (place, (caller, ticket)) in polls.into_iter().enumerate() {
            match left.get(&ticket.id).is_some_and(|&polls_before| place < polls_before) {
                true => self.node.reply(caller, Ok(Answer::Nothing)),
                false => staying.push((caller, ticket)),
            }
        }
        staying
    }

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

    /// Otherwise a party would get no room, and a full Redis may evict its tickets.
    fn can_book(&self) -> bool {
        self.node.store_condition() == Condition::Normal
    }

    /// Gives the party of each ticket that it has matched.
    async fn form_parties(&mut self) -> BTreeMap<Digest, BookedRoom> {
        if !self.can_book() {
            return BTreeMap::new();
        }
        let entries = Entries::new(self.waiting.values());
        let formed = parties::group(Pools::new(entries.ready()), self.config).into_iter();
        let groups =
            Vec::from_iter(formed.map(|(kind, party)| (kind, parties::seats(kind, &party))));
        let mut booked = BTreeMap::new();
        for (kind, tickets) in groups {
            let Ok(party) = bookings::book(&self.node, kind, &tickets).await else { break };
            // If one was matched elsewhere, the rest are back at their next poll, as long-waiting as before.
            for (ticket, _) in tickets {
                self.waiting.remove(&ticket.id);
                booked.extend(party.clone().map(|party| (ticket.id, party)));
            }
        }
        booked
    }

    fn answer(&self, polls: &[(Caller, Digest)], booked: &BTreeMap<Digest, BookedRoom>) {
        let entries = Entries::new(self.waiting.values());
        let pools = Pools::new(entries.ready());
        let fills = pools.bot_fills(self.config);
        let status = |own: &QueuedTicket| {
            let (entry, is_ready) = entries.of(own);
            let friends = entry.tickets().filter(|ticket| ticket.friends.is_some());
            let friends = friends.map(|ticket| ticket.name.clone()).collect();
            if !is_ready {
                let waiting = entry.size() as u32;
                return Answer::Queued(QueueStatus { waiting, friends, ..QueueStatus::default() });
            }
            let likeliest = pools.likeliest(entry);
            let waiting =
                likeliest.map_or(entry.size(), |kind| pools.of(entry, kind).people) as u32;
            let own_fills = entry.kinds.iter().filter_map(|kind| fills.get(kind).copied());
            let filling = own_fills.min_by_key(|fill| fill.seconds_left);
            let bots_offered = filling.is_some() || entry.offered_bots_for(self.config).is_some();
            let proposal = self.can_book().then(|| propose(entry, &pools, self.config)).flatten();
            Answer::Queued(QueueStatus {
                likeliest,
                waiting,
                bots_offered,
                filling,
                proposal,
                friends,
            })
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

    fn show_waits(&self, onlookers: &[Caller]) {
        if onlookers.is_empty() {
            return;
        }
        let waits = waits::summarise(self.waiting.values());
        for &caller in onlookers {
            self.node.reply(caller, Ok(Answer::Waits(waits.clone())));
        }
    }

    /// The room node answers the gateway itself.
    fn make_room(&self, caller: Caller, token: Digest, BookedRoom { room, new_room }: BookedRoom) {
        let Some(to) = self.node.roster().pick_for(Role::RoomNode, new_room.format()) else {
            return self.node.reply(caller, Err(Fault::Unavailable.into()));
        };
        let call = Call::Create { new_room: new_room.into(), token };
        self.node.post(to, Message::ToRoom(RoomMessage::new(room, Request::Call { caller, call })));
    }
}
