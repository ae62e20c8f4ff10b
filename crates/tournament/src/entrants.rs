//! Entering, checking in and withdrawing.

use fastrand::Rng;
use hexmoot_protocol::{
    EntrantId, EntrantStatus, Fault, FinishRate, Millis, Quota, Reason, Refusal, TournamentAccess,
    TournamentState, User, UserId, time::MINUTE,
};
use hexmoot_requests::{Digest, Origin};
use hexmoot_text::{DELETED_NAME, NameKeys};

use crate::{Tournament, tournament::Entrant};

/// The most entrants, counting those who have withdrawn or been removed.
const LISTED_MAX: usize = 2_048;

/// By what an entrant is known.
#[derive(Clone, Copy, Debug)]
pub enum EntrantKey {
    Account(UserId),
    Ticket(Digest),
}

/// Somebody who asks to enter.
#[derive(Clone, Debug, Default)]
pub struct Applicant {
    /// It is clean, and a guest's is no account's.
    pub name: String,
    pub user: Option<User>,
    pub ticket: Option<Digest>,
    pub origin: Origin,
    pub join_code: Option<String>,
    /// Whether they organise the tournament, and so need no join code.
    pub is_organiser: bool,
    pub is_club_member: bool,
}

impl Applicant {
    fn key(&self) -> Option<EntrantKey> {
        self.user
            .as_ref()
            .map(|user| EntrantKey::Account(user.id))
            .or(self.ticket.map(EntrantKey::Ticket))
    }
}

impl Tournament {
    pub(crate) fn index_of(&self, id: EntrantId) -> Option<usize> {
        self.entrants.binary_search_by_key(&id, |entrant| entrant.id).ok()
    }

