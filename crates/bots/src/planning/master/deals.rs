//! Weighs a deal by what it does to the seat's chance of winning, which counts the partner's gain
//! against it as far as that partner is a danger.

use hexmoot_rules::{Match, Move, Offer, Seat, Supplies, View};

use super::evaluation::{Evaluation, Moment, SeatAssessment};
use crate::{bargaining, best, network::Network, planning::deals::Prospect};

/// The least that a deal must raise the odds of winning by, as a logarithm. Less is within the
/// network's error.
const GAIN_MIN: f32 = 0.01;

pub(super) struct TradeEvaluator<'a> {
    network: &'a Network,
    seat: Seat,
    worlds: Vec<Evaluation>,
}

fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}

impl<'a> TradeEvaluator<'a> {
    pub(super) fn new(worlds: &[Match], seat: Seat, network: &'a Network) -> TradeEvaluator<'a> {
        let worlds = worlds.iter().map(|world| Evaluation::of(world, Moment::Now, network));
        TradeEvaluator { network, seat, worlds: worlds.collect() }
    }

    /// Each world in which both can pay, with the two seats after the deal.
    pub(super) fn deals(
        &self,
        partner: Seat,
        give: Supplies,
        get: Supplies,
    ) -> impl Iterator<Item = (&Evaluation, [SeatAssessment; 2])> {
        self.worlds.iter().filter_map(move |world| {
            let theirs = world.seat(partner)?.after_deal(get, give, self.network)?;
            Some((world, [world.seat(self.seat)?.after_deal(give, get, self.network)?, theirs]))
        })
    }

    /// The seat's chance without the deal and with it. `None` if it cannot be paid.
    pub(super) fn chances(&self, partner: Seat, give: Supplies, get: Supplies) -> Option<[f32; 2]> {
        let (mut sums, mut count) = ([0.0; 2], 0.0);
        for (world, after) in self.deals(partner, give, get) {
            sums[0] += world.chances()[self.seat.index()];
            sums[1] += world.chances_with(&after)[self.seat.index()];
            count += 1.0;
        }
        (count > 0.0).then(|| sums.map(|sum| sum / count))
    }

    fn gain(&self, partner: Seat, give: Supplies, get: Supplies) -> Option<f32> {
        self.chances(partner, give, get).map(|[without, with]| log_odds(with) - log_odds(without))
    }

    pub(super) fn answer(&self, view: View<'_>, offer: &Offer) -> Move {
        bargaining::answer(view, offer, |give, get| {
            self.gain(view.active(), give, get).filter(|&gain| gain > GAIN_MIN)
        })
    }

    pub(super) fn settle(&self, view: View<'_>, offer: &Offer) -> Move {
        bargaining::settle(view, offer, GAIN_MIN, |partner, give, get| {
            self.gain(partner, give, get).filter(|&gain| gain > 0.0)
        })
    }

    pub(super) fn propose(&self, view: View<'_>, prospects: Vec<Prospect>) -> Option<Move> {
        let rated = prospects.into_iter().filter_map(|prospect| {
            let Prospect { to, give, get, chance, .. } = prospect;
            let asked =
                view.offer_partners().into_iter().filter(|&rival| to.is_none_or(|to| to == rival));
            let gains: Vec<f32> = asked.filter_map(|rival| self.gain(rival, give, get)).collect();
            let gain = gains.iter().sum::<f32>() / gains.len().max(1) as f32;
            (gain > GAIN_MIN).then_some((gain * chance, prospect))
        });
        best(rated, |(merit, _)| *merit).map(|(_, prospect)| prospect.into())
    }
}
