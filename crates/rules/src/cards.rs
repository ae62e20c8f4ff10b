use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A Development Card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
    VictoryPoint,
}

impl Card {
    pub const ALL: [Card; 5] =
        [Card::Knight, Card::RoadBuilding, Card::YearOfPlenty, Card::Monopoly, Card::VictoryPoint];
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Card::Knight => "Knight",
            Card::RoadBuilding => "Road Building",
            Card::YearOfPlenty => "Year of Plenty",
            Card::Monopoly => "Monopoly",
            Card::VictoryPoint => "Victory Point",
        })
    }
}

/// Counts of `[knight, road_building, year_of_plenty, monopoly, victory_point]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Cards(pub [u8; 5]);

impl Cards {
    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    /// Each card singly, in the order of the counts.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::ALL.into_iter().flat_map(move |card| std::iter::repeat_n(card, self[card].into()))
    }
}

impl Index<Card> for Cards {
    type Output = u8;

    fn index(&self, card: Card) -> &u8 {
        &self.0[card as usize]
    }
}

impl IndexMut<Card> for Cards {
    fn index_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0[card as usize]
    }
}
