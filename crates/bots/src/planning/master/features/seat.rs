//! Works out a seat's features, apart from those of its hand.

use hexmoot_board::{CornerId, Supply};
use hexmoot_rules::{Award, Card, Hand, Phase, PromptKind, Seat, View};

use super::{
    FEATURE_COUNT, FeatureGroup, Features, flag, hand::HandFeatures, lead, scaled, within,
};
use crate::{
    boons,
    planning::{
        analysis::Analysis,
        master::{evaluation::Moment, stakes::Stakes},
        position::{Parts, Position},
        routes::Route,
    },
};

/// A seat, in a match whose hands are all known.
pub(crate) struct SeatFeatures<'a> {
    pub(crate) view: View<'a>,
    pub(crate) analysis: &'a Analysis<'static>,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    pub(crate) routes: &'a [Route],
    /// By seat: the points that its side lacks.
    pub(crate) to_go: &'a [f32],
    pub(crate) moment: Moment,
}

impl SeatFeatures<'_> {
    pub(crate) fn extract(&self) -> (Features, HandFeatures) {
        let (view, seat) = (self.view, self.seat);
        let Position { hand_value, parts, .. } =
            self.analysis.position_with(view, seat, self.routes);
        let mut features = Features([0.0; FEATURE_COUNT]);
        self.table(&mut features);
        self.points(&mut features);
        self.yields(&parts, &mut features);
        self.room(&parts, &mut features);
        self.races(&parts, &mut features);
        if let Some(siege) = view.siege() {
            self.siege(siege, &parts, &mut features);
        }
        self.scenario(&parts, &hand_value, &mut features);
        let hand_features = HandFeatures::new(self, &parts, hand_value);
        hand_features.extract(self.hand.supplies, &mut features);
        debug_assert!(features.0.iter().all(|each| each.is_finite()), "{features:?}");
        (features, hand_features)
    }

    /// The kind of match, and whose turn it is.
    fn table(&self, features: &mut Features) {
        let (view, seat, ruleset) = (self.view, self.seat, self.view.ruleset());
        let (phase, is_setup) = (view.phase(), view.turn() == 0);
        let has_rolled = !is_setup && phase != Phase::Roll;
        let is_acting = has_rolled && self.moment == Moment::Now && seat == view.active();
        let next = if is_setup { 0 } else { view.active().0 + u8::from(has_rolled) };
        let rolls_ahead = (seat.0 + ruleset.seats - next) % ruleset.seats;
        let playing = 1 + view.rivals(seat).count();
        let kind = [
            flag(playing == 2),
            (playing as f32 - 4.0) / 3.0,
            // At some tables nobody trades, and then a good mix of supplies counts for more.
            flag(view.offers_ever_made() < view.turn() / 16 || ruleset.offers_per_turn == 0),
            flag(ruleset.teams.is_some()),
            flag(view.board().geography().has_sea()),
            flag(ruleset.siege.is_some()),
            flag(ruleset.spared_below > view.points(seat)),
        ];
        let placed = view.camps(seat).len() + view.strongholds(seat).len();
        let to_place = usize::from(ruleset.starting_camps).saturating_sub(placed);
        let lacks_link = placed > view.trails(seat).len() + view.ships(seat).len();
        let setup = [1.0, to_place as f32, flag(lacks_link)].map(|each| each * flag(is_setup));
        let turn = [scaled(rolls_ahead, 3.0), flag(rolls_ahead == 0), flag(is_acting)];
        let owed = |kind| if phase == Phase::Main { 0 } else { view.owed(seat, kind) };
        let prompts = [
            flag(is_acting && matches!(phase, Phase::Warden | Phase::Discard)),
            scaled(owed(PromptKind::Discard), 4.0),
            scaled(owed(PromptKind::Gold), 2.0),
            scaled(owed(PromptKind::FreeLink), 2.0),
        ];
        features.set(FeatureGroup::Table, &[&kind, &setup, &turn, &prompts]);
    }

    fn points(&self, features: &mut Features) {
        let (view, seat) = (self.view, self.seat);
        let members = view.side(seat).count() as f32;
        let own = self.to_go[seat.index()];
        let best =
            view.opponents(seat).map(|rival| self.to_go[rival.index()]).fold(f32::MAX, f32::min);
        features.set(
            FeatureGroup::Points,
            &[&[
                1.0 - own / members / 5.0,
                within(own, 2.0),
                within(own, 3.0),
                within(own, 5.0),
                1.0 - best.min(20.0) / members / 5.0,
                within(best, 4.0),
                scaled(self.hand.total_points, 10.0),
                scaled(self.hand.total_points - view.points(seat), 2.0),
            ]],
        );
    }

    fn yields(&self, parts: &Parts, features: &mut Features) {
        let (view, seat, paces) = (self.view, self.seat, parts.paces);
        let Stakes { open, stopped, largest, numbers } = Stakes::of(view, seat);
        let sums = [
            scaled(open + stopped, 25.0),
            scaled(stopped, 8.0),
            scaled(largest, 10.0),
            view.camps(seat).len() as f32 / 4.0,
            view.strongholds(seat).len() as f32 / 3.0,
        ];
        features.set(FeatureGroup::Yield, &[&paces.income.map(|pips| pips / 8.0), &sums]);

        let basic = Supply::BASIC;
        let rates = basic.map(|supply| 4.0 / f32::from(paces.rates[supply]) - 1.0);
        let [wood, clay, wool, grain, stone, ..] = paces.income;
        let by_harbor: f32 = rates.iter().zip(paces.income).map(|(rate, pips)| rate * pips).sum();
        features.set(
            FeatureGroup::Mix,
            &[
                &rates,
                &[
                    by_harbor / 10.0,
                    [wood, clay, wool, grain, stone].map(|pips| pips.min(2.0)).iter().sum::<f32>()
                        / 10.0,
                    wood.min(clay) / 5.0,
                    grain.min(stone) / 5.0,
                    if view.cards_for_sale() > 0 { paces.card / 5.0 } else { 0.0 },
                    paces.stronghold / 3.0,
                    paces.camp / 3.0,
                    numbers.count_ones() as f32 / 8.0,
                ],
            ],
        );
    }

    fn room(&self, parts: &Parts, features: &mut Features) {
        let (analysis, stock) = (self.analysis, self.view.stock(self.seat));
        // For sites that are no, one, and two pieces away.
        let (mut richest, mut safe) = ([0.0_f32; 3], [0.0_f32; 3]);
        for route in self.routes.iter().filter(|route| route.steps < 3) {
            let steps = usize::from(route.steps);
            richest[steps] =
                richest[steps].max(0.3 + analysis.basic_pips(analysis.yields[route.corner]) / 12.0);
            safe[steps] += flag(analysis.rivals_steps[route.corner] > route.steps);
        }
        features.set(
            FeatureGroup::Room,
            &[
                &richest,
                &safe.map(|count| count.sqrt() / 2.0),
                &parts.promises.map(|promise| promise / 6.0),
                &[
                    parts.upgrade.map_or(0.0, |pips| pips / 10.0),
                    flag(!parts.has_site),
                    flag(stock.camps == 0),
                    flag(stock.strongholds == 0),
                    scaled(stock.trails.min(6), 6.0),
                ],
            ],
        );
    }

    /// For the awards, and the cards that lead to one of them.
    fn races(&self, parts: &Parts, features: &mut Features) {
        let (view, seat, cards) = (self.view, self.seat, self.hand.cards);
        let race = |award| {
            if view.ruleset().award(award).is_none() {
                return [0.0; 3];
            }
            let own = view.score(award, seat);
            let best = view.rivals(seat).map(|rival| view.score(award, rival)).max().unwrap_or(0);
            [scaled(own, 6.0), lead(own, best), flag(view.holder(award) == Some(seat))]
        };
        let ends = self.open_ends();
        features.set(
            FeatureGroup::Trail,
            &[&race(Award::LongestTrail), &[parts.trail_race, scaled(ends.min(3), 3.0)]],
        );

        let army = |seat| {
            let knights = view.hand(seat).map_or(0, |hand| hand.cards[Card::Knight]);
            view.played(seat)[Card::Knight] + knights
        };
        let best_army = view.rivals(seat).map(army).max().unwrap_or(0);
        let held = [Card::Knight, Card::RoadBuilding, Card::YearOfPlenty, Card::Monopoly];
        let boons: f32 = self.hand.boons.iter().map(|&boon| boons::worth(boon)).sum();
        features.set(
            FeatureGroup::Cards,
            &[
                &race(Award::LargestArmy),
                &held.map(|card| f32::from(cards[card]).sqrt()),
                &[
                    lead(army(seat), best_army),
                    scaled(army(seat), 3.0),
                    self.analysis.own_cards_held(view, cards).0,
                    scaled(view.cards_for_sale().min(10), 10.0),
                    boons / 6.0,
                    self.hand.boons.len() as f32 / 4.0,
                ],
            ],
        );
    }

    /// How many of the ends of its Trails could be built on from.
    fn open_ends(&self) -> u8 {
        let (view, seat, geography) = (self.view, self.seat, self.view.board().geography());
        let topology = geography.topology();
        let is_open = |&corner: &CornerId| {
            let (mut own, mut is_free) = (0, false);
            for &(edge, _) in topology.links_from(corner) {
                match view.link_at(edge) {
                    Some(link) => own += u8::from(link.owner == seat),
                    None => is_free |= geography.takes_trail(edge),
                }
            }
            own == 1 && is_free && view.building_at(corner).is_none_or(|each| each.owner == seat)
        };
        view.trails(seat).iter().flat_map(|&edge| topology.ends_of(edge)).filter(is_open).count()
            as u8
    }
}
