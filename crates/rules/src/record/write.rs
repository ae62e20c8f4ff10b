use hexmoot_json::RawValue;
use serde::Serialize;
use serde_json::{Value, json};

use super::{NamedRules, Proof, Record};
use crate::{Card, Event, Match, Module, Move, ScenarioEvent, Seat, SiegeEvent};

/// Writes a match down as it is played, secrets included.
#[derive(Default)]
pub struct Recorder {
    steps: Vec<Box<RawValue>>,
    drawn: Vec<Card>,
    /// The lowest that can hold the moves so far.
    format: u32,
}

fn write_list(played: &mut Value, field: &str, items: &[impl Serialize]) {
    if !items.is_empty() {
        played[field] = json!(items);
    }
}

impl Recorder {
    pub fn note(&mut self, seat: Seat, played: &Move, events: &[Event]) {
        self.format = self.format.max(played.format());
        let mut played = json!(played);
        let (mut stolen, mut hands, mut boons, mut revealed) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for event in events {
            match *event {
                Event::Rolled { dice } => played["dice"] = json!(dice),
                Event::Stole { supply, hand, .. } | Event::Plundered { supply, hand, .. } => {
                    stolen.push(supply);
                    hands.extend((!hand.is_empty()).then_some(hand));
                }
                Event::Scenario(ScenarioEvent::Revealed { tile, .. }) => revealed.push(tile),
                Event::Scenario(ScenarioEvent::BattleFought { die, .. }) => {
                    played["die"] = json!(die)
                }
                Event::Siege(SiegeEvent::EventRolled { face, .. }) => played["event"] = json!(face),
                Event::BoonDrawn { boon, by_chance: true, .. } => boons.push(boon),
                Event::Bought { card, .. } | Event::CardDrawn { card, .. } => {
                    played["card"] = json!(card);
                    self.drawn.push(card);
                }
                _ => {}
            }
        }
        match stolen[..] {
            [] => {}
            [only] => played["stolen"] = json!(only),
            _ => played["stolen"] = json!(stolen),
        }
        write_list(&mut played, "stolen_from", &hands);
        write_list(&mut played, "drawn", &boons);
        write_list(&mut played, "revealed", &revealed);
        let step = format!(r#"{{"seat":{},"move":{played}}}"#, json!(seat));
        self.steps.push(RawValue::from_string(step).expect("it is JSON"));
    }

    /// `game` is the match after the last move that was noted.
    pub fn finish(self, id: &str, map: &str, game: &Match, proof: Proof) -> Record {
        let ruleset = game.ruleset();
        Record {
            format: Module::format_for(&ruleset.modules).max(self.format).max(proof.format()),
            rules: Some(NamedRules {
                revision: ruleset.revision,
                modules: ruleset.modules.clone(),
            }),
            id: Some(id.into()),
            map: Some(map.into()),
            seats: ruleset.seats.into(),
            options: (*game.options).clone(),
            board: game.position.board_as_dealt().clone(),
            deck: self.drawn.into_iter().chain(game.modules.development.deck.cards()).collect(),
            proof: Some(proof),
            steps: self.steps,
            winner: Some(game.outcome().and_then(|outcome| outcome.winner)),
        }
    }
}
