//! What the land pays, from a bank that can run out.

use hexmoot_board::{CornerId, HexId, Terrain};

use crate::{
    position::Position,
    values::{
        Building, BySeat, Event, Illegal, Prompt, PromptKind, SEATS_MAX, Seat, Supplies, require,
    },
};

#[derive(Clone, Copy, Default)]
pub(crate) struct Claim {
    pub(crate) supplies: Supplies,
    pub(crate) gold: u8,
}

impl Claim {
    pub(crate) fn add(&mut self, terrain: Terrain, count: u8) {
        match terrain.supply() {
            Some(supply) => self.supplies += Supplies::of(supply, count),
            None if terrain == Terrain::Gold => self.gold += count,
            None => {}
        }
    }
}

pub(crate) fn for_roll(position: &Position, number: u8, blocked: Option<HexId>) -> BySeat<Claim> {
    let mut claims = BySeat::<Claim>::default();
    for &hex in position.board.hexes_numbered(number).iter().filter(|&&hex| Some(hex) != blocked) {
        // A byte for each seat, summed with no branch on whether a corner is built on.
        let yields = |building: Building| {
            u64::from(position.ruleset.pieces[building.kind].yields) << (8 * building.owner.0)
        };
        let corners = position.topology().corners_of(hex);
        let counts: u64 = corners
            .map(|corner| position.occupancy.buildings[corner].map_or(0, yields))
            .iter()
            .sum();
        let terrain = position.board.tile(hex).terrain;
        let seats = (0..SEATS_MAX as u8).map(Seat).zip(counts.to_le_bytes());
        seats.for_each(|(seat, count)| claims[seat].add(terrain, count));
    }
    for seat in position.seats().filter(|&seat| !position.is_playing(seat)) {
        claims[seat] = Claim::default();
    }
    claims
}

/// One from each hex around a corner.
pub(super) fn around(position: &Position, seat: Seat, at: CornerId) -> BySeat<Claim> {
    let mut claims = BySeat::<Claim>::default();
    for &hex in position.topology().hexes_at(at) {
        claims[seat].add(position.board.tile(hex).terrain, 1);
    }
    claims
}

pub(crate) fn pay(position: &mut Position, mut claims: BySeat<Claim>, events: &mut Vec<Event>) {
    let all = position.seats().fold(Supplies::NONE, |all, seat| all + claims[seat].supplies);
    for supply in position.bank.missing_for(all).kinds() {
        let claimants = position.seats().filter(|&seat| claims[seat].supplies[supply] > 0).count();
        let share = if claimants == 1 { position.bank[supply] } else { 0 };
        for seat in position.seats() {
            claims[seat].supplies[supply] = claims[seat].supplies[supply].min(share);
        }
        events.push(Event::BankShort { supply });
    }
    for seat in position.seats().filter(|&seat| !claims[seat].supplies.is_empty()) {
        position.take_from_bank(seat, claims[seat].supplies);
        events.push(Event::Yielded { seat, supplies: claims[seat].supplies });
    }
    for seat in position.seats().filter(|&seat| claims[seat].gold > 0) {
        position.prompts.push(Prompt::new(seat, PromptKind::Gold, claims[seat].gold));
        events.push(Event::GoldOwed { seat, count: claims[seat].gold });
    }
}

pub(crate) fn check_gold(position: &Position, seat: Seat, take: Supplies) -> Result<(), Illegal> {
    let owed = position.prompts.owed(seat, PromptKind::Gold);
    require(owed > 0, Illegal::NoGoldOwed)?;
    position.check_take(owed, take)
}
