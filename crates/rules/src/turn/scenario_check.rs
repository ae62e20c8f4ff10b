//! Whether a move of a scenario is legal, and which are.

use hexmoot_board::{EdgeId, Hex, Scenario};

use super::state::Match;
use crate::{
    modules::{
        base::{raids, warden},
        scenarios::{ScenarioState, needs_met, states::GiftsState},
    },
    values::{Action, Illegal, LinkKind, Move, Prompt, PromptKind, Seat, Target, Work, require},
};

pub(crate) enum CheckedScenarioMove {
    TakeBolt(Hex, Seat),
    Claim(Work),
    Stage,
    Battle,
}

impl Match {
    pub(super) fn check_in_scenario(
        &self,
        seat: Seat,
        chosen: &Move,
    ) -> Result<CheckedScenarioMove, Illegal> {
        let position = &self.position;
        match (chosen, self.modules.scenario()) {
            (&Move::TakeBolt { to, victim }, Some(ScenarioState::Weavers(weavers))) => {
                warden::check_due(position, seat)?;
                self.check_may_move_pirate(seat)?;
                self.modules.sea()?.check_pirate_hex(position, to)?;
                require(
                    weavers.bolt_victims(position, to).any(|rival| rival == victim),
                    Illegal::NoBoltToTake,
                )?;
                Ok(CheckedScenarioMove::TakeBolt(to, victim))
            }
            (&Move::Claim { work }, Some(ScenarioState::GreatWorks(works))) => {
                self.check_open(seat, Action::Claim)?;
                works.check_work(position, seat, work).map(|()| CheckedScenarioMove::Claim(work))
            }
            (Move::Stage, _) => {
                self.check_open(seat, Action::Stage).map(|()| CheckedScenarioMove::Stage)
            }
            (Move::Battle, _) => {
                self.check_open(seat, Action::Battle).map(|()| CheckedScenarioMove::Battle)
            }
            _ => Err(Illegal::NotInScenario),
        }
    }

    /// What one of their actions needs, apart from its timing and the details that a move names.
    pub(super) fn check_scenario_action(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        match (action, self.modules.scenario()) {
            (Action::Claim, Some(ScenarioState::GreatWorks(works))) => {
                works.check_may_claim(&self.position, seat)
            }
            (Action::Stage, Some(ScenarioState::GreatWorks(works))) => {
                works.check_stage(&self.position, seat)
            }
            (Action::Battle, Some(ScenarioState::SeaForts(forts))) => {
                forts.check_battle(&self.position, seat)
            }
            _ => Err(Illegal::NotInScenario),
        }
    }

    pub(super) fn scenario_actions(&self) -> &'static [Action] {
        match self.modules.scenario() {
            Some(ScenarioState::GreatWorks(_)) => &[Action::Claim, Action::Stage],
            Some(ScenarioState::SeaForts(_)) => &[Action::Battle],
            _ => &[],
        }
    }

    pub(super) fn list_claims(&self, seat: Seat, moves: &mut Vec<Move>) {
        let claims = needs_met(&self.position, seat).map(|work| Move::Claim { work });
        moves.extend(claims.filter(|claim| self.check_in_scenario(seat, claim).is_ok()));
    }

    pub(super) fn ships_may_move(&self) -> bool {
        !matches!(self.modules.scenario(), Some(ScenarioState::SeaForts(_)))
    }

    pub(super) fn check_may_move_pirate(&self, seat: Seat) -> Result<(), Illegal> {
        let marks = self.position.board.layout().scenario.as_ref();
        require(marks.is_none_or(Scenario::has_pirate), Illegal::NotInScenario)?;
        let needs_link = matches!(marks, Some(Scenario::Weavers { .. }));
        require(!needs_link || !self.modules.villages(seat).is_empty(), Illegal::NoVillageLinked)
    }

    /// Adds to the Pirate's moves among those listed.
    pub(super) fn list_bolt_steals(&self, moves: &mut Vec<Move>) {
        let Some(ScenarioState::Weavers(weavers)) = self.modules.scenario() else { return };
        let pirates = moves.iter().filter(|each| matches!(each, Move::Pirate { .. }));
        let mut hexes: Vec<Hex> = pirates.filter_map(|each| each.focus().hex).collect();
        hexes.dedup();
        for to in hexes {
            moves.extend(
                weavers
                    .bolt_victims(&self.position, to)
                    .map(|victim| Move::TakeBolt { to, victim }),
            );
        }
    }

    /// `None` declines.
    pub(super) fn scenario_choices(
        &self,
        Prompt { seat, kind, .. }: Prompt,
    ) -> Vec<Option<Target>> {
        let position = &self.position;
        if kind == PromptKind::Steal {
            return raids::robbable(position)
                .map(|rival| Some(Target::Rival(rival)))
                .chain([None])
                .collect();
        }
        let sites = GiftsState::harbor_sites(position, seat);
        sites.map(|edge| Some(Target::Edge(position.topology().edge(edge)))).collect()
    }

    /// Says better why an edge cannot take a piece, where the cause is the map's own.
    pub(super) fn explain_ground(&self, kind: LinkKind, edge: EdgeId, why: Illegal) -> Illegal {
        let (board, ends) = (&self.position.board, self.position.topology().ends_of(edge));
        let is_ashore = ends.into_iter().all(|end| board.geography().is_ashore(end));
        match (kind, why) {
            (LinkKind::Ship, Illegal::NotWater | Illegal::NotConnected)
                if !self.ships_may_move() =>
            {
                Illegal::OffLane
            }
            (LinkKind::Trail, Illegal::OffBoard) if is_ashore && !board.layout().is_classic() => {
                Illegal::ClosedGround
            }
            _ => why,
        }
    }
}
