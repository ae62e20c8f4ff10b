//! How well a seat played, judged by what it could see.

use fastrand::Rng;
use hexmoot_protocol::{BotLevel, CostlyDecision};
use hexmoot_rules::{Move, View};

use super::{permille, reasons::why_better};
use crate::{Bot, network::Network, planning::master::Judgement};

/// A loss counts from this many standard deviations of the match's result. That is 2.5 points of an
/// even chance, and less for a seat that has little to lose. Any smaller is near the network's error.
const SEVERITY_MIN: f32 = 0.05;
const LOSS_MIN: f32 = 0.01;
/// A move that `strong` would have made too must be this many times worse.
const WITH_SECOND_OPINION: f32 = 2.5;

#[derive(Debug, Default, PartialEq)]
pub struct Decision {
    /// The chance that it gave away, if that counts.
    pub loss: f32,
    /// The same, against how much was still open.
    pub severity: f32,
    pub costly: Option<CostlyDecision>,
}

/// For the move of this number, from its player's view before it. `None` if they had no choice, or
/// one that cannot be judged.
pub fn judge(view: View<'_>, number: u32, chosen: &Move) -> Option<Decision> {
    let (bot, seat, rng) =
        (Bot::from(BotLevel::Master), view.seat()?, &mut Rng::with_seed(number.into()));
    let Judgement { played, better: Some(better) } =
        bot.master(&|_, _| true).judge(view, chosen, rng)?
    else {
        return Some(Decision::default());
    };
    let (loss, middle) = (better.chance - played.chance, better.chance.midpoint(played.chance));
    let severity = loss / (middle * (1.0 - middle)).sqrt();
    let second = Bot { makes_offers: false, ..BotLevel::Strong.into() };
    let counts = loss >= LOSS_MIN
        && severity >= SEVERITY_MIN
        && (severity >= WITH_SECOND_OPINION * SEVERITY_MIN
            || second.choose(view, rng).as_ref() != Some(chosen));
    if !counts {
        return Some(Decision::default());
    }
    let costly =
        why_better(seat, &played, &better, Network::trained()).map(|reason| CostlyDecision {
            number,
            turn: view.turn(),
            played: chosen.clone(),
            better: better.moves,
            chance_played: permille(played.chance) as u16,
            chance_better: permille(better.chance) as u16,
            reason,
        });
    Some(Decision { loss, severity, costly })
}
