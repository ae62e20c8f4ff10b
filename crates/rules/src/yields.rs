//! What the land pays, from a bank that can run out.

use hexmoot_board::{CornerId, Supply};

use crate::{BuildingKind, Event, Match, SEATS_MAX, Seat, Supplies};

type Owed = [Supplies; SEATS_MAX];

impl Match {
    pub(crate) fn yield_for_roll(&mut self, number: u8, events: &mut Vec<Event>) {
        let mut owed = Owed::default();
        for &hex in self.board.hexes_numbered(number) {
            let Some(supply) = self.board.tile(hex).terrain.supply() else { continue };
            if Some(hex) == self.state.warden {
                continue;
            }
            let corners = self.topology().corners_of(hex).into_iter();
            for building in corners.filter_map(|corner| self.occupancy.buildings[corner]) {
                if self.is_playing(building.owner) {
                    owed[building.owner.index()][supply] += match building.kind {
                        BuildingKind::Camp => 1,
                        BuildingKind::Stronghold => 2,
                    };
                }
            }
        }
        self.pay_yields(owed, events);
    }

    pub(crate) fn yield_for_second_camp(
        &mut self,
        seat: Seat,
        at: CornerId,
        events: &mut Vec<Event>,
    ) {
        let mut owed = Owed::default();
        let hexes = self.topology().hexes_at(at).iter();
        owed[seat.index()] =
            hexes.filter_map(|&hex| self.board.tile(hex).terrain.supply()).collect();
        self.pay_yields(owed, events);
    }

    fn pay_yields(&mut self, mut owed: Owed, events: &mut Vec<Event>) {
        for supply in Supply::ALL {
            let in_bank = self.state.bank[supply];
            if owed.iter().map(|claim| u16::from(claim[supply])).sum::<u16>() > in_bank.into() {
                let claimants = owed.iter().filter(|claim| claim[supply] > 0).count();
                let share = if claimants == 1 { in_bank } else { 0 };
                owed.iter_mut().for_each(|claim| claim[supply] = claim[supply].min(share));
                events.push(Event::BankShort { supply });
            }
        }
        for (seat, supplies) in self.seats().zip(owed) {
            if !supplies.is_empty() {
                self.take_from_bank(seat, supplies);
                events.push(Event::Yielded { seat, supplies });
            }
        }
    }
}
