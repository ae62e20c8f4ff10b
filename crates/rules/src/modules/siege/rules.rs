use hexmoot_board::Supply;

use crate::{
    position::Position,
    ruleset::{BoonRule, Effect, LevelRule, Rivals, Ruleset, SiegeRules, TrackRule},
    values::{Boon, Supplies, Track},
};

/// A seat starts with 3.
pub(crate) const POINTS_TO_WIN_MIN: u8 = 4;

const BOONS: &[(Boon, u8, Option<Effect>)] = &[
    (Boon::SetTheDice, 2, None),
    (Boon::CheapLevel, 2, None),
    (Boon::CheapStronghold, 2, Some(Effect::Upgrade { price: Supplies::new([0, 0, 0, 1, 2]) })),
    (Boon::FreePalisade, 1, None),
    (Boon::FreePromotions, 2, None),
    (Boon::FreeTrails, 2, Some(Effect::FreeLinks { count: 2 })),
    (Boon::SwapNumbers, 2, None),
    (Boon::ExtraGrain, 2, Some(Effect::Harvest { supply: Supply::Grain, count: 2 })),
    (Boon::ExtraStone, 2, Some(Effect::Harvest { supply: Supply::Stone, count: 2 })),
    (Boon::LorePoint, 1, Some(Effect::Points { points: 1 })),
    (Boon::HireThePeddler, 6, None),
    (Boon::TwoForOne, 2, Some(Effect::Rate { rate: 2 })),
    (Boon::SupplyLevy, 4, Some(Effect::Levy { most: Some(2) })),
    (Boon::GoodsLevy, 2, None),
    (Boon::ForcedTrade, 2, None),
    (Boon::PickTwo, 2, None),
    (Boon::WardensRaid, 2, None),
    (Boon::RouseTheGuards, 2, None),
    (Boon::RoutAGuard, 2, None),
    (Boon::Turncoat, 2, None),
    (Boon::LiftATrail, 2, None),
    (Boon::StealABoon, 3, None),
    (Boon::HalveHands, 2, Some(Effect::MakeDiscard { rivals: Rivals::LevelOrAhead, count: None })),
    (Boon::Tribute, 2, Some(Effect::Tribute { rivals: Rivals::Ahead, count: 2 })),
    (Boon::ArmsPoint, 1, Some(Effect::Points { points: 1 })),
];

pub(crate) fn amend(ruleset: &mut Ruleset) {
    let goods = if Ruleset::is_large_table(ruleset.seats) { 18 } else { 12 };
    Track::ALL.into_iter().for_each(|track| ruleset.bank[track.good()] = goods);
    if ruleset.spared_below > 0 {
        ruleset.spared_below += 1;
    }
    let track = |track: Track| TrackRule {
        track,
        good: track.good(),
        supply: [Supply::Wood, Supply::Wool, Supply::Stone][track],
    };
    let boon = |&(boon, count, effect)| BoonRule { boon, track: Track::of(boon), count, effect };
    ruleset.siege = Some(Box::new(SiegeRules {
        points_to_win_least: POINTS_TO_WIN_MIN,
        horde_steps: 7,
        guard_cost: Supplies::new([0, 0, 1, 0, 1]),
        promote_cost: Supplies::new([0, 0, 1, 0, 1]),
        activate_cost: Supplies::of(Supply::Grain, 1),
        guard_stock: 2,
        palisade_cost: Supplies::of(Supply::Clay, 2),
        palisade_stock: 3,
        palisade_room: 2,
        tracks: Track::ALL.map(track).into(),
        levels: (1..=5).map(|level| LevelRule { cost: level, draws_up_to: level + 1 }).collect(),
        power_level: 3,
        capital_level: 4,
        capital_points: 2,
        laurel_points: 1,
        peddler_points: 1,
        special_rate: 2,
        boon_limit: 4,
        boons: BOONS.iter().map(boon).collect(),
    }));
}

pub(crate) fn rules_of(position: &Position) -> &SiegeRules {
    position.ruleset.siege.as_deref().expect("the match has Siege")
}
