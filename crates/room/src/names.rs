//! Nobody in a room passes for somebody else.
//!
//! A name that would is marked when its bearer joins, so that joining never fails for it, and is
//! refused when it is asked for later.

use hexmoot_protocol::{Fault, NameOwners, PlayerId, Reason, Refusal, UserId};
use hexmoot_rules::SEATS_MAX;
use hexmoot_text::{DELETED_NAME, as_guest, look_alike, numbered};

use crate::{Room, text, transaction::Transaction};

const BOT_NAMES: [&str; SEATS_MAX] =
    ["Alder", "Bramble", "Clover", "Dunlin", "Ember", "Fern", "Gorse", "Hazel"];

pub fn player_name(typed: &str, chars_max: usize) -> Result<String, Fault> {
    text::name(typed, "A player's name", chars_max)
}

fn may_bear(name: &str, owners: &NameOwners, account: Option<UserId>) -> bool {
    owners.allow(account) && !look_alike(name, DELETED_NAME)
}

pub(crate) fn guest_name(name: String, owners: &NameOwners) -> String {
    if may_bear(&name, owners, None) { name } else { as_guest(&name) }
}

impl Room {
    fn is_name_free(&self, name: &str, but_for: Option<PlayerId>) -> bool {
        let mut others = self.membership.members.iter().filter(|member| Some(member.id) != but_for);
        others.all(|member| !look_alike(&member.name, name))
    }

    pub(crate) fn distinct_name(&self, wanted: &str) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while !self.is_name_free(&name, None) {
            number += 1;
            name = numbered(wanted, number);
        }
        name
    }

    pub(crate) fn free_bot_name(&self) -> Option<&'static str> {
        BOT_NAMES.into_iter().find(|name| self.is_name_free(name, None))
    }
}

impl Transaction<'_> {
    /// Both are by seat. A bot whose seat had no bot's name takes one that no seat had, if any is left.
    pub(crate) fn name_bots_as_before(
        &mut self,
        players: &[PlayerId],
        before: &[Option<&str>],
    ) -> Result<(), Fault> {
        let is_bot = |id| self.room().member(id).is_ok_and(|member| member.bot().is_some());
        let mut bots =
            Vec::from_iter(players.iter().copied().zip(before).filter(|&(id, _)| is_bot(id)));
        bots.sort_by_key(|(_, name)| name.is_none());
        for &(id, _) in &bots {
            self.member(id)?.name.clear();
        }
        for (id, &own) in bots {
            let free = BOT_NAMES.into_iter().filter(|name| self.room().is_name_free(name, None));
            let name = free.min_by_key(|&name| (Some(name) != own, before.contains(&Some(name))));
            self.member(id)?.name = name.ok_or(Fault::RoomFull)?.into();
        }
        Ok(())
    }

    pub(crate) fn rename(
        &mut self,
        id: PlayerId,
        typed: &str,
        owners: &NameOwners,
    ) -> Result<(), Refusal> {
        self.room().require_waiting()?;
        let name = player_name(typed, self.policy.name_chars_max)?;
        if *owners == NameOwners::Unknown {
            return Err(Fault::BadField(Reason::NamesUnchecked).into());
        }
        if !may_bear(&name, owners, self.member(id)?.account)
            || !self.room().is_name_free(&name, Some(id))
        {
            return Err(Fault::NameTaken.about("name"));
        }
        self.member(id)?.name = name;
        Ok(())
    }
}
