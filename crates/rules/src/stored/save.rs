use super::{
    invariants::check_counts,
    shape::{StoredMatch, StoredPlayer, StoredTurn, is_default},
};
use crate::{
    modules::base::setup,
    position::Turn,
    turn::Match,
    values::{Award, Module, OfferId, PromptKind, Seat},
};

impl Match {
    /// In the lowest format that can hold it.
    ///
    /// # Panics
    /// If the match is corrupt, so that it is never stored.
    pub fn snapshot(&self) -> StoredMatch {
        let (position, base) = (&self.position, &self.modules.base);
        let is_classic = Module::format_for(&position.ruleset.modules) == 1;
        let held = position.ruleset.awards.iter();
        let held = held.filter_map(|rule| Some((rule.award, position.holder(rule.award)?)));
        let stored = StoredMatch {
            options: (*self.options).clone(),
            players: position.seats().map(|seat| self.stored_player(seat)).collect(),
            phase: position.phase(),
            turn: self.stored_turn(),
            setup_step: setup::step(position).unwrap_or(0),
            dice: base.dice.latest,
            rolls: base.dice.possible,
            forced_dice: base.dice.forced,
            bank: position.bank,
            deck: self.modules.development.deck,
            warden: base.warden,
            pirate: self.modules.sea.as_ref().and_then(|sea| sea.pirate),
            longest_trail: position.holder(Award::LongestTrail),
            largest_army: position.holder(Award::LargestArmy),
            offers: base.offers.open.clone(),
            next_offer: OfferId(base.offers.next_id),
            outcome: position.outcome,
            awards: (!is_classic).then(|| held.collect()),
            prompts: (!is_classic).then(|| position.prompts.0.clone()),
            undo: self.undo.last.as_ref().map(|last| (last.seat, last.before.snapshot().into())),
            agenda: (!is_default(&position.agenda)).then(|| position.agenda.clone()),
            guards: (!position.guards.is_empty()).then(|| position.guards.clone()),
            siege: self.modules.siege.clone(),
            scenario: self.modules.scenario.clone(),
        };
        assert_eq!(check_counts(&stored, &position.ruleset), Ok(()));
        stored
    }

    /// What the seat's prompts of a kind ask for, whether they are open or still to come.
    fn queued(&self, seat: Seat, kind: PromptKind) -> u8 {
        let own =
            self.position.prompts.0.iter().filter(|each| (each.seat, each.kind) == (seat, kind));
        own.map(|prompt| prompt.count).sum()
    }

    fn stored_player(&self, seat: Seat) -> StoredPlayer {
        let (player, modules) = (self.position.player(seat), &self.modules);
        StoredPlayer {
            supplies: player.supplies,
            cards: modules.development.held[seat],
            played: modules.development.played[seat],
            pieces: player.pieces.clone(),
            trail_length: player.trail_length,
            discard_owed: self.queued(seat, PromptKind::Discard),
            gold_owed: self.queued(seat, PromptKind::Gold),
            flag: modules.flags.raised[seat],
            tracked: player.tracked,
            shuts_out: modules.base.offers.shut_out_by[seat].clone(),
            times_relented: modules.base.offers.times_let_in[seat],
            forfeited: player.forfeited,
            points_granted: player.points_granted,
            undos: self.undo.used[seat],
        }
    }

    fn stored_turn(&self) -> StoredTurn {
        let (Turn { number, seat, kind, roller, rolled }, modules) =
            (self.position.turn, &self.modules);
        StoredTurn {
            number,
            seat,
            kind,
            roller,
            rolled,
            card_played: modules.development.has_played_one,
            cards_bought: modules.development.bought,
            free_trails: self.queued(seat, PromptKind::FreeLink),
            offers_made: modules.base.offers.made,
            withdrawn: modules.base.offers.withdrawn.clone(),
            proposed_by: modules.base.offers.proposed_by.clone(),
            ships_built: modules
                .sea
                .as_ref()
                .map(|sea| sea.ships_built.clone())
                .unwrap_or_default(),
            ship_moved: modules.sea.as_ref().is_some_and(|sea| sea.has_moved_ship),
            rates: self.position.turn_rates,
            shares: modules.shares.given,
            flags_lowered: modules.flags.lowered.clone(),
        }
    }
}
