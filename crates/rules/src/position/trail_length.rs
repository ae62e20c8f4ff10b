//! The longest walk along a seat's Trails and Ships.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, EdgeId};

use super::{
    pieces::{SHIPS_MAX, TRAILS_MAX},
    state::Position,
};
use crate::values::{Link, LinkKind, Seat};

const LINKS_MAX: usize = TRAILS_MAX + SHIPS_MAX;

impl Position {
    pub(crate) fn measure_trails(&mut self, seat: Seat) {
        self.player_mut(seat).trail_length = self.longest_walk(seat);
    }

    /// Most new links have a loose end, where any walk that they lengthen must begin.
    pub(crate) fn measure_trails_with(&mut self, seat: Seat, new: EdgeId) {
        let is_own =
            |edge: EdgeId| self.occupancy.links[edge].is_some_and(|link| link.owner == seat);
        let is_loose = |&end: &CornerId| {
            self.topology().links_from(end).iter().all(|&(edge, _)| edge == new || !is_own(edge))
        };
        let Some(tip) = self.topology().ends_of(new).into_iter().find(is_loose) else {
            return self.measure_trails(seat);
        };
        let from_tip = self.longest_walk_from(seat, tip, None, &mut ArrayVec::new());
        let length = &mut self.player_mut(seat).trail_length;
        *length = from_tip.max(*length);
    }

    pub(crate) fn longest_walk(&self, seat: Seat) -> u8 {
        let ends = self.player(seat).pieces.links().flat_map(|edge| self.topology().ends_of(edge));
        let mut starts: ArrayVec<CornerId, { 2 * LINKS_MAX }> = ArrayVec::new();
        for corner in ends {
            if !starts.contains(&corner) && self.may_start_longest_walk(seat, corner) {
                starts.push(corner);
            }
        }
        let mut walked = ArrayVec::new();
        let from = |start| self.longest_walk_from(seat, start, None, &mut walked);
        starts.into_iter().map(from).max().unwrap_or(0)
    }

    /// A walk from the middle of a plain stretch could as well have begun further back. A ring has no
    /// further back, so the lowest corner of any bend counts too.
    fn may_start_longest_walk(&self, seat: Seat, corner: CornerId) -> bool {
        let own = self.topology().links_from(corner).iter().filter_map(|&(edge, next)| {
            self.occupancy.links[edge]
                .filter(|link| link.owner == seat)
                .map(|link| (link.kind, next))
        });
        let [(kind, one), (other_kind, other)] = own.collect::<ArrayVec<_, 3>>()[..] else {
            return true;
        };
        !self.lets_pass(seat, corner, kind, other_kind) || corner < one.min(other)
    }

    /// A walk may begin or end at a rival's building, but not pass it. It goes from Trail to Ship
    /// only at a building of its own.
    fn lets_pass(
        &self,
        seat: Seat,
        corner: CornerId,
        came_by: LinkKind,
        goes_by: LinkKind,
    ) -> bool {
        self.owner_at(corner).map_or(came_by == goes_by, |builder| builder == seat)
    }

    fn longest_walk_from(
        &self,
        seat: Seat,
        corner: CornerId,
        came_by: Option<LinkKind>,
        walked: &mut ArrayVec<EdgeId, LINKS_MAX>,
    ) -> u8 {
        let mut longest = walked.len() as u8;
        for &(edge, next) in self.topology().links_from(corner) {
            if let Some(Link { owner, kind }) = self.occupancy.links[edge]
                && owner == seat
                && came_by.is_none_or(|came_by| self.lets_pass(seat, corner, came_by, kind))
                && !walked.contains(&edge)
            {
                walked.push(edge);
                longest = longest.max(self.longest_walk_from(seat, next, Some(kind), walked));
                walked.pop();
            }
        }
        longest
    }
}
