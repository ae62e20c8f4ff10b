//! How bots answer offers and close deals, whatever they make of a deal's worth. These rules keep
//! them from feeding a leader, and from being milked.

use hexmoot_rules::{Answer, Move, Offer, Seat, Supplies, View};

use crate::best;

/// Nobody this near the target gets a deal. Hidden cards may bring them nearer.
const DANGER_POINTS: f32 = 2.0;
const POINTS_PER_CARD: f32 = 0.4;
/// After this many offers in a turn, a player must give more cards than they get.
const EVEN_OFFERS_MAX: u8 = 3;

/// What a deal with one partner brings, given what the bot would give and get. It is `None` for
/// terms that the bot does not want.
pub(crate) trait Merit: Fn(Supplies, Supplies) -> Option<f32> {}

impl<F: Fn(Supplies, Supplies) -> Option<f32>> Merit for F {}

pub(crate) fn is_about_to_win(view: View<'_>, seat: Seat) -> bool {
    let cards: u16 = view.side(seat).map(|member| view.standing(member).card_count).sum();
    let points = f32::from(view.side_points(seat)) + POINTS_PER_CARD * f32::from(cards);
    !view.is_viewers_partner(seat) && points + DANGER_POINTS >= view.ruleset().points_to_win.into()
}

/// Each supply alone, and then each pair.
pub(crate) fn small_bundles(view: View<'_>) -> impl Iterator<Item = Supplies> + use<> {
    let singles = view.ruleset().bank.kinds().map(|supply| Supplies::of(supply, 1));
    let seconds = singles.clone();
    let pairs = singles.clone().enumerate().flat_map(move |(place, first)| {
        seconds.clone().skip(place).map(move |second| first + second)
    });
    singles.chain(pairs)
}

/// The offer that waits for the viewer's answer.
pub(crate) fn waiting_offer(view: View<'_>) -> Option<&Offer> {
    let seat = view.seat()?;
    view.offers().iter().find(|offer| offer.answer_of(seat) == Some(Answer::Waiting))
}

pub(crate) fn answer(view: View<'_>, offer: &Offer, merit: impl Merit) -> Move {
    let extra = u16::from(view.offers_made() > EVEN_OFFERS_MAX);
    let merit = |give: Supplies, get: Supplies| {
        (give.total() + extra <= get.total()).then(|| merit(give, get)).flatten()
    };
    let was_made_before = view.withdrawn_offers().contains(&(offer.give, offer.get));
    let answer = if is_about_to_win(view, view.active()) {
        None
    } else if offer.is_complete() && merit(offer.get, offer.give).is_some() {
        Some(Move::Accept { offer: offer.id })
    } else if offer.is_complete() && was_made_before {
        None
    } else {
        counter(view, offer, merit)
    };
    answer.unwrap_or(Move::Decline { offer: offer.id })
}

/// Of the terms that it wants, it names the most even, and of those the best for itself. It gives
/// what was asked for, or a part of that, and an open offer keeps the side that it has.
pub(crate) fn counter(view: View<'_>, offer: &Offer, merit: impl Merit) -> Option<Move> {
    let hand = view.own_hand()?.supplies;
    let theirs = view.tracked()[view.active().index()];
    let for_any_bundle = |give| small_bundles(view).map(move |get| (give, get));
    let terms: Vec<(Supplies, Supplies)> = if offer.get.is_empty() {
        small_bundles(view).map(|give| (give, offer.give)).collect()
    } else if offer.give.is_empty() {
        for_any_bundle(offer.get).filter(|&(_, get)| theirs.at_most.covers(get)).collect()
    } else {
        let parts = small_bundles(view).filter(|&part| offer.get.covers(part) && hand.covers(part));
        parts.flat_map(for_any_bundle).filter(|&(_, get)| theirs.at_least.covers(get)).collect()
    };
    let possible = terms
        .into_iter()
        .filter(|&(give, get)| hand.covers(give) && give.kinds().all(|supply| get[supply] == 0));
    let rated = possible.filter_map(|(give, get)| {
        Some((give.total().abs_diff(get.total()), merit(give, get)?, give, get))
    });
    let (.., give, get) =
        rated.min_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)))?;
    Some(Move::Counter { offer: offer.id, give, get })
}

/// Takes the best answer to its own offer, or withdraws it. `gain` is given the partner, and what
/// the bot would give and get. Terms that the partner wrote must bring more than `gain_least`.
pub(crate) fn settle(
    view: View<'_>,
    offer: &Offer,
    gain_least: f32,
    gain: impl Fn(Seat, Supplies, Supplies) -> Option<f32>,
) -> Move {
    let replies = offer.replies.iter().filter(|reply| !is_about_to_win(view, reply.seat));
    let deals = replies.filter_map(|reply| {
        let (give, get) = offer.terms(reply.answer)?;
        let gain = gain(reply.seat, give, get)?;
        let is_fair = give.total() <= get.total() && gain > gain_least;
        (reply.answer == Answer::Accepted || is_fair).then_some((gain, reply.seat))
    });
    match best(deals, |&(gain, _)| gain) {
        Some((_, with)) => Move::CloseDeal { offer: offer.id, with },
        None => Move::CancelOffer { offer: offer.id },
    }
}
