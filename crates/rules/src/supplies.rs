use std::{
    fmt,
    ops::{Add, AddAssign, Index, IndexMut, SubAssign},
};

use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Counts of `[wood, clay, wool, grain, stone]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Supplies(pub [u8; 5]);

/// What things cost.
pub mod cost {
    use super::Supplies;

    pub const TRAIL: Supplies = Supplies([1, 1, 0, 0, 0]);
    pub const SHIP: Supplies = Supplies([1, 0, 1, 0, 0]);
    pub const CAMP: Supplies = Supplies([1, 1, 1, 1, 0]);
    pub const STRONGHOLD: Supplies = Supplies([0, 0, 0, 2, 3]);
    pub const CARD: Supplies = Supplies([0, 0, 1, 1, 1]);
}

impl Supplies {
    pub const NONE: Supplies = Supplies([0; 5]);

    pub fn of(supply: Supply, count: u8) -> Supplies {
        let mut supplies = Supplies::NONE;
        supplies[supply] = count;
        supplies
    }

    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Supplies::NONE
    }

    pub fn covers(self, price: Supplies) -> bool {
        self.missing_for(price).is_empty()
    }

    pub fn missing_for(self, price: Supplies) -> Supplies {
        Supplies(std::array::from_fn(|i| price.0[i].saturating_sub(self.0[i])))
    }

    /// The supplies of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = Supply> + Clone {
        Supply::ALL.into_iter().filter(move |&supply| self[supply] > 0)
    }

    /// Each card singly, in the order of the counts.
    pub fn cards(self) -> impl Iterator<Item = Supply> {
        self.kinds().flat_map(move |supply| std::iter::repeat_n(supply, self[supply].into()))
    }
}

impl FromIterator<Supply> for Supplies {
    fn from_iter<I: IntoIterator<Item = Supply>>(cards: I) -> Supplies {
        let mut supplies = Supplies::NONE;
        cards.into_iter().for_each(|supply| supplies[supply] += 1);
        supplies
    }
}

impl Index<Supply> for Supplies {
    type Output = u8;

    fn index(&self, supply: Supply) -> &u8 {
        &self.0[supply as usize]
    }
}

impl IndexMut<Supply> for Supplies {
    fn index_mut(&mut self, supply: Supply) -> &mut u8 {
        &mut self.0[supply as usize]
    }
}

impl Add for Supplies {
    type Output = Supplies;

    fn add(mut self, more: Supplies) -> Supplies {
        self += more;
        self
    }
}

impl AddAssign for Supplies {
    fn add_assign(&mut self, more: Supplies) {
        Supply::ALL.into_iter().for_each(|supply| self[supply] += more[supply]);
    }
}

impl SubAssign for Supplies {
    fn sub_assign(&mut self, less: Supplies) {
        Supply::ALL.into_iter().for_each(|supply| self[supply] -= less[supply]);
    }
}

/// Reads like "1 Wood, 1 Clay and 2 Grain".
impl fmt::Display for Supplies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = self.kinds().count();
        for (place, supply) in self.kinds().enumerate() {
            let joint = match place {
                0 => "",
                _ if place + 1 == kinds => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{} {supply}", self[supply])?;
        }
        Ok(())
    }
}
