//! What each Boon does, for the seat on turn.

use hexmoot_board::{Edge, Hex};

use super::{
    boon_targets::CHEAP_LEVEL_DISCOUNT,
    checked_places::{corner_id, edge_id, hex_id},
    effects::{ask_unless_all, levy},
    state::Match,
};
use crate::{
    chance::Chance,
    modules::{
        base::{raids, warden},
        siege::{ForcedTrade, Underway, guards, rules_of},
    },
    position::Task,
    values::{Boon, Event, Link, LinkKind, Prompt, PromptKind, SiegeEvent, Target},
};

impl Match {
    /// `target` must be one that `boon_targets` gave.
    pub(super) fn play_boon(
        &mut self,
        (boon, target): (Boon, Option<Target>),
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        // An answer that lapsed later would show what had changed hands unseen.
        self.modules.base.offers.lapse_all(events);
        let (siege, position) = self.siege_parts();
        let seat = position.turn.seat;
        siege.put_under(seat, boon);
        if let Some(Target::Dice(dice)) = target {
            self.modules.base.dice.latest = Some(dice);
            return self.modules.on_dice(&mut self.position, dice, chance, events);
        }
        siege.boon = Some(boon);
        position.agenda.do_next([Task::EndAction]);
        match rules_of(position).boon(boon).effect {
            Some(effect) => self.apply_effect(effect, target, chance, events),
            None => self.apply_boon(boon, target, chance, events),
        }
    }

    fn apply_boon(
        &mut self,
        boon: Boon,
        target: Option<Target>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (siege, position) = self.siege_parts();
        let seat = position.turn.seat;
        match (boon, target) {
            (Boon::CheapLevel, Some(Target::Level { track, capital })) => {
                let capital = capital.map(|at| corner_id(position, at));
                self.buy_level(seat, (track, capital), CHEAP_LEVEL_DISCOUNT, events);
            }
            (Boon::FreePalisade, Some(Target::Corner(at))) => {
                let at = corner_id(position, at);
                position.player_mut(seat).pieces.palisades.push(at);
            }
            (Boon::FreePromotions, Some(Target::Corner(at))) => {
                guards::promote(position, corner_id(position, at))
            }
            (Boon::FreePromotions, Some(Target::Corners { first, second })) => {
                guards::promote(position, corner_id(position, first));
                guards::promote(position, corner_id(position, second));
            }
            (Boon::SwapNumbers, Some(Target::Hex(at))) => {
                siege.underway = Some(Underway::Swap(hex_id(position, at)));
                position.prompts.push(Prompt::once(seat, PromptKind::Swap));
            }
            (Boon::HireThePeddler, Some(Target::Hex(at))) => {
                siege.peddler = Some((seat, hex_id(position, at)))
            }
            (Boon::GoodsLevy, Some(Target::Supply(good))) => levy(position, good, Some(1), events),
            (Boon::ForcedTrade, None) => siege.forced_trade = Some(ForcedTrade::default()),
            (Boon::PickTwo, Some(Target::Rival(rival))) => {
                let prompt = Prompt::new(seat, PromptKind::Take, 2).with(rival);
                ask_unless_all(position, prompt, (rival, seat), events);
            }
            (Boon::WardensRaid, Some(Target::Hex(at))) => self.raid(at, chance, events),
            (Boon::RouseTheGuards, None) => {
                let own = position.guards.iter_mut().filter(|guard| guard.owner == seat);
                own.for_each(|guard| guard.active = true);
            }
            (Boon::RoutAGuard, Some(Target::Corner(at))) => {
                let at = corner_id(position, at);
                self.drive_off(at, events);
            }
            (Boon::Turncoat, Some(Target::Rival(rival))) => {
                position.prompts.push(Prompt::once(rival, PromptKind::Desert).with(seat));
            }
            (Boon::LiftATrail, Some(Target::Edge(at))) => self.lift(at, events),
            (Boon::StealABoon, Some(Target::Rival(rival))) => {
                position.prompts.push(Prompt::once(seat, PromptKind::StealBoon).with(rival));
            }
            _ => unreachable!("{boon} has no such target"),
        }
    }

    fn raid(&mut self, at: Hex, chance: &mut impl Chance, events: &mut Vec<Event>) {
        let (hex, position) = (hex_id(&self.position, at), &mut self.position);
        self.modules.base.warden = Some(hex);
        let victims = warden::builders_at(position, hex).among(raids::robbable(position));
        for rival in position.in_order().into_iter().filter(|&rival| victims.contains(rival)) {
            events.push(raids::rob(position, rival, chance));
        }
    }

    fn lift(&mut self, from: Edge, events: &mut Vec<Event>) {
        let edge = edge_id(&self.position, from);
        self.modules.sea.iter_mut().for_each(|sea| sea.ships_built.retain(|&ship| ship != edge));
        let (siege, position) = self.siege_parts();
        let Link { owner, kind } = position.occupancy.links[edge].expect("the move was checked");
        position.remove_link(owner, edge);
        events.push(Event::Siege(SiegeEvent::LinkLifted {
            seat: owner,
            at: from,
            ship: kind == LinkKind::Ship,
        }));
        if owner == position.turn.seat {
            siege.underway = Some(Underway::Lift(kind, edge));
            position.prompts.push(Prompt::once(owner, PromptKind::Rebuild));
        }
    }
}
