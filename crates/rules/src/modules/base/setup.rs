//! The setup is a queue of prompts: a Camp and a link for each seat, going round and then back.

use hexmoot_board::{CornerId, Start};

use super::yields;
use crate::{
    position::{Pieces, Position},
    ruleset::{Options, Ruleset},
    values::{Event, Move, Prompt, PromptKind, Seat, Supplies},
};

/// The seat that places at each step.
pub(crate) fn order(ruleset: &Ruleset) -> impl Iterator<Item = Seat> + use<> {
    let seats = ruleset.seats;
    (0..ruleset.starting_camps).flat_map(move |round| {
        (0..seats).map(move |nth| Seat(if round % 2 == 0 { nth } else { seats - 1 - nth }))
    })
}

pub(crate) fn begin(position: &mut Position, options: &Options) {
    for (seat, &bundle) in position.seats().zip(&options.starting_supplies) {
        position.take_from_bank(seat, bundle);
    }
    position.prompts.0 = prompts_from(position, 0);
}

/// Those of this step and all later ones.
pub(crate) fn prompts_from(position: &Position, step: u8) -> Vec<Prompt> {
    let seats =
        order(&position.ruleset).skip(step.into()).filter(|&seat| position.is_playing(seat));
    let both = |seat| {
        [PromptKind::StartingCamp, PromptKind::StartingLink].map(|kind| Prompt::once(seat, kind))
    };
    seats.flat_map(both).collect()
}

/// The seat that places now, unless the setup is over.
pub(crate) fn placing_seat(position: &Position) -> Option<Seat> {
    // What a starting piece has found comes before the next one.
    let places = |prompt: &&Prompt| {
        matches!(prompt.kind, PromptKind::StartingCamp | PromptKind::StartingLink)
    };
    position.prompts.0.iter().find(places).map(|prompt| prompt.seat)
}

/// The step that [`prompts_from`] would go on from.
pub(crate) fn step(position: &Position) -> Option<u8> {
    let seat = placing_seat(position)?;
    let own_link = Prompt::once(seat, PromptKind::StartingLink);
    let left = position.prompts.0.iter().filter(|&&prompt| prompt == own_link).count();
    let mut own_steps = (0..).zip(order(&position.ruleset)).filter(|&(_, each)| each == seat);
    own_steps
        .nth(usize::from(position.ruleset.starting_camps).checked_sub(left)?)
        .map(|(step, _)| step)
}

/// The last starting Camp brings a card from each hex around it. In Siege it becomes a Stronghold.
pub(crate) fn on_camp_placed(
    position: &mut Position,
    seat: Seat,
    at: CornerId,
    events: &mut Vec<Event>,
) {
    // With its Fort, a seat has been given one Camp that it did not place.
    let Pieces { camps, forts, .. } = &position.player(seat).pieces;
    if camps.len() - forts.len() == usize::from(position.ruleset.starting_camps) {
        yields::pay(position, yields::around(position, seat, at), events);
        if position.ruleset.siege.is_some() {
            position.place_stronghold(seat, at);
            let (at, price) = (position.topology().corner(at), Supplies::NONE);
            events.push(Event::Upgraded { seat, at, price });
        }
    }
}

/// The moves that place a fair start for each seat. They are those of an ordinary setup, so histories
/// and records need nothing more.
pub fn opening(starts: &[Start]) -> impl Iterator<Item = (Seat, Move)> {
    let seated = || starts.iter().enumerate().map(|(seat, start)| (Seat(seat as u8), start));
    let snake = seated().map(|start| (start, 0)).chain(seated().rev().map(|start| (start, 1)));
    snake.flat_map(|((seat, start), nth)| {
        let camp = Move::Camp { at: start.camps[nth], free: true };
        [(seat, camp), (seat, Move::Trail { at: start.trails[nth], free: true })]
    })
}
