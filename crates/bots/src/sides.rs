//! Who is on whose side. Without teams, each seat is a side of its own.

use hexmoot_rules::{Seat, View};

/// The seat and its partners.
pub(crate) fn side(view: View<'_>, seat: Seat) -> impl Iterator<Item = Seat> {
    view.seats().filter(move |&other| other == seat || view.ruleset().are_partners(seat, other))
}

pub(crate) fn opponents(view: View<'_>, seat: Seat) -> impl Iterator<Item = Seat> {
    view.seats().filter(move |&other| {
        other != seat && view.is_playing(other) && !view.ruleset().are_partners(seat, other)
    })
}

pub(crate) fn is_viewers_partner(view: View<'_>, seat: Seat) -> bool {
    view.seat().is_some_and(|own| view.ruleset().are_partners(own, seat))
}

/// The public ones that count towards its target.
pub(crate) fn side_points(view: View<'_>, seat: Seat) -> u8 {
    side(view, seat).map(|member| view.points(member)).sum()
}
