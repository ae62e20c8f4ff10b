//! Blocks between the accounts that have been in a room. Gateways tell the room of them.

use hexmoot_protocol::{ChatLine, PlayerId, UserId};

use crate::{Block, Room, Socket, room::Transaction};

/// Past this, the oldest is forgotten.
const BLOCKS_MAX: usize = 128;

impl Room {
    pub(crate) fn is_blocked_by_host(&self, account: Option<UserId>, blocks: &[Block]) -> bool {
        let host = self.member(self.membership.host).ok().and_then(|host| host.account);
        host.zip(account).is_some_and(|(by, of)| blocks.contains(&Block { by, of }))
    }

    fn hides(&self, line: &ChatLine, reader: Option<UserId>) -> bool {
        reader
            .zip(line.user)
            .is_some_and(|(by, of)| self.membership.blocks.contains(&Block { by, of }))
    }

    /// The lines as the player may read them, given their blocks and their team.
    pub fn chat_for(&self, reader: PlayerId, mut lines: Vec<ChatLine>) -> Vec<ChatLine> {
        let account = self.member(reader).ok().and_then(|member| member.account);
        lines
            .iter_mut()
            .filter(|line| self.hides(line, account))
            .for_each(|line| line.text.clear());
        lines.into_iter().map(|line| line.read_by(Some(reader))).collect()
    }

    /// The same for a socket, or `None` if it may read them as they are.
    pub fn masked_chat(&self, socket: Socket, lines: &[ChatLine]) -> Option<Vec<ChatLine>> {
        let reader = self.member_on(socket)?;
        let hides_any = lines
            .iter()
            .any(|line| self.hides(line, reader.account) || !line.is_for(Some(reader.id)));
        hides_any.then(|| self.chat_for(reader.id, lines.to_vec()))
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
