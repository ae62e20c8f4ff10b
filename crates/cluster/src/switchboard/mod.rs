//! How a gateway reaches rooms: it connects sockets and calls to whichever node owns them.
//!
//! It never asks the store who that is. Any room node passes a message on to the owner, and the
//! owner's updates show where to send the next.

mod line;
mod listeners;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use hexmoot_protocol::{Encoding, Fault, Notice, Refusal, RoomCode, UserId, formats};
use hexmoot_requests::Socket;
use tokio::{
    sync::{mpsc, oneshot},
    time::{MissedTickBehavior, interval, timeout},
};

use line::Circuit;
pub use line::{Hello, Line, Outgoing, Recipient};
pub use listeners::Listener;

use crate::{
    Answer, Ask, Batch, Call, Caller, Capacity, Inbox, Message, Node, NodeId, Request, Role,
    RoomMessage, Timing,
};

/// After this the caller is told to try again.
const CALL_TIMEOUT: Duration = Duration::from_secs(2);
const CALLS_MAX: usize = 32_768;

#[derive(Clone)]
pub struct Switchboard(Arc<Exchange>);

struct Exchange {
    node: Node,
    wiring: Mutex<Wiring>,
}

#[derive(Default)]
struct Wiring {
    next_number: u64,
    circuits: BTreeMap<u64, Circuit>,
    listeners: BTreeMap<(UserId, u64), mpsc::Sender<Arc<Notice>>>,
    calls: BTreeMap<u64, oneshot::Sender<Result<Answer, Refusal>>>,
}

impl Wiring {
    fn take_number(&mut self) -> u64 {
        self.next_number += 1;
        self.next_number
    }
}

/// Forgets a call when its caller stops waiting, for whatever reason.
struct Waiting<'a>(&'a Switchboard, u64);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.wiring().calls.remove(&self.1);
    }
}

impl Switchboard {
    pub fn start(node: Node, inbox: Inbox) -> Switchboard {
        let beat = node.timing().beat();
        let exchange = Arc::new(Exchange { node, wiring: Mutex::default() });
        tokio::spawn(receive(Arc::downgrade(&exchange), inbox));
        tokio::spawn(remind(Arc::downgrade(&exchange), beat));
        Switchboard(exchange)
    }

    pub fn node(&self) -> &Node {
        &self.0.node
    }

    fn wiring(&self) -> MutexGuard<'_, Wiring> {
        self.0.wiring.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says hello to a room, and keeps the line to it in step until the line is dropped.
    pub fn connect(&self, hello: Hello, encoding: Encoding, recipient: Arc<dyn Recipient>) -> Line {
        let mut wiring = self.wiring();
        let number = wiring.take_number();
        let socket = Socket { gateway: self.node().id().0, number, encoding };
        let (mut circuit, outgoing) = Circuit::new(hello, socket, recipient);
        circuit.attach(self.node());
        wiring.circuits.insert(number, circuit);
        Line::new(self.clone(), number, outgoing)
    }

    pub async fn call_room(&self, room: RoomCode, call: Call) -> Result<Answer, Refusal> {
        let roster = self.node().roster();
        let any = roster.pick_any(Role::RoomNode).ok_or(Fault::Unavailable)?;
        let to = match &call {
            Call::Found { founding, .. } => {
                let format = founding.options.format();
                roster.pick_for(Role::RoomNode, format).ok_or(Fault::NotUpgraded)?;
                roster.pick(Role::RoomNode, Capacity::Open, format).ok_or(Fault::Overloaded)?
            }
            _ => any,
        };
        self.call(to, |caller| {
            Message::ToRoom(RoomMessage::new(room, Request::Call { caller, call }))
        })
        .await
    }

