//! Whose turn needs the server: a bot's, a late person's, or one that may have a hint.

use hexmoot_protocol::{BotLevel, Millis, PlayerId};
use hexmoot_rules::{Answer, Reply, View, Viewer};

use crate::{Policy, Room, member::Member, policy::millis, table::Table};

/// A bot answers and discards this many times faster than it plays.
const ANSWER_PAUSE_DIVISOR: Millis = 4;
/// It gives people this many of its usual pauses to answer its offer.
const OFFER_WAIT_PAUSES: Millis = 12;

impl Room {
    /// A bot that has a move to make or an offer to answer, with all that it may know.
    pub fn bot_turn(&self) -> Option<(BotLevel, View<'_>)> {
        let game = &self.table.as_ref()?.game;
        game.to_act().find_map(|seat| {
            Some((self.member_in(seat)?.played_by()?, game.view(Viewer::Seat(seat))))
        })
    }

    /// When that bot moves: at once in another's turn, and in its own at a pace that people can follow.
    pub(crate) fn bot_due(&self, policy: &Policy) -> Option<Millis> {
        let ((_, view), pause) = (self.bot_turn()?, millis(policy.bot_pace));
        let replies = || view.offers().iter().flat_map(|offer| &offer.replies);
        let is_pondering = |reply: &Reply| {
            reply.answer == Answer::Waiting
                && self.member_in(reply.seat).and_then(Member::socket).is_some()
        };
        let pause = match view.seat() == Some(view.active()) {
            false => pause / ANSWER_PAUSE_DIVISOR,
            true if replies().any(|reply| reply.answer == Answer::Accepted) => pause,
            true if replies().any(is_pondering) => pause * OFFER_WAIT_PAUSES,
            true => pause,
        };
        Some(self.table.as_ref()?.progress.moved_at + pause)
    }

    /// The awaited person whose time runs out first, when, and all that they may know.
    pub fn late_turn(&self) -> Option<(Millis, View<'_>)> {
        let Table { game, progress } = self.table.as_ref()?;
        let clock = progress.clock.as_ref()?;
        let people = game.awaited().filter(|&seat| {
            self.member_in(seat).is_some_and(|member| member.played_by().is_none())
        });
        let (deadline, seat) = people.map(|seat| (clock.deadline(seat), seat)).min()?;
        Some((deadline, game.view(Viewer::Seat(seat))))
    }

    /// All that the player may know, if they may have a hint.
    pub fn hint_turn(&self, id: PlayerId) -> Option<View<'_>> {
        let mut others = self.membership.members.iter().filter(|member| member.id != id);
        let may =
            !self.setup.rated && self.is_playing(id) && others.all(|other| other.bot().is_some());
        self.table.as_ref().filter(|_| may).map(|table| table.game.view(self.viewer_of(id)))
    }
}
