//! Whose turn needs the server: a bot's, a late person's, or one that may have a hint.

use fastrand::Rng;
use hexmoot_bots::Bot;
use hexmoot_protocol::{BotLevel, Millis, PlayerId};
use hexmoot_rules::{View, Viewer};

use crate::{Input, Room, current_match::CurrentMatch};

impl Room {
    /// A bot that has a move to make or an offer to answer, with all that it may know.
    pub fn bot_turn(&self) -> Option<(BotLevel, View<'_>)> {
        let game = &self.table.as_ref()?.game;
        game.to_act().find_map(|seat| {
            Some((self.member_in(seat)?.played_by()?, game.view(Viewer::Seat(seat))))
        })
    }

    /// What this bot would play in that one's seat.
    pub fn bot_move(&self, bot: Bot, rng: &mut Rng) -> Option<Input> {
        let ((_, view), asked) = (self.bot_turn()?, &self.table.as_ref()?.progress.asked);
        let may_ask = |rival, wanted| asked.may_ask(view, rival, wanted);
        Some(Input::BotMove { seat: view.seat()?, chosen: bot.choose_asking(view, &may_ask, rng)? })
    }

    /// The awaited person whose time runs out first, when, and all that they may know.
    pub fn late_turn(&self) -> Option<(Millis, View<'_>)> {
        let CurrentMatch { game, progress } = self.table.as_ref()?;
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
