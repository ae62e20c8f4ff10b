//! What one viewer may know of a match. Bots and wire types get nothing but this.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use hexmoot_board::{Board, CornerId, EdgeId, Hex, HexId, Layout};

use super::viewer::Viewer;
use crate::{
    position::Tracked,
    ruleset::{Effect, Ruleset},
    turn::Match,
    values::{
        Award, Building, Dice, Guard, Link, LinkKind, Offer, Outcome, Phase, Prompt, PromptKind,
        SEATS_MAX, Seat, Supplies, TurnKind,
    },
};

/// A cheap borrow of a match that answers only what its viewer may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Match,
    pub(super) viewer: Viewer,
}

impl Match {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { game: self, viewer: viewer.under(self.ruleset()) }
    }
}

impl<'a> View<'a> {
    pub fn board(self) -> &'a Board {
        &self.game.position.board
    }

    /// The board as it was dealt, and is sent. Whatever a module hides is drawn when it is revealed, so it is
    /// not here.
    pub fn layout(self) -> &'a Layout {
        self.game.position.board_as_dealt().layout()
    }

    pub fn ruleset(self) -> &'a Ruleset {
        self.game.ruleset()
    }

    pub fn turn_kind(self) -> TurnKind {
        self.game.position.turn.kind
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.game.position.seats()
    }

    pub fn phase(self) -> Phase {
        self.game.position.phase()
    }

    /// From 1; setup is turn 0.
    pub fn turn(self) -> u16 {
        self.game.position.turn.number
    }

    /// The seat whose turn it is.
    pub fn active(self) -> Seat {
        self.game.position.turn.seat
    }

    pub fn awaited(self) -> impl Iterator<Item = Seat> {
        self.game.awaited()
    }

    /// The latest roll, which may be from the turn before.
    pub fn dice(self) -> Option<Dice> {
        self.game.modules.base.dice.latest
    }

    /// What a developer tool has made the next roll.
    pub fn forced_dice(self) -> Option<Dice> {
        self.game.modules.base.dice.forced
    }

    /// Those that can be answered now, with no more cards asked for than there are.
    pub fn prompts(self) -> impl Iterator<Item = Prompt> {
        self.awaited().filter_map(move |seat| self.prompt_for(seat))
    }

    pub(super) fn prompt_for(self, seat: Seat) -> Option<Prompt> {
        let prompt = self.game.position.prompts.open_for(seat)?;
        let count = self.game.position.pick_for(prompt).map_or(prompt.count, |(count, _)| count);
        Some(Prompt { count, ..prompt })
    }

    /// How many the seat is asked for now by a prompt of this kind.
    pub fn owed(self, seat: Seat, kind: PromptKind) -> u8 {
        self.prompt_for(seat).filter(|prompt| prompt.kind == kind).map_or(0, |prompt| prompt.count)
    }

    /// The one whose target is asked for now.
    pub fn effect(self) -> Option<Effect> {
        let position = &self.game.position;
        position.agenda.effect.filter(|_| position.prompts.kind() == Some(PromptKind::Effect))
    }

    pub fn deck_size(self) -> u16 {
        self.game.modules.development.deck.total()
    }

    pub fn warden(self) -> Option<HexId> {
        self.game.modules.base.warden
    }

    pub fn pirate(self) -> Option<Hex> {
        self.game.modules.sea.as_ref()?.pirate
    }

    /// By seat: what public events imply of each hand.
    pub fn tracked(self) -> ArrayVec<Tracked, SEATS_MAX> {
        self.game.position.tracked()
    }

    pub fn holder(self, award: Award) -> Option<Seat> {
        self.game.position.holder(award)
    }

    /// What the award goes by.
    pub fn score(self, award: Award, seat: Seat) -> u8 {
        self.game.modules.score(&self.game.position, award, seat)
    }

    pub fn offers(self) -> &'a [Offer] {
        &self.game.modules.base.offers.open
    }

    /// In this turn.
    pub fn offers_made(self) -> u8 {
        self.game.modules.base.offers.made
    }

    /// Offers and proposals, since the match began.
    pub fn offers_ever_made(self) -> u16 {
        self.game.modules.base.offers.next_id
    }

    /// What each offer that was cancelled in this turn would have given and got.
    pub fn withdrawn_offers(self) -> &'a [(Supplies, Supplies)] {
        &self.game.modules.base.offers.withdrawn
    }

    pub fn building_at(self, corner: CornerId) -> Option<Building> {
        self.game.position.occupancy.buildings[corner]
    }

    #[inline]
    pub fn guard_at(self, corner: CornerId) -> Option<&'a Guard> {
        self.game.position.guard_at(corner)
    }

    pub fn link_at(self, edge: EdgeId) -> Option<Link> {
        self.game.position.occupancy.links[edge]
    }

    /// Where the seat could put such a piece, if it had the turn, the piece and its price.
    pub fn link_sites(self, seat: Seat, kind: LinkKind) -> Vec<EdgeId> {
        self.game.link_sites(seat, kind).into_places().collect()
    }

    /// The same for a Camp.
    pub fn camp_sites(self, seat: Seat) -> Vec<CornerId> {
        self.game.position.camp_sites(seat).into_places().collect()
    }

    /// Whether the corner is free, with no building next to it.
    #[inline]
    pub fn has_room_for_camp(self, corner: CornerId) -> bool {
        self.game.position.has_room_for_camp(corner)
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// By itself, or through a partner.
    pub fn has_won(self, seat: Seat) -> bool {
        let winner = self.outcome().and_then(|outcome| outcome.winner);
        winner.is_some_and(|winner| winner == seat || self.ruleset().are_partners(winner, seat))
    }

    /// Once the match is over: the winners, the rest by points, and last those who forfeited.
    pub fn ranking(self) -> Option<Vec<Seat>> {
        self.outcome()?;
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.sort_by_key(|&seat| {
            Reverse((
                self.has_won(seat),
                self.game.position.is_playing(seat),
                self.game.total_points(seat),
            ))
        });
        Some(seats)
    }
}
