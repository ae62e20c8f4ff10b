//! Takes a deleted account out of a room, and its name out of all that the room has stored.

use std::sync::Arc;

use hexmoot_protocol::{ChatLine, Fault, Refusal, UserId};
use hexmoot_text::DELETED_NAME;

use crate::{Authored, DeletedAccount, Room, Unloadable, Visitor, transaction::Transaction};

fn erase(deleted: &DeletedAccount, account: &mut Option<UserId>, name: &mut String) {
    if account.take_if(|&mut id| id == deleted.id).is_some() {
        *name = DELETED_NAME.into();
    }
}

pub fn erase_from_line(
    deleted: &DeletedAccount,
    Authored { line, visitor }: &mut Authored<ChatLine>,
) {
    if line.user == Some(deleted.id) || line.name == deleted.name {
        (line.user, line.name, line.text) = (None, DELETED_NAME.into(), String::new());
        *visitor = Visitor::default();
    }
}

impl Room {
    /// For a state of this room's delayed feed.
    pub fn erase_from_state(
        &self,
        deleted: &DeletedAccount,
        state: &[u8],
    ) -> Result<Vec<u8>, Unloadable> {
        let mut room = self.with_state(state)?;
        room.erase_from_members(deleted);
        Ok(room.save_state())
    }

    fn erase_from_members(&mut self, deleted: &DeletedAccount) {
        let membership = &mut self.membership;
        for member in &mut membership.members {
            erase(deleted, &mut member.account, &mut member.name);
        }
        for removed in &mut membership.removed {
            erase(deleted, &mut removed.account, &mut removed.name);
        }
        membership.blocks.retain(|block| block.by != deleted.id && block.of != deleted.id);
    }
}

impl Transaction<'_> {
    pub(crate) fn erase(&mut self, deleted: &DeletedAccount) -> Result<(), Refusal> {
        if let Some(id) = self.room().place_of(deleted.id) {
            self.dismiss(id, Fault::Left)?;
        }
        self.change.room.erase_from_members(deleted);
        let setup = self.setup();
        // A room that is given no name takes its host's.
        if setup.choices.settings.name == deleted.name {
            setup.choices.settings.name = DELETED_NAME.into();
        }
        for finished in &mut setup.unarchived {
            for player in &mut Arc::make_mut(finished).summary.players {
                erase(deleted, &mut player.user, &mut player.name);
            }
        }
        Ok(())
    }
}
