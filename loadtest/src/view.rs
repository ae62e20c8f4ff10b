use std::ops::Deref;

use hexmoot_protocol::{RoomInfo, Update};

use crate::Failure;

/// A player's latest update, and the last `room` that any update had.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub room: RoomInfo,
    update: Update,
}

impl View {
    pub fn first(mut update: Update) -> Result<View, Failure> {
        let lacking = || Failure::Protocol("a first update had no room".into());
        Ok(View { room: update.room.take().ok_or_else(lacking)?, update })
    }

    pub fn take_in(&mut self, mut update: Update) {
        if let Some(room) = update.room.take() {
            self.room = room;
        }
        self.update = update;
    }
}

impl Deref for View {
    type Target = Update;

    fn deref(&self) -> &Update {
        &self.update
    }
}
