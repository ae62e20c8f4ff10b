//! Trades with other players.

use hexmoot_rules::{Answer, Move, Offer, Seat, Supplies, View};

use hexmoot_protocol::BotLevel;

use super::{Planner, Weights, analysis::Analysis, best, hand_value::HandValue};
use crate::{
    counters::{counter, small_bundles},
    sides::{is_viewers_partner, side, side_points},
};

/// Nobody this near the target gets a deal. Hidden cards may bring them nearer.
const DANGER_POINTS: f32 = 2.0;
const POINTS_PER_CARD: f32 = 0.4;
/// An offer that is less likely to be taken is not worth anybody's time.
const CHANCE_LEAST: f32 = 0.3;

fn is_about_to_win(view: View<'_>, seat: Seat) -> bool {
    let cards: u16 = side(view, seat).map(|member| view.standing(member).card_count).sum();
    let points = f32::from(side_points(view, seat)) + POINTS_PER_CARD * f32::from(cards);
    !is_viewers_partner(view, seat) && points + DANGER_POINTS >= view.ruleset().points_to_win.into()
}

/// `None` if the hand cannot pay.
fn gain(hand_value: &HandValue<'_>, hand: Supplies, give: Supplies, get: Supplies) -> Option<f32> {
    hand.covers(give)
        .then(|| hand_value.worth(give.missing_for(hand) + get) - hand_value.worth(hand))
}

impl Planner<'_> {
    /// What a deal is worth once the partner's gain is set against it.
    fn net_gain(
        &self,
        view: View<'_>,
        partner: Seat,
        give: Supplies,
        get: Supplies,
    ) -> Option<f32> {
        let own = gain(&self.hand_value, view.hand(self.analysis.seat)?.supplies, give, get)?;
        let hand_value = self.analysis.position(view, partner).hand_value;
        let theirs = self
            .guessed_hands(partner)
            .filter_map(|hand| gain(&hand_value, hand, get, give))
            .fold(0.0, f32::max);
        let net = own - self.analysis.weights.envy * self.threat(view, partner) * theirs;
        (!is_about_to_win(view, partner)).then_some(net)
    }

    pub(super) fn answer(&self, view: View<'_>, offer: &Offer) -> Move {
        let merit = |give, get| {
            self.net_gain(view, view.active(), give, get)
                .filter(|&net| net > self.analysis.weights.deal_gain)
        };
        let answer = match offer.is_complete() {
            true => merit(offer.get, offer.give).map(|_| Move::Accept { offer: offer.id }),
            false => counter(view, offer, merit),
        };
        answer.unwrap_or(Move::Decline { offer: offer.id })
    }

    /// Takes the best answer to its own offer, or withdraws it.
    pub(super) fn settle(&self, view: View<'_>, offer: &Offer) -> Move {
        let deals = offer.replies.iter().filter_map(|reply| {
            let (give, get) = offer.terms(reply.answer)?;
            let net = self.net_gain(view, reply.seat, give, get)?;
            (reply.answer == Answer::Accepted || net > self.analysis.weights.deal_gain)
                .then_some((net, reply.seat))
        });
        match best(deals, |&(net, _)| net) {
            Some((_, with)) => Move::CloseDeal { offer: offer.id, with },
            None => Move::CancelOffer { offer: offer.id },
        }
    }

    /// Only for what it can then buy at once, so that offers stay few. A bot that makes several
    /// guesses at the hands also weighs bundles of two, and who would want them.
    pub(super) fn propose(&self, view: View<'_>) -> Option<Move> {
        let hand = view.hand(self.analysis.seat)?.supplies;
        if view.offers_made() >= self.effort.offers {
            return None;
        }
        // Rivals are taken to see things as a normal bot does.
        let normal = Weights::of(BotLevel::Normal, view);
        let usual = Analysis { weights: normal, ..self.analysis.clone() };
        let all = view.offer_partners();
        let partners = all.iter().copied().filter(|&rival| !is_about_to_win(view, rival));
        let purses: Vec<_> =
            partners.map(|rival| (rival, usual.position(view, rival).hand_value)).collect();
        let swaps = self.bundles(view).filter(|&give| hand.covers(give));
        let swaps = swaps.flat_map(|give| self.bundles(view).map(move |get| (give, get)));
        let swaps = swaps.filter(|&(give, get)| {
            give.kinds().all(|supply| get[supply] == 0)
                && !view.withdrawn_offers().contains(&(give, get))
                && self.hand_value.opens_a_purchase(hand, give.missing_for(hand) + get)
        });
        let envy = normal.envy * self.threat(view, self.analysis.seat);
        let prospects = swaps.filter_map(|(give, get)| {
            let own = gain(&self.hand_value, hand, give, get)
                .filter(|&own| own > self.analysis.weights.deal_gain)?;
            let least =
                if self.guesses.len() > 1 { normal.deal_gain + envy * own } else { f32::MIN };
            let chance_among = |purses| self.chance_of_a_taker(purses, (give, get), least);
            let may_ask = |rival| (self.may_ask)(rival, get);
            let (chance, to) = if all.iter().copied().all(may_ask) {
                (chance_among(&purses), None)
            } else {
                let each_alone = purses.chunks(1).filter(|one| may_ask(one[0].0));
                best(each_alone.map(|one| (chance_among(one), Some(one[0].0))), |each| each.0)?
            };
            (chance >= CHANCE_LEAST).then_some((own * chance, Move::Offer { to, give, get }))
        });
        best(prospects, |(merit, _)| *merit).map(|(_, offer)| offer)
    }

    fn bundles(&self, view: View<'_>) -> impl Iterator<Item = Supplies> {
        small_bundles(view).take_while(|bundle| bundle.total() == 1 || self.guesses.len() > 1)
    }

    /// The share of the guesses in which some rival can pay, and would gain more than `least`.
    fn chance_of_a_taker(
        &self,
        purses: &[(Seat, HandValue<'_>)],
        (give, get): (Supplies, Supplies),
        least: f32,
    ) -> f32 {
        let has_taker = |hands: &&Vec<Supplies>| {
            purses.iter().any(|(rival, hand_value)| {
                gain(hand_value, hands[rival.index()], get, give).is_some_and(|gain| gain > least)
            })
        };
        self.guesses.iter().filter(has_taker).count() as f32 / self.guesses.len() as f32
    }
}
