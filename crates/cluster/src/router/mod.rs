//! How a gateway reaches rooms: it connects sockets and calls to whichever node owns them.
//!
//! It never asks the store who that is. Any room node passes a message on to the owner, and the
//! owner's updates show where to send the next.

mod connection;
mod known_nodes;
mod listeners;
mod operator;
mod recovery;
mod reminders;

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
    time::Duration,
};

use hexmoot_protocol::{Encoding, Fault, FaultCode, Notice, Refusal, RoomCode, UserId, formats};
use hexmoot_requests::Socket;
use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::timeout,
};

use connection::Route;
pub use connection::{Hello, Outgoing, Recipient, RoomConnection};
pub use listeners::Listener;
use parking_lot::{Mutex, MutexGuard};

use crate::{
    Answer, Ask, Batch, Call, Caller, Capacity, Inbox, Message, Node, NodeId, Request, Role,
    RoomMessage,
};

/// After this the caller is told to try again.
const CALL_TIMEOUT: Duration = Duration::from_secs(2);
const CALLS_MAX: usize = 32_768;

#[derive(Clone)]
pub struct RoomRouter(Arc<Shared>);

struct Shared {
    node: Node,
    table: Mutex<RoutingTable>,
    site_changed: Notify,
}

#[derive(Default)]
struct RoutingTable {
    next_number: u64,
    routes: BTreeMap<u64, Route>,
    listeners: BTreeMap<(UserId, u64), mpsc::Sender<Arc<Notice>>>,
    calls: BTreeMap<u64, OpenCall>,
    known_nodes: known_nodes::KnownNodes,
}

struct OpenCall {
    to: NodeId,
    reply: oneshot::Sender<Result<Answer, Refusal>>,
}

impl RoutingTable {
    fn take_number(&mut self) -> u64 {
        self.next_number += 1;
        self.next_number
    }
}

/// Forgets a call when its caller stops waiting, for whatever reason.
struct Waiting<'a>(&'a RoomRouter, u64);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.table().calls.remove(&self.1);
    }
}

impl RoomRouter {
    pub fn start(node: Node, inbox: Inbox) -> RoomRouter {
        let (beat, rosters) = (node.timing().beat(), node.rosters());
        let exchange =
            Arc::new(Shared { node, table: Mutex::default(), site_changed: Notify::new() });
        tokio::spawn(receive(Arc::downgrade(&exchange), inbox));
        tokio::spawn(reminders::run(Arc::downgrade(&exchange), beat));
        tokio::spawn(recovery::run(Arc::downgrade(&exchange), rosters));
        RoomRouter(exchange)
    }

    pub fn node(&self) -> &Node {
        &self.0.node
    }

    fn table(&self) -> MutexGuard<'_, RoutingTable> {
        self.0.table.lock()
    }

    /// Says hello to a room, and keeps the socket up to date until the connection is dropped.
    pub fn connect(
        &self,
        hello: Hello,
        encoding: Encoding,
        recipient: Arc<dyn Recipient>,
    ) -> RoomConnection {
        let mut table = self.table();
        let number = table.take_number();
        let socket = Socket { gateway: self.node().id().0, number, encoding };
        let (mut route, outgoing) = Route::new(hello, socket, recipient);
        route.attach(self.node());
        table.routes.insert(number, route);
        RoomConnection::new(self.clone(), number, outgoing)
    }

    /// How many sockets are connected to rooms.
    pub fn connection_count(&self) -> usize {
        self.table().routes.len()
    }

    pub async fn call_room(&self, room: RoomCode, call: Call) -> Result<Answer, Refusal> {
        let roster = self.node().roster();
        let any = roster.pick_any(Role::RoomNode).ok_or(Fault::Unavailable)?;
        let to = match &call {
            Call::Create { new_room, .. } => {
                let format = new_room.format();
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
        if ask.is_about_queue() {
            let format = roster.newest_format(Role::Matchmaker).ok_or(Fault::Unavailable)?;
            let to = pick(format).ok_or(Fault::Unavailable)?;
            return send(to, if format == formats::FIRST { ask.in_first_format()? } else { ask })
                .await;
        }
        // Gateways of every version agree on this one.
        let usual = pick(formats::FIRST).ok_or(Fault::Unavailable)?;
        let newest =
            roster.newest_format(Role::Matchmaker).and_then(pick).filter(|&to| to != usual);
        let Some(newest) = newest.filter(|_| matches!(ask, Ask::Spectate(..))) else {
            return send(usual, ask).await;
        };
        // An older matchmaker cannot show a room of a newer format.
        match send(usual, ask.clone()).await {
            Err(refusal) if refusal.is(FaultCode::Unavailable) => send(newest, ask).await,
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
            let mut table = self.table();
            if table.calls.len() >= CALLS_MAX {
                return Err(Fault::Overloaded.into());
            }
            let call = table.take_number();
            table.calls.insert(call, OpenCall { to, reply });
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
            let mut table = self.table();
            match message {
                Message::ToSockets(mut updates) => {
                    for socket_update in std::mem::take(&mut updates.sockets) {
                        if let Some(route) = table.routes.get_mut(&socket_update.number) {
                            route.pass_update(self.node(), from, &updates, socket_update);
                        }
                    }
                }
                Message::ToSocket { number, delivery } => {
                    let route = table.routes.get_mut(&number);
                    if route.is_some_and(|route| route.receive(delivery).is_break()) {
                        table.routes.remove(&number);
                    }
                }
                Message::Reply { call, answer } => {
                    if let Some(OpenCall { reply, .. }) = table.calls.remove(&call) {
                        let _ = reply.send(answer);
                    }
                }
                Message::ToUsers { users, notice } => table.pass_to_listeners(&users, &notice),
                Message::SiteChanged => self.0.site_changed.notify_one(),
                Message::Leaving => table.known_nodes.note_leaving(from),
                Message::Echo
                | Message::FindRooms { .. }
                | Message::ToRoom(_)
                | Message::ToMatchmaker { .. }
                | Message::RoomChanged(_) => {}
            }
        }
    }
}

async fn receive(exchange: Weak<Shared>, mut inbox: Inbox) {
    while let Some(batch) = inbox.recv().await {
        let Some(exchange) = exchange.upgrade() else { return };
        RoomRouter(exchange).dispatch(batch);
    }
}
