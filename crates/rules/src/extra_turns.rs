//! Special builds and paired turns, for five and six seats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Action, Event, ExtraTurns, Illegal, Match, Phase, Seat, illegal::require, state::Turn,
};

const PAIRED_SEATS_ON: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurnKind {
    Full,
    SpecialBuild,
    Paired,
}

impl TurnKind {
    pub(crate) fn check(self, action: Action) -> Result<(), Illegal> {
        use Action::{BuyCard, Camp, EndTurn, Offer, Roll, Ship, Stronghold, Trail};
        match (self, action) {
            (TurnKind::SpecialBuild, Trail | Ship | Camp | Stronghold | BuyCard | EndTurn) => {
                Ok(())
            }
            (TurnKind::SpecialBuild, _) => Err(Illegal::SpecialBuildOnly),
            (TurnKind::Paired, Roll | Offer) => Err(Illegal::NotInPairedTurn),
            (TurnKind::Paired | TurnKind::Full, _) => Ok(()),
        }
    }
}

impl Match {
    pub(crate) fn extra_turns(&self) -> ExtraTurns {
        self.state.options.extra_turns_for(self.state.players.len())
    }

    /// A flag can be lowered once a turn, which bounds the length of a match's history.
    pub(crate) fn check_flag(&self, seat: Seat, raised: bool) -> Result<(), Illegal> {
        let turn = &self.state.turn;
        require(self.extra_turns() == ExtraTurns::SpecialBuild, Illegal::NoSpecialBuilds)?;
        require(turn.number > 0 && turn.seat != seat, Illegal::FlagOutOfTurn)?;
        require(self.player(seat).flag != raised, Illegal::NoChange)?;
        require(raised || !turn.flags_lowered.contains(&seat), Illegal::FlagStaysUp)
    }

    pub(crate) fn set_flag(&mut self, seat: Seat, raised: bool) {
        self.player_mut(seat).flag = raised;
        self.state.turn.flags_lowered.extend((!raised).then_some(seat));
    }

    /// Says whether one was due before the next full turn.
    pub(crate) fn begin_extra_turn(&mut self, events: &mut Vec<Event>) -> bool {
        let Turn { number, seat, roller, kind, .. } = self.state.turn;
        let seats = self.state.players.len() as u8;
        let further = |from: Seat, steps: u8| Seat((from.0 + steps) % seats);
        let next = match (self.extra_turns(), kind) {
            (ExtraTurns::SpecialBuild, _) => (1..seats)
                .map(|steps| further(seat, steps))
                .take_while(|&next| next != roller)
                .find(|&next| self.player(next).flag)
                .map(|next| (next, TurnKind::SpecialBuild)),
            (ExtraTurns::Paired, TurnKind::Full) => Some(further(roller, PAIRED_SEATS_ON))
                .filter(|&next| self.is_playing(next))
                .map(|next| (next, TurnKind::Paired)),
            (ExtraTurns::Paired | ExtraTurns::None, _) => None,
        };
        let Some((seat, kind)) = next else { return false };
        self.lapse_all_offers(events);
        self.player_mut(seat).flag = false;
        self.state.turn = Turn { roller, kind, rolled: true, ..Turn::new(number, seat) };
        self.state.phase = Phase::Main;
        events.push(Event::ExtraTurnBegan { seat, kind });
        true
    }
}
