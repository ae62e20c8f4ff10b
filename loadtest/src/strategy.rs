//! Chooses among the listed moves, well enough to end a match in a few hundred of them.

use hexmoot_board::Supply;
use hexmoot_protocol::{Command, Legal, MatchView, PickBounds, TradeBounds};
use hexmoot_rules::{Answer, CardPick, Move, PromptKind, Supplies};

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
    if let Some(choice) = room.tournament.as_ref().and_then(|table| table.choosing.as_ref()) {
        let free = Vec::from_iter((0..).zip(&choice.places).filter(|(_, holder)| holder.is_none()));
        let (place, _) = fastrand::choice(free).filter(|_| choice.chooser == view.you)?;
        return Some(Command::PickPlace { place });
    }
    (room.host == view.you && room.start_closed.is_none()).then_some(Command::Start)
}

fn choose(view: &View, game: &MatchView) -> Option<Move> {
    let legal = view.legal.as_ref()?;
    if let Some(CardPick { kind, count, from }) = card_pick(legal) {
        let mut cards: Vec<Supply> = from.cards().collect();
        fastrand::shuffle(&mut cards);
        return kind.answer_with(cards.into_iter().take(count.into()).collect());
    }
    if legal.prompt.as_ref().is_some_and(|prompt| prompt.kind.is_choice()) {
        return fastrand::choice(&legal.moves).cloned();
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

/// The load test also runs through upgrades, where a node may give only `discard` and `gold`.
fn card_pick(legal: &Legal) -> Option<CardPick> {
    let asked = legal
        .prompt
        .as_ref()
        .and_then(|own| Some(CardPick { kind: own.kind, count: own.count, from: own.from? }));
    let pick = |kind| move |PickBounds { count, from }| CardPick { kind, count, from };
    asked
        .or(legal.discard.map(pick(PromptKind::Discard)))
        .or(legal.gold.map(pick(PromptKind::Gold)))
}

fn rank(chosen: &Move, hand: Supplies) -> u8 {
    match *chosen {
        Move::Stronghold { .. }
        | Move::Camp { .. }
        | Move::Level { .. }
        | Move::CloseDeal { .. } => 6,
        _ if chosen.card().is_some() => 5,
        Move::Boon { .. } | Move::Activate { .. } => 5,
        Move::BuyCard | Move::Guard { .. } | Move::CancelOffer { .. } => 4,
        Move::Trail { .. } => 3,
        Move::BankTrade { give, count, get } if hand[get] + count <= hand[give] => 2,
        Move::BankTrade { .. } | Move::MoveGuard { .. } => 0,
        _ => 1,
    }
}

fn swap_most_for_least(bounds: &TradeBounds) -> Option<Move> {
    let hand = bounds.give_at_most;
    let most = hand.kinds().max_by_key(|&supply| hand[supply])?;
    let least = Supply::BASIC
        .into_iter()
        .filter(|&supply| supply != most)
        .min_by_key(|&supply| hand[supply])?;
    let offer = Move::Offer { to: None, give: Supplies::of(most, 1), get: Supplies::of(least, 1) };
    (!bounds.offer_to.is_empty()).then_some(offer)
}