    /// For an id that a table has. Nobody is taken off the list once there are tables.
    pub(crate) fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.entrants[self.index_of(id).expect("a table's entrants are listed")]
    }

    pub(crate) fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Fault> {
        let place = self.index_of(id).ok_or(Fault::NotFound)?;
        Ok(&mut self.entrants[place])
    }

    pub fn entrant_id(&self, key: EntrantKey) -> Option<EntrantId> {
        let is_them = |entrant: &&Entrant| match key {
            EntrantKey::Account(user) => entrant.user == Some(user),
            EntrantKey::Ticket(ticket) => entrant.ticket == Some(ticket),
        };
        self.entrants.iter().find(is_them).map(|entrant| entrant.id)
    }

    pub(crate) fn active(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| {
            matches!(entrant.status, EntrantStatus::Entered | EntrantStatus::Ready)
        })
    }

    pub(crate) fn ready(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.status == EntrantStatus::Ready)
    }

    pub(crate) fn is_entry_open(&self) -> bool {
        !self.is_over() && self.rounds.len() < self.settings().rounds.into()
    }

    pub(crate) fn check_in_opens_at(&self) -> Option<Millis> {
        let settings = self.settings();
        Some(settings.starts_at.saturating_sub(Millis::from(settings.check_in_minutes?) * MINUTE))
    }

    pub(crate) fn is_before_check_in(&self, now: Millis) -> bool {
        self.state == TournamentState::Upcoming
            && self.check_in_opens_at().is_some_and(|at| now < at)
    }

    /// After a change of the settings.
    pub(crate) fn follow_check_in(&mut self, now: Millis) {
        match self.check_in_opens_at() {
            None => self.change_statuses(EntrantStatus::Entered, EntrantStatus::Ready),
            Some(at) if now < at => {
                self.change_statuses(EntrantStatus::Ready, EntrantStatus::Entered)
            }
            Some(_) => {}
        }
    }

    pub(crate) fn change_statuses(&mut self, from: EntrantStatus, to: EntrantStatus) {
        let entrants = self.entrants.iter_mut().filter(|entrant| entrant.status == from);
        entrants.for_each(|entrant| entrant.status = to);
    }

    /// Safe to repeat. It also checks in, and brings back one who has withdrawn.
    pub fn enter(
        &mut self,
        applicant: Applicant,
        now: Millis,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        self.require_not_over()?;
        let known = applicant.key().and_then(|key| self.entrant_id(key));
        let ticket_holder =
            applicant.ticket.and_then(|ticket| self.entrant_id(EntrantKey::Ticket(ticket)));
        if ticket_holder.is_some() && ticket_holder != known {
            return Err(Fault::TicketSpent.about("ticket"));
        }
        let is_same_device = |entrant: &Entrant| {
            applicant.user.is_none()
                && applicant.origin.device.is_some()
                && entrant.origin.device == applicant.origin.device
        };
        let mut removed =
            self.entrants.iter().filter(|entrant| entrant.status == EntrantStatus::Removed);
        if removed.any(|entrant| known.map_or(is_same_device(entrant), |id| id == entrant.id)) {
            return Err(Refusal::from(Fault::Removed).because(Reason::RemovedByOrganiser));
        }
        let id = match known {
            Some(id) => id,
            // They have withdrawn since their gateway found that they needed no name.
            None if applicant.name.is_empty() => return Err(Fault::Unavailable.into()),
            None => {
                self.check_admission(&applicant)?;
                self.list(applicant.name, applicant.user.map(|user| user.id), rng)?
            }
        };
        let entrant = self.entrant_mut(id)?;
        (entrant.ticket, entrant.origin) = (applicant.ticket.or(entrant.ticket), applicant.origin);
        let status = if self.is_before_check_in(now) {
            EntrantStatus::Entered
        } else {
            EntrantStatus::Ready
        };
        Ok(self.activate(id, status)?)
    }

    fn check_admission(&self, applicant: &Applicant) -> Result<(), Refusal> {
        let (settings, user) = (self.settings(), applicant.user.as_ref());
        let has_code = applicant
            .join_code
            .as_ref()
            .is_some_and(|code| code.trim().eq_ignore_ascii_case(&self.join_code));
        match settings.access {
            TournamentAccess::Invitation if !has_code && !applicant.is_organiser => {
                return Err(Fault::BadJoinCode.into());
            }
            TournamentAccess::Club if !applicant.is_club_member => {
                return Err(Fault::NotAMember.into());
            }
            _ => {}
        }
        if user.is_none() && !settings.guests {
            return Err(Refusal::from(Fault::NoGuests).because(Reason::NoGuestEntrants));
        }
        if user.is_some_and(|user| user.bot) && !settings.bots {
            return Err(Refusal::from(Fault::Forbidden).because(Reason::NoBotEntrants));
        }
        let rate = user.and_then(|user| user.finish_rate);
        Ok(FinishRate::check(settings.options.finish_rate_least, user.is_some(), rate)?)
    }

    /// Adds an entrant as withdrawn. They count for nothing until they are activated.
    pub(crate) fn list(
        &mut self,
        name: String,
        user: Option<UserId>,
        rng: &mut Rng,
    ) -> Result<EntrantId, Refusal> {
        if !self.is_entry_open() {
            return Err(Fault::EntryClosed.into());
        }
        if self.entrants.len() >= LISTED_MAX {
            return Err(self.full().into());
        }
        let keys = NameKeys::of(&name);
        let taken =
            || self.entrants.iter().map(|entrant| entrant.name.as_str()).chain([DELETED_NAME]);
        if user.is_none() && taken().any(|other| keys.look_like(&NameKeys::of(other))) {
            return Err(Fault::NameTaken.about("player_name"));
        }
        let id = self.next_entrant;
        self.next_entrant.0 += 1;
        let (status, origin, lot) = (EntrantStatus::Withdrawn, Origin::default(), rng.u32(..));
        self.entrants.push(Entrant {
            id,
            name,
            user,
            ticket: None,
            origin,
            status,
            lot,
            entered_after: 0,
        });
        Ok(id)
    }

    /// One who has checked in stays so.
    pub(crate) fn activate(&mut self, id: EntrantId, status: EntrantStatus) -> Result<(), Fault> {
        if self.active().filter(|other| other.id != id).count()
            >= self.settings().entrants_max.into()
        {
            return Err(self.full());
        }
        let rounds = self.rounds.len() as u8;
        let entrant = self.entrant_mut(id)?;
        entrant.entered_after = rounds;
        if entrant.status != EntrantStatus::Ready {
            entrant.status = status;
        }
        Ok(())
    }

    fn full(&self) -> Fault {
        Fault::LimitReached { most: self.settings().entrants_max.into(), of: Quota::Entrants }
    }

    /// Before the start it leaves no trace.
    pub fn withdraw(&mut self, id: EntrantId) -> Result<(), Fault> {
        self.require_not_over()?;
        match (self.entrant_mut(id)?.status, self.state) {
            (EntrantStatus::Removed, _) => {}
            (_, TournamentState::Upcoming) => self.entrants.retain(|entrant| entrant.id != id),
            _ => self.entrant_mut(id)?.status = EntrantStatus::Withdrawn,
        }
        Ok(())
    }

    /// Takes a deleted account out. Its results stay, without its name.
    pub fn erase(&mut self, user: UserId) {
        let Some(id) = self.entrant_id(EntrantKey::Account(user)) else { return };
        // One that is over keeps its entrants as they were.
        drop(self.withdraw(id));
        if let Ok(entrant) = self.entrant_mut(id) {
            (entrant.name, entrant.user) = (DELETED_NAME.into(), None);
            (entrant.ticket, entrant.origin) = (None, Origin::default());
        }
    }

    pub fn accounts(&self) -> impl Iterator<Item = UserId> {
        self.entrants.iter().filter_map(|entrant| entrant.user)
    }
}