    pub async fn ask_matchmaker(&self, ask: Ask) -> Result<Answer, Refusal> {
        let roster = self.node().roster();
        let pick = |format| match ask.topic() {
            Some(topic) => roster.assign(Role::Matchmaker, &topic, format),
            None => roster.pick_any(Role::Matchmaker),
        };
        let send = |to, ask| self.call(to, |caller| Message::ToMatchmaker { caller, ask });
        // Gateways of every version agree on this one.
        let usual = pick(formats::FIRST).ok_or(Fault::Unavailable)?;
        let newest =
            roster.newest_format(Role::Matchmaker).and_then(pick).filter(|&to| to != usual);
        let Some(newest) = newest.filter(|_| matches!(ask, Ask::Spectate(..))) else {
            return send(usual, ask).await;
        };
        // An older matchmaker cannot show a room of a newer format.
        match send(usual, ask.clone()).await {
            Err(refusal) if refusal.is(&Fault::Unavailable) => send(newest, ask).await,
            answer => answer,
        }
    }

    async fn call(
        &self,
        to: NodeId,
        message: impl FnOnce(Caller) -> Message,
    ) -> Result<Answer, Refusal> {
        let (reply, answer) = oneshot::channel();
        let waiting = {
            let mut wiring = self.wiring();
            if wiring.calls.len() >= CALLS_MAX {
                return Err(Fault::Overloaded.into());
            }
            let call = wiring.take_number();
            wiring.calls.insert(call, reply);
            Waiting(self, call)
        };
        self.node().post(to, message(Caller { node: self.node().id(), call: waiting.1 }));
        match timeout(CALL_TIMEOUT, answer).await {
            Ok(Ok(answer)) => answer,
            Ok(Err(_)) | Err(_) => Err(Fault::Unavailable.into()),
        }
    }

    fn dispatch(&self, Batch { from, messages, .. }: Batch) {
        for message in messages {
            // Taken for each, so that sockets on other threads do not wait out a whole batch's writes.
            let mut wiring = self.wiring();
            match message {
                Message::ToSockets(mut updates) => {
                    for addressed in std::mem::take(&mut updates.sockets) {
                        if let Some(circuit) = wiring.circuits.get_mut(&addressed.number) {
                            circuit.pass_update(self.node(), from, &updates, addressed);
                        }
                    }
                }
                Message::ToSocket { number, delivery } => {
                    let circuit = wiring.circuits.get_mut(&number);
                    if circuit.is_some_and(|circuit| circuit.receive(delivery).is_break()) {
                        wiring.circuits.remove(&number);
                    }
                }
                Message::Reply { call, answer } => {
                    if let Some(reply) = wiring.calls.remove(&call) {
                        let _ = reply.send(answer);
                    }
                }
                Message::ToUsers { users, notice } => wiring.pass_to_listeners(&users, &notice),
                Message::Echo
                | Message::ToRoom(_)
                | Message::ToMatchmaker { .. }
                | Message::RoomChanged(_) => {}
            }
        }
    }
}

async fn receive(exchange: Weak<Exchange>, mut inbox: Inbox) {
    while let Some(batch) = inbox.recv().await {
        let Some(exchange) = exchange.upgrade() else { return };
        Switchboard(exchange).dispatch(batch);
    }
}

/// Tells rooms which commit each socket has, which heals whatever the bus has dropped.
async fn remind(exchange: Weak<Exchange>, beat: Duration) {
    let mut beats = interval(beat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut healthy_since = None;
    for beat in (0..Timing::BEATS_PER_REMINDER).cycle() {
        beats.tick().await;
        let Some(switchboard) = exchange.upgrade().map(Switchboard) else { return };
        let node = switchboard.node();
        let before = std::mem::replace(&mut healthy_since, node.healthy_since());
        if healthy_since.is_none() {
            continue;
        }
        let has_reconnected = before != healthy_since;
        let roster = node.roster();
        for circuit in switchboard.wiring().circuits.values_mut() {
            let is_its_turn = circuit.reminder_beat() == beat;
            if has_reconnected || is_its_turn || circuit.cannot_wait(&roster) {
                circuit.attach(node);
            }
        }
    }
}
