//! Somebody whom the host removes stays out until the host readmits them.

use hexmoot_protocol::{Fault, PlayerId, Refusal, RemovedPlayer, Stage, UserId};
use hexmoot_text::look_alike;
use serde::{Deserialize, Serialize};

use crate::{
    Origin, Room,
    member::{Member, Person},
    transaction::Transaction,
};

/// Past this, the first to be removed is forgotten.
const REMOVED_MAX: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removed {
    id: PlayerId,
    pub(crate) name: String,
    pub(crate) account: Option<UserId>,
    origin: Origin,
}

fn is_same<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_some() && one == other
}

impl Room {
    /// A name or an address counts only against a guest, since an account shows who it is.
    pub(crate) fn has_removed(&self, name: &str, account: Option<UserId>, origin: Origin) -> bool {
        self.membership.removed.iter().any(|removed| {
            let seems_the_same = || {
                look_alike(&removed.name, name) || is_same(removed.origin.address, origin.address)
            };
            is_same(removed.account, account)
                || is_same(removed.origin.device, origin.device)
                || (account.is_none() && seems_the_same())
        })
    }

    pub(crate) fn removed_players(&self) -> Vec<RemovedPlayer> {
        let shown =
            |removed: &Removed| RemovedPlayer { id: removed.id, name: removed.name.clone() };
        self.membership.removed.iter().map(shown).collect()
    }
}

impl Transaction<'_> {
    pub(crate) fn remove(&mut self, id: PlayerId) -> Result<(), Refusal> {
        if self.room().stage() == Stage::Playing {
            return Err(Fault::MatchStarted.into());
        }
        let member = self.room().member(id)?.clone();
        self.dismiss(id, Fault::Removed)?;
        let membership = self.membership();
        let Some(&Person { mut origin, .. }) = member.person().filter(|_| id != membership.host)
        else {
            return Ok(());
        };
        // An address that somebody in the room shares is a household's or a club's.
        let mut others = membership.members.iter().filter_map(Member::person);
        origin
            .address
            .take_if(|address| others.any(|other| other.origin.address == Some(*address)));
        if membership.removed.len() == REMOVED_MAX {
            membership.removed.remove(0);
        }
        membership.removed.push(Removed { id, name: member.name, account: member.account, origin });
        Ok(())
    }

    pub(crate) fn readmit(&mut self, id: PlayerId) -> Result<(), Fault> {
        let removed = &mut self.membership().removed;
        let place = removed.iter().position(|removed| removed.id == id);
        removed.remove(place.ok_or(Fault::UnknownPlayer)?);
        Ok(())
    }
}
