//! The one door for secrets. Whatever a client or a bot learns of the state, the board, a move or an
//! event comes through a [`View`] or through `seen_by`.

mod bank_view;
mod determinize;
mod scenario_view;
mod seen;
mod siege_view;
mod view;
mod viewer;

pub use self::{
    seen::{SeenEvent, SeenMove},
    siege_view::{SiegeStanding, SiegeView},
    view::{CardPick, Hand, Standing, View},
    viewer::Viewer,
};
