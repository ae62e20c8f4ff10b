//! Chooses among the listed moves, well enough to end a match in a few hundred of them.

use hexmoot_board::Supply;
use hexmoot_protocol::{Command, MatchView, TradeBounds};
use hexmoot_rules::{Answer, Move, Supplies};

use crate::View;

/// Of the chances to make an offer, one in this many is taken.
const OFFER_ODDS: u32 = 12;

/// What the viewer should send next, if anybody is waiting for it.
pub fn next_command(view: &View) -> Option<Command> {
    let room = &view.room;
    if let Some(game) = &view.state.game {
        return choose(view, game).map(|chosen| Command::Move { turn: game.turn, chosen });
    }
    if room.players.iter().any(|player| player.id == view.you && !player.ready) {
        return Some(Command::Ready {
            ready: true,
            nonce: Some(format!("{:x}", fastrand::u64(..))),
        });
    }
    (room.host == view.you && room.start_closed.is_none()).then_some(Command::Start)
}

fn choose(view: &View, game: &MatchView) -> Option<Move> {
    let legal = view.legal.as_ref()?;
    if let Some(bounds) = legal.discard {
        let mut cards: Vec<Supply> = bounds.from.cards().collect();
        fastrand::shuffle(&mut cards);
        return Some(Move::Discard {
            supplies: cards.into_iter().take(bounds.count.into()).collect(),
        });
    }
    if let Some(bounds) = legal.gold {
        return Some(Move::Gold {
            supplies: bounds.from.cards().take(bounds.count.into()).collect(),
        });
    }
    let seat = view.room.players.iter().find(|player| player.id == view.you)?.seat?;
    let hand = view.hand?.supplies;
    let replies = || game.offers.iter().flat_map(|offer| &offer.replies);
    let owes_answer = replies().any(|reply| reply.seat == seat && reply.answer == Answer::Waiting);
    if !owes_answer
        && (game.active != seat || replies().any(|reply| reply.answer == Answer::Waiting))
    {
        return None;
    }
    let offer =
        legal.trade.as_ref().filter(|_| game.offers.is_empty() && fastrand::u32(..OFFER_ODDS) == 0);
    offer.and_then(swap_most_for_least).or_else(|| {
        legal.moves.iter().max_by_key(|chosen| (rank(chosen, hand), fastrand::u8(..))).cloned()
    })
}

fn rank(chosen: &Move, hand: Supplies) -> u8 {
    match *chosen {
        Move::Stronghold { .. } | Move::Camp { .. } | Move::CloseDeal { .. } => 6,
        Move::Knight | Move::RoadBuilding | Move::YearOfPlenty { .. } | Move::Monopoly { .. } => 5,
        Move::BuyCard | Move::CancelOffer { .. } => 4,
        Move::Trail { .. } => 3,
        Move::BankTrade { give, count, get } if hand[get] + count <= hand[give] => 2,
        Move::BankTrade { .. } => 0,
        _ => 1,
    }
}

fn swap_most_for_least(bounds: &TradeBounds) -> Option<Move> {
    let hand = bounds.give_at_most;
    let most = hand.kinds().max_by_key(|&supply| hand[supply])?;
    let least = Supply::ALL
        .into_iter()
        .filter(|&supply| supply != most)
        .min_by_key(|&supply| hand[supply])?;
    let offer = Move::Offer { to: None, give: Supplies::of(most, 1), get: Supplies::of(least, 1) };
    (!bounds.offer_to.is_empty()).then_some(offer)
}
