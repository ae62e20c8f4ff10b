//! What one viewer may know of a match. Bots and wire types get nothing but this.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use hexmoot_board::{Board, CornerId, EdgeId, Hex, HexId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Action, Award, Building, Cards, Dice, ExtraTurns, Illegal, Link, LinkKind, Match, Move, Offer,
    OfferId, Options, Outcome, Phase, SEATS_MAX, Seat, Stock, Supplies, Tracked, TurnKind, Viewer,
};

/// A cheap borrow of a match that answers only what its viewer may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Match,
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
    pub bank_rates: [u8; 5],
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
}

impl Match {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { game: self, viewer }
    }
}

/// The table.
impl<'a> View<'a> {
    pub fn board(self) -> &'a Board {
        &self.game.board
    }

    pub fn options(self) -> &'a Options {
        &self.game.state.options
    }

    /// The rule in force, which goes by the seats.
    pub fn extra_turns(self) -> ExtraTurns {
        self.game.extra_turns()
    }

    pub fn turn_kind(self) -> TurnKind {
        self.game.state.turn.kind
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.game.seats()
    }

    pub fn phase(self) -> Phase {
        self.game.state.phase
    }

    /// From 1; setup is turn 0.
    pub fn turn(self) -> u16 {
        self.game.state.turn.number
    }

    /// The seat whose turn it is.
    pub fn active(self) -> Seat {
        self.game.state.turn.seat
    }

    pub fn awaited(self) -> impl Iterator<Item = Seat> {
        self.game.awaited()
    }

    /// The latest roll, which may be from the turn before.
    pub fn dice(self) -> Option<Dice> {
        self.game.state.dice
    }

    /// What a developer tool has made the next roll.
    pub fn forced_dice(self) -> Option<Dice> {
        self.game.state.forced_dice
    }

    pub fn free_trails(self) -> u8 {
        self.game.state.turn.free_trails
    }

    pub fn bank(self) -> Supplies {
        self.game.state.bank
    }

    pub fn deck_size(self) -> u16 {
        self.game.state.deck.total()
    }

    pub fn warden(self) -> Option<HexId> {
        self.game.state.warden
    }

    pub fn pirate(self) -> Option<Hex> {
        self.game.state.pirate
    }

    /// By seat: what public events imply of each hand.
    pub fn tracked(self) -> ArrayVec<Tracked, SEATS_MAX> {
        self.game.tracked()
    }

    pub fn holder(self, award: Award) -> Option<Seat> {
        self.game.holder(award)
    }

    pub fn offers(self) -> &'a [Offer] {
        &self.game.state.offers
    }

    /// In this turn.
    pub fn offers_made(self) -> u8 {
        self.game.state.turn.offers_made
    }

    /// What each offer that was cancelled in this turn would have given and got.
    pub fn withdrawn_offers(self) -> &'a [(Supplies, Supplies)] {
        &self.game.state.turn.withdrawn
    }

    pub fn building_at(self, corner: CornerId) -> Option<Building> {
        self.game.occupancy.buildings[corner]
    }

    pub fn link_at(self, edge: EdgeId) -> Option<Link> {
        self.game.occupancy.links[edge]
    }

    /// Where the seat could put such a piece, if it had the turn, the piece and its price.
    pub fn link_sites(self, seat: Seat, kind: LinkKind) -> Vec<EdgeId> {
        self.game.link_sites(seat, kind, None)
    }

    /// The same for a Camp.
    pub fn camp_sites(self, seat: Seat) -> Vec<CornerId> {
        self.game.camp_sites(seat)
    }

    /// Whether the corner is free, with no building next to it.
    pub fn has_room_for_camp(self, corner: CornerId) -> bool {
        self.game.check_room_for_camp(corner).is_ok()
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Once the match is over: the winner, the rest by points, and last those who forfeited.
    pub fn ranking(self) -> Option<Vec<Seat>> {
        let Outcome { winner, .. } = self.outcome()?;
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.sort_by_key(|&seat| {
            Reverse((
                Some(seat) == winner,
                self.game.is_playing(seat),
                self.game.total_points(seat),
            ))
        });
        Some(seats)
    }
}

