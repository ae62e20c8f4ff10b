//! When a bot moves: slowly enough for people to follow and to trade, and no slower.

use hexmoot_protocol::{BotPace, Fault, Millis, PlayerId, Stage, time::millis};
use hexmoot_rules::{Answer, Event, Move, Phase, Reply, Seat, View, is_default};
use serde::{Deserialize, Serialize};

use crate::{Policy, Room, member::Member, transaction::Transaction};

/// An answer, and whatever follows a quiet move, comes this many times sooner.
const QUICK_DIVISOR: Millis = 4;
/// A bot gives people this many of the server's pauses to answer its offer, or half if it has a taker.
const OFFER_WAIT_PAUSES: Millis = 10;
/// And this many, once a turn, to put a trade together.
const DRAFT_WAIT_PAUSES: Millis = 36;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pacing {
    chosen: BotPace,
    is_after_quiet_move: bool,
    /// Those of this turn.
    drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Draft {
    seat: Seat,
    is_open: bool,
    until: Millis,
}

/// Whether it leaves nothing on the board or in a hand that people would stop to look at.
fn is_quiet(played: &Move, events: &[Event]) -> bool {
    use Move::*;
    let is_minor = matches!(
        played,
        EndTurn
            | Discard { .. }
            | BankTrade { .. }
            | Share { .. }
            | Offer { .. }
            | Accept { .. }
            | Decline { .. }
            | CancelOffer { .. }
    );
    is_minor && !events.iter().any(|event| matches!(event, Event::Traded { .. }))
}

impl Pacing {
    pub(crate) fn note(&mut self, seat: Seat, played: &Move, events: &[Event]) {
        self.is_after_quiet_move = is_quiet(played, events);
        if let Move::Counter { .. } | Move::Propose { .. } = played {
            self.drafts
                .iter_mut()
                .filter(|draft| draft.seat == seat)
                .for_each(|draft| draft.is_open = false);
        }
        if events.iter().any(|event| matches!(event, Event::TurnBegan { .. } | Event::Ended { .. }))
        {
            self.drafts.clear();
        }
    }

    pub(crate) fn drafting(&self) -> Vec<Seat> {
        self.open_drafts().map(|draft| draft.seat).collect()
    }

    fn open_drafts(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.iter().filter(|draft| draft.is_open)
    }

    fn pause(&self, usual: Millis) -> Millis {
        match self.chosen {
            BotPace::Slow => usual * 2,
            BotPace::Normal => usual,
            BotPace::Fast => usual / 3,
            BotPace::Instant => 0,
        }
    }
}

impl Room {
    /// When the bot of [`Room::bot_turn`] moves.
    pub(crate) fn bot_due(&self, policy: &Policy) -> Option<Millis> {
        let ((_, view), progress) = (self.bot_turn()?, &self.table.as_ref()?.progress);
        let (pacing, usual) = (&progress.pacing, millis(policy.bot_pace));
        let is_on_turn = view.seat() == Some(view.active());
        let divisor = if is_on_turn && !pacing.is_after_quiet_move { 1 } else { QUICK_DIVISOR };
        let due = progress.moved_at + pacing.pause(usual) / divisor;
        if !is_on_turn || view.phase() != Phase::Main {
            return Some(due);
        }
        let drafts = pacing.open_drafts().filter(|draft| self.is_present(draft.seat));
        let answers_due = progress.moved_at + usual * self.pauses_for_answers(view);
        Some(drafts.map(|draft| draft.until).fold(due.max(answers_due), Millis::max))
    }

    fn pauses_for_answers(&self, view: View<'_>) -> Millis {
        let replies = || view.offers().iter().flat_map(|offer| &offer.replies);
        let is_awaited =
            |reply: &Reply| reply.answer == Answer::Waiting && self.is_present(reply.seat);
        match (replies().any(is_awaited), replies().any(|reply| reply.answer == Answer::Accepted)) {
            (false, _) => 0,
            (true, true) => OFFER_WAIT_PAUSES / 2,
            (true, false) => OFFER_WAIT_PAUSES,
        }
    }

    fn is_present(&self, seat: Seat) -> bool {
        self.member_in(seat).and_then(Member::socket).is_some()
    }

    /// While a match is in play whose only person may set it.
    pub(crate) fn bot_pace(&self) -> Option<BotPace> {
        let people = self.membership.members.iter().filter_map(Member::person).count();
        let table =
            self.table.as_ref().filter(|_| people == 1 && self.stage() == Stage::Playing)?;
        Some(table.progress.pacing.chosen)
    }
}

impl Transaction<'_> {
    pub(crate) fn set_bot_pace(&mut self, pace: BotPace) -> Result<(), Fault> {
        self.room().bot_pace().ok_or(Fault::NotAlone)?;
        self.progress()?.pacing.chosen = pace;
        Ok(())
    }

    /// Opening a draft again in the same turn earns no more time.
    pub(crate) fn set_drafting(&mut self, id: PlayerId, is_open: bool) -> Result<(), Fault> {
        let seat = self.room().seat_of(id).ok_or(Fault::MatchNotStarted)?;
        let is_open = is_open && self.room().is_playing(id);
        let until = self.now + millis(self.policy.bot_pace) * DRAFT_WAIT_PAUSES;
        let drafts = &mut self.progress()?.pacing.drafts;
        match drafts.iter_mut().find(|draft| draft.seat == seat) {
            Some(draft) => draft.is_open = is_open,
            None => drafts.extend(is_open.then_some(Draft { seat, is_open, until })),
        }
        Ok(())
    }
}
