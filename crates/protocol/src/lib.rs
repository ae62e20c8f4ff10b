//! What clients send and receive. The browser's TypeScript types are generated from these.

mod api;
mod code;
mod command;
mod encoding;
mod frame;
mod history;
mod listing;
mod match_view;
mod options;
mod planner;
mod queue;
mod refusal;
mod room_view;
mod spectating;
mod token;

pub use api::{ChatPage, CreateRoom, JoinRoom, Joined, StepPage};
pub use code::RoomCode;
pub use command::{AbsenceChoice, Command};
pub use encoding::{Encoding, NESTING_MAX};
pub use frame::{ClientFrame, ClientId, Seq, ServerFrame, Update};
pub use history::{ChatLine, GalleryLine, SeenStep};
pub use listing::{ListedRoom, RoomList, RoomOrder, RoomQuery};
pub use match_view::{ClosedActions, Costs, Legal, MatchView, PickBounds, SeatView, TradeBounds};
pub use options::{RoomOptions, SeatOrder, Speed};
pub use planner::{MapInfo, Setup, SetupQuery};
pub use queue::{QueueRequest, QueueStatus, Wish};
pub use refusal::{Fault, Refusal};
pub use room_view::{
    BotLevel, Colour, Pause, PlayerId, PlayerView, Proof, RoomView, SeatClock, Settings, Stage,
};
pub use spectating::{Audience, Recollection, Scene, WatchRequest};
pub use token::Token;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;
