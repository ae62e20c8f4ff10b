//! Time: grace periods, pauses, bots' turns and the room's end.

use hexmoot_protocol::{
    AbsenceChoice, Fault, Millis, Pause, PlayerId, Refusal, Stage, time::millis,
};

use crate::{
    Policy, Room,
    current_match::STAND_IN,
    member::{Member, Presence},
    transaction::Transaction,
};

/// What a room needs done when its deadline comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    /// Delete it.
    Expiry,
    /// Move it to the archive.
    PutAside,
    /// Apply [`Input::Tick`](crate::Input::Tick).
    Tick,
    /// Ask the bot of [`Room::bot_turn`] for its move.
    BotMove,
    /// Make the default move for the person of [`Room::late_turn`].
    Timeout,
}

impl Room {
    /// When the room has been empty for as long as it may.
    fn deserted_at(&self, policy: &Policy) -> Option<Millis> {
        let life = match self.stage() {
            // Its players have yet to claim their places in the queue.
            _ if self.membership.is_called_off => millis(policy.ended_room_life),
            _ if self.membership.is_closed => 0,
            // Spectators who see hands have yet to see the end.
            Stage::PostGame if self.feed_count() > 0 => {
                millis(policy.ended_room_life) + self.hands_delay()
            }
            Stage::PostGame => millis(policy.ended_room_life),
            Stage::Waiting | Stage::Playing => millis(policy.empty_room_life),
        };
        // Its clock ends a rated match, so that walking out together spares nobody their rating.
        let is_rated = self.setup.rated && self.stage() == Stage::Playing;
        let owes_result = self.is_tournament_table()
            && self.stage() != Stage::PostGame
            && !self.membership.is_closed;
        let must_stay = is_rated || owes_result || self.waits_for_players();
        let may_go = !must_stay && !self.needs_recording(policy) && self.unarchived().is_empty();
        let since = self.membership.empty_since.filter(|_| may_go)?;
        Some((since + life).max(self.setup.kept_until.unwrap_or(0)))
    }

    /// The next thing that happens with no input from anybody.
    pub fn deadline(&self, policy: &Policy) -> Option<(Millis, Due)> {
        if self.waits_for_players() {
            return self.aside_deadline(policy);
        }
        // A running match is ended first, so that it is archived.
        let due = if self.stage() == Stage::Playing { Due::Tick } else { Due::Expiry };
        let expiry = self.deserted_at(policy).map(|at| (at, due));
        let graces =
            self.membership.members.iter().filter_map(|member| match member.presence()? {
                Presence::Away { until } => Some(until),
                Presence::Connected(_) | Presence::Overdue { .. } => None,
            });
        let ends_at = self.membership.ends_at.filter(|_| self.stage() == Stage::Playing);
        let ticks =
            graces.chain(self.membership.starts_at).chain(ends_at).map(|at| (at, Due::Tick));
        let bot = self.bot_due(policy).map(|at| (at, Due::BotMove));
        let timeout = self.late_turn().map(|(at, _)| (at, Due::Timeout));
        let moves = bot.into_iter().chain(timeout).filter(|_| !self.is_paused());
        ticks.chain(expiry).chain(moves).min()
    }

    /// With a clock, absence is the clock's to settle, and no host can end a match on strangers.
    pub(crate) fn may_settle_absence_of(&self, member: &Member) -> bool {
        let is_overdue = matches!(member.presence(), Some(Presence::Overdue { .. }));
        is_overdue
            && member.played_by().is_none()
            && !self.has_clock()
            && !self.is_paused()
            && self.is_playing(member.id)
    }

    pub(crate) fn pause(&self) -> Option<Pause> {
        let table = self.table.as_ref().filter(|_| !self.has_clock() && !self.is_paused())?;
        let awaited = table.game.awaited().filter_map(|seat| self.member_in(seat));
        let absent =
            awaited.filter(|member| member.played_by().is_none()).filter_map(|member| match member
                .presence(
            )? {
                Presence::Away { until: end } | Presence::Overdue { since: end } => {
                    Some((member.id, end))
                }
                Presence::Connected(_) => None,
            });
        let (waiting_for, ends): (Vec<PlayerId>, Vec<Millis>) = absent.unzip();
        Some(Pause { waiting_for, grace_ends_at: ends.into_iter().min()? })
    }
}

impl Transaction<'_> {
    fn presences(&mut self) -> impl Iterator<Item = &mut Presence> {
        let people = self.membership().members.iter_mut().filter_map(Member::person_mut);
        people.map(|person| &mut person.presence)
    }

    pub(crate) fn newly_away(&self) -> Presence {
        Presence::Away { until: self.now + millis(self.policy.grace) }
    }

    pub(crate) fn mark_overdue(&mut self) {
        let now = self.now;
        for presence in self.presences() {
            if let Presence::Away { until } = *presence
                && until <= now
            {
                *presence = Presence::Overdue { since: until };
            }
        }
    }

    pub(crate) fn abandon_if_deserted(&mut self) {
        let now = self.now;
        if self.room().deserted_at(self.policy).is_some_and(|at| at <= now) {
            self.presences().for_each(|presence| *presence = Presence::Overdue { since: now });
            self.abandon();
        }
    }

    /// The room cannot tell when the outage began, so it forgives all since its last change. If the
    /// clock has been set back, the outage is negative, and deadlines go back with it.
    pub(crate) fn shift_deadlines(&mut self) {
        let outage = self.now.cast_signed() - self.membership().changed_at.cast_signed();
        let shift = |moment: &mut Millis| *moment = moment.saturating_add_signed(outage);
        if outage < 0 {
            let people = self.membership().members.iter_mut().filter_map(Member::person_mut);
            people.for_each(|person| shift(&mut person.chat_rested_at));
            self.change.room.table.iter_mut().for_each(|table| shift(&mut table.progress.moved_at));
        }
        for presence in self.presences() {
            if let Presence::Away { until } = presence {
                shift(until);
            }
        }
        let membership = self.membership();
        let moments =
            [&mut membership.empty_since, &mut membership.starts_at, &mut membership.ends_at];
        moments.into_iter().flatten().for_each(shift);
        if let Some(clock) = self.clock() {
            clock.forgive(outage);
        }
    }

    pub(crate) fn pass_on_absent_host(&mut self) {
        let room = self.room();
        let host = room.member(room.membership.host).ok().filter(|host| host.person().is_some());
        if host.is_some_and(Member::is_still_there) {
            return;
        }
        let mut people = room.membership.members.iter().filter(|member| member.person().is_some());
        let connected = people.clone().find(|member| member.socket().is_some());
        if let Some(successor) =
            connected.or(host).or_else(|| people.next()).map(|successor| successor.id)
        {
            self.membership().host = successor;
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
            AbsenceChoice::Wait => self.set_presence(id, self.newly_away())?,
            AbsenceChoice::SeatBot => self.person(id)?.stand_in = Some(STAND_IN),
            AbsenceChoice::Drop => self.dismiss(id, Fault::Removed)?,
            AbsenceChoice::EndMatch => self.abandon(),
        }
        Ok(())
    }
}