/// The seats. These panic if `seat` is not one of [`View::seats`].
impl<'a> View<'a> {
    pub fn standing(self, seat: Seat) -> Standing {
        let player = self.game.player(seat);
        Standing {
            points: self.game.public_points(seat),
            island_points: self.game.island_points(seat),
            supply_count: player.supplies.total(),
            card_count: player.cards.total(),
            played: player.played,
            trail_length: player.trail_length,
            stock: player.pieces.stock(),
            bank_rates: self.game.bank_rates(seat),
            discard_owed: player.discard_owed,
            gold_owed: self.game.gold_due(seat),
            flag: player.flag,
            forfeited: player.forfeited,
        }
    }

    pub fn is_playing(self, seat: Seat) -> bool {
        self.game.is_playing(seat)
    }

    /// This and the next four are parts of [`View::standing`], for a search that cannot afford it all.
    pub fn points(self, seat: Seat) -> u8 {
        self.game.public_points(seat)
    }

    pub fn stock(self, seat: Seat) -> Stock {
        self.game.player(seat).pieces.stock()
    }

    pub fn played(self, seat: Seat) -> Cards {
        self.game.player(seat).played
    }

    pub fn trail_length(self, seat: Seat) -> u8 {
        self.game.player(seat).trail_length
    }

    pub fn bank_rates(self, seat: Seat) -> [u8; 5] {
        self.game.bank_rates(seat)
    }

    pub fn hand(self, seat: Seat) -> Option<Hand> {
        let player = self.game.player(seat);
        let turn = &self.game.state.turn;
        (self.viewer.knows_hand_of(seat) || self.phase() == Phase::Over).then(|| Hand {
            supplies: player.supplies,
            cards: player.cards,
            new_cards: if seat == turn.seat { turn.cards_bought } else { Cards::default() },
            total_points: self.game.total_points(seat),
        })
    }

    pub fn trails(self, seat: Seat) -> &'a [EdgeId] {
        &self.game.player(seat).pieces.trails
    }

    pub fn ships(self, seat: Seat) -> &'a [EdgeId] {
        &self.game.player(seat).pieces.ships
    }

    pub fn camps(self, seat: Seat) -> &'a [CornerId] {
        &self.game.player(seat).pieces.camps
    }

    pub fn strongholds(self, seat: Seat) -> &'a [CornerId] {
        &self.game.player(seat).pieces.strongholds
    }

    pub fn shut_out_by(self, seat: Seat) -> &'a [Seat] {
        &self.game.player(seat).shuts_out
    }
}

/// What the viewer may do.
impl View<'_> {
    /// The viewer's own seat.
    pub fn seat(self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) => self.seats().find(|&own| own == seat),
            Viewer::Public | Viewer::AllHands => None,
        }
    }

    /// Every legal move, but for discards, gold, offers, counter-offers and [`View::anytime_moves`].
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
            .rivals_of(seat)
            .map(toggle)
            .chain([Move::Flag { raised: !self.game.player(seat).flag }])
            .filter(|toggle| self.game.check(seat, toggle).is_ok())
            .chain([Move::Forfeit])
            .collect()
    }

    /// To whom the viewer may make an offer now.
    pub fn offer_partners(self) -> Vec<Seat> {
        let seat = self.seat().filter(|_| self.why_closed(Action::Offer).is_none());
        seat.into_iter().flat_map(|seat| self.game.partners_of(seat)).collect()
    }

    /// The offers that the viewer may counter now.
    pub fn counterable_offers(self) -> Vec<OfferId> {
        let may_counter = |id, seat| {
            self.game.unanswered_offer(seat, id).is_ok()
                && !self.game.player(seat).supplies.is_empty()
        };
        let ids = self.offers().iter().map(|offer| offer.id);
        ids.filter(|&id| self.seat().is_some_and(|seat| may_counter(id, seat))).collect()
    }

    /// The most that an offer or a counter-offer may ask for.
    pub fn most_to_ask(self) -> Supplies {
        self.game.most_to_ask()
    }

    /// Those that this match has.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |&action| self.game.has_action(action))
    }

    /// `None` if some move of this kind is legal.
    pub fn why_closed(self, action: Action) -> Option<Illegal> {
        self.seat().map_or(Some(Illegal::NotPlaying), |seat| self.game.why_closed(seat, action))
    }
}
