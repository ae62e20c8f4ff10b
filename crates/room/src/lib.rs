//! A room: `(room, input, now) -> (room, changes)`. No clock, I/O, async or source of randomness.
//!
//! [`Room::apply`] leaves the room as it was and returns the next one, so a caller can store the
//! change before it believes it.

mod absence;
mod aside;
mod blocks;
mod bot_offers;
mod bot_pace;
mod chat;
mod clock;
mod clock_times;
mod colours;
mod command;
mod create;
mod current_match;
mod deletion;
mod dev;
mod evidence;
mod feed_tail;
mod finished_match;
mod gathering;
mod input;
mod leaving;
mod maps;
mod member;
mod modules;
mod names;
pub mod past;
mod pause;
mod play_on;
mod policy;
mod removal;
mod room;
mod seating;
mod sequence;
mod setup;
mod snapshot;
mod spectators;
mod start;
mod step;
mod teams;
pub mod text;
mod tournament;
mod transaction;
mod turns;
mod view;

pub use absence::Due;
pub use aside::{ASIDE_LIFE, AsideLabel};
pub use deletion::erase_from_line;
pub use evidence::Authored;
pub use feed_tail::FeedTail;
pub use finished_match::FinishedMatch;
pub use gathering::TicketOutcome;
pub use hexmoot_requests::*;
pub use input::{Change, Input};
pub use maps::{SEED_CHARS_MAX, check_map, check_wish, plan, usual_ruleset};
pub use names::player_name;
pub use play_on::room_to_play_on;
pub use policy::Policy;
pub use room::Room;
pub use snapshot::{Entry, Unloadable};
pub use step::Step;
pub use tournament::{TableOptions, check_table_options};
pub use view::SharedParts;
