//! What one viewer may know of a match. Bots and wire types get nothing but this.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use hexmoot_board::{Board, CornerId, EdgeId, Hex, HexId, Layout};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::viewer::Viewer;
use crate::{
    position::Tracked,
    ruleset::{Effect, Ruleset},
    turn::Match,
    values::{
        Action, Award, Boon, Boons, Building, Cards, Dice, Guard, Illegal, Link, LinkKind, Move,
        Offer, OfferId, Outcome, Phase, Piece, Prompt, PromptKind, SEATS_MAX, Seat, Stock,
        Supplies, TurnKind,
    },
};

/// A cheap borrow of a match that answers only what its viewer may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Match,
    viewer: Viewer,
}

/// What everybody knows of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Standing {
    /// Without Victory Point cards.
    pub points: u8,
    /// Those of `points` that are for islands.
    pub island_points: u8,
    pub supply_count: u16,
    pub card_count: u16,
    pub played: Cards,
    pub trail_length: u8,
    pub stock: Stock,
    /// How many of each supply it gives the bank for one other.
    #[schema(value_type = Vec<u8>)]
    pub bank_rates: Supplies,
    pub discard_owed: u8,
    /// How many supplies it must pick now.
    pub gold_owed: u8,
    /// Whether it has asked for a special build.
    pub flag: bool,
    /// Its pieces are then neutral: they block, and yield nothing.
    pub forfeited: bool,
}

/// What only its owner knows of a seat, until the match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Hand {
    pub supplies: Supplies,
    /// All unplayed cards.
    pub cards: Cards,
    /// Those of `cards` that were bought this turn.
    pub new_cards: Cards,
    /// With Victory Point cards.
    pub total_points: u8,
    /// In Siege, the longest held first.
    #[serde(default, skip_serializing_if = "Boons::is_empty")]
    #[ts(as = "Option<Vec<Boon>>", optional)]
    #[schema(value_type = Vec<Boon>)]
    pub boons: Boons,
}

/// Any `count` cards of `from` answer the prompt, through [`PromptKind::answer_with`].
#[derive(Clone, Copy, Debug)]
pub struct CardPick {
    pub kind: PromptKind,
    pub count: u8,
    pub from: Supplies,
}

impl Match {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { game: self, viewer: viewer.under(self.ruleset()) }
    }
}

/// The table.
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

    fn prompt_for(self, seat: Seat) -> Option<Prompt> {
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

/// The seats. These panic if `seat` is not one of [`View::seats`].
impl<'a> View<'a> {
    pub fn standing(self, seat: Seat) -> Standing {
        let player = self.game.position.player(seat);
        Standing {
            points: self.game.position.public_points(seat),
            island_points: self.game.modules.island_points(&self.game.position, seat),
            supply_count: player.supplies.total(),
            card_count: self.game.modules.development.held[seat].total(),
            played: self.played(seat),
            trail_length: player.trail_length,
            stock: self.stock(seat),
            bank_rates: self.bank_rates(seat),
            discard_owed: self.owed(seat, PromptKind::Discard),
            gold_owed: self.owed(seat, PromptKind::Gold),
            flag: self.game.modules.flags.raised[seat],
            forfeited: player.forfeited,
        }
    }

    pub fn is_playing(self, seat: Seat) -> bool {
        self.game.position.is_playing(seat)
    }

    /// This and the next five are parts of [`View::standing`], for a search that cannot afford it all.
    pub fn points(self, seat: Seat) -> u8 {
        self.game.position.public_points(seat)
    }

    pub fn supply_count(self, seat: Seat) -> u16 {
        self.game.position.player(seat).supplies.total()
    }

    pub fn stock(self, seat: Seat) -> Stock {
        self.game.position.stock(seat)
    }

    pub fn played(self, seat: Seat) -> Cards {
        self.game.modules.development.played[seat]
    }

    pub fn trail_length(self, seat: Seat) -> u8 {
        self.game.position.player(seat).trail_length
    }

    pub fn bank_rates(self, seat: Seat) -> Supplies {
        self.game.position.player(seat).bank_rates
    }

    pub fn hand(self, seat: Seat) -> Option<Hand> {
        let development = &self.game.modules.development;
        (self.viewer.knows_hand_of(seat) || self.outcome().is_some()).then(|| Hand {
            supplies: self.game.position.player(seat).supplies,
            cards: development.held[seat],
            new_cards: if seat == self.active() { development.bought } else { Cards::NONE },
            total_points: self.game.total_points(seat),
            boons: self
                .game
                .modules
                .siege()
                .map_or_else(|_| Boons::new(), |siege| siege.seat(seat).boons),
        })
    }

    pub fn trails(self, seat: Seat) -> &'a [EdgeId] {
        &self.game.position.player(seat).pieces.trails
    }

    pub fn ships(self, seat: Seat) -> &'a [EdgeId] {
        &self.game.position.player(seat).pieces.ships
    }

    pub fn camps(self, seat: Seat) -> &'a [CornerId] {
        &self.game.position.player(seat).pieces.camps
    }

    pub fn strongholds(self, seat: Seat) -> &'a [CornerId] {
        &self.game.position.player(seat).pieces.strongholds
    }

    /// The Camps that it has a Stronghold for.
    pub fn upgradable(self, seat: Seat) -> &'a [CornerId] {
        let position = &self.game.position;
        if position.has_piece(seat, Piece::Stronghold) {
            position.player(seat).pieces.upgradable()
        } else {
            &[]
        }
    }

    /// What this number would bring it from a full bank, apart from gold.
    pub fn yields(self, seat: Seat, number: u8) -> Supplies {
        self.game.modules.claims(&self.game.position, number)[seat].supplies
    }

    /// With more cards than this, it discards on a 7.
    pub fn hand_limit(self, seat: Seat) -> u8 {
        self.game.position.hand_limit(seat)
    }

    pub fn shut_out_by(self, seat: Seat) -> &'a [Seat] {
        &self.game.modules.base.offers.shut_out_by[seat]
    }
}

/// What the viewer may do.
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
