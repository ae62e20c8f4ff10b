//! What nodes send each other.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use hexmoot_protocol::{
    Advice, ChatPage, ClientId, Command, FoundRooms, ListedRoom, Notice, Place, PlayableModules,
    PlayerId, QueueStatus, Refusal, RoomCode, RoomList, Seq, StepPage, Subject, UserId, Wait,
};
use hexmoot_requests::{
    Block, DeletedAccount, Digest, Evidence, LiveScore, NewMember, NewRoom, Occupant, Socket,
    SpectatorAccess, SpectatorLine, TableOrders,
};
use hexmoot_telemetry::TraceParent;
use serde::{Deserialize, Serialize};

use crate::{Ask, CommitId, NodeId};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// A node's heartbeat, on its way through its own subscription.
    Echo,
    ToRoom(RoomMessage),
    ToSockets(Updates),
    ToSocket {
        number: u64,
        delivery: Delivery,
    },
    /// To every gateway.
    ToUsers {
        users: Vec<UserId>,
        notice: Arc<Notice>,
    },
    /// To every gateway: the archive has news of the site or of sanctions.
    SiteChanged,
    /// To every gateway: the sender is leaving on purpose, perhaps before any roster has shown its drain.
    Leaving,
    /// To every room node, for an operator.
    FindRooms {
        caller: Caller,
        search: String,
    },
    ToMatchmaker {
        caller: Caller,
        ask: Ask,
    },
    /// The live feed: a room tells the matchmaker that shows it that there is a new commit to read.
    RoomChanged(RoomCode),
    Reply {
        call: u64,
        answer: Result<Answer, Refusal>,
    },
}

impl Message {
    /// A little over its encoded size, so that a batch is not copied again and again as it grows.
    pub(crate) fn usual_bytes(&self) -> usize {
        const ENVELOPE: usize = 300;
        let Message::ToSockets(Updates { shared, sockets, .. }) = self else { return ENVELOPE };
        ENVELOPE + shared.len() + sockets.iter().map(|socket| socket.own.len()).sum::<usize>()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RoomMessage {
    pub room: RoomCode,
    pub request: Request,
    /// How often it has been passed on in search of the owner.
    pub hops: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace: Option<TraceParent>,
}

impl RoomMessage {
    pub fn new(room: RoomCode, request: Request) -> RoomMessage {
        RoomMessage { room, request, hops: 0, trace: None }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// A socket's hello while it is `fresh`, and again whenever it may have lost touch with its room. The
    /// room answers with a whole view unless `known` is its head.
    Attach {
        socket: Socket,
        token: Digest,
        client: ClientId,
        fresh: bool,
        known: Option<CommitId>,
        /// As in [`NewMember`].
        modules: Option<PlayableModules>,
        #[serde(default)]
        patches: bool,
    },
    /// Every few seconds: a gateway's sockets that are still there, by number, and the commit that each
    /// has. Only the owner takes it. Any other answer is [`Delivery::TryElsewhere`].
    Remind {
        gateway: NodeId,
        sockets: Vec<(u64, CommitId)>,
    },
    Command {
        socket: Socket,
        seq: Seq,
        command: Command,
    },
    Detach {
        socket: Socket,
    },
    Call {
        caller: Caller,
        call: Call,
    },
    /// A matchmaker's reminder of how many it shows the room to.
    Watched {
        by: NodeId,
        count: u32,
    },
    /// The room is due, or has just been let go: somebody should load it.
    Wake,
}

/// A request that needs no socket.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Safe to repeat: if the room is there, it says whether `token` has a place in it.
    #[serde(rename = "found")]
    Create {
        #[serde(rename = "founding")]
        new_room: Box<NewRoom>,
        token: Digest,
    },
    #[serde(rename = "remark")]
    SpectatorLine(SpectatorLine),
    Join(Box<NewMember>),
    Steps {
        token: Digest,
        from: u32,
    },
    Chat {
        token: Digest,
    },
    Hint {
        token: Digest,
    },
    /// This and the next leave a match that has been put aside where it is.
    PlaceOf(UserId),
    PlaceWith(Digest),
    /// For a club's list.
    Row,
    /// Answered with the score, or with `CodeTaken` by a room that is not that table's.
    Table(TableOrders),
    Close,
    Expel(UserId),
    ExpelPlayer(PlayerId),
    Evidence {
        subject: Subject,
        reporter: Option<Digest>,
    },
    Erase(DeletedAccount),
    SetBlock {
        block: Block,
        is_blocked: bool,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Caller {
    pub node: NodeId,
    pub call: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Joined {
        room: RoomCode,
        player: PlayerId,
    },
    CodeTaken,
    Steps(StepPage),
    Chat(ChatPage),
    Advice(Advice),
    Place(Place),
    Row(Box<ListedRoom>),
    Score(LiveScore),
    Evidence(Box<Evidence>),
    Found(FoundRooms),
    Rooms(RoomList),
    Queued(QueueStatus),
    Waits(Vec<Wait>),
    /// The ticket's match was called off, and it may wait on. It had waited this long.
    Returned(Duration),
    Admitted(SpectatorAccess),
    /// A frame for all of a channel's sockets. `stamp` names it when the gateway asks for the next.
    Frame {
        stamp: u64,
        frame: Bytes,
        #[serde(rename = "brief")]
        partial: Option<PartialScene>,
    },
    /// Done, or nothing new.
    Nothing,
}

/// One commit's updates for the sockets of one gateway that have one encoding.
#[derive(Debug, Serialize, Deserialize)]
pub struct Updates {
    pub commit: CommitId,
    /// They make sense only after this commit, or, without one, on their own.
    pub parent: Option<CommitId>,
    /// Whether they are patches that can be read only after the parent's own.
    #[serde(default)]
    pub has_base: bool,
    /// How every socket's frame begins.
    pub shared: Bytes,
    pub sockets: Vec<SocketUpdate>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SocketUpdate {
    pub number: u64,
    pub acked: Seq,
    /// The rest of its frame.
    pub own: Bytes,
    /// With a whole view.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occupant: Option<Box<Occupant>>,
}

/// A scene without the parts that seldom change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartialScene {
    /// Names those parts. A socket that has had a whole scene with the same needs only this frame.
    #[serde(rename = "backdrop")]
    pub static_id: u64,
    pub frame: Bytes,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Refused {
        seq: Seq,
        refusal: Refusal,
    },
    /// This node cannot serve the room now: ask another.
    TryElsewhere,
    Close(Refusal),
}
