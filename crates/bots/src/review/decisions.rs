//! How well a seat played, judged by what it could see.

use fastrand::Rng;
use hexmoot_protocol::{BotLevel, CostlyDecision};
use hexmoot_rules::{Move, View};

use super::{permille, reasons::why_better};
use crate::{Bot, network::Network, planning::master::Judgement};

/// A smaller loss of chance is too near the network's error to be worth a lesson.
const COSTLY: f32 = 0.02;

#[derive(Debug, PartialEq)]
pub struct Decision {
    /// The chance that it gave away.
    pub loss: f32,
    pub costly: Option<CostlyDecision>,
}

/// For the move of this number, from its player's view before it. `None` if they had no choice, or
/// one that cannot be judged.
pub fn judge(view: View<'_>, number: u32, chosen: &Move) -> Option<Decision> {
    let (bot, seat) = (Bot::from(BotLevel::Master), view.seat()?);
    let judgement =
        bot.master(&|_, _| true).judge(view, chosen, &mut Rng::with_seed(number.into()))?;
    let Judgement { played, better: Some(better) } = judgement else {
        return Some(Decision { loss: 0.0, costly: None });
    };
    let loss = better.chance - played.chance;
    let reason = (loss >= COSTLY).then(|| why_better(seat, &played, &better, Network::trained()));
    let costly = reason.flatten().map(|reason| CostlyDecision {
        number,
        turn: view.turn(),
        played: chosen.clone(),
        better: better.moves,
        chance_played: permille(played.chance) as u16,
        chance_better: permille(better.chance) as u16,
        reason,
    });
    Some(Decision { loss, costly })
}
