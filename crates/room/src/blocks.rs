//! Blocks between the accounts that have been in a room. Gateways tell the room of them.

use hexmoot_protocol::UserId;

use crate::{Block, Room, transaction::Transaction};

/// Past this, the oldest is forgotten.
const BLOCKS_MAX: usize = 128;

impl Room {
    pub(crate) fn is_blocked_by_host(&self, account: Option<UserId>, blocks: &[Block]) -> bool {
        let host = self.member(self.membership.host).ok().and_then(|host| host.account);
        host.zip(account).is_some_and(|(by, of)| blocks.contains(&Block { by, of }))
    }
}

impl Transaction<'_> {
    pub(crate) fn set_block(&mut self, block: Block, is_blocked: bool) {
        let matters = is_blocked && self.room().place_of(block.by).is_some();
        let blocks = &mut self.membership().blocks;
        blocks.retain(|&known| known != block);
        blocks.extend(matters.then_some(block));
        if blocks.len() > BLOCKS_MAX {
            blocks.remove(0);
        }
    }
}
