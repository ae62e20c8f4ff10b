//! Saving and loading a match, with the same invariants checked on the way out and on the way in.

mod invariants;
mod load;
mod save;
mod shape;

pub(crate) use invariants::ensure;
pub use {
    invariants::Corrupt,
    shape::{StoredMatch, is_default},
};
