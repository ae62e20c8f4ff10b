//! What everybody knows of Siege. A seat's own Boons are in its hand.

use hexmoot_board::{CornerId, HexId};

use super::view::View;
use crate::{
    modules::siege::{Forecast, Siege, Underway, guards, palisades, rules_of, swappable},
    position::Position,
    ruleset::SiegeRules,
    values::{Boon, Boons, ByTrack, EventFace, Guard, RANKS, Seat, Track},
};

#[derive(Clone, Copy)]
pub struct SiegeView<'a> {
    siege: &'a Siege,
    position: &'a Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SiegeStanding {
    pub levels: ByTrack<u8>,
    pub laurels: u8,
    /// The Points that it has drawn.
    pub shown: Boons,
    /// How many it holds of each deck.
    pub boon_counts: ByTrack<u8>,
}

impl<'a> View<'a> {
    pub fn siege(self) -> Option<SiegeView<'a>> {
        Some(SiegeView {
            siege: self.game.modules.siege.as_deref()?,
            position: &self.game.position,
        })
    }
}

impl<'a> SiegeView<'a> {
    pub fn rules(self) -> &'a SiegeRules {
        rules_of(self.position)
    }

    /// The Horde's distance.
    pub fn steps_left(self) -> u8 {
        self.siege.steps_left
    }

    /// Those that have been settled.
    pub fn attacks(self) -> u16 {
        self.siege.attacks
    }

    pub fn forecast(self) -> Forecast {
        self.siege.forecast(self.position)
    }

    /// That of the latest roll.
    pub fn face(self) -> Option<EventFace> {
        self.siege.face
    }

    /// What a developer tool has made the next one.
    pub fn forced_face(self) -> Option<EventFace> {
        self.siege.forced_face
    }

    pub fn deck_size(self, track: Track) -> u8 {
        self.siege.decks[track].size()
    }

    pub fn capital(self, track: Track) -> Option<(Seat, CornerId)> {
        self.siege.capital_holder(self.position, track).zip(self.siege.capitals[track])
    }

    pub fn peddler(self) -> Option<(Seat, HexId)> {
        self.siege.peddler
    }

    /// The number of each hex that has been swapped.
    pub fn numbers(self) -> &'a [(HexId, u8)] {
        &self.siege.numbers
    }

    /// The one that is being played.
    pub fn boon(self) -> Option<Boon> {
        self.siege.boon
    }

    /// The one that must retreat, at the corner that it has lost.
    pub fn retreating(self) -> Option<Guard> {
        self.siege.retreating()
    }

    /// The first hex of a Swap Numbers that is being played.
    pub fn swapping(self) -> Option<HexId> {
        match self.siege.underway? {
            Underway::Swap(hex) => Some(hex),
            _ => None,
        }
    }

    /// The hexes that Swap Numbers could swap with this one.
    pub fn swappable_with(self, hex: HexId) -> impl Iterator<Item = HexId> {
        swappable(self.position, Some(hex))
    }

    pub fn levels(self, seat: Seat) -> ByTrack<u8> {
        self.siege.seat(seat).levels
    }

    pub fn standing(self, seat: Seat) -> SiegeStanding {
        let own = self.siege.seat(seat);
        let held = |track| own.boons.iter().filter(|&&boon| Track::of(boon) == track).count() as u8;
        SiegeStanding {
            levels: own.levels,
            laurels: own.laurels,
            shown: own.shown,
            boon_counts: Track::ALL.map(held),
        }
    }

    /// In board order.
    pub fn guards(self, seat: Seat) -> impl Iterator<Item = &'a Guard> + Clone {
        self.position.guards_of(seat)
    }

    /// By rank, from 1.
    pub fn guard_stock(self, seat: Seat) -> [u8; RANKS] {
        guards::stock(self.position, seat)
    }

    /// Where the seat could place a Guard, if it had the turn, the piece and its price.
    pub fn guard_sites(self, seat: Seat) -> impl Iterator<Item = CornerId> + use<> {
        guards::sites(self.position, seat)
    }

    pub fn defence(self, seat: Seat) -> u8 {
        self.siege.defence(self.position, seat)
    }

    pub fn palisades(self, seat: Seat) -> &'a [CornerId] {
        &self.position.player(seat).pieces.palisades
    }

    pub fn palisade_stock(self, seat: Seat) -> u8 {
        palisades::stock(self.position, seat)
    }

    /// They are among the seat's Camps too.
    pub fn ruins(self, seat: Seat) -> &'a [CornerId] {
        &self.position.player(seat).pieces.ruins
    }

    /// Whether the seat has a Stronghold that is not a Capital.
    pub fn has_plain_stronghold(self, seat: Seat) -> bool {
        self.siege.has_plain_stronghold(self.position, seat)
    }
}
