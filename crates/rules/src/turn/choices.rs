//! What can answer each prompt that lists its answers. The first is the one that the clock takes.

use std::cmp::Reverse;

use hexmoot_board::CornerId;

use super::state::Match;
use crate::{
    modules::siege::{Siege, Underway, guards, reach, swappable},
    position::Position,
    values::{Illegal, Prompt, PromptKind, Seat, Supplies, Target, Track, require},
};

fn pips_at(position: &Position, corner: CornerId) -> u8 {
    position.topology().hexes_at(corner).iter().map(|&hex| position.board.tile(hex).pips()).sum()
}

impl Match {
    pub(super) fn check_choice(
        &self,
        seat: Seat,
        target: Option<Target>,
    ) -> Result<Prompt, Illegal> {
        let prompt = self.position.prompts.open_for(seat).filter(|prompt| prompt.kind.is_choice());
        let prompt = prompt.ok_or(Illegal::NoChoiceOwed)?;
        require(self.choices(prompt).contains(&target), Illegal::BadChoice).map(|()| prompt)
    }

    /// For cards that go to the prompt's rival, or come from there.
    pub(super) fn check_pick(
        &self,
        seat: Seat,
        kind: PromptKind,
        picked: Supplies,
    ) -> Result<Prompt, Illegal> {
        let prompt = self.position.prompts.open_for(seat).filter(|prompt| prompt.kind == kind);
        let prompt = prompt.ok_or(Illegal::NoChoiceOwed)?;
        let (count, from) = self.position.pick_for(prompt).ok_or(Illegal::NoChoiceOwed)?;
        require(picked.total() == u16::from(count), Illegal::PickCount { count })?;
        require(from.covers(picked), Illegal::BadChoice).map(|()| prompt)
    }

    /// `None` declines.
    pub(crate) fn choices(&self, prompt: Prompt) -> Vec<Option<Target>> {
        use PromptKind::{Effect, Rebuild, Recruit, StealBoon};
        if prompt.kind == Effect {
            let effect = self.position.agenda.effect;
            let possible = effect.filter(|&effect| self.check_effect(prompt.seat, effect).is_ok());
            return possible
                .map_or_else(Vec::new, |effect| self.effect_targets(prompt.seat, effect));
        }
        if let PromptKind::Harbor | PromptKind::Steal = prompt.kind {
            return self.scenario_choices(prompt);
        }
        let targets = self.modules.siege().map(|siege| self.siege_choices(siege, prompt));
        let mut choices: Vec<_> = targets.into_iter().flatten().map(Some).collect();
        // A Guard with nowhere to retreat to goes back to stock.
        let must_decline = prompt.kind == PromptKind::Retreat && choices.is_empty();
        if must_decline || matches!(prompt.kind, Recruit | StealBoon | Rebuild) {
            choices.push(None);
        }
        choices
    }

    fn siege_choices(
        &self,
        siege: &Siege,
        Prompt { seat, kind, rival, .. }: Prompt,
    ) -> Vec<Target> {
        let (position, topology) = (&self.position, self.position.topology());
        let corner = |at| Target::Corner(topology.corner(at));
        match (kind, siege.underway) {
            (PromptKind::Sack, _) => {
                let mut plain = siege.plain_strongholds(position, seat);
                let palisades = &position.player(seat).pieces.palisades;
                plain.sort_by_key(|at| (palisades.contains(at), pips_at(position, *at)));
                plain.into_iter().map(corner).collect()
            }
            (PromptKind::Capital, _) => {
                let mut plain = siege.plain_strongholds(position, seat);
                plain.sort_by_key(|&at| Reverse(pips_at(position, at)));
                plain.into_iter().map(corner).collect()
            }
            (PromptKind::Deck, _) => {
                let mut tracks = Track::ALL;
                tracks.sort_by_key(|&track| Reverse(siege.seat(seat).levels[track]));
                tracks
                    .into_iter()
                    .filter(|&track| siege.decks[track].size() > 0)
                    .map(Target::Track)
                    .collect()
            }
            (PromptKind::BoonLimit, _) if siege.is_over_limit(position, seat) => {
                siege.kinds_held(seat).map(Target::Boon).collect()
            }
            (PromptKind::StealBoon, _) => rival
                .into_iter()
                .flat_map(|rival| siege.kinds_held(rival))
                .map(Target::Boon)
                .collect(),
            (PromptKind::Retreat, Some(Underway::Retreat(guard))) => {
                reach::retreats(position, guard).map(corner).collect()
            }
            (PromptKind::Desert, _) => {
                let mut own: Vec<_> = position.guards_of(seat).collect();
                own.sort_by_key(|guard| (guard.rank, guard.active));
                own.into_iter().map(|guard| corner(guard.at)).collect()
            }
            (PromptKind::Recruit, Some(Underway::Turncoat(deserter))) => {
                let stock = guards::stock(position, seat);
                let ranks =
                    (1..=deserter.rank).rev().filter(|&rank| stock[usize::from(rank) - 1] > 0);
                let sites = |rank| {
                    guards::sites(position, seat)
                        .map(move |at| Target::Guard { at: topology.corner(at), rank })
                };
                ranks.flat_map(sites).collect()
            }
            (PromptKind::Rebuild, Some(Underway::Lift(kind, from))) => {
                let sites = self.link_sites(seat, kind).into_places().filter(|&at| at != from);
                sites.map(|at| Target::Edge(topology.edge(at))).collect()
            }
            (PromptKind::Swap, Some(Underway::Swap(first))) => {
                swappable(position, Some(first)).map(|at| Target::Hex(topology.hex(at))).collect()
            }
            _ => Vec::new(),
        }
    }
}
