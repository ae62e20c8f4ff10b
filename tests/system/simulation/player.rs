//! A client that follows `docs/bot-authors/protocol.md`, on a router's connection in place of a
//! socket.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use hexmoot_cluster::{Hello, Outgoing, Recipient, RoomConnection, RoomRouter};
use hexmoot_loadtest::{View, next_command};
use hexmoot_protocol::{FaultCode, *};
use hexmoot_room::Digest;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::task::AbortOnDropHandle;

use super::patches::CheckingReader;

const RESEND_AFTER: Duration = Duration::from_secs(1);
const THINKING: Duration = Duration::from_millis(100);
/// In a thousand: the chance of dropping the socket just after sending a command.
const RECONNECT_CHANCE: u32 = 10;

#[derive(Default)]
pub(super) struct Seen {
    pub(super) view: Option<View>,
    pub(super) updates: Vec<Update>,
    /// How many of them came to sockets that had asked for patches, and how many were patches.
    pub(super) patches_wanted: usize,
    pub(super) patches: usize,
    pub(super) acknowledged_moves: Vec<Seq>,
    pub(super) sent_out: Option<Refusal>,
}

pub(super) struct Player {
    pub(super) room: RoomCode,
    pub(super) seen: Arc<Mutex<Seen>>,
    _task: AbortOnDropHandle<()>,
}

struct Client {
    gateways: Vec<RoomRouter>,
    room: RoomCode,
    token: Digest,
    seen: Arc<Mutex<Seen>>,
    seq: Seq,
    in_flight: Option<Command>,
}

struct Inbox(mpsc::Sender<Vec<u8>>);

impl Recipient for Inbox {
    fn offer(&self, _: Seq, frame: [&[u8]; 2]) -> bool {
        self.0.try_send(frame.concat()).is_ok()
    }

    fn identify(&self, _: Option<hexmoot_room::Occupant>) {}

    fn has_caught_up(&self) -> bool {
        self.0.capacity() == self.0.max_capacity()
    }
}

impl Player {
    pub(super) fn start(gateways: Vec<RoomRouter>, room: RoomCode, token: Digest) -> Player {
        let seen = Arc::<Mutex<Seen>>::default();
        let client = Client { gateways, room, token, seen: seen.clone(), seq: 0, in_flight: None };
        Player { room, seen, _task: AbortOnDropHandle::new(tokio::spawn(client.run())) }
    }

    /// Whether it has seen its match end, or has been sent out.
    pub(super) fn is_done(&self) -> bool {
        let seen = self.seen.lock().unwrap();
        let has_ended = |view: &View| view.room.stage == Stage::PostGame;
        seen.sent_out.is_some() || seen.view.as_ref().is_some_and(has_ended)
    }
}

impl Client {
    async fn run(mut self) {
        loop {
            let gateway = fastrand::choice(&self.gateways).unwrap();
            let encoding = fastrand::choice(Encoding::ALL).unwrap();
            let (inbox, updates) = mpsc::channel(32);
            let patches = fastrand::u8(..4) > 0;
            let connection = gateway.connect(
                Hello {
                    room: self.room,
                    token: self.token,
                    client: "tab".to_owned().try_into().unwrap(),
                    modules: PlayableModules::all(),
                    patches,
                },
                encoding,
                Arc::new(Inbox(inbox)),
            );
            match self.use_connection(connection, updates, encoding, patches).await {
                Some(refusal) if !refusal.retryable => {
                    return self.seen.lock().unwrap().sent_out = Some(refusal);
                }
                _ => sleep(THINKING).await,
            }
        }
    }

    async fn use_connection(
        &mut self,
        mut connection: RoomConnection,
        mut updates: mpsc::Receiver<Vec<u8>>,
        encoding: Encoding,
        wants_patches: bool,
    ) -> Option<Refusal> {
        let mut reader = CheckingReader::default();
        let mut act_at = Instant::now() + THINKING;
        loop {
            tokio::select! {
                biased;
                Some(message) = updates.recv() => {
                    self.take_update(encoding, &reader.read(&message));
                    let (is_patch, mut seen) = (patch::is_patch(&message), self.seen.lock().unwrap());
                    assert!(wants_patches || !is_patch);
                    seen.patches_wanted += usize::from(wants_patches);
                    seen.patches += usize::from(is_patch);
                }
                outgoing = connection.next() => match outgoing {
                    Outgoing::Refused { seq, refusal } => {
                        if seq == self.seq && !refusal.retryable && !refusal.is(FaultCode::Repeated) {
                            self.in_flight = None;
                        }
                    }
                    Outgoing::Closed(refusal) => return Some(refusal),
                },
                () = sleep_until(act_at) => {
                    if self.in_flight.is_none() {
                        self.in_flight =
                            self.seen.lock().unwrap().view.as_ref().and_then(next_command);
                        self.seq += Seq::from(self.in_flight.is_some());
                    }
                    if let Some(command) = self.in_flight.clone() {
                        connection.command(self.seq, command, None);
                        if fastrand::u32(..1_000) < RECONNECT_CHANCE {
                            // Otherwise it is as if the gateway had sent the client elsewhere.
                            if fastrand::bool() {
                                connection.detach();
                            }
                            return None;
                        }
                    }
                    act_at = Instant::now() + RESEND_AFTER;
                    continue;
                }
            }
            if self.in_flight.is_none() {
                act_at = Instant::now() + THINKING;
            }
        }
    }

    fn take_update(&mut self, encoding: Encoding, frame: &[u8]) {
        let Ok(ServerFrame::Update(update)) = encoding.decode(frame, NESTING_MAX) else {
            panic!("not an update")
        };
        let mut seen = self.seen.lock().unwrap();
        seen.updates.push(*update.clone());
        if let Some(Command::Move { .. }) = self.in_flight.take_if(|_| update.acked >= self.seq) {
            seen.acknowledged_moves.push(self.seq);
        }
        match &mut seen.view {
            Some(view) => view.take_in(*update),
            None => seen.view = Some(View::first(*update).unwrap()),
        }
    }
}
