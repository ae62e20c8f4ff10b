//! A match that waits for its players. While nobody is connected its time stands still, and soon it is put aside:
//! its node moves it to the archive, from where a hello brings it back.

use hexmoot_protocol::{Fault, MatchId, Millis, PlayerId, Refusal, Stage, time::millis};

use crate::{Due, Policy, Room, member::Member, transaction::Transaction};

/// How long a match that has been put aside is kept.
pub const ASIDE_LIFE: Millis = 30 * 24 * 3_600_000;
/// A room that was fetched for one request stays this long, since a hello usually follows.
const LINGER: Millis = 2_000;

/// What the archive must know of a room that it keeps.
#[derive(Clone, Debug)]
pub struct AsideLabel {
    pub match_id: MatchId,
    pub expires_at: Millis,
    /// That of the room's creator, as in [`Origin`](crate::Origin).
    pub address: Option<u32>,
}

impl Room {
    pub(crate) fn people_playing(&self) -> impl Iterator<Item = &Member> {
        let members = self.membership.members.iter();
        members.filter(|member| member.person().is_some() && self.is_playing(member.id))
    }

    pub(crate) fn may_put_aside(&self) -> bool {
        let people = || self.membership.members.iter().filter(|member| member.bot().is_none());
        self.setup.archives
            && self.stage() == Stage::Playing
            && !(self.setup.rated || self.is_tournament_table() || self.has_used_dev_tools())
            && (!self.setup.settings().public || people().count() == 1)
            && self.people_playing().next().is_some()
    }

    pub(crate) fn waits_for_players(&self) -> bool {
        self.membership.empty_since.is_some() && self.may_put_aside()
    }

    /// When a room that waits for its players is put aside.
    fn given_up_at(&self, policy: &Policy) -> Option<Millis> {
        Some(self.membership.empty_since? + millis(policy.grace.min(policy.empty_room_life)))
    }

    /// The only one of a room that waits for its players.
    pub(crate) fn aside_deadline(&self, policy: &Policy) -> Option<(Millis, Due)> {
        if self.membership.aside_since.is_none() {
            return Some((self.given_up_at(policy)?, Due::Tick));
        }
        let at = (self.changed_at() + LINGER).max(self.setup.kept_until.unwrap_or(0));
        (policy.archives && self.unarchived().is_empty()).then_some((at, Due::PutAside))
    }

    /// `None` unless its match has been put aside.
    pub fn aside_label(&self) -> Option<AsideLabel> {
        Some(AsideLabel {
            match_id: self.setup.match_id(),
            expires_at: self.membership.aside_since? + ASIDE_LIFE,
            address: self.setup.address,
        })
    }
}

impl Transaction<'_> {
    /// Charges nobody for the time since the last change, in which the room has waited.
    pub(crate) fn freeze_clocks(&mut self) {
        let empty_since = self.room().membership.empty_since;
        self.shift_deadlines();
        self.membership().empty_since = empty_since;
    }

    pub(crate) fn ask_to_put_aside(&mut self, id: PlayerId) -> Result<(), Refusal> {
        if !self.room().may_put_aside() {
            return Err(Fault::CannotPutAside.into());
        }
        self.answer_pause(id, true)?;
        self.mark_pause_as_aside();
        if self.room().is_paused() { self.put_aside() } else { Ok(()) }
    }

    pub(crate) fn put_aside_if_given_up(&mut self) -> Result<(), Refusal> {
        let room = self.room();
        let is_due = room.given_up_at(self.policy).is_some_and(|at| at <= self.now);
        if !is_due || !room.waits_for_players() || room.membership.aside_since.is_some() {
            return Ok(());
        }
        // Otherwise the first to return would start the others' clocks.
        if room.people_playing().count() > 1 {
            self.begin_pause();
            self.mark_pause_as_aside();
        }
        self.put_aside()
    }

    pub(crate) fn put_aside(&mut self) -> Result<(), Refusal> {
        self.membership().aside_since = Some(self.now);
        self.close_sockets(Fault::PutAside)
    }

    /// Call it once the room knows whether it is empty.
    pub(crate) fn resume_if_occupied(&mut self) {
        if self.room().membership.aside_since.is_some() && !self.room().waits_for_players() {
            self.membership().aside_since = None;
        }
        let room = self.room();
        if room.agreed_pause().is_some_and(|pause| pause.is_on && pause.aside)
            && room.people_playing().all(|member| member.socket().is_some())
        {
            self.end_pause();
        }
    }
}
