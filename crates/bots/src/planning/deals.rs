//! What trades with other players are worth, and which are worth offering.

use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Move, Offer, Seat, Supplies, View};

use super::{Planner, Weights, analysis::Analysis, hand_value::HandValue};
use crate::{
    bargaining::{self, Merit, is_about_to_win, small_bundles},
    best,
};

/// An offer that is less likely to be taken is not worth anybody's time.
const CHANCE_MIN: f32 = 0.3;

/// An offer that somebody is likely to take.
pub(super) struct Prospect {
    pub(super) to: Option<Seat>,
    pub(super) give: Supplies,
    pub(super) get: Supplies,
    /// To the seat's own hand.
    gain: f32,
    /// That it is taken.
    pub(super) chance: f32,
}

impl From<Prospect> for Move {
    fn from(Prospect { to, give, get, .. }: Prospect) -> Move {
        Move::Offer { to, give, get }
    }
}

/// `None` if the hand cannot pay.
fn gain(hand_value: &HandValue<'_>, hand: Supplies, give: Supplies, get: Supplies) -> Option<f32> {
    hand.covers(give)
        .then(|| hand_value.worth(give.missing_for(hand) + get) - hand_value.worth(hand))
}

impl Planner<'_> {
    /// What a deal is worth once the partner's gain is set against it.
    fn net_gain(&self, view: View<'_>, partner: Seat) -> impl Merit {
        let hand_value = self.analysis.position(view, partner).hand_value;
        let envy = self.analysis.weights.envy * self.threat(view, partner);
        move |give, get| {
            let own = gain(&self.hand_value, view.hand(self.analysis.seat)?.supplies, give, get)?;
            let theirs = self
                .guessed_hands(partner)
                .filter_map(|hand| gain(&hand_value, hand, get, give))
                .fold(0.0, f32::max);
            Some(own - envy * theirs)
        }
    }

    pub(super) fn answer(&self, view: View<'_>, offer: &Offer) -> Move {
        let (net_gain, least) =
            (self.net_gain(view, view.active()), self.analysis.weights.deal_gain);
        bargaining::answer(view, offer, |give, get| net_gain(give, get).filter(|&net| net > least))
    }

    pub(super) fn settle(&self, view: View<'_>, offer: &Offer) -> Move {
        bargaining::settle(view, offer, self.analysis.weights.deal_gain, |partner, give, get| {
            self.net_gain(view, partner)(give, get)
        })
    }

    /// Only for what it can then buy at once, so that offers stay few.
    pub(super) fn propose(&self, view: View<'_>) -> Option<Move> {
        let hand = view.hand(self.analysis.seat)?.supplies;
        let prospects = self.prospects(view, |after| self.hand_value.opens_a_purchase(hand, after));
        best(prospects, |each| each.gain * each.chance).map(Move::from)
    }

    /// Those that leave it with a hand that it wants. A bot that makes several guesses at the hands
    /// also weighs bundles of two, and who would want them.
    pub(super) fn prospects(
        &self,
        view: View<'_>,
        is_wanted: impl Fn(Supplies) -> bool,
    ) -> Vec<Prospect> {
        let hand = view.hand(self.analysis.seat).map_or(Supplies::NONE, |hand| hand.supplies);
        let all = view.offer_partners();
        if view.offers_made() >= self.effort.offers || all.is_empty() {
            return Vec::new();
        }
        // Rivals are taken to see things as a normal bot does.
        let normal = Weights::of(BotLevel::Normal, view);
        let usual = Analysis { weights: normal, ..self.analysis.clone() };
        let partners = all.iter().copied().filter(|&rival| !is_about_to_win(view, rival));
        let purses: Vec<_> =
            partners.map(|rival| (rival, usual.position(view, rival).hand_value)).collect();
        let swaps = self.bundles(view).filter(|&give| hand.covers(give));
        let swaps = swaps.flat_map(|give| self.bundles(view).map(move |get| (give, get)));
        let swaps = swaps.filter(|&(give, get)| {
            give.total() >= get.total()
                && give.kinds().all(|supply| get[supply] == 0)
                && !view.withdrawn_offers().contains(&(give, get))
                && is_wanted(give.missing_for(hand) + get)
        });
        let envy = normal.envy * self.threat(view, self.analysis.seat);
        let prospects = swaps.filter_map(|(give, get)| {
            let gain = gain(&self.hand_value, hand, give, get)
                .filter(|&gain| gain > self.analysis.weights.deal_gain)?;
            let least =
                if self.guesses.len() > 1 { normal.deal_gain + envy * gain } else { f32::MIN };
            let chance_among = |purses| self.chance_of_a_taker(purses, (give, get), least);
            let may_ask = |rival| (self.may_ask)(rival, get);
            let (chance, to) = if all.iter().copied().all(may_ask) {
                (chance_among(&purses), None)
            } else {
                let each_alone = purses.chunks(1).filter(|one| may_ask(one[0].0));
                best(each_alone.map(|one| (chance_among(one), Some(one[0].0))), |each| each.0)?
            };
            (chance >= CHANCE_MIN).then_some(Prospect { to, give, get, gain, chance })
        });
        prospects.collect()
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
