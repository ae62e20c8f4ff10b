//! The players' chat, and who may read each line.

use hexmoot_board::CLASSIC_SEATS_MAX;
use hexmoot_protocol::{ChatLine, Colour, Fault, Millis, PlayerId, UserId, formats, time::millis};

use crate::{Block, Policy, Room, Socket, member::Member, text, transaction::Transaction};

impl Room {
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
    /// With no `team`, the line is for all.
    pub(crate) fn chat(
        &mut self,
        player: PlayerId,
        typed: &str,
        team: Vec<PlayerId>,
    ) -> Result<(), Fault> {
        let text = text::message(typed, self.policy.message_bytes_max)?;
        let (now, interval) = (self.now, millis(self.policy.chat_interval));
        let rested_at = &mut self.person(player)?.chat_rested_at;
        *rested_at = now.max(*rested_at) + interval;
        if interval > 0 && *rested_at > now + interval * Millis::from(Policy::CHAT_BURST) {
            return Err(Fault::ChatTooFast);
        }
        let &Member { ref name, account: user, colour, .. } = self.room().member(player)?;
        let number = self.room().membership.chat_count;
        let line =
            ChatLine { number, player, user, name: name.clone(), colour, text, at: now, team };
        let is_classic =
            line.team.is_empty() && Colour::for_seats(CLASSIC_SEATS_MAX).contains(&colour);
        if !is_classic && self.room().setup.chat_format < formats::SECOND {
            self.setup().chat_format = formats::SECOND;
        }
        self.change.chat.push(line);
        self.change.author = self.member(player)?.visitor().unwrap_or_default();
        self.membership().chat_count += 1;
        Ok(())
    }
}
