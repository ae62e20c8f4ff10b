//! Turns a room into its players' updates. What they all may know is encoded once for each encoding,
//! and crosses the bus once for each gateway.

use bytes::Bytes;
use hexmoot_cluster::{CommitId, Message, NodeId, SocketUpdate, Updates};
use hexmoot_protocol::{ChatLine, Encoding, GalleryLine, Millis, RoomInfo, patch};
use hexmoot_room::{Room, SharedParts, Socket, Step};

use crate::{
    attached::{Attached, Base},
    loaded_room::LoadedRoom,
};

pub(crate) type Messages = Vec<(NodeId, Message)>;

/// What a commit has added.
pub(crate) struct Additions<'a> {
    pub(crate) parent: CommitId,
    pub(crate) steps: &'a [Step],
    pub(crate) chat: &'a [ChatLine],
    pub(crate) gallery: &'a [GalleryLine],
    pub(crate) setup_changed: bool,
}

impl LoadedRoom {
    /// The updates that tell of the latest commit. A socket that is not in step gets a whole view.
    pub(crate) fn updates(&mut self, additions: Additions<'_>) -> Messages {
        let Additions { parent, steps, chat, gallery, setup_changed } = additions;
        let has_new_info = self.info.replace(self.room.info()) || setup_changed;
        let whole = whole_view(self.published, self.context.now(), self.info.get(), &self.room);
        let room = has_new_info.then_some(self.info.get());
        let parts = SharedParts { room, with_board: setup_changed, chat, gallery, ..whole.parts };
        let next = Update { parent: Some(parent), parts, steps, ..whole };

        let (mut messages, mut alike, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for attached in &mut self.attached {
            if !attached.is_synced {
                others.push(attached);
            } else if let Some(chat) = self.room.masked_chat(attached.socket, chat) {
                let parts = SharedParts { chat: &chat, ..parts };
                Update { parts, ..next }.address(vec![attached], &mut messages);
            } else {
                alike.push(attached);
            }
        }
        next.address(alike, &mut messages);
        whole.address(others, &mut messages);
        messages
    }

    pub(crate) fn send_whole_view(&mut self, socket: Socket) {
        let whole = whole_view(self.published, self.context.now(), self.info.get(), &self.room);
        let mut messages = Vec::new();
        let to = self.attached.iter_mut().filter(|attached| attached.socket == socket);
        whole.address(to.collect(), &mut messages);
        self.context.node.post_all(messages);
    }
}

#[derive(Clone, Copy)]
struct Update<'a> {
    room: &'a Room,
    commit: CommitId,
    parent: Option<CommitId>,
    parts: SharedParts<'a>,
    steps: &'a [Step],
}

fn whole_view<'a>(commit: CommitId, now: Millis, info: &'a RoomInfo, room: &'a Room) -> Update<'a> {
    let version = commit.version;
    let parts =
        SharedParts { version, now, room: Some(info), with_board: true, ..SharedParts::default() };
    Update { room, commit, parent: None, parts, steps: &[] }
}

/// Sockets that agree in this get the same shared bytes.
fn form(attached: &Attached) -> (Encoding, bool, &Bytes) {
    (attached.socket.encoding, attached.wants_patches == Some(true), &attached.base.shared)
}

impl Update<'_> {
    fn address(self, mut to: Vec<&mut Attached>, messages: &mut Messages) {
        if to.is_empty() {
            return;
        }
        let shared_half = self.room.shared_half(self.parts);
        to.sort_by(|one, other| {
            (form(one), one.socket.gateway).cmp(&(form(other), other.socket.gateway))
        });
        for alike in to.chunk_by_mut(|one, other| form(one) == form(other)) {
            let (encoding, wants_patches, base) = form(alike[0]);
            let half = shared_half.encode(encoding);
            let is_patch = wants_patches && self.parent.is_some();
            let has_base = is_patch && !base.is_empty();
            let (shared, next_base) = match is_patch {
                true => {
                    (patch::first_part(base, &half).into(), Some(Bytes::copy_from_slice(&half)))
                }
                false => (Bytes::from(half), None),
            };
            for together in
                alike.chunk_by_mut(|one, other| one.socket.gateway == other.socket.gateway)
            {
                let gateway = NodeId(together[0].socket.gateway);
                let sockets =
                    together.iter_mut().filter_map(|each| self.own(each, next_base.clone()));
                let (Update { commit, parent, .. }, shared) = (self, shared.clone());
                let updates =
                    Updates { commit, parent, has_base, shared, sockets: sockets.collect() };
                messages.push((gateway, Message::ToSockets(updates)));
            }
        }
    }

    /// With `next_base`, the shared half has gone as a patch, and so must this one.
    fn own(self, attached: &mut Attached, next_base: Option<Bytes>) -> Option<SocketUpdate> {
        let half = self.room.own_half(attached.socket, self.steps)?;
        let encoded = half.encode(attached.socket.encoding);
        let (own, base) = match next_base {
            Some(shared) => (
                patch::next_part(&attached.base.own, &encoded),
                Base { shared, own: encoded[..].into() },
            ),
            None => (encoded, Base::default()),
        };
        (attached.base, attached.is_synced) = (base, true);
        let occupant = self.parent.is_none().then(|| self.room.occupant(attached.socket)).flatten();
        let (number, occupant) = (attached.socket.number, occupant.map(Box::new));
        Some(SocketUpdate { number, acked: half.acked, own: own.into(), occupant })
    }
}
