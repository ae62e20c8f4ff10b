//! Levels, their powers, and the Capitals.

use std::cmp::Reverse;

use hexmoot_board::CornerId;

use super::{rules::rules_of, state::Siege};
use crate::{
    position::Position,
    values::{Event, Illegal, Seat, SiegeEvent, Supplies, Track, require},
};

impl Siege {
    pub(crate) fn has_power(&self, position: &Position, seat: Seat, track: Track) -> bool {
        self.seat(seat).levels[track] >= rules_of(position).power_level
    }

    pub(crate) fn capital_holder(&self, position: &Position, track: Track) -> Option<Seat> {
        position.owner_at(self.capitals[track]?)
    }

    /// Those that are not Capitals, in board order.
    pub(crate) fn plain_strongholds(&self, position: &Position, seat: Seat) -> Vec<CornerId> {
        let mut plain = position.player(seat).pieces.strongholds.to_vec();
        plain.retain(|at| !self.capitals.contains(&Some(*at)));
        plain.sort_unstable();
        plain
    }

    pub(crate) fn has_plain_stronghold(&self, position: &Position, seat: Seat) -> bool {
        position
            .player(seat)
            .pieces
            .strongholds
            .iter()
            .any(|&at| !self.capitals.contains(&Some(at)))
    }

    /// Gives the price of the seat's next level, which it can pay.
    pub(crate) fn check_level(
        &self,
        position: &Position,
        seat: Seat,
        track: Track,
        discount: u8,
    ) -> Result<Supplies, Illegal> {
        let (rules, level) = (rules_of(position), self.seat(seat).levels[track] + 1);
        let cost = rules.level(level).ok_or(Illegal::TopLevel)?.cost;
        require(!position.player(seat).pieces.strongholds.is_empty(), Illegal::NoStronghold)?;
        let needs_site =
            level >= rules.capital_level && self.capital_holder(position, track) != Some(seat);
        let has_site = !needs_site || self.has_plain_stronghold(position, seat);
        require(has_site, Illegal::NoPlainStronghold)?;
        let price = Supplies::of(track.good(), cost - discount);
        position.check_funds(seat, price).map(|()| price)
    }

    /// What the purchase of the seat's next level can name: each site for its Capital, or else none.
    pub(crate) fn capital_sites(
        &self,
        position: &Position,
        seat: Seat,
        track: Track,
    ) -> Vec<Option<CornerId>> {
        let (level, holder) =
            (self.seat(seat).levels[track] + 1, self.capital_holder(position, track));
        let takes_it = level >= rules_of(position).capital_level
            && holder
                .is_none_or(|holder| holder != seat && self.seat(holder).levels[track] < level);
        match takes_it {
            true => self.plain_strongholds(position, seat).into_iter().map(Some).collect(),
            false => vec![None],
        }
    }

    pub(crate) fn move_capital(
        &mut self,
        position: &Position,
        track: Track,
        to: Option<CornerId>,
    ) -> Event {
        self.capitals[track] = to;
        let (holder, at) =
            (self.capital_holder(position, track), to.map(|at| position.topology().corner(at)));
        Event::Siege(SiegeEvent::CapitalChanged { track, holder, at })
    }

    /// The one who gets a Capital that its holder has left.
    pub(crate) fn next_capital_holder(&self, position: &Position, track: Track) -> Option<Seat> {
        let level = |seat: Seat| self.seat(seat).levels[track];
        let best = position.playing().min_by_key(|&seat| Reverse(level(seat)))?;
        let is_alone = position.rivals_of(best).all(|rival| level(rival) < level(best));
        (is_alone && level(best) >= rules_of(position).capital_level).then_some(best)
    }

    /// Those who draw on the track's face, in order.
    pub(crate) fn seats_that_draw(
        &self,
        position: &Position,
        track: Track,
        red_die: u8,
    ) -> Vec<Seat> {
        let mut seats = position.in_order();
        seats.retain(|&seat| {
            let level = rules_of(position).level(self.seat(seat).levels[track]);
            level.is_some_and(|level| red_die <= level.draws_up_to)
        });
        seats
    }
}
