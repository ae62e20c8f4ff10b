//! The Warden and the Pirate: where they may go, and whom they rob.

use std::num::NonZero;

use hexmoot_board::{Hex, HexId};

use crate::{
    Chance, Event, Illegal, Match, Move, Phase, Seat, Supplies, illegal::require, pieces::LinkKind,
};

/// A friendly Warden spares those with fewer public points.
const SPARED_BELOW: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Raid {
    Warden(HexId),
    Pirate(Hex),
}

impl Match {
    pub(crate) fn check_raid_due(&self, seat: Seat) -> Result<(), Illegal> {
        require(seat == self.state.turn.seat, Illegal::NotYourTurn)?;
        require(self.state.phase != Phase::Discard, Illegal::DiscardsFirst)?;
        require(self.state.phase == Phase::Warden, Illegal::WardenNotDue)
    }

    pub(crate) fn check_warden_hex(&self, to: Hex) -> Result<Raid, Illegal> {
        let hex = self.topology().hex_id(to).filter(|&hex| self.board.geography().is_land(hex));
        let hex = hex.ok_or(Illegal::OffBoard)?;
        require(Some(hex) != self.state.warden, Illegal::WardenMustMove).map(|()| Raid::Warden(hex))
    }

    pub(crate) fn check_pirate_hex(&self, to: Hex) -> Result<Raid, Illegal> {
        require(self.board.geography().has_sea(), Illegal::NoSea)?;
        require(self.board.geography().waters().binary_search(&to).is_ok(), Illegal::NotWater)?;
        require(Some(to) != self.state.pirate, Illegal::PirateMustMove).map(|()| Raid::Pirate(to))
    }

    pub(crate) fn check_raid(
        &self,
        seat: Seat,
        raid: Raid,
        victim: Option<Seat>,
    ) -> Result<(), Illegal> {
        if self.is_unfriendly(seat, raid) {
            let is_kinder = |other| !self.is_unfriendly(seat, other);
            let has_choice = match raid {
                Raid::Warden(_) => self.warden_raids().any(is_kinder),
                Raid::Pirate(_) => self.pirate_raids().any(is_kinder),
            };
            require(!has_choice, Illegal::Spared)?;
        }
        let mut victims = self.victims(seat, raid);
        match victim {
            Some(victim) => require(victims.any(|rival| rival == victim), Illegal::BadVictim),
            None => require(victims.next().is_none(), Illegal::VictimNeeded),
        }
    }

    pub(crate) fn list_raids(&self, seat: Seat, moves: &mut Vec<Move>) {
        self.warden_raids().chain(self.pirate_raids()).for_each(|raid| {
            let mut list = |victim| {
                if !self.state.options.friendly_warden
                    || self.check_raid(seat, raid, victim).is_ok()
                {
                    moves.push(match raid {
                        Raid::Warden(hex) => Move::Warden { to: self.topology().hex(hex), victim },
                        Raid::Pirate(to) => Move::Pirate { to, victim },
                    });
                }
            };
            let mut has_victims = false;
            for victim in self.victims(seat, raid) {
                has_victims = true;
                list(Some(victim));
            }
            if !has_victims {
                list(None);
            }
        });
    }

    pub(crate) fn raid(
        &mut self,
        thief: Seat,
        raid: Raid,
        victim: Option<Seat>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        match raid {
            Raid::Warden(hex) => self.state.warden = Some(hex),
            Raid::Pirate(hex) => self.state.pirate = Some(hex),
        }
        if let Some(victim) = victim {
            let supply = chance.steal(self.player(victim).supplies);
            self.track_steal(thief, victim);
            self.player_mut(victim).supplies -= Supplies::of(supply, 1);
            self.player_mut(thief).supplies += Supplies::of(supply, 1);
            events.push(Event::Stole { thief, victim, supply });
        }
        self.resume_turn();
    }

    fn warden_raids(&self) -> impl Iterator<Item = Raid> {
        let land = self.topology().hexes().filter(|&hex| self.board.geography().is_land(hex));
        land.filter(|&hex| Some(hex) != self.state.warden).map(Raid::Warden)
    }

    fn pirate_raids(&self) -> impl Iterator<Item = Raid> {
        let waters = self.board.geography().waters().iter().copied();
        waters.filter(|&hex| Some(hex) != self.state.pirate).map(Raid::Pirate)
    }

    /// The rivals with a building at the Warden's hex, or a Ship at the Pirate's.
    fn harmed(&self, thief: Seat, raid: Raid) -> impl Iterator<Item = Seat> {
        // A bit for each seat.
        let mut owners = 0_u8;
        let note = |owner: Seat| owners |= 1 << owner.0;
        match raid {
            Raid::Warden(hex) => {
                let corners = self.topology().corners_of(hex);
                corners.iter().filter_map(|&corner| self.owner_at(corner)).for_each(note);
            }
            Raid::Pirate(hex) => {
                let edges =
                    hex.edges().into_iter().filter_map(|edge| self.topology().edge_id(edge));
                let links = edges.filter_map(|edge| self.occupancy.links[edge]);
                links
                    .filter(|link| link.kind == LinkKind::Ship)
                    .map(|ship| ship.owner)
                    .for_each(note);
            }
        }
        owners &= !(1 << thief.0);
        let lowest_first = std::iter::from_fn(move || {
            let seat = NonZero::new(owners)?.trailing_zeros();
            owners &= owners - 1;
            Some(Seat(seat as u8))
        });
        lowest_first.filter(|&seat| self.is_playing(seat))
    }

    fn victims(&self, thief: Seat, raid: Raid) -> impl Iterator<Item = Seat> {
        self.harmed(thief, raid).filter(|&rival| !self.player(rival).supplies.is_empty())
    }

    fn is_unfriendly(&self, thief: Seat, raid: Raid) -> bool {
        self.state.options.friendly_warden
            && self.harmed(thief, raid).any(|rival| self.public_points(rival) < SPARED_BELOW)
    }
}
