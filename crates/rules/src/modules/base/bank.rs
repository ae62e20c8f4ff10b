//! Trades with the bank.

use hexmoot_board::Supply;

use crate::{
    position::Position,
    values::{Illegal, Move, Seat, Supplies, require},
};

const ANY_HARBOR_RATE: u8 = 3;
const OWN_HARBOR_RATE: u8 = 2;

/// How many of each supply the seat gives the bank for one other.
pub(crate) fn rates(position: &Position, seat: Seat) -> Supplies {
    let buildings = position.player(seat).pieces.buildings();
    let (mut usual, mut special) = (position.ruleset.bank_rate, Supplies::NONE);
    for harbor in buildings.filter_map(|corner| position.board.harbor_at(corner)) {
        match harbor.supply() {
            Some(supply) => special[supply] = OWN_HARBOR_RATE,
            None => usual = ANY_HARBOR_RATE,
        }
    }
    for supply in position.ruleset.bank.kinds() {
        special[supply] = if special[supply] > 0 { special[supply] } else { usual };
    }
    special
}

/// Gives what the seat pays, and what it gets.
pub(crate) fn check_trade(
    position: &Position,
    seat: Seat,
    (give, count): (Supply, u8),
    get: Supply,
) -> Result<(Supplies, Supplies), Illegal> {
    require(give != get, Illegal::SameSupply)?;
    let rate = rates(position, seat)[give];
    require(count == rate, Illegal::WrongRate(give, rate))?;
    let (give, get) = (Supplies::of(give, rate), Supplies::of(get, 1));
    position.check_funds(seat, give)?;
    position.check_bank_has(get).map(|()| (give, get))
}

/// Each supply that the seat holds enough of, and its rate.
pub(crate) fn lots(position: &Position, seat: Seat) -> impl Iterator<Item = (Supply, u8)> {
    let (hand, rates) = (position.player(seat).supplies, rates(position, seat));
    let with_rates = hand.kinds().map(move |supply| (supply, rates[supply]));
    with_rates.filter(move |&(supply, rate)| hand[supply] >= rate)
}

pub(crate) fn list_trades(position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    for (give, count) in lots(position, seat) {
        let wanted = position.bank.kinds().filter(|&get| get != give);
        moves.extend(wanted.map(|get| Move::BankTrade { give, count, get }));
    }
}
