//! A room that the queue has formed waits for its players. A rated match starts only if all accept
//! it, by being ready.

use hexmoot_protocol::{Fault, Millis, PlayerId, Refusal, Stage, UserId, time::millis};

use crate::{Digest, Room, current_match::STAND_IN, member::Member, transaction::Transaction};

/// How long a tournament's table waits before its players have been called, as while the database is away.
const UNCALLED_WAIT: Millis = 24 * 3_600_000;

/// What has become of a ticket that was matched into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicketOutcome {
    Seated(PlayerId),
    /// The match was called off through no fault of its holder, who may wait on with it.
    Returned,
    Spent,
}

impl Room {
    pub fn outcome_of_ticket(&self, ticket: Digest) -> TicketOutcome {
        match self.holder_of(ticket) {
            Some(_) if self.membership.is_called_off => TicketOutcome::Returned,
            Some(player) => TicketOutcome::Seated(player),
            None => TicketOutcome::Spent,
        }
    }

    /// Whether the account is in a rated match here, or is asked to accept one.
    pub fn has_in_rated_match(&self, account: UserId) -> bool {
        let is_in = |id| self.stage() == Stage::Waiting || self.is_playing(id);
        self.setup.rated && self.place_of(account).is_some_and(is_in)
    }
}

impl Transaction<'_> {
    /// A rated match waits twice as long, since a person must accept it by hand.
    pub(crate) fn gathering_ends_at(&self) -> Millis {
        let setup = &self.room().setup;
        let usual = millis(self.policy.gathering) * if setup.rated { 2 } else { 1 };
        self.now + if setup.tournament.is_some() { UNCALLED_WAIT } else { usual }
    }

    pub(crate) fn end_gathering_if_due(&mut self) -> Result<(), Refusal> {
        let Room { membership, setup, .. } = self.room();
        let Some(starts_at) = membership.starts_at else { return Ok(()) };
        if let Some(table) = setup.tournament {
            return self.gather_table(table.kind, starts_at <= self.now);
        }
        let has_lost_one = membership.members.len() < setup.options().seats.into();
        let unready = membership.members.iter().filter(|member| !member.is_ready());
        let unready: Vec<PlayerId> = unready.map(|member| member.id).collect();
        match (setup.rated, starts_at <= self.now) {
            (true, _) if has_lost_one => self.call_off(),
            _ if unready.is_empty() => self.start_with_bots_for_the_missing(),
            (true, true) => {
                unready.into_iter().try_for_each(|id| self.dismiss(id, Fault::NotAccepted))?;
                self.call_off()
            }
            (false, true) => self.start_with_bots_for_the_missing(),
            (_, false) => Ok(()),
        }
    }

    fn start_with_bots_for_the_missing(&mut self) -> Result<(), Refusal> {
        self.membership().starts_at = None;
        while self.membership().members.len() < self.room().setup.options().seats.into() {
            self.add_bot(STAND_IN)?;
        }
        self.stand_in_for_the_missing();
        self.start_match(None)
    }

    pub(crate) fn stand_in_for_the_missing(&mut self) {
        let people = self.membership().members.iter_mut().filter_map(Member::person_mut);
        for person in people.filter(|person| !person.has_come()) {
            person.stand_in = Some(STAND_IN);
        }
    }

    /// Those who are still members keep their tokens, which shows the queue that they may return.
    fn call_off(&mut self) -> Result<(), Refusal> {
        self.setup().rated = false;
        self.close_to_newcomers();
        self.membership().is_called_off = true;
        self.close_sockets(Fault::CalledOff)
    }
}
