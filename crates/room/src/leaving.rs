//! Who has left a match, whether that is held against them, and whom a host keeps out for it.

use hexmoot_protocol::{Excuse, Fault, FinishRate, PlayerId};
use hexmoot_rules::{Seat, Viewer};

use crate::{
    NewMember, Room, Step,
    current_match::CurrentMatch,
    member::{Member, Presence},
    step::Mover,
    transaction::Transaction,
};

impl Room {
    pub(crate) fn check_finish_rate(&self, new_member: &NewMember) -> Result<(), Fault> {
        let least = self.setup.options().finish_rate_least;
        FinishRate::check(least, new_member.account.is_some(), new_member.finish_rate)
    }

    /// Whether the seat left the finished match. At a tournament's table, that includes a person whose turns a bot
    /// mostly played.
    pub(crate) fn has_left(&self, seat: Seat, steps: &[Step]) -> bool {
        let is_mostly_bots = || {
            let turns = steps.iter().filter(|step| step.seat == seat && step.played.ends_turn());
            let by_bot = turns.clone().filter(|step| step.mover == Mover::Server).count();
            by_bot * 2 > turns.count()
                && self.member_in(seat).is_some_and(|member| member.bot().is_none())
        };
        self.table.as_ref().is_some_and(|table| table.progress.leavers.contains(&seat))
            || (self.is_tournament_table() && is_mostly_bots())
    }

    /// For a seat that [has left](Room::has_left). One who was there at the end did not leave the others waiting.
    pub(crate) fn excuse_of(&self, seat: Seat) -> Option<Excuse> {
        let was_gone = self.table.as_ref()?.progress.leavers.contains(&seat);
        if was_gone { self.member_in(seat)?.excuse } else { Some(Excuse::NobodyWaited) }
    }

    fn is_last_at_table(&self, id: PlayerId) -> bool {
        self.people_playing().all(|member| member.id == id || member.socket().is_none())
    }
}

impl Transaction<'_> {
    /// It stays as it is once the player is out of the match, or that is over.
    pub(crate) fn set_excuse(&mut self, id: PlayerId, excuse: Option<Excuse>) -> Result<(), Fault> {
        if self.room().is_playing(id) {
            self.member(id)?.excuse = excuse;
        }
        Ok(())
    }

    /// For one who leaves or forfeits by choice.
    pub(crate) fn excuse_if_nobody_waits(&mut self, id: PlayerId) -> Result<(), Fault> {
        let room = self.room();
        // A table stops waiting for them, which is better than not coming.
        if room.is_tournament_table() && room.table.is_none() {
            self.member(id)?.excuse = Some(Excuse::NobodyWaited);
            return Ok(());
        }
        let is_harmless = room.membership.members.len() == 2 || room.is_last_at_table(id);
        self.set_excuse(id, is_harmless.then_some(Excuse::NobodyWaited))
    }

    /// For one whose socket has closed.
    pub(crate) fn excuse_if_last(&mut self, id: PlayerId) -> Result<(), Fault> {
        let is_last = self.room().is_last_at_table(id).then_some(Excuse::NobodyWaited);
        self.set_excuse(id, self.room().member(id)?.excuse.or(is_last))
    }

    /// After an outage, nobody can tell who would have stayed. The excuse lasts until the player is heard from.
    pub(crate) fn excuse_all_present(&mut self) -> Result<(), Fault> {
        let present = self.room().people_playing().filter(|member| member.is_still_there());
        let present = Vec::from_iter(present.map(|member| member.id));
        present.into_iter().try_for_each(|id| self.set_excuse(id, Some(Excuse::ServerFault)))
    }

    /// Noted as the match ends, because people come and go afterwards.
    pub(crate) fn note_leavers(&mut self) {
        let room = self.room();
        let Some(CurrentMatch { game, .. }) = &room.table else { return };
        let view = game.view(Viewer::Public);
        let is_gone = |member: &Member| match member.presence() {
            _ if member.stand_in().is_some() => true,
            // The tick that marks them as overdue may still be to come.
            Some(Presence::Away { until }) => until <= self.now,
            Some(Presence::Overdue { .. }) => true,
            Some(Presence::Connected(_)) | None => false,
        };
        let has_left =
            |&seat: &Seat| !view.is_playing(seat) || room.member_in(seat).is_some_and(is_gone);
        let leavers = view.seats().filter(has_left).collect();
        if let Some(CurrentMatch { progress, .. }) = &mut self.change.room.table {
            (progress.leavers, progress.moved_at) = (leavers, self.now);
        }
    }
}
