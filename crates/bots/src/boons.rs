//! Rules of thumb for Boons, where a look ahead would see nothing or cannot be made.

use hexmoot_board::{Hex, HexId};
use hexmoot_rules::{Boon, Dice, Move, PromptKind, Seat, Supplies, Target, View};

/// A swap must bring this many pips, own and rivals' together.
const SWAP_PIPS_MIN: f32 = 2.0;
/// What a rival's card or pip counts against one's own.
const RIVALS_SHARE: f32 = 0.3;
/// In cards.
const DRAW_WORTH: f32 = 0.15;

/// Roughly, in cards.
pub(crate) fn worth(boon: Boon) -> f32 {
    use Boon::*;
    match boon {
        HireThePeddler => 4.0,
        SupplyLevy | FreeTrails | Turncoat | ExtraStone | ExtraGrain | SetTheDice => 3.0,
        GoodsLevy | FreePromotions | SwapNumbers | StealABoon | PickTwo | Tribute => 2.5,
        CheapStronghold | RouseTheGuards | WardensRaid => 2.0,
        CheapLevel | HalveHands | TwoForOne | ForcedTrade | FreePalisade => 1.5,
        LiftATrail | RoutAGuard | LorePoint | ArmsPoint => 1.0,
    }
}

fn best_by(moves: Vec<Move>, merit: impl Fn(&Move) -> Option<f32>) -> Option<Move> {
    let rated = moves.into_iter().filter_map(|each| Some((merit(&each)?, each)));
    crate::best(rated, |(merit, _)| *merit).map(|(_, each)| each)
}

/// The Boon that it misses least, when it cannot end its turn with them all.
pub(crate) fn discard(view: View<'_>) -> Option<Move> {
    best_by(view.moves(), |each| match *each {
        Move::DiscardBoon { boon } => Some(-worth(boon)),
        _ => None,
    })
}

/// For the prompts about Boons and numbers.
pub(crate) fn answer(view: View<'_>) -> Option<Move> {
    let (kind, swapping) = (view.prompt()?.kind, view.siege()?.swapping());
    best_by(view.moves(), |each| match (kind, each) {
        (PromptKind::BoonLimit, &Move::Choose { target: Some(Target::Boon(boon)) }) => {
            Some(-worth(boon))
        }
        (PromptKind::StealBoon, &Move::Choose { target: Some(Target::Boon(boon)) }) => {
            Some(worth(boon))
        }
        (PromptKind::Swap, &Move::Choose { target: Some(Target::Hex(other)) }) => {
            Some(swap_gain(view, swapping?, view.board().topology().hex_id(other)?))
        }
        _ => None,
    })
}

/// Set the Dice, on the roll that brings most. `gain` says what cards are worth, with 1 for a usual one.
pub(crate) fn set_the_dice(view: View<'_>, gain: impl Fn(Supplies) -> f32) -> Option<Move> {
    let (seat, siege) = (view.seat()?, view.siege()?);
    best_by(view.moves(), |each| {
        let &Move::Boon { target: Some(Target::Dice(dice @ Dice(red, _))), .. } = each else {
            return None;
        };
        let draws = siege.levels(seat).into_iter().filter_map(|level| siege.rules().level(level));
        let draws = draws.filter(|level| red <= level.draws_up_to).count() as f32;
        let rivals = view.seats().filter(|&other| other != seat);
        let theirs: u16 = rivals.map(|rival| view.yields(rival, dice.total()).total()).sum();
        let own = view.yields(seat, dice.total());
        (!own.is_empty()).then(|| gain(own) + DRAW_WORTH * draws - RIVALS_SHARE * f32::from(theirs))
    })
}

/// One of those that only open a way to something, if it is time for it.
pub(crate) fn enabling_boon(view: View<'_>) -> Option<Move> {
    let seat = view.seat()?;
    let hand = view.hand(seat).filter(|hand| !hand.boons.is_empty())?;
    let least_to_trade = if hand.boons.len() >= 3 { 2 } else { 4 };
    best_by(view.moves(), |each| match *each {
        Move::Boon { boon: Boon::TwoForOne, target: Some(Target::Supply(kind)) } => {
            Some(hand.supplies[kind]).filter(|&held| held >= least_to_trade).map(f32::from)
        }
        Move::Boon { boon: Boon::ForcedTrade, .. } => {
            let rivals_goods = view.bank().missing_for(view.ruleset().bank).goods().total()
                - hand.supplies.goods().total();
            (rivals_goods >= 2 && hand.supplies.basic().total() >= 2).then_some(1.0)
        }
        Move::Boon { boon: Boon::SwapNumbers, target: Some(Target::Hex(first)) } => {
            best_swap_gain(view, first).filter(|&gain| gain >= SWAP_PIPS_MIN)
        }
        _ => None,
    })
}

/// Whether [`enabling_boon`] or [`set_the_dice`] decides on it.
pub(crate) fn is_by_rule(boon: Boon) -> bool {
    matches!(boon, Boon::SetTheDice | Boon::TwoForOne | Boon::ForcedTrade | Boon::SwapNumbers)
}

fn best_swap_gain(view: View<'_>, first: Hex) -> Option<f32> {
    let first = view.board().topology().hex_id(first).filter(|&hex| stake(view, hex) > 0.0)?;
    view.siege()?.swappable_with(first).map(|other| swap_gain(view, first, other)).reduce(f32::max)
}

fn swap_gain(view: View<'_>, one: HexId, other: HexId) -> f32 {
    let pips = |hex| f32::from(view.board().tile(hex).pips());
    (stake(view, one) - stake(view, other)) * (pips(other) - pips(one))
}

/// What a pip on the hex is worth to the viewer.
fn stake(view: View<'_>, hex: HexId) -> f32 {
    let share = |owner: Seat| if Some(owner) == view.seat() { 1.0 } else { -RIVALS_SHARE };
    let buildings =
        view.board().topology().corners_of(hex).into_iter().filter_map(|at| view.building_at(at));
    buildings
        .map(|each| share(each.owner) * f32::from(view.ruleset().pieces[each.kind].yields))
        .sum()
}
