//! Cleans what people write, and tells when two names look alike.

mod clean;
mod names;

pub use clean::{fits, is_blank, line, message, seed};
pub use names::{DELETED_NAME, NameKeys, as_guest, fold, is_reserved, look_alike, numbered};
