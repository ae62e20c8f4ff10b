//! Sends a stored room to its players. What they all may know is encoded once for each encoding,
//! and crosses the bus once for each gateway.

use bytes::Bytes;
use hexmoot_cluster::{Addressed, CommitId, Message, NodeId, Updates};
use hexmoot_protocol::{ChatLine, GalleryLine};
use hexmoot_room::{News, Socket, Step};

use crate::held::Held;

/// What a commit has added.
pub(crate) struct Tidings<'a> {
    pub(crate) parent: CommitId,
    pub(crate) steps: &'a [Step],
    pub(crate) chat: &'a [ChatLine],
    pub(crate) gallery: &'a [GalleryLine],
    pub(crate) setup_changed: bool,
}

impl Held {
    /// The sockets that are `in_step` were sent the parent. All others get a whole view.
    pub(crate) fn tell(&mut self, mut in_step: Vec<Socket>, tidings: Tidings<'_>) {
        let info = self.room.info();
        let has_new_info = tidings.setup_changed || info != self.info;
        self.info = info;
        let news = News {
            room: has_new_info.then_some(&self.info),
            with_board: tidings.setup_changed,
            chat: tidings.chat,
            gallery: tidings.gallery,
            ..self.whole_view()
        };
        let mut others: Vec<Socket> =
            self.room.sockets().filter(|socket| !in_step.contains(socket)).collect();
        let parent = Some(tidings.parent);
        in_step.retain(|&socket| {
            let Some(chat) = self.room.masked_chat(socket, news.chat) else { return true };
            self.send(&mut [socket], News { chat: &chat, ..news }, tidings.steps, parent);
            false
        });
        self.send(&mut in_step, news, tidings.steps, parent);
        self.send(&mut others, self.whole_view(), &[], None);
    }

    pub(crate) fn send_whole_view(&self, socket: Socket) {
        self.send(&mut [socket], self.whole_view(), &[], None);
    }

    fn whole_view(&self) -> News<'_> {
        News {
            version: self.told.version,
            now: self.context.now(),
            room: Some(&self.info),
            with_board: true,
            ..News::default()
        }
    }

    fn send(&self, to: &mut [Socket], news: News<'_>, steps: &[Step], parent: Option<CommitId>) {
        if to.is_empty() {
            return;
        }
        let shared_half = self.room.shared_half(news);
        to.sort_unstable_by_key(|socket| (socket.encoding, socket.gateway));
        for alike in to.chunk_by(|one, other| one.encoding == other.encoding) {
            let shared = Bytes::from(shared_half.encode(alike[0].encoding));
            for together in alike.chunk_by(|one, other| one.gateway == other.gateway) {
                let sockets = together.iter().filter_map(|&socket| self.address(socket, steps));
                let updates = Updates {
                    commit: self.told,
                    parent,
                    shared: shared.clone(),
                    sockets: sockets.collect(),
                };
                self.context.node.post(NodeId(together[0].gateway), Message::ToSockets(updates));
            }
        }
    }

    fn address(&self, socket: Socket, steps: &[Step]) -> Option<Addressed> {
        let half = self.room.own_half(socket, steps)?;
        let own = half.encode(socket.encoding).into();
        Some(Addressed { number: socket.number, acked: half.acked, own })
    }
}
