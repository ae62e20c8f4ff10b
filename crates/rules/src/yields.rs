//! What the land pays, from a bank that can run out.

use hexmoot_board::{CornerId, HexId, Supply, Terrain};

use crate::{BuildingKind, Event, Match, Phase, SEATS_MAX, Seat, Supplies};

#[derive(Clone, Copy, Default)]
struct Claim {
    supplies: Supplies,
    gold: u8,
}

/// By seat.
type Claims = [Claim; SEATS_MAX];

impl Match {
    pub(crate) fn yield_for_roll(&mut self, number: u8, events: &mut Vec<Event>) {
        let mut claims = Claims::default();
        for &hex in self.board.hexes_numbered(number) {
            if Some(hex) == self.state.warden {
                continue;
            }
            let corners = self.topology().corners_of(hex).into_iter();
            for building in corners.filter_map(|corner| self.occupancy.buildings[corner]) {
                if self.is_playing(building.owner) {
                    let count = if building.kind == BuildingKind::Stronghold { 2 } else { 1 };
                    self.claim(&mut claims[building.owner.index()], hex, count);
                }
            }
        }
        self.pay_yields(claims, events);
    }

    pub(crate) fn yield_for_second_camp(
        &mut self,
        seat: Seat,
        at: CornerId,
        events: &mut Vec<Event>,
    ) {
        let mut claims = Claims::default();
        for &hex in self.topology().hexes_at(at) {
            self.claim(&mut claims[seat.index()], hex, 1);
        }
        self.pay_yields(claims, events);
    }

    fn claim(&self, claim: &mut Claim, hex: HexId, count: u8) {
        let terrain = self.board.tile(hex).terrain;
        match terrain.supply() {
            Some(supply) => claim.supplies[supply] += count,
            None if terrain == Terrain::Gold => claim.gold += count,
            None => {}
        }
    }

    /// How many supplies the seat must pick now.
    pub(crate) fn gold_due(&self, seat: Seat) -> u8 {
        match self.state.phase {
            Phase::Gold => self.state.bank.total().min(self.player(seat).gold_owed.into()) as u8,
            _ => 0,
        }
    }

    /// Waits for the picks that the bank can still pay, or else goes on with the turn.
    pub(crate) fn await_gold(&mut self) {
        if self.state.bank.is_empty() {
            self.state.players.iter_mut().for_each(|player| player.gold_owed = 0);
        }
        if self.state.players.iter().any(|player| player.gold_owed > 0) {
            self.state.phase = Phase::Gold;
        } else {
            self.resume_turn();
        }
    }

    fn pay_yields(&mut self, claims: Claims, events: &mut Vec<Event>) {
        let mut owed = claims.map(|claim| claim.supplies);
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
        for (seat, Claim { gold: count, .. }) in self.seats().zip(claims) {
            self.player_mut(seat).gold_owed += count;
            events.extend((count > 0).then_some(Event::GoldOwed { seat, count }));
        }
    }
}
