//! What moving the Warden and moving the Pirate share: who is spared, and who may be robbed.
//!
//! A target is a hex, with the seats that have pieces there. The thief is the seat whose turn it is.

use hexmoot_board::Hex;

use crate::{
    chance::Chance,
    position::Position,
    values::{Event, Illegal, Seat, Seats, Supplies, require},
};

fn harmed(position: &Position, there: Seats) -> impl Iterator<Item = Seat> {
    there.without(position.turn.seat).filter(|&seat| position.is_playing(seat))
}

/// The thief's opponents who have something to take.
pub(crate) fn robbable(position: &Position) -> Seats {
    let rivals = position.opponents_of(position.turn.seat);
    rivals.filter(|&rival| !position.player(rival).supplies.is_empty()).collect()
}

fn harms_the_spared(position: &Position, there: Seats) -> bool {
    let below = position.ruleset.spared_below;
    below > 0 && harmed(position, there).any(|rival| position.public_points(rival) < below)
}

fn can_spare(position: &Position, mut targets: impl Iterator<Item = (Hex, Seats)>) -> bool {
    targets.any(|(_, there)| !harms_the_spared(position, there))
}

pub(crate) fn check_spared(
    position: &Position,
    there: Seats,
    targets: impl Iterator<Item = (Hex, Seats)>,
) -> Result<(), Illegal> {
    let must_spare = harms_the_spared(position, there) && can_spare(position, targets);
    require(!must_spare, Illegal::Spared { below: position.ruleset.spared_below })
}

pub(crate) fn check(
    position: &Position,
    there: Seats,
    victim: Option<Seat>,
    targets: impl Iterator<Item = (Hex, Seats)>,
) -> Result<(), Illegal> {
    check_spared(position, there, targets)?;
    let mut victims = there.among(robbable(position));
    match victim {
        Some(victim) => require(victims.any(|rival| rival == victim), Illegal::BadVictim),
        None => require(victims.next().is_none(), Illegal::VictimNeeded),
    }
}

pub(crate) fn list<Targets: Iterator<Item = (Hex, Seats)>>(
    position: &Position,
    targets: impl Fn() -> Targets,
    mut list: impl FnMut(Hex, Option<Seat>),
) {
    let (can_spare, robbable) = (can_spare(position, targets()), robbable(position));
    for (hex, there) in
        targets().filter(|&(_, there)| !(can_spare && harms_the_spared(position, there)))
    {
        if there.among(robbable).inspect(|&victim| list(hex, Some(victim))).count() == 0 {
            list(hex, None);
        }
    }
}

pub(crate) fn rob(position: &mut Position, victim: Seat, chance: &mut impl Chance) -> Event {
    let (thief, hand) = (position.turn.seat, position.player(victim).supplies);
    let supply = chance.steal(hand);
    position.hand_over_unseen((victim, thief), Supplies::of(supply, 1), position.ruleset.bank);
    Event::Stole { thief, victim, supply, hand }
}
