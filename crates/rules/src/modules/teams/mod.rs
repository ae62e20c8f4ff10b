//! Two teams that sit alternately, and count their points together.

use hexmoot_board::Supply;

use crate::{
    position::Position,
    ruleset::{Ruleset, TeamRules, Unplayable},
    values::{Illegal, Move, Seat, Supplies, require},
};

/// The target of a seat alone, from which that of a team is counted.
pub(super) const SOLO_TARGET_MIN: u8 = 10;

pub(super) fn check_seats(seats: usize) -> Result<(), Unplayable> {
    require(seats >= 4 && seats.is_multiple_of(2), Unplayable::UnevenTeams)
}

pub(super) fn amend(ruleset: &mut Ruleset) {
    let (members, over) =
        (ruleset.seats / 2, ruleset.points_to_win.saturating_sub(SOLO_TARGET_MIN));
    ruleset.points_to_win = 4 + members * (6 + over);
    ruleset.teams = Some(TeamRules { shares_per_turn: 3 });
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shares {
    /// In this turn.
    pub(crate) given: u8,
}

impl Shares {
    pub(crate) fn check_open(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        let most = position.ruleset.teams.ok_or(Illegal::NotAPartner)?.shares_per_turn;
        require(self.given < most, Illegal::ShareLimit { most })?;
        require(!position.player(seat).supplies.basic().is_empty(), Illegal::NoSupplyToOffer)
    }

    pub(crate) fn give(
        &mut self,
        position: &mut Position,
        (from, to): (Seat, Seat),
        supply: Supply,
    ) {
        position.hand_over(from, to, Supplies::of(supply, 1));
        self.given += 1;
    }
}

pub(crate) fn check_share(
    position: &Position,
    (from, to): (Seat, Seat),
    supply: Supply,
) -> Result<(), Illegal> {
    require(
        position.is_playing(to) && position.ruleset.are_partners(from, to),
        Illegal::NotAPartner,
    )?;
    require(!supply.is_good(), Illegal::SuppliesOnly)?;
    position.check_funds(from, Supplies::of(supply, 1))
}

pub(crate) fn list_shares(position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    for to in position.seats().filter(|&other| position.ruleset.are_partners(seat, other)) {
        moves.extend(
            position.player(seat).supplies.basic().kinds().map(|supply| Move::Share { to, supply }),
        );
    }
}
