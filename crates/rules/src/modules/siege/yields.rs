//! What Siege changes in the yields of a roll.

use hexmoot_board::HexId;

use super::{rules::rules_of, state::Siege};
use crate::{
    modules::base::yields::{self, Claim},
    position::Position,
    values::{BySeat, Event, Prompt, PromptKind, SiegeEvent, Track},
};

pub(crate) fn for_roll(position: &Position, number: u8, blocked: Option<HexId>) -> BySeat<Claim> {
    let mut claims = yields::for_roll(position, number, blocked);
    for &hex in position.board.hexes_numbered(number).iter().filter(|&&hex| Some(hex) != blocked) {
        let supply = position.board.tile(hex).terrain.supply();
        let mut tracks = rules_of(position).tracks.iter();
        let Some(track) = tracks.find(|track| Some(track.supply) == supply) else { continue };
        let corners = position.topology().corners_of(hex);
        for seat in position.playing() {
            let strongholds = position.player(seat).pieces.strongholds.iter();
            let count = strongholds.filter(|at| corners.contains(at)).count() as u8;
            claims[seat].supplies[track.supply] -= count;
            claims[seat].supplies[track.good] += count;
        }
    }
    claims
}

pub(crate) fn pay(
    siege: &Siege,
    position: &mut Position,
    claims: BySeat<Claim>,
    events: &mut Vec<Event>,
) {
    let with_lore_power =
        position.playing().filter(|&seat| siege.has_power(position, seat, Track::Lore));
    let before: Vec<_> =
        with_lore_power.map(|seat| (seat, position.player(seat).supplies)).collect();
    yields::pay(position, claims.clone(), events);
    for (seat, hand) in before {
        if position.player(seat).supplies == hand && claims[seat].gold == 0 {
            position.prompts.push(Prompt::once(seat, PromptKind::Gold));
            events.push(Event::Siege(SiegeEvent::LorePickOwed { seat }));
        }
    }
}
