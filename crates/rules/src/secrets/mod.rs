//! The one door for secrets. Whatever a client or a bot learns of the state, the board, a move or an
//! event comes through a [`View`] or through `seen_by`.

mod bank_view;
mod determinize;
mod legal_view;
mod scenario_view;
mod seat_view;
mod seen;
mod siege_view;
mod view;
mod viewer;

pub use self::{
    legal_view::CardPick,
    seat_view::{Hand, Standing},
    seen::{SeenEvent, SeenMove},
    siege_view::{SiegeStanding, SiegeView},
    view::View,
    viewer::Viewer,
};
