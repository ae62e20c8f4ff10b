//! What travels over the WebSocket.

use hexmoot_rules::is_default;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Command, Fault, Millis, Notice, PlayableModules, QueueRequest, QueueStatus, Recollection,
    Refusal, RoomCode, RoomList, RoomQuery, Sanction, Scene, Site, Token, TournamentView, Update,
    UserId, Wait, WatchRequest,
};

/// A client numbers its commands upwards from 1.
pub type Seq = u32;

const CLIENT_ID_BYTES_MAX: usize = 64;

/// Text of 1 to 64 bytes that a client picks at random, and keeps while it keeps counting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String")]
pub struct ClientId(String);

impl TryFrom<String> for ClientId {
    type Error = Fault;

    fn try_from(id: String) -> Result<ClientId, Fault> {
        if (1..=CLIENT_ID_BYTES_MAX).contains(&id.len()) {
            return Ok(ClientId(id));
        }
        Err(Fault::misuse(format!("A client id has 1 to {CLIENT_ID_BYTES_MAX} bytes.")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientFrame {
    /// Takes up a place in a room. An `update` with the board answers it.
    Hello {
        room: RoomCode,
        token: Token,
        client: ClientId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        modules: Option<PlayableModules>,
        /// Whether updates may come as patches.
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(as = "Option<bool>", optional)]
        patches: bool,
    },
    /// Answered by an `update` whose `acked` reaches `seq`, or by `refused`.
    Command {
        #[schema(value_type = u32)]
        seq: Seq,
        command: Command,
    },
    /// In place of `hello`: `rooms` comes now and whenever it changes. Send it again for another page.
    Browse {
        #[serde(default)]
        query: RoomQuery,
    },
    /// In place of `hello`: `queued` comes until `matched` does. Send it again to change the request,
    /// and close the socket to leave.
    Queue(QueueRequest),
    /// In place of `hello`: `waits` comes now and whenever it changes.
    BrowseQueue,
    /// In place of `hello`: a `scene` comes now and as the room changes.
    Watch(WatchRequest),
    /// For a spectator: asks for the moves from this number on, and the chat.
    Recall {
        from: u32,
    },
    /// For a spectator: a line for the other spectators. It is answered only if it is refused.
    Say {
        name: String,
        text: String,
        /// With it, the line is that account's, under its name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        access_token: Option<Token>,
    },
    /// On any socket, or by itself: shows the account as present, and brings its notices until the
    /// access token runs out.
    Listen {
        access_token: Token,
    },
    /// On any socket, or by itself: `site` comes now and whenever it changes. Send it before `queue`
    /// or `say`.
    Visit {
        /// As in `JoinRoom`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        device: Option<Token>,
    },
    /// On any socket, or by itself: `tournament` comes now and whenever it changes. Send it again for a
    /// further tournament, or with another token. A socket follows the last four that it has named.
    Follow {
        tournament: i64,
        /// An access token, or the ticket of an entry. Without it, the view has no `you`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        token: Option<Token>,
    },
    Unfollow {
        tournament: i64,
    },
    Ping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame {
    Update(Box<Update>),
    /// Nothing has changed. `seq` is that of the command, if it could be read.
    Refused {
        #[schema(value_type = Option<u32>)]
        seq: Option<Seq>,
        refusal: Refusal,
    },
    /// The last frame on a socket. Connect again only if the refusal is retryable.
    Closed {
        refusal: Refusal,
    },
    Rooms(RoomList),
    Queued(QueueStatus),
    /// The commonest wishes in the queue, the commonest first.
    Waits {
        waits: Vec<Wait>,
    },
    /// The last frame on the queue's socket. Say hello to this room, with the ticket as the token.
    Matched {
        room: RoomCode,
    },
    Scene(Box<Scene>),
    /// In place of a `scene`: the match has not yet run for as long as its hands are delayed.
    Delayed {
        #[schema(value_type = u64)]
        hands_delay_ms: Millis,
    },
    Recalled(Recollection),
    Listening {
        user: UserId,
    },
    Notice {
        notice: Notice,
    },
    Site {
        site: Box<Site>,
        /// Those in force on the device, and on the account that listens.
        sanctions: Vec<Sanction>,
    },
    Tournament {
        tournament: Box<TournamentView>,
    },
    /// The socket does not follow it, or no longer. Send `follow` again only if the refusal is retryable.
    Unfollowed {
        tournament: i64,
        refusal: Refusal,
    },
    Pong,
}
