//! Special builds and paired turns, for large tables.

use arrayvec::ArrayVec;

use crate::{
    position::{Position, Turn},
    ruleset::{ExtraTurns, Options, Ruleset},
    values::{Action, BySeat, Illegal, SEATS_MAX, Seat, TurnKind, require},
};

/// Who has asked for a special build.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub(crate) raised: BySeat<bool>,
    /// In this turn.
    pub(crate) lowered: ArrayVec<Seat, SEATS_MAX>,
}

pub(super) fn are_on(options: &Options, seats: u8) -> bool {
    Ruleset::is_large_table(seats) && options.extra_turns != ExtraTurns::None
}

#[inline(always)]
pub(crate) fn check_action(turn: TurnKind, action: Action) -> Result<(), Illegal> {
    use Action::{Activate, Build, BuyCard, EndTurn, Guard, Level, Offer, Palisade, Promote, Roll};
    match (turn, action) {
        (TurnKind::SpecialBuild, Build(_) | BuyCard | EndTurn) => Ok(()),
        (TurnKind::SpecialBuild, Guard | Promote | Activate | Palisade | Level(_)) => Ok(()),
        // Only a developer tool could put a seat over the limit, and the turn must be able to end.
        (TurnKind::SpecialBuild, Action::DiscardBoon) => Ok(()),
        (TurnKind::SpecialBuild, Action::Claim | Action::Stage) => Ok(()),
        (TurnKind::SpecialBuild, _) => Err(Illegal::SpecialBuildOnly),
        (TurnKind::Paired, Roll | Offer | Action::Share) => Err(Illegal::NotInPairedTurn),
        (TurnKind::Paired | TurnKind::Full, _) => Ok(()),
    }
}

impl Flags {
    /// A flag can be lowered once a turn, which bounds the length of a match's history.
    pub(crate) fn check(
        &self,
        position: &Position,
        seat: Seat,
        raised: bool,
    ) -> Result<(), Illegal> {
        require(
            position.ruleset.extra_turns == ExtraTurns::SpecialBuild,
            Illegal::NoSpecialBuilds,
        )?;
        require(position.turn.number > 0 && position.turn.seat != seat, Illegal::FlagOutOfTurn)?;
        require(self.raised[seat] != raised, Illegal::NoChange)?;
        require(raised || !self.lowered.contains(&seat), Illegal::FlagStaysUp)
    }

    pub(crate) fn set(&mut self, seat: Seat, raised: bool) {
        self.raised[seat] = raised;
        self.lowered.extend((!raised).then_some(seat));
    }

    pub(super) fn on_turn_start(&mut self, seat: Seat) {
        self.raised[seat] = false;
        self.lowered.clear();
    }

    pub(super) fn next_extra_turn(&self, position: &Position) -> Option<Turn> {
        let (Turn { seat, roller, kind, .. }, seats) = (position.turn, position.ruleset.seats);
        let further = |from: Seat, steps: u8| Seat((from.0 + steps) % seats);
        let (seat, kind) = match (position.ruleset.extra_turns, kind) {
            (ExtraTurns::SpecialBuild, _) => (1..seats)
                .map(|steps| further(seat, steps))
                .take_while(|&next| next != roller)
                .find(|&next| self.raised[next])
                .map(|next| (next, TurnKind::SpecialBuild)),
            (ExtraTurns::Paired, TurnKind::Full) => Some(further(roller, seats.div_ceil(2)))
                .filter(|&next| position.is_playing(next))
                .map(|next| (next, TurnKind::Paired)),
            (ExtraTurns::Paired | ExtraTurns::None, _) => None,
        }?;
        Some(Turn { seat, kind, rolled: true, ..position.turn })
    }
}
