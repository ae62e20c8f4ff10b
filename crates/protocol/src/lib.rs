//! What clients send and receive. The browser's TypeScript types are generated from these.

mod api;
mod code;
mod command;
mod encoding;
mod frame;
mod history;
mod match_view;
mod refusal;
mod room_view;
mod token;

pub use api::{ChatPage, CreateRoom, JoinRoom, Joined, ListedRoom, RoomList, StepPage};
pub use code::RoomCode;
pub use command::{AbsenceChoice, Command};
pub use encoding::{Encoding, NESTING_MAX};
pub use frame::{ClientFrame, ClientId, Seq, ServerFrame, Update};
pub use history::{ChatLine, SeenStep};
pub use match_view::{
    ClosedActions, Costs, DiscardBounds, Legal, MatchView, SeatView, TradeBounds,
};
pub use refusal::{Fault, Refusal};
pub use room_view::{
    BotLevel, Colour, Pause, PlayerId, PlayerView, Proof, RoomOptions, RoomView, Settings, Stage,
};
pub use token::Token;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;
