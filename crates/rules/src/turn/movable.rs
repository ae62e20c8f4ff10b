//! Whether the Warden or the pirate may be moved.

use hexmoot_board::CornerId;

use super::state::Match;
use crate::{
    modules::siege::{Underway, reach},
    values::Guard,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Movable {
    pub(super) warden: bool,
    pub(super) pirate: bool,
}

impl Match {
    pub(super) fn can_chase(&self, guard: &Guard) -> bool {
        self.chasable_from(guard.at) != Movable { warden: false, pirate: false }
    }

    fn chasable_from(&self, corner: CornerId) -> Movable {
        let (position, modules) = (&self.position, &self.modules);
        let warden = modules.base.warden.map(|hex| position.topology().hex(hex));
        let pirate = modules.sea.as_ref().and_then(|sea| sea.pirate);
        Movable {
            warden: reach::touches(position, corner, warden),
            pirate: reach::touches(position, corner, pirate),
        }
    }

    /// For the prompt that is open. A Guard chases only what it touches.
    pub(super) fn movable(&self) -> Movable {
        match self.modules.siege.as_ref().and_then(|siege| siege.underway) {
            Some(Underway::Chase(corner)) => self.chasable_from(corner),
            _ => Movable { warden: true, pirate: true },
        }
    }
}
