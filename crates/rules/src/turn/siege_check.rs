//! Whether a move of Siege is legal.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, SEATS_MAX};

use super::state::Match;
use crate::{
    modules::siege::{guards, palisades, reach, rules_of},
    values::{Action, Boon, ForcedOffer, Illegal, Move, Seat, Target, Track, require},
};

pub(crate) enum CheckedSiegeMove {
    Guard(CornerId),
    Promote(CornerId),
    Activate(CornerId),
    MoveGuard(CornerId, CornerId),
    Chase(CornerId),
    Palisade(CornerId),
    Level(Track, Option<CornerId>),
    Boon(Boon, Option<Target>),
    DiscardBoon(Boon),
    ForceTrade(ArrayVec<ForcedOffer, SEATS_MAX>),
}

impl Match {
    pub(super) fn check_in_siege(
        &self,
        seat: Seat,
        chosen: &Move,
    ) -> Result<CheckedSiegeMove, Illegal> {
        use CheckedSiegeMove as Checked;
        let (position, siege) = (&self.position, self.modules.siege()?);
        let open = |action| self.check_open(seat, action);
        let corner_id = |at| position.topology().corner_id(at).ok_or(Illegal::OffBoard);
        let own_guard = |action, at| open(action).and_then(|()| guards::own_at(position, seat, at));
        let ready_guard = |action, at| {
            let guard = own_guard(action, at)?;
            require(guard.ready, Illegal::GuardNotReady).map(|()| guard)
        };
        match *chosen {
            Move::Guard { at } => {
                open(Action::Guard)?;
                let at = corner_id(at)?;
                guards::check_site(position, seat, at).map(|()| Checked::Guard(at))
            }
            Move::Promote { at } => {
                let guard = own_guard(Action::Promote, at)?;
                siege.check_promotion(position, guard, guards::stock(position, seat))?;
                Ok(Checked::Promote(guard.at))
            }
            Move::Activate { at } => {
                let guard = own_guard(Action::Activate, at)?;
                require(!guard.active, Illegal::AlreadyActive).map(|()| Checked::Activate(guard.at))
            }
            Move::MoveGuard { from, to } => {
                let (guard, to) = (ready_guard(Action::MoveGuard, from)?, corner_id(to)?);
                reach::check_move(position, guard, to).map(|()| Checked::MoveGuard(guard.at, to))
            }
            Move::Chase { at } => {
                let guard = ready_guard(Action::Chase, at)?;
                require(self.can_chase(&guard), Illegal::NothingToChase)
                    .map(|()| Checked::Chase(guard.at))
            }
            Move::Palisade { at } => {
                open(Action::Palisade)?;
                let at = corner_id(at)?;
                require(palisades::sites(position, seat)?.contains(&at), Illegal::BadPalisadeSite)?;
                Ok(Checked::Palisade(at))
            }
            Move::Level { track, capital } => {
                open(Action::Level(track))?;
                let (sites, capital) = (
                    siege.capital_sites(position, seat, track),
                    capital.map(corner_id).transpose()?,
                );
                let otherwise = if sites == [None] {
                    Illegal::NoCapitalDue
                } else {
                    Illegal::CapitalSiteNeeded
                };
                require(sites.contains(&capital), otherwise)
                    .map(|()| Checked::Level(track, capital))
            }
            Move::Boon { boon, target } => {
                open(Action::Boon(boon))?;
                require(self.boon_targets(seat, boon)?.contains(&target), Illegal::BadChoice)?;
                Ok(Checked::Boon(boon, target))
            }
            Move::DiscardBoon { boon } => {
                open(Action::DiscardBoon)?;
                siege.check_held(seat, boon).map(|()| Checked::DiscardBoon(boon))
            }
            Move::ForceTrade { ref offers } => {
                open(Action::ForceTrade)?;
                siege.forced_trade.iter().try_for_each(|trade| trade.check(position, offers))?;
                Ok(Checked::ForceTrade(offers.clone()))
            }
            _ => unreachable!("{chosen:?} is not a move of Siege"),
        }
    }

    /// What one of its actions needs, apart from its timing and the details that a move names.
    pub(super) fn check_siege_action(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let (position, siege) = (&self.position, self.modules.siege()?);
        let (rules, mut own) = (rules_of(position), position.guards_of(seat));
        let has_guards = require(own.clone().next().is_some(), Illegal::NoGuards);
        match action {
            Action::Guard => {
                require(guards::stock(position, seat)[0] > 0, Illegal::NoPiecesLeft)?;
                position.check_funds(seat, rules.guard_cost)
            }
            Action::Promote => has_guards.and(position.check_funds(seat, rules.promote_cost)),
            Action::Activate => has_guards.and(position.check_funds(seat, rules.activate_cost)),
            Action::MoveGuard | Action::Chase => {
                has_guards.and(require(own.any(|guard| guard.ready), Illegal::GuardNotReady))
            }
            Action::Palisade => palisades::sites(position, seat)
                .and(position.check_funds(seat, rules.palisade_cost)),
            Action::Level(track) => siege.check_level(position, seat, track, 0).map(drop),
            Action::Boon(boon) => siege.check_held(seat, boon),
            Action::DiscardBoon => {
                require(siege.is_over_limit(position, seat), Illegal::NoExcessBoon)
            }
            Action::ForceTrade => require(siege.forced_trade.is_some(), Illegal::NoForcedTrade),
            _ => unreachable!("{action:?} is not an action of Siege"),
        }
    }

    pub(super) fn check_boon_limit(&self, seat: Seat) -> Result<(), Illegal> {
        match &self.modules.siege {
            Some(siege) if siege.is_over_limit(&self.position, seat) => {
                Err(Illegal::TooManyBoons { most: rules_of(&self.position).boon_limit })
            }
            _ => Ok(()),
        }
    }
}
