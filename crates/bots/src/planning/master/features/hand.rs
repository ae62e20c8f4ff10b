//! The features of a hand, which can be worked out again for another hand without the rest.

use hexmoot_board::Supply;
use hexmoot_rules::{Award, Card, Piece, Supplies};

use super::{FeatureGroup, Features, flag, scaled, seat::SeatFeatures, within};
use crate::planning::{
    hand_value::HandValue,
    position::Parts,
    scenario::{ships_to_fort, stage_price},
};

/// No more Trails than this are counted on in one turn.
const TRAILS_AT_ONCE: u8 = 3;

#[derive(Clone)]
pub(crate) struct HandFeatures {
    value: HandValue<'static>,
    limit: u8,
    /// The price of each, if the seat has a use for it. A Camp's includes the Trails to its site.
    stronghold: Option<Supplies>,
    camp: Option<Supplies>,
    card: Option<Supplies>,
    trail: Option<Supplies>,
    /// Of a Work, or a Ship on the way to its Fort.
    stage: Option<Supplies>,
    longest_trail: Option<Supplies>,
    /// The points that it lacks, after any Knight that would bring it the Largest Army.
    to_go: f32,
}

impl HandFeatures {
    pub(crate) fn new(
        seat_features: &SeatFeatures<'_>,
        parts: &Parts,
        value: HandValue<'static>,
    ) -> HandFeatures {
        let SeatFeatures { view, seat, hand, routes, .. } = *seat_features;
        let ruleset = view.ruleset();
        let trails = |count: u8| ruleset.cost(Piece::Trail) * count;
        // By how much its score must rise for it to take the award.
        let short_of = |award| {
            let rule = ruleset.award(award).filter(|_| view.holder(award) != Some(seat))?;
            let best = view.rivals(seat).map(|rival| view.score(award, rival)).max()?;
            Some((best + 1).max(rule.least).saturating_sub(view.score(award, seat)).max(1))
        };
        let takes_army = hand.cards[Card::Knight] > 0 && short_of(Award::LargestArmy) == Some(1);
        let free = 2 * u8::from(hand.cards[Card::RoadBuilding] > 0);
        let trails_short = short_of(Award::LongestTrail)
            .filter(|&short| short <= view.stock(seat).trails.min(TRAILS_AT_ONCE + free));
        let steps = routes.iter().map(|route| route.steps).min().filter(|_| parts.has_site);
        HandFeatures {
            value,
            limit: view.hand_limit(seat),
            stronghold: parts.upgrade.map(|_| ruleset.cost(Piece::Stronghold)),
            camp: steps.map(|steps| ruleset.cost(Piece::Camp) + trails(steps.saturating_sub(free))),
            card: (view.cards_for_sale() > 0).then_some(ruleset.card_cost),
            trail: (view.stock(seat).trails > 0).then(|| trails(1)),
            stage: stage_price(view, seat)
                .or((ships_to_fort(view, seat) > 0).then(|| ruleset.cost(Piece::Ship))),
            longest_trail: trails_short.map(|short| trails(short.saturating_sub(free))),
            to_go: seat_features.to_go[seat.index()] - 2.0 * flag(takes_army),
        }
    }

    pub(crate) fn extract(&self, hand: Supplies, features: &mut Features) {
        let HandFeatures { ref value, stronghold, camp, card, trail, stage, longest_trail, .. } =
            *self;
        let counts = Supply::ALL.map(|supply| f32::from(hand[supply]).sqrt() / 2.0);
        let short = [stronghold, camp, card, trail, stage, longest_trail]
            .map(|price| price.map(|price| value.shortfall(hand, price)));
        let nearness = short.map(|short| short.map_or(0.0, |short| 1.0 / f32::from(1 + short)));
        let soon = [stronghold, camp, card, stage].map(|price| {
            price.map_or(0.0, |price| 1.0 / (1.0 + value.rolls_until(hand, price) / 4.0))
        });
        let at_once = self.points_at_once(hand);
        let left = self.to_go - at_once;
        let sums = [scaled(hand.total(), 8.0), value.worth(hand), flag(short[2] == Some(0))];
        let points = [at_once / 2.0, within(left, 1.0), within(left, 2.0), within(left, 4.0)];
        features.set(FeatureGroup::Hand, &[&counts, &nearness, &soon, &sums, &points]);

        let room = f32::from(self.limit) - f32::from(hand.total());
        let lost = if room < 0.0 { scaled(hand.total() / 2, 5.0) } else { 0.0 };
        features.set(FeatureGroup::Risk, &[&[flag(room < 0.0), lost, within(room, 4.0)]]);
    }

    /// About how many it could buy now, with the bank's help.
    fn points_at_once(&self, hand: Supplies) -> f32 {
        let buys = [(self.longest_trail, 2.0), (self.stronghold, 1.0), (self.camp, 1.0)];
        let (mut spent, mut points) = (Supplies::NONE, 0.0);
        for (price, worth) in buys {
            if let Some(price) =
                price.filter(|&price| self.value.shortfall(hand, spent + price) == 0)
            {
                (spent, points) = (spent + price, points + worth);
            }
        }
        points
    }
}
