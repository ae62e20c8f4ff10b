use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::values::Supplies;

/// Bounds on a hand, supply by supply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tracked {
    pub at_least: Supplies,
    pub at_most: Supplies,
}

impl Tracked {
    pub(crate) fn gain(&mut self, supplies: Supplies) {
        self.at_least += supplies;
        self.at_most += supplies;
    }

    pub(crate) fn lose(&mut self, supplies: Supplies) {
        self.at_least = supplies.missing_for(self.at_least);
        self.at_most = supplies.missing_for(self.at_most);
    }

    /// Only what can be paid may be offered.
    pub(crate) fn show(&mut self, supplies: Supplies) {
        self.at_least += self.at_least.missing_for(supplies);
    }

    /// Narrows one count, given that it and others, which lie within these sums, make up `total`.
    pub(super) fn narrow(&mut self, supply: Supply, total: u16, least_sum: u16, most_sum: u16) {
        let (least, most) = (u16::from(self.at_least[supply]), u16::from(self.at_most[supply]));
        self.at_most[supply] = most.min((total + least).saturating_sub(least_sum)) as u8;
        self.at_least[supply] = least.max((total + most).saturating_sub(most_sum)).min(most) as u8;
    }
}
