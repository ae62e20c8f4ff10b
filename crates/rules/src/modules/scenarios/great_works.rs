//! Great Works: each seat claims one Work, and must build more of it than its rivals to win.

use hexmoot_board::{Corner, Scenario};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::scenario_of;
use crate::{
    position::Position,
    ruleset::{GreatWorksRules, Ruleset, ScenarioRules, WorkNeed, WorkRule},
    values::{Event, Illegal, Piece, ScenarioEvent, Seat, Supplies, Work, require},
};

/// Each Work, how many there are for a large table, its need, and the cost of a stage.
const WORKS: [(Work, u8, WorkNeed, [u8; 5]); 5] = [
    (Work::MootHall, 2, WorkNeed::Strongholds { count: 2 }, [1, 1, 3, 0, 0]),
    (Work::Causeway, 2, WorkNeed::StraitCorner, [3, 0, 1, 1, 0]),
    (Work::Rampart, 1, WorkNeed::DesertCorner, [1, 3, 0, 1, 0]),
    (Work::Beacon, 1, WorkNeed::HarborAndWalk { length: 5 }, [0, 0, 0, 3, 2]),
    (Work::Observatory, 1, WorkNeed::StrongholdAndPoints { points: 6 }, [0, 1, 0, 1, 3]),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GreatWorksState {
    /// By seat.
    pub seats: Vec<Option<ClaimedWork>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ClaimedWork {
    pub work: Work,
    pub stages: u8,
}

pub(super) fn amend(ruleset: &mut Ruleset) {
    let is_large = Ruleset::is_large_table(ruleset.seats);
    let rule = |(work, count, need, cost)| WorkRule {
        work,
        count: if is_large { count } else { 1 },
        need,
        cost: Supplies::new(cost),
    };
    ruleset.scenario = Some(ScenarioRules::GreatWorks(GreatWorksRules {
        stages: 4,
        works: WORKS.map(rule).into(),
    }));
}

fn rules_of(position: &Position) -> &GreatWorksRules {
    match &position.ruleset.scenario {
        Some(ScenarioRules::GreatWorks(rules)) => rules,
        _ => unreachable!("the match is one of Great Works"),
    }
}

fn meets(position: &Position, seat: Seat, need: WorkNeed) -> bool {
    let Scenario::GreatWorks { desert_corners, strait_corners } = scenario_of(position) else {
        return false;
    };
    let player = position.player(seat);
    let strongholds = &player.pieces.strongholds;
    let has_built_on = |marked: &[Corner]| {
        player.pieces.buildings().any(|at| marked.contains(&position.topology().corner(at)))
    };
    match need {
        WorkNeed::Strongholds { count } => strongholds.len() >= count.into(),
        WorkNeed::StraitCorner => has_built_on(strait_corners),
        WorkNeed::DesertCorner => has_built_on(desert_corners),
        WorkNeed::HarborAndWalk { length } => {
            player.trail_length >= length
                && strongholds.iter().any(|&at| position.board.harbor_at(at).is_some())
        }
        WorkNeed::StrongholdAndPoints { points } => {
            !strongholds.is_empty() && position.public_points(seat) >= points
        }
    }
}

/// Whether they are free or not.
pub(crate) fn needs_met(position: &Position, seat: Seat) -> impl Iterator<Item = Work> {
    let rules = rules_of(position).works.iter();
    rules.filter(move |rule| meets(position, seat, rule.need)).map(|rule| rule.work)
}

impl GreatWorksState {
    pub fn stages(&self, seat: Seat) -> u8 {
        self.seats[seat.index()].map_or(0, |claimed| claimed.stages)
    }

    pub fn is_free(&self, rule: &WorkRule) -> bool {
        self.seats.iter().flatten().filter(|claimed| claimed.work == rule.work).count()
            < rule.count.into()
    }

    pub(super) fn lets_win(&self, position: &Position, seat: Seat, has_points: bool) -> bool {
        let stages = self.stages(seat);
        stages == rules_of(position).stages
            || has_points && position.rivals_of(seat).all(|rival| self.stages(rival) < stages)
    }

    pub(crate) fn check_may_claim(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        require(self.seats[seat.index()].is_none(), Illegal::WorkClaimed)?;
        require(position.in_stock(seat, Piece::Ship) > 0, Illegal::NoPiecesLeft)
    }

    pub(crate) fn check_work(
        &self,
        position: &Position,
        seat: Seat,
        work: Work,
    ) -> Result<(), Illegal> {
        let rule = rules_of(position).work(work);
        require(self.is_free(rule), Illegal::WorkTaken)?;
        require(meets(position, seat, rule.need), Illegal::NeedNotMet)
    }

    pub(crate) fn claim(&mut self, position: &mut Position, seat: Seat, work: Work) {
        self.seats[seat.index()] = Some(ClaimedWork { work, stages: 0 });
        position.player_mut(seat).pieces.works.push(work);
    }

    pub(crate) fn check_stage(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        let (claimed, rules) =
            (self.seats[seat.index()].ok_or(Illegal::NoWork)?, rules_of(position));
        require(claimed.stages < rules.stages, Illegal::WorkFinished)?;
        position.check_funds(seat, rules.work(claimed.work).cost)
    }

    pub(crate) fn build_stage(&mut self, position: &mut Position, seat: Seat) -> Event {
        let claimed = self.seats[seat.index()].as_mut().expect("the move was checked");
        position.pay_bank(seat, rules_of(position).work(claimed.work).cost);
        claimed.stages += 1;
        Event::Scenario(ScenarioEvent::StageBuilt {
            seat,
            work: claimed.work,
            stages: claimed.stages,
        })
    }
}
