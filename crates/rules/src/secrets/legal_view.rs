//! What the viewer may do.

use super::{view::View, viewer::Viewer};
use crate::{
    turn::Match,
    values::{Action, Illegal, Move, OfferId, Prompt, PromptKind, Seat, Supplies},
};

/// Any `count` cards of `from` answer the prompt, through [`PromptKind::answer_with`].
#[derive(Clone, Copy, Debug)]
pub struct CardPick {
    pub kind: PromptKind,
    pub count: u8,
    pub from: Supplies,
}

impl View<'_> {
    /// The viewer's own seat.
    pub fn seat(self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) | Viewer::Teammate(seat) => {
                (seat.0 < self.ruleset().seats).then_some(seat)
            }
            Viewer::Public | Viewer::AllHands => None,
        }
    }

    /// Whether the viewer has all that it needs to win in a turn of its own.
    pub fn meets_goal(self) -> bool {
        self.seat().is_some_and(|seat| self.game.meets_goal(seat))
    }

    /// What the viewer is asked for now.
    pub fn prompt(self) -> Option<Prompt> {
        self.prompt_for(self.seat()?)
    }

    /// The same, if it asks for cards. Any other prompt is answered by one of [`View::moves`].
    pub fn card_pick(self) -> Option<CardPick> {
        let prompt = self.game.position.prompts.open_for(self.seat()?)?;
        let (count, from) = self.game.position.pick_for(prompt)?;
        let from = if prompt.kind == PromptKind::Gold { self.bank().basic() } else { from };
        Some(CardPick { kind: prompt.kind, count, from })
    }

    /// Every legal move, but for picks of cards, offers, counter-offers and [`View::anytime_moves`].
    pub fn moves(self) -> Vec<Move> {
        self.seat().map_or_else(Vec::new, |seat| self.game.legal_moves(seat))
    }

    /// Legal moves that nobody waits for, kept apart so that a simple bot never makes one.
    pub fn anytime_moves(self) -> Vec<Move> {
        let Some(seat) = self.seat().filter(|&seat| self.game.check_in_play(seat).is_ok()) else {
            return Vec::new();
        };
        let toggle =
            |rival| Move::ShutOut { rival, shut: !self.shut_out_by(seat).contains(&rival) };
        self.game
            .position
            .rivals_of(seat)
            .map(toggle)
            .chain([
                Move::Flag { raised: !self.game.modules.flags.raised[seat] },
                Move::Undo,
                Move::Forfeit,
            ])
            .filter(|toggle| self.game.check(seat, toggle).is_ok())
            .collect()
    }

    /// To whom the viewer may make an offer now.
    pub fn offer_partners(self) -> Vec<Seat> {
        let seat = self.seat().filter(|_| self.why_closed(Action::Offer).is_none());
        seat.into_iter()
            .flat_map(|seat| self.game.modules.base.offers.partners_of(&self.game.position, seat))
            .collect()
    }

    /// Whether the viewer may propose a trade to the seat whose turn it is.
    pub fn may_propose(self) -> bool {
        let Match { position, modules, .. } = self.game;
        let seat = self.seat().filter(|&seat| self.game.check_in_play(seat).is_ok());
        seat.is_some_and(|seat| modules.base.offers.check_may_propose(position, seat).is_ok())
    }

    /// The offers that the viewer may counter now.
    pub fn counterable_offers(self) -> Vec<OfferId> {
        let may_counter = |id, seat| {
            self.game.modules.base.offers.unanswered_offer(&self.game.position, seat, id).is_ok()
                && !self.game.position.player(seat).supplies.is_empty()
        };
        let ids = self.offers().iter().map(|offer| offer.id);
        ids.filter(|&id| self.seat().is_some_and(|seat| may_counter(id, seat))).collect()
    }

    /// Those that this match has. Of the Boons, only those that the viewer holds.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        self.game.actions(self.seat())
    }

    /// `None` if some move of this kind is legal.
    pub fn why_closed(self, action: Action) -> Option<Illegal> {
        self.seat().map_or(Some(Illegal::NotPlaying), |seat| self.game.why_closed(seat, action))
    }
}
