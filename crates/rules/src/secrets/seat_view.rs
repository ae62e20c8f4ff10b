//! What one viewer may know of each seat.

use hexmoot_board::{CornerId, EdgeId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::view::View;
use crate::values::{Boon, Boons, Cards, Piece, PromptKind, Seat, Stock, Supplies};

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

/// These panic if `seat` is not one of [`View::seats`].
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

    /// The seat and its partners. Without teams, each seat is a side of its own.
    pub fn side(self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&other| other == seat || self.ruleset().are_partners(seat, other))
    }

    /// The public points that count towards the side's target.
    pub fn side_points(self, seat: Seat) -> u8 {
        self.side(seat).map(|member| self.points(member)).sum()
    }

    /// The other seats that are still playing.
    pub fn rivals(self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.game.position.rivals_of(seat)
    }

    /// The rivals that are on another side.
    pub fn opponents(self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.game.position.opponents_of(seat)
    }

    pub fn is_viewers_partner(self, seat: Seat) -> bool {
        self.seat().is_some_and(|own| self.ruleset().are_partners(own, seat))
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

    /// The viewer's own.
    pub fn own_hand(self) -> Option<Hand> {
        self.hand(self.seat()?)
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
