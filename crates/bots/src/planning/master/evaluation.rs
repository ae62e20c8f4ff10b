//! Each seat's chance of winning a match whose hands are all known.

use arrayvec::ArrayVec;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Match, SEATS_MAX, Seat, Supplies, Viewer};

use super::features::{Features, HandFeatures, SeatFeatures};
use crate::{
    network::{self, Network, WinProbabilities},
    planning::{Weights, analysis::Analysis, routes::reach},
};

/// The network learns for itself how the worth of yields falls as a match goes on.
const HORIZON: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    Now,
    /// As if the seat on turn did nothing more.
    TurnEnds,
}

#[derive(Clone)]
pub(crate) struct Evaluation {
    /// Those who still play.
    pub(crate) seats: Vec<SeatAssessment>,
    pub(crate) has_teams: bool,
    /// Once somebody has won.
    result: Option<WinProbabilities>,
}

#[derive(Clone)]
pub(crate) struct SeatAssessment {
    pub(crate) seat: Seat,
    pub(crate) features: Features,
    pub(crate) score: f32,
    pub(crate) hand: Supplies,
    hand_features: HandFeatures,
}

impl Evaluation {
    pub(crate) fn of(game: &Match, moment: Moment, network: &Network) -> Evaluation {
        let view = game.view(Viewer::AllHands);
        let hands: ArrayVec<_, SEATS_MAX> =
            view.seats().filter_map(|seat| view.hand(seat)).collect();
        let to_go = |seat| {
            let points =
                view.side(seat).map(|member| f32::from(hands[member.index()].total_points));
            f32::from(view.ruleset().points_to_win) - points.sum::<f32>()
        };
        let to_go: ArrayVec<f32, SEATS_MAX> = view.seats().map(to_go).collect();
        let playing = view.seats().filter(|&seat| view.is_playing(seat));
        let reaches: ArrayVec<_, SEATS_MAX> =
            playing.map(|seat| (seat, reach(view, seat))).collect();
        let mut analysis = Analysis::of_board(view, Weights::of(BotLevel::Master, view), HORIZON);
        let seats = reaches.iter().map(|&(seat, ref routes)| {
            let rivals = reaches.iter().filter(|(other, _)| *other != seat);
            analysis.decide_as(seat, rivals.flat_map(|(_, routes)| routes).copied());
            let (analysis, hand, to_go) = (&analysis, hands[seat.index()], &to_go);
            let (features, hand_features) =
                SeatFeatures { view, analysis, seat, hand, routes, to_go, moment }.extract();
            let score = network.activate(&features).score;
            SeatAssessment { seat, features, score, hand: hand.supplies, hand_features }
        });
        let has_won = |seat: usize| seat < hands.len() && view.has_won(Seat(seat as u8));
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        Evaluation {
            seats: seats.collect(),
            has_teams: view.ruleset().teams.is_some(),
            result: winner.map(|_| std::array::from_fn(|seat| u8::from(has_won(seat)).into())),
        }
    }

    pub(crate) fn chances(&self) -> WinProbabilities {
        self.result.unwrap_or_else(|| self.chances_with(&[]))
    }

    /// With these in place of the same seats' own.
    pub(crate) fn chances_with(&self, changed: &[SeatAssessment]) -> WinProbabilities {
        let scores = self.seats.iter().map(|each| {
            let now = changed.iter().find(|changed| changed.seat == each.seat).unwrap_or(each);
            (now.seat, now.score)
        });
        network::chances(scores, self.has_teams)
    }

    pub(super) fn with(&self, changed: [SeatAssessment; 2]) -> Evaluation {
        let mut after = self.clone();
        after.seats.retain(|each| changed.iter().all(|changed| changed.seat != each.seat));
        after.seats.extend(changed);
        after
    }

    pub(crate) fn seat(&self, seat: Seat) -> Option<&SeatAssessment> {
        self.seats.iter().find(|each| each.seat == seat)
    }
}

impl SeatAssessment {
    /// `None` if it cannot pay.
    pub(super) fn after_deal(
        &self,
        give: Supplies,
        get: Supplies,
        network: &Network,
    ) -> Option<SeatAssessment> {
        let hand = self.hand.covers(give).then(|| give.missing_for(self.hand) + get)?;
        let mut after = SeatAssessment { hand, ..self.clone() };
        self.hand_features.extract(hand, &mut after.features);
        after.score = network.activate(&after.features).score;
        Some(after)
    }
}
