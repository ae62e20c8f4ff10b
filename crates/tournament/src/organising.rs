//! What an organiser can do.

use fastrand::Rng;
use hexmoot_protocol::{
    EntrantStatus, Fault, Millis, OrganiserAction, Refusal, TournamentAccess,
    TournamentAnnouncement, TournamentState,
};

use crate::{EntrantKey, Tournament};

const ANNOUNCEMENTS_KEPT: usize = 20;

impl Tournament {
    /// Its texts are clean, and an `Add` has the name, of an account too.
    pub fn act(
        &mut self,
        action: OrganiserAction,
        now: Millis,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        let outlasts_end = matches!(
            action,
            OrganiserAction::Announce { .. }
                | OrganiserAction::Remove { .. }
                | OrganiserAction::Readmit { .. }
                | OrganiserAction::SetResult { .. }
        );
        if !outlasts_end {
            self.require_not_over()?;
        }
        match action {
            OrganiserAction::Start => self.start_now(now, rng)?,
            OrganiserAction::Pause => self.paused = true,
            OrganiserAction::Resume => self.paused = false,
            OrganiserAction::Cancel => self.end(TournamentState::Cancelled),
            OrganiserAction::Announce { text } => {
                self.announcements.push(TournamentAnnouncement { text, at: now });
                self.announcements
                    .drain(..self.announcements.len().saturating_sub(ANNOUNCEMENTS_KEPT));
            }
            OrganiserAction::Withdraw { entrant } => self.withdraw(entrant)?,
            OrganiserAction::Remove { entrant } => {
                self.entrant_mut(entrant)?.status = EntrantStatus::Removed
            }
            OrganiserAction::Readmit { entrant } => self.activate(entrant, EntrantStatus::Ready)?,
            OrganiserAction::Add { name, user } => {
                let name = name.filter(|_| self.settings().real_boards);
                let name =
                    name.ok_or(Fault::misuse("Entrants can be added only for real boards."))?;
                let id = match user.and_then(|user| self.entrant_id(EntrantKey::Account(user))) {
                    Some(id) => id,
                    None => self.list(name, user, rng)?,
                };
                self.activate(id, EntrantStatus::Ready)?;
            }
            OrganiserAction::SetResult { round, table, scores, note } => {
                self.set_result(round, table, scores, note, now)?
            }
        }
        Ok(())
    }

    /// Results that people have played for stay, unless it was cancelled.
    pub fn may_be_deleted(&self) -> bool {
        self.rounds.is_empty() || self.state == TournamentState::Cancelled
    }

    /// For when its club or its league has been deleted. A club's own is then by invitation.
    pub fn detach(&mut self, club: Option<i64>, league: Option<i64>) {
        let settings = &mut self.plan.settings;
        (settings.club, settings.league) = (club, league);
        if club.is_none() && settings.access == TournamentAccess::Club {
            settings.access = TournamentAccess::Invitation;
        }
    }
}
