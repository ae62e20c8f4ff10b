//! Takes a deleted account out of a room, and its name out of all that the room has stored.

use std::sync::Arc;

use hexmoot_protocol::{ChatLine, Fault, Refusal, UserId};
use hexmoot_text::DELETED_NAME;
use serde::{Deserialize, Serialize};

use crate::{Room, Unloadable, room::Draft};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeletedAccount {
    pub id: UserId,
    pub name: String,
}

impl DeletedAccount {
    fn erase(&self, account: &mut Option<UserId>, name: &mut String) {
        if account.take_if(|&mut id| id == self.id).is_some() {
            *name = DELETED_NAME.into();
        }
    }

    pub fn erase_from_line(&self, line: &mut ChatLine) {
        if line.user == Some(self.id) || line.name == self.name {
            (line.user, line.name, line.text) = (None, DELETED_NAME.into(), String::new());
        }
    }

    /// For a state of the delayed feed of `room`.
    pub fn erase_from_state(&self, room: &Room, state: &[u8]) -> Result<Vec<u8>, Unloadable> {
        let mut room = room.with_state(state)?;
        self.erase_from_members(&mut room);
        Ok(room.save_state())
    }

    fn erase_from_members(&self, Room { company, .. }: &mut Room) {
        for member in &mut company.members {
            self.erase(&mut member.account, &mut member.name);
        }
        for removed in &mut company.removed {
            self.erase(&mut removed.account, &mut removed.name);
        }
        company.blocks.retain(|block| block.by != self.id && block.of != self.id);
    }
}

impl Draft<'_> {
    pub(crate) fn erase(&mut self, deleted: &DeletedAccount) -> Result<(), Refusal> {
        if let Some(id) = self.room().place_of(deleted.id) {
            self.dismiss(id, Fault::Left)?;
        }
        deleted.erase_from_members(&mut self.change.room);
        let setup = self.setup();
        // A room that is given no name takes its host's.
        if setup.choices.settings.name == deleted.name {
            setup.choices.settings.name = DELETED_NAME.into();
        }
        for sealed in &mut setup.unarchived {
            for player in &mut Arc::make_mut(sealed).summary.players {
                deleted.erase(&mut player.user, &mut player.name);
            }
        }
        Ok(())
    }
}
