//! An award for the most building on harbors.

use hexmoot_board::{GiftKind, Scenario};

use crate::{
    position::Position,
    ruleset::{AwardRule, MapShape, Ruleset, Unplayable},
    values::{Award, Module, Seat, require},
};

const RULE: AwardRule = AwardRule { award: Award::BusiestHarbors, points: 2, least: 3 };

pub(super) fn amend(ruleset: &mut Ruleset) {
    ruleset.awards.push(RULE);
}

pub(super) fn check_map(map: MapShape<'_>) -> Result<(), Unplayable> {
    let gifts = map.scenario.into_iter().flat_map(Scenario::gifts);
    let (least, given) = (2, gifts.filter(|gift| matches!(gift.kind, GiftKind::Harbor(_))).count());
    require(
        map.harbors + given >= least,
        Unplayable::TooFewHarbors { module: Module::BusiestHarbors, least },
    )
}

/// Each building on a harbor counts as many as its points.
pub(super) fn score(position: &Position, seat: Seat) -> u8 {
    let (pieces, rules) = (&position.player(seat).pieces, &position.ruleset.pieces);
    let on_harbors = |corners: &[_]| {
        corners.iter().filter(|&&corner| position.board.harbor_at(corner).is_some()).count() as u8
    };
    on_harbors(&pieces.camps) * rules.camp.points
        + on_harbors(&pieces.strongholds) * rules.stronghold.points
}
