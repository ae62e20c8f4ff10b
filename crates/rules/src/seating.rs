//! Who gets which seat.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{chance::SecretChance, values::Dice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatOrder {
    #[default]
    Shuffled,
    /// The highest roll plays first, and ties are rolled again.
    FoundingRoll,
}

impl SecretChance {
    /// Takes the players in the order that they joined, and gives them by seat, each with all that they
    /// rolled. If `team_of` gives teams, they sit alternately, from that of whoever comes first.
    pub fn seat<T>(
        &self,
        mut players: Vec<T>,
        order: SeatOrder,
        team_of: impl Fn(&T) -> Option<u8>,
    ) -> Vec<(T, Vec<Dice>)> {
        let ranked: Vec<_> = match order {
            SeatOrder::FoundingRoll => self.roll_for_seats(players),
            SeatOrder::Shuffled => {
                self.shuffle_seats(&mut players);
                players.into_iter().map(|player| (player, Vec::new())).collect()
            }
        };
        let first_team = ranked.first().and_then(|(player, _)| team_of(player));
        let (first, second): (Vec<_>, Vec<_>) =
            ranked.into_iter().partition(|(player, _)| team_of(player) == first_team);
        let mut second = second.into_iter();
        first.into_iter().flat_map(|player| [Some(player), second.next()]).flatten().collect()
    }
}
