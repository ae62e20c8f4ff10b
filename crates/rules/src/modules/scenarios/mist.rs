//! Mist: hexes that are drawn by chance when a Trail or a Ship comes to them.

use hexmoot_board::{EdgeId, Hex, Terrain, Tile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::scenario_of;
use crate::{
    chance::Chance,
    modules::base::yields::{self, Claim},
    position::Position,
    values::{BySeat, Event, Prompt, PromptKind, ScenarioEvent, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct MistState {
    /// In the order found. The board keeps its mist.
    pub revealed: Vec<Tile>,
}

fn remove_one<T: PartialEq>(pool: &mut Vec<T>, item: &T) {
    if let Some(place) = pool.iter().position(|each| each == item) {
        pool.remove(place);
    }
}

fn mist_at(position: &Position, edge: EdgeId) -> Option<Hex> {
    let topology = position.topology();
    let mut hexes = topology.ends_of(edge).into_iter().flat_map(|end| topology.hexes_at(end));
    hexes
        .find(|&&hex| position.board.tile(hex).terrain == Terrain::Mist)
        .map(|&hex| topology.hex(hex))
}

impl MistState {
    /// The terrain and the numbers that have yet to be drawn, both sorted.
    fn pool(&self, position: &Position) -> (Vec<Terrain>, Vec<u8>) {
        let (mut terrain, mut numbers) = scenario_of(position).mist_pool();
        for tile in &self.revealed {
            remove_one(&mut terrain, &tile.terrain);
            tile.number.iter().for_each(|number| remove_one(&mut numbers, number));
        }
        (terrain, numbers)
    }

    /// For a piece that has just come to the edge.
    pub(crate) fn reveal(
        &mut self,
        position: &mut Position,
        (seat, edge): (Seat, EdgeId),
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        while let Some(Hex(q, r)) = mist_at(position, edge) {
            let (terrain, numbers) = self.pool(position);
            let (terrain, number) = chance.reveal(&terrain, &numbers);
            let tile = Tile { q, r, terrain, number };
            self.revealed.push(tile);
            position.change_board(position.board.revealed(&[tile]).expect("it was mist"));
            events.push(Event::Scenario(ScenarioEvent::Revealed { seat, tile }));
            reward(position, seat, terrain, events);
        }
    }
}

fn reward(position: &mut Position, seat: Seat, terrain: Terrain, events: &mut Vec<Event>) {
    if terrain == Terrain::Gold {
        position.prompts.push_first(Prompt::once(seat, PromptKind::Gold));
        return events.push(Event::GoldOwed { seat, count: 1 });
    }
    let mut claims = BySeat::<Claim>::default();
    claims[seat].add(terrain, 1);
    yields::pay(position, claims, events);
}
