//! When each Boon can be played, and what it can be played on. Nothing here reads a rival's secrets.

use hexmoot_board::{CornerId, EdgeId};

use super::{
    effect_targets::{check_losers, hexes_of, losers},
    state::Match,
};
use crate::{
    modules::{
        base::warden,
        sea::is_ship_open,
        siege::{ForcedTrade, Siege, palisades, rules_of, swappable},
    },
    position::Position,
    ruleset::{Effect, Rivals},
    values::{Boon, Illegal, Link, LinkKind, Rolls, Seat, Target, Track, require},
};

pub(super) const CHEAP_LEVEL_DISCOUNT: u8 = 1;

/// There is at least one. For a Boon that has no target, it is `None`.
type Targets = Result<Vec<Option<Target>>, Illegal>;

fn any_of(targets: impl IntoIterator<Item = Target>, otherwise: Illegal) -> Targets {
    let targets: Vec<_> = targets.into_iter().map(Some).collect();
    require(!targets.is_empty(), otherwise).map(|()| targets)
}

impl Match {
    pub(super) fn boon_targets(&self, seat: Seat, boon: Boon) -> Targets {
        let (position, siege) = (&self.position, self.modules.siege()?);
        let topology = position.topology();
        let (corner, hex) =
            (|at| Target::Corner(topology.corner(at)), |at| Target::Hex(topology.hex(at)));
        let rivals = |has: &dyn Fn(Seat) -> bool, otherwise| {
            any_of(
                position.opponents_of(seat).filter(|&rival| has(rival)).map(Target::Rival),
                otherwise,
            )
        };
        let is_partner = |other| position.ruleset.are_partners(seat, other);
        let effect = rules_of(position).boon(boon).effect;
        if matches!(effect, Some(Effect::Levy { .. }))
            || matches!(boon, Boon::GoodsLevy | Boon::ForcedTrade)
        {
            check_losers(position, Rivals::All, Some(1))?;
        }
        if let Some(effect) = effect {
            return self.check_effect(seat, effect).map(|()| self.effect_targets(seat, effect));
        }
        match boon {
            Boon::SetTheDice => Ok(Rolls::under(position.ruleset.dice)
                .each()
                .map(|dice| Some(Target::Dice(dice)))
                .collect()),
            Boon::CheapLevel => cheap_levels(siege, position, seat),
            Boon::FreePalisade => {
                any_of(palisades::sites(position, seat)?.into_iter().map(corner), Illegal::NoSite)
            }
            Boon::FreePromotions => promotions(siege, position, seat),
            Boon::SwapNumbers => {
                let has_pair = swappable(position, None)
                    .next()
                    .is_some_and(|first| swappable(position, Some(first)).next().is_some());
                any_of(
                    swappable(position, None).filter(|_| has_pair).map(hex),
                    Illegal::NoNumbersToSwap,
                )
            }
            Boon::HireThePeddler => {
                let mut hexes = hexes_of(position, seat);
                hexes.retain(|&at| {
                    position.board.tile(at).terrain.supply().is_some()
                        && siege.peddler != Some((seat, at))
                });
                any_of(hexes.into_iter().map(hex), Illegal::PeddlerStays)
            }
            Boon::GoodsLevy => {
                Ok(Track::ALL.map(|track| Some(Target::Supply(track.good()))).into())
            }
            Boon::ForcedTrade => {
                require(siege.forced_trade.is_none(), Illegal::ForcedTradePlayed)?;
                ForcedTrade::default().possible(position).map(|_| vec![None])
            }
            Boon::PickTwo => {
                let ahead = losers(position, Rivals::Ahead, Some(1));
                rivals(&|rival| ahead.contains(&(rival, 1)), Illegal::NobodyAhead)
            }
            Boon::WardensRaid => {
                require(siege.attacks > 0, Illegal::NoAttackYet)?;
                let mut moves = Vec::new();
                warden::list_moves(position, self.modules.base.warden, &mut moves);
                let mut hexes: Vec<_> = moves.iter().filter_map(|each| each.focus().hex).collect();
                hexes.dedup();
                any_of(hexes.into_iter().map(Target::Hex), Illegal::WardenMustMove)
            }
            Boon::RouseTheGuards => {
                let has_inactive = position.guards_of(seat).any(|guard| !guard.active);
                require(has_inactive, Illegal::NoInactiveGuard).map(|()| vec![None])
            }
            Boon::RoutAGuard => {
                let guards = position.guards.iter();
                let near = guards.filter(|guard| {
                    guard.owner != seat
                        && !is_partner(guard.owner)
                        && position.reaches(seat, guard.at)
                });
                any_of(near.map(|guard| corner(guard.at)), Illegal::NoGuardToRout)
            }
            Boon::Turncoat => {
                rivals(&|rival| position.guards_of(rival).next().is_some(), Illegal::NoRivalGuard)
            }
            Boon::LiftATrail => {
                let links = position
                    .seats()
                    .filter(|&owner| !is_partner(owner))
                    .flat_map(|owner| position.player(owner).pieces.links());
                let open = links.filter(|&edge| is_open(position, edge));
                any_of(open.map(|edge| Target::Edge(topology.edge(edge))), Illegal::NoOpenTrail)
            }
            Boon::StealABoon => {
                rivals(&|rival| !siege.seat(rival).boons.is_empty(), Illegal::NoRivalBoon)
            }
            _ => unreachable!("{boon} is written as an effect"),
        }
    }
}

fn cheap_levels(siege: &Siege, position: &Position, seat: Seat) -> Targets {
    require(!position.player(seat).pieces.strongholds.is_empty(), Illegal::NoStronghold)?;
    let can_buy =
        |&track: &Track| siege.check_level(position, seat, track, CHEAP_LEVEL_DISCOUNT).is_ok();
    let levels = Track::ALL.into_iter().filter(can_buy).flat_map(|track| {
        siege.capital_sites(position, seat, track).into_iter().map(move |site| Target::Level {
            track,
            capital: site.map(|at| position.topology().corner(at)),
        })
    });
    any_of(levels, Illegal::NoLevelToBuy)
}

fn promotions(siege: &Siege, position: &Position, seat: Seat) -> Targets {
    let corner = |at: CornerId| position.topology().corner(at);
    let mut targets = Vec::new();
    for (first, stock) in siege.promotable(position, seat)? {
        targets.push(Some(Target::Corner(corner(first))));
        for &second in position.guards_of(seat).filter(|guard| guard.at != first) {
            if siege.check_promotion(position, second, stock).is_ok() {
                targets.push(Some(Target::Corners {
                    first: corner(first),
                    second: corner(second.at),
                }));
            }
        }
    }
    Ok(targets)
}

fn is_open(position: &Position, edge: EdgeId) -> bool {
    match position.occupancy.links[edge] {
        Some(Link { owner, kind: LinkKind::Ship }) => is_ship_open(position, owner, edge, &[]),
        Some(Link { owner, kind }) => position.topology().ends_of(edge).into_iter().any(|end| {
            position.occupant_at(end) != Some(owner)
                && !position.has_link_at(owner, kind, end, Some(edge))
        }),
        None => false,
    }
}
