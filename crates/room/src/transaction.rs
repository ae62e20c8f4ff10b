//! A change to a room, while it is being made.

use std::sync::Arc;

use hexmoot_protocol::{Fault, Millis, PlayerId, Refusal, Stage, formats};

use crate::{
    Change, Policy, Room,
    member::{Member, Person},
    room::Membership,
    setup::Setup,
};

/// A change in the making. If any part of it is refused, all of it is dropped.
pub(crate) struct Transaction<'a> {
    pub(crate) change: Change,
    pub(crate) now: Millis,
    pub(crate) policy: &'a Policy,
}

impl Transaction<'_> {
    pub(crate) fn room(&self) -> &Room {
        &self.change.room
    }

    pub(crate) fn membership(&mut self) -> &mut Membership {
        &mut self.change.room.membership
    }

    pub(crate) fn setup(&mut self) -> &mut Setup {
        self.change.setup_changed = true;
        Arc::make_mut(&mut self.change.room.setup)
    }

    /// For what an older node would misread in the match.
    pub(crate) fn raise_format(&mut self, format: u32) {
        let setup = &self.room().setup;
        if format > setup.choices.format().max(setup.match_format) {
            self.setup().match_format = format;
        }
    }

    fn follow_bots_format(&mut self) {
        let Room { setup, membership, .. } = self.room();
        let bots = membership.members.iter().filter_map(Member::bot);
        let needed = bots.map(|level| level.format(setup.rated)).max();
        let needed = needed.filter(|&format| format > formats::FIRST).unwrap_or_default();
        if needed != setup.bots_format {
            self.setup().bots_format = needed;
        }
    }

    pub(crate) fn member(&mut self, id: PlayerId) -> Result<&mut Member, Fault> {
        self.membership()
            .members
            .iter_mut()
            .find(|member| member.id == id)
            .ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn person(&mut self, id: PlayerId) -> Result<&mut Person, Fault> {
        self.member(id)?.person_mut().ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn finish(mut self, stage_before: Stage) -> Result<Change, Refusal> {
        self.end_gathering_if_due()?;
        self.follow_bots_format();
        self.stop_table_if_due();
        if self.room().stage() == Stage::PostGame && stage_before != Stage::PostGame {
            self.note_leavers();
        }
        self.feed_if_match_moved(stage_before);
        self.pass_on_absent_host();
        self.begin_pause_if_agreed()?;
        let now = self.now;
        let is_empty = self.room().sockets().next().is_none();
        let membership = self.membership();
        membership.empty_since = is_empty.then(|| membership.empty_since.unwrap_or(now));
        membership.changed_at = now;
        self.resume_if_occupied();
        Ok(self.change)
    }
}
