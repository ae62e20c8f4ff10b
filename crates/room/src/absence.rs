//! Time: grace periods, pauses, bots' turns and the room's end.

use hexmoot_protocol::{AbsenceChoice, BotLevel, Fault, Millis, Pause, PlayerId, Refusal, Stage};

use crate::{
    Policy, Room,
    member::{Member, Presence},
    policy::after,
    room::Draft,
};

const STAND_IN: BotLevel = BotLevel::Easy;

/// What a room needs done when its deadline comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    /// Delete it.
    Expiry,
    /// Apply [`Input::Tick`](crate::Input::Tick).
    Tick,
    /// Ask the bot of [`Room::bot_turn`] for its move.
    BotMove,
}

impl Room {
    /// The next thing that happens with no input from anybody.
    pub fn deadline(&self, policy: &Policy) -> Option<(Millis, Due)> {
        let life = match self.stage() {
            Stage::PostGame => policy.ended_room_life,
            Stage::Waiting | Stage::Playing => policy.empty_room_life,
        };
        let expiry = self.company.empty_since.map(|since| (after(since, life), Due::Expiry));
        let graces = self.company.members.iter().filter_map(|member| match member.presence()? {
            Presence::Away { since } => Some((after(since, policy.grace), Due::Tick)),
            _ => None,
        });
        let table = self.table.as_ref().filter(|_| self.bot_turn().is_some());
        let bot = table.map(|table| (after(table.sitting.moved_at, policy.bot_pace), Due::BotMove));
        graces.chain(expiry).chain(bot).min()
    }

    pub(crate) fn may_settle_absence_of(&self, member: &Member) -> bool {
        matches!(member.presence(), Some(Presence::Overdue { .. })) && self.is_playing(member.id)
    }

    pub(crate) fn pause(&self, policy: &Policy) -> Option<Pause> {
        let awaited = self.table.as_ref()?.game.awaited().filter_map(|seat| self.member_in(seat));
        let absent = awaited.filter_map(|member| match member.presence()? {
            Presence::Away { since } | Presence::Overdue { since } => Some((member.id, since)),
            Presence::Connected(_) | Presence::StoodIn(_) => None,
        });
        let (waiting_for, since): (Vec<PlayerId>, Vec<Millis>) = absent.unzip();
        Some(Pause { waiting_for, grace_ends_at: after(since.into_iter().min()?, policy.grace) })
    }
}

impl Draft<'_> {
    fn presences(&mut self) -> impl Iterator<Item = &mut Presence> {
        let people = self.company().members.iter_mut().filter_map(Member::person_mut);
        people.map(|person| &mut person.presence)
    }

    pub(crate) fn mark_overdue(&mut self) {
        let (now, grace) = (self.now, self.policy.grace);
        for presence in self.presences() {
            if let Presence::Away { since } = *presence
                && after(since, grace) <= now
            {
                *presence = Presence::Overdue { since };
            }
        }
    }

    /// The room cannot tell when the outage began, so it forgives all since its last change.
    pub(crate) fn forgive_outage(&mut self) {
        let outage = self.now.saturating_sub(self.company().changed_at);
        for presence in self.presences() {
            if let Presence::Away { since } = presence {
                *since += outage;
            }
        }
        if let Some(since) = &mut self.company().empty_since {
            *since += outage;
        }
    }

    pub(crate) fn pass_on_absent_host(&mut self) {
        let room = self.room();
        let host = room.member(room.company.host).ok().filter(|host| host.person().is_some());
        if host.is_some_and(Member::is_still_there) {
            return;
        }
        let mut people = room.company.members.iter().filter(|member| member.person().is_some());
        let connected = people.clone().find(|member| member.socket().is_some());
        if let Some(heir) = connected.or(host).or_else(|| people.next()).map(|heir| heir.id) {
            self.company().host = heir;
        }
    }

    pub(crate) fn settle_absence(
        &mut self,
        id: PlayerId,
        choice: AbsenceChoice,
    ) -> Result<(), Refusal> {
        if !self.room().may_settle_absence_of(self.room().member(id)?) {
            return Err(Fault::NotOverdue.into());
        }
        match choice {
            AbsenceChoice::Wait => self.set_presence(id, Presence::Away { since: self.now })?,
            AbsenceChoice::SeatBot => self.set_presence(id, Presence::StoodIn(STAND_IN))?,
            AbsenceChoice::Drop => self.dismiss(id, Fault::Removed)?,
            AbsenceChoice::EndMatch => {
                self.change.room.table.iter_mut().for_each(|table| table.game.abandon());
            }
        }
        Ok(())
    }
}
