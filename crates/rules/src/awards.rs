//! The Longest Trail and the Largest Army.

use hexmoot_board::{CornerId, EdgeId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Card, Event, Match, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    LongestTrail,
    LargestArmy,
}

impl Award {
    pub(crate) const ALL: [Award; 2] = [Award::LongestTrail, Award::LargestArmy];

    fn least_score(self) -> u8 {
        match self {
            Award::LongestTrail => 5,
            Award::LargestArmy => 3,
        }
    }
}

impl Match {
    pub(crate) fn holder(&self, award: Award) -> Option<Seat> {
        match award {
            Award::LongestTrail => self.state.longest_trail,
            Award::LargestArmy => self.state.largest_army,
        }
    }

    /// The holder keeps an award while level with the best; else a sole leader takes it.
    pub(crate) fn judge(&mut self, award: Award, events: &mut Vec<Event>) {
        let score = |seat| match award {
            Award::LongestTrail => self.player(seat).trail_length,
            Award::LargestArmy => self.player(seat).played[Card::Knight],
        };
        let best = self.playing().map(score).fold(award.least_score(), u8::max);
        let leaders = || self.playing().filter(move |&seat| score(seat) == best);
        let before = self.holder(award);
        let holder = leaders()
            .find(|&seat| Some(seat) == before)
            .or_else(|| leaders().next().filter(|_| leaders().count() == 1));
        if holder != before {
            match award {
                Award::LongestTrail => self.state.longest_trail = holder,
                Award::LargestArmy => self.state.largest_army = holder,
            }
            events.push(Event::AwardChanged { award, holder });
        }
    }

    pub(crate) fn measure_trails(&mut self, seat: Seat) {
        self.player_mut(seat).trail_length = self.longest_walk(seat);
    }

    pub(crate) fn longest_walk(&self, seat: Seat) -> u8 {
        let trails = &self.player(seat).pieces.trails;
        let starts = trails.iter().flat_map(|&edge| self.topology().ends_of(edge));
        let mut walked = Vec::with_capacity(trails.len());
        starts.map(|start| self.longest_walk_from(seat, start, &mut walked)).max().unwrap_or(0)
    }

    fn longest_walk_from(&self, seat: Seat, corner: CornerId, walked: &mut Vec<EdgeId>) -> u8 {
        let mut longest = walked.len() as u8;
        // A walk may begin or end at a rival's building, but not pass it.
        if !walked.is_empty() && self.owner_at(corner).is_some_and(|owner| owner != seat) {
            return longest;
        }
        for &(edge, next) in self.topology().links_from(corner) {
            if self.occupancy.trails[edge] == Some(seat) && !walked.contains(&edge) {
                walked.push(edge);
                longest = longest.max(self.longest_walk_from(seat, next, walked));
                walked.pop();
            }
        }
        longest
    }
}
