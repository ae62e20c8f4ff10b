//! Makes, checks and cleans SQLite files, for the room store and the archive. Knows none of their tables.

mod erase;
mod file;
mod permissions;

pub use erase::{checkpoint, erase_deleted};
pub use file::{Error, options, prepare};
pub use permissions::make_private;
