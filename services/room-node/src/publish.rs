//! Sends a stored room to its players. What they all may know is encoded once for each encoding,
//! and crosses the bus once for each gateway.

use bytes::Bytes;
use hexmoot_cluster::{CommitId, Message, NodeId, SocketUpdate, Updates};
use hexmoot_protocol::{ChatLine, GalleryLine};
use hexmoot_room::{SharedParts, Socket, Step};

use crate::loaded_room::LoadedRoom;

/// What a commit has added.
pub(crate) struct Additions<'a> {
    pub(crate) parent: CommitId,
    pub(crate) steps: &'a [Step],
    pub(crate) chat: &'a [ChatLine],
    pub(crate) gallery: &'a [GalleryLine],
    pub(crate) setup_changed: bool,
}

impl LoadedRoom {
    /// The sockets that are `in_step` were sent the parent. All others get a whole view.
    pub(crate) fn publish(&mut self, mut in_step: Vec<Socket>, additions: Additions<'_>) {
        let info = self.room.info();
        let has_new_info = additions.setup_changed || info != self.info;
        self.info = info;
        let parts = SharedParts {
            room: has_new_info.then_some(&self.info),
            with_board: additions.setup_changed,
            chat: additions.chat,
            gallery: additions.gallery,
            ..self.whole_view()
        };
        let mut others: Vec<Socket> =
            self.room.sockets().filter(|socket| !in_step.contains(socket)).collect();
        let parent = Some(additions.parent);
        in_step.retain(|&socket| {
            let Some(chat) = self.room.masked_chat(socket, parts.chat) else { return true };
            self.send(&mut [socket], SharedParts { chat: &chat, ..parts }, additions.steps, parent);
            false
        });
        self.send(&mut in_step, parts, additions.steps, parent);
        self.send(&mut others, self.whole_view(), &[], None);
    }

    pub(crate) fn send_whole_view(&self, socket: Socket) {
        self.send(&mut [socket], self.whole_view(), &[], None);
    }

    fn whole_view(&self) -> SharedParts<'_> {
        SharedParts {
            version: self.published.version,
            now: self.context.now(),
            room: Some(&self.info),
            with_board: true,
            ..SharedParts::default()
        }
    }

    fn send(
        &self,
        to: &mut [Socket],
        parts: SharedParts<'_>,
        steps: &[Step],
        parent: Option<CommitId>,
    ) {
        if to.is_empty() {
            return;
        }
        let shared_half = self.room.shared_half(parts);
        to.sort_unstable_by_key(|socket| (socket.encoding, socket.gateway));
        for alike in to.chunk_by(|one, other| one.encoding == other.encoding) {
            let shared = Bytes::from(shared_half.encode(alike[0].encoding));
            for together in alike.chunk_by(|one, other| one.gateway == other.gateway) {
                let sockets = together.iter().filter_map(|&socket| self.address(socket, steps));
                let updates = Updates {
                    commit: self.published,
                    parent,
                    shared: shared.clone(),
                    sockets: sockets.collect(),
                };
                self.context.node.post(NodeId(together[0].gateway), Message::ToSockets(updates));
            }
        }
    }

    fn address(&self, socket: Socket, steps: &[Step]) -> Option<SocketUpdate> {
        let half = self.room.own_half(socket, steps)?;
        let own = half.encode(socket.encoding).into();
        Some(SocketUpdate { number: socket.number, acked: half.acked, own })
    }
}
