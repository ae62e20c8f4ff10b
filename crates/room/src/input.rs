//! What goes into a room, and what comes out.

use std::sync::Arc;

use hexmoot_protocol::{
    ChatLine, ClientId, Command, Fault, GalleryLine, MatchId, PlayableModules, PlayerId, Seq,
    UserId,
};
use hexmoot_rules::{Move, Seat};

use crate::{
    Block, DeletedAccount, Digest, FinishedMatch, NewMember, Room, Socket, SpectatorLine, Step,
    TableOrders, Visitor,
};

#[derive(Clone, Debug)]
pub enum Input {
    Join(NewMember),
    /// Only a `fresh` hello takes a seat from another socket. The others are reminders from a
    /// socket that the room has given up on.
    Connect {
        token: Digest,
        socket: Socket,
        client: ClientId,
        fresh: bool,
        /// As in [`NewMember`].
        modules: Option<PlayableModules>,
    },
    Disconnect(Socket),
    /// The same, where it is the socket's gateway that has gone silent.
    CutOff(Socket),
    Command {
        socket: Socket,
        seq: Seq,
        command: Command,
    },
    BotMove {
        seat: Seat,
        chosen: Move,
    },
    /// The move that is made for a seat whose time has run out.
    TimedOut {
        seat: Seat,
        chosen: Move,
    },
    /// Either of those has given no legal move.
    Stuck(Seat),
    Watchers(u32),
    SpectatorLine(SpectatorLine),
    /// What [`Room::record_match`] gave.
    FinishedMatch(Arc<FinishedMatch>),
    /// The archive has the match.
    Archived(MatchId),
    /// By an operator, as is the next.
    Close,
    /// Sends a banned account out.
    Expel(UserId),
    /// The same for anybody, a guest too.
    ExpelPlayer(PlayerId),
    Erase(DeletedAccount),
    SetBlock {
        block: Block,
        is_blocked: bool,
    },
    TableOrders(TableOrders),
    /// A deadline has come.
    Tick,
    /// The room is back from an outage, whose time is charged to nobody.
    Resume,
}

impl Input {
    /// Whether applying it may deal a board, which is too slow for an async thread.
    pub fn may_deal(&self) -> bool {
        matches!(
            self,
            Input::Command {
                command: Command::Configure { .. } | Command::Rematch | Command::Dev { .. },
                ..
            }
        )
    }
}

/// The next room, and all else that must be stored or told with it.
#[derive(Debug)]
pub struct Change {
    pub room: Room,
    pub steps: Vec<Step>,
    pub chat: Vec<ChatLine>,
    pub gallery: Vec<GalleryLine>,
    /// Who has written those lines.
    pub author: Visitor,
    /// Sockets to close, and why.
    pub dismissed: Vec<(Socket, Fault)>,
    /// Whether [`Room::save_setup`] gives something new.
    pub setup_changed: bool,
    /// Whether [`Room::save_state`] goes to the delayed feed too.
    pub feeds_state: bool,
    /// Whether the stored moves and feed are those of an earlier match.
    pub steps_cleared: bool,
}

impl Change {
    pub fn to(room: Room) -> Change {
        Change {
            room,
            steps: Vec::new(),
            chat: Vec::new(),
            gallery: Vec::new(),
            author: Visitor::default(),
            feeds_state: false,
            dismissed: Vec::new(),
            setup_changed: false,
            steps_cleared: false,
        }
    }
}
