//! When each effect of a card can happen, and what it can be aimed at. No card is named here.

use hexmoot_board::{HexId, Supply};

use super::state::Match;
use crate::{
    modules::{base::raids, scenarios::ScenarioState},
    position::Position,
    ruleset::{Effect, Rivals, Ruleset},
    values::{Card, Illegal, Move, Piece, Seat, Supplies, Target, require},
};

pub(super) fn effects(ruleset: &Ruleset, card: Card) -> impl Iterator<Item = Effect> {
    ruleset.card(card).into_iter().flat_map(|rule| rule.effects.iter().copied())
}

/// Calls `each` with every way to add `count` more cards of `from` to those `picked`.
fn for_each_pick(from: Supplies, count: u16, picked: Supplies, each: &mut impl FnMut(Supplies)) {
    if count == 0 {
        return each(picked);
    }
    let last = picked.kinds().last();
    for supply in picked.missing_for(from).kinds().filter(|&supply| Some(supply) >= last) {
        for_each_pick(from, count - 1, picked + Supplies::of(supply, 1), each);
    }
}

/// Each of these rivals of the seat on turn who would lose a card, in order, and how many it would lose.
/// Without `count`, that is half.
pub(super) fn losers(position: &Position, rivals: Rivals, count: Option<u8>) -> Vec<(Seat, u8)> {
    let (seat, own) = (position.turn.seat, position.public_points(position.turn.seat));
    let least = match rivals {
        Rivals::All => 0,
        Rivals::LevelOrAhead => own,
        Rivals::Ahead => own + 1,
    };
    let loss = |rival| {
        let held = position.player(rival).supplies.total();
        (rival, count.map_or(held / 2, |count| held.min(count.into())) as u8)
    };
    let hit = |&rival: &Seat| {
        rival != seat
            && !position.ruleset.are_partners(seat, rival)
            && position.public_points(rival) >= least
    };
    position.in_order().into_iter().filter(hit).map(loss).filter(|&(_, lost)| lost > 0).collect()
}

pub(super) fn check_losers(
    position: &Position,
    rivals: Rivals,
    count: Option<u8>,
) -> Result<(), Illegal> {
    let otherwise = match rivals {
        Rivals::All => Illegal::RivalsEmptyHanded,
        Rivals::LevelOrAhead => Illegal::NobodyLevelOrAhead,
        Rivals::Ahead => Illegal::NobodyAhead,
    };
    require(!losers(position, rivals, count).is_empty(), otherwise)
}

/// The hexes that the seat's buildings touch, in board order.
pub(super) fn hexes_of(position: &Position, seat: Seat) -> Vec<HexId> {
    let buildings = position.player(seat).pieces.buildings();
    let mut hexes: Vec<_> =
        buildings.flat_map(|at| position.topology().hexes_at(at)).copied().collect();
    hexes.sort_unstable();
    hexes.dedup();
    hexes
}

pub(super) fn harvest(position: &Position, seat: Seat, supply: Supply, count: u8) -> Supplies {
    let yields = |hex: &HexId| position.board.tile(*hex).terrain.supply() == Some(supply);
    let hexes = hexes_of(position, seat).into_iter().filter(yields).count() as u8;
    Supplies::of(supply, position.bank[supply].min(hexes * count))
}

impl Match {
    /// A card that would do nothing is refused, and kept.
    pub(super) fn check_effects(&self, seat: Seat, card: Card) -> Result<(), Illegal> {
        let checks = effects(self.ruleset(), card).map(|effect| self.check_effect(seat, effect));
        checks.reduce(|first, next| first.or_else(|why| next.or(Err(why)))).unwrap_or(Ok(()))
    }

    /// Whether it would do anything.
    pub(super) fn check_effect(&self, seat: Seat, effect: Effect) -> Result<(), Illegal> {
        let position = &self.position;
        match effect {
            Effect::FreeLinks { .. } => self.check_a_link_fits(seat),
            Effect::TakeFromBank { .. } => {
                require(!position.bank.basic().is_empty(), Illegal::BankEmpty)
            }
            Effect::Steal { .. } => check_losers(position, Rivals::All, Some(1)),
            Effect::MakeDiscard { rivals, count } => check_losers(position, rivals, count),
            Effect::Tribute { rivals, count } => check_losers(position, rivals, Some(count)),
            Effect::Harvest { supply, count } => require(
                !harvest(position, seat, supply, count).is_empty(),
                Illegal::NothingToHarvest { supply },
            ),
            Effect::Rate { .. } => {
                require(!self.effect_targets(seat, effect).is_empty(), Illegal::NoBetterRate)
            }
            Effect::Upgrade { price } => {
                require(position.has_piece(seat, Piece::Stronghold), Illegal::NoPiecesLeft)?;
                require(!position.player(seat).pieces.camps.is_empty(), Illegal::NoSite)?;
                position.check_funds(seat, price)
            }
            Effect::MoveWarden => match self.modules.scenario() {
                Some(ScenarioState::SeaForts(forts)) => forts.check_arm(position, seat),
                _ => Ok(()),
            },
            Effect::Levy { .. } | Effect::Points { .. } | Effect::Army { .. } => Ok(()),
        }
    }

    /// For an effect that has no target, that is `None` alone.
    pub(super) fn effect_targets(&self, seat: Seat, effect: Effect) -> Vec<Option<Target>> {
        let (position, player) = (&self.position, self.position.player(seat));
        let targets: Vec<Target> = match effect {
            Effect::Levy { .. } => {
                position.ruleset.bank.basic().kinds().map(Target::Supply).collect()
            }
            Effect::Steal { .. } => raids::robbable(position).map(Target::Rival).collect(),
            Effect::Rate { rate } => {
                let dearer =
                    player.bank_rates.kinds().filter(|&kind| player.bank_rates[kind] > rate);
                dearer.map(Target::Supply).collect()
            }
            Effect::Upgrade { .. } => {
                let camps = player.pieces.upgradable().iter();
                camps.map(|&at| Target::Corner(position.topology().corner(at))).collect()
            }
            _ => return vec![None],
        };
        targets.into_iter().map(Some).collect()
    }

    /// The move of a standard card names its supplies. That of a host's own card names nothing.
    pub(super) fn check_named(&self, card: Card, named: Supplies) -> Result<(), Illegal> {
        named
            .goods()
            .kinds()
            .next()
            .map_or(Ok(()), |supply| Err(Illegal::NotInMatch { supply }))?;
        effects(self.ruleset(), card).try_for_each(|effect| match effect {
            Effect::TakeFromBank { count } if !card.is_own() => {
                self.position.check_take(count, named)
            }
            _ => Ok(()),
        })
    }

    pub(super) fn list_plays(&self, card: Card, moves: &mut Vec<Move>) {
        let (ruleset, bank) = (self.ruleset(), self.position.bank);
        let to_name = effects(ruleset, card).find_map(|effect| match effect {
            _ if card.is_own() => None,
            Effect::TakeFromBank { count } => Some((bank, bank.total().min(count.into()))),
            Effect::Levy { .. } => Some((ruleset.bank, 1)),
            _ => None,
        });
        let (from, count) = to_name.unwrap_or_default();
        for_each_pick(from, count, Supplies::NONE, &mut |named| {
            moves.extend(Move::playing(card, named))
        });
    }
}
