//! The one place where a stored match of any format becomes a match.

use std::sync::Arc;

use hexmoot_board::Board;

use super::{
    invariants::{Corrupt, check_counts, check_places, ensure},
    shape::{StoredMatch, StoredPlayer, StoredTurn},
};
use crate::{
    modules::base::{dice::DiceState, setup},
    position::{Occupancy, Player, Position, Turn},
    ruleset::Ruleset,
    turn::{LastMove, Match},
    values::{Award, Phase, Prompt, PromptKind, SEATS_MAX, Seat},
};

impl Match {
    pub fn restore(board: Arc<Board>, stored: StoredMatch) -> Result<Match, Corrupt> {
        ensure(stored.players.len() <= SEATS_MAX, "too many seats")?;
        let ruleset =
            Ruleset::assemble(&stored.options, board.as_ref().into(), stored.players.len() as u8);
        check_counts(&stored, &ruleset)?;
        let hexes = board.topology().hexes().len();
        ensure(stored.warden.is_none_or(|hex| hex.index() < hexes), "the Warden is off the map")?;
        let occupancy =
            Occupancy::of(board.topology(), stored.players.iter().map(|player| &player.pieces));

        let mut game = Match::blank(board.clone(), ruleset, stored.options.clone());
        game.position.occupancy =
            occupancy.ok_or(Corrupt("a piece is off the map, or on another"))?;
        game.load_scenario(&stored)?;
        game.load_siege(&stored)?;
        for (seat, player) in game.position.seats().zip(&stored.players) {
            game.load_player(seat, player);
            ensure(
                player.trail_length == game.position.longest_walk(seat),
                "a Trail length is wrong",
            )?;
        }
        let prompts =
            stored.prompts.clone().unwrap_or_else(|| format_1_prompts(&stored, &game.position));
        for (award, holder) in stored.awards.clone().unwrap_or_else(|| format_1_awards(&stored)) {
            ensure(holder.index() < stored.players.len(), "an award has no such holder")?;
            game.position.set_holder(award, Some(holder));
        }

        let Match { position, modules, .. } = &mut game;
        (position.prompts.0, position.bank, position.outcome) =
            (prompts, stored.bank, stored.outcome);
        modules.base.dice =
            DiceState { latest: stored.dice, possible: stored.rolls, forced: stored.forced_dice };
        (modules.base.warden, modules.development.deck) = (stored.warden, stored.deck);
        (modules.base.offers.open, modules.base.offers.next_id) =
            (stored.offers, stored.next_offer.0);
        modules.sea.iter_mut().for_each(|sea| sea.pirate = stored.pirate);
        game.load_turn(stored.turn);
        for seat in game.position.seats() {
            game.measure_module_rates(seat);
            game.position.measure_rates(seat);
        }
        ensure(game.position.phase() == stored.phase, "its prompts do not fit its phase")?;
        if let Some((seat, before)) = stored.undo {
            game.undo.last =
                Some(LastMove { seat, before: Match::restore(board, *before)?.into() });
        }
        Ok(game)
    }

    fn load_scenario(&mut self, stored: &StoredMatch) -> Result<(), Corrupt> {
        let fits = match (&stored.scenario, &self.modules.scenario) {
            (Some(now), Some(first)) => now.could_follow(first),
            (now, first) => now == first,
        };
        ensure(fits, "its scenario does not fit its board")?;
        self.modules.scenario.clone_from(&stored.scenario);
        let restored = stored
            .scenario
            .iter()
            .try_for_each(|scenario| scenario.restore_board(&mut self.position));
        restored.map_err(|_| Corrupt("its scenario has changed the board wrongly"))
    }

    fn load_siege(&mut self, stored: &StoredMatch) -> Result<(), Corrupt> {
        let position = &mut self.position;
        position.agenda = stored.agenda.clone().unwrap_or_default();
        position.guards = stored.guards.clone().unwrap_or_default();
        self.modules.siege.clone_from(&stored.siege);
        let Some(siege) = &stored.siege else { return Ok(()) };
        check_places(siege, position)?;
        if !siege.numbers.is_empty() {
            position.renumber(&siege.numbers).map_err(|_| Corrupt("a number is wrong"))?;
        }
        Ok(())
    }

    fn load_player(&mut self, seat: Seat, stored: &StoredPlayer) {
        let &StoredPlayer { supplies, tracked, trail_length, points_granted, forfeited, .. } =
            stored;
        let Match { position, modules, undo, .. } = self;
        undo.used[seat] = stored.undos;
        let pieces = stored.pieces.clone();
        *position.player_mut(seat) = Player {
            supplies,
            tracked,
            pieces,
            trail_length,
            points_granted,
            forfeited,
            ..Player::default()
        };
        modules.development.held[seat] = stored.cards;
        modules.development.played[seat] = stored.played;
        modules.flags.raised[seat] = stored.flag;
        modules.base.offers.shut_out_by[seat] = stored.shuts_out.clone();
        modules.base.offers.times_let_in[seat] = stored.times_relented;
        position.player_mut(seat).module_points = modules.public_points(position, seat);
    }

    fn load_turn(&mut self, stored: StoredTurn) {
        let StoredTurn { number, seat, kind, roller, rolled, .. } = stored;
        self.position.turn = Turn { number, seat, kind, roller, rolled };
        self.position.turn_rates = stored.rates;
        let modules = &mut self.modules;
        modules.development.has_played_one = stored.card_played;
        modules.development.bought = stored.cards_bought;
        (modules.base.offers.made, modules.base.offers.withdrawn) =
            (stored.offers_made, stored.withdrawn);
        modules.base.offers.proposed_by = stored.proposed_by;
        modules.flags.lowered = stored.flags_lowered;
        modules.shares.given = stored.shares;
        if let Some(sea) = &mut modules.sea {
            (sea.ships_built, sea.has_moved_ship) = (stored.ships_built, stored.ship_moved);
        }
    }
}

fn format_1_awards(stored: &StoredMatch) -> Vec<(Award, Seat)> {
    let both =
        [(Award::LongestTrail, stored.longest_trail), (Award::LargestArmy, stored.largest_army)];
    both.into_iter().filter_map(|(award, holder)| Some((award, holder?))).collect()
}

fn format_1_prompts(stored: &StoredMatch, position: &Position) -> Vec<Prompt> {
    let owed = |kind, count: fn(&StoredPlayer) -> u8| {
        let all = position.seats().zip(&stored.players);
        all.map(move |(seat, player)| Prompt::new(seat, kind, count(player)))
            .filter(|each| each.count > 0)
    };
    let seat = stored.turn.seat;
    let warden = position.is_playing(seat).then_some(Prompt::once(seat, PromptKind::Warden));
    let mut prompts = match stored.phase {
        Phase::SetupCamp => setup::prompts_from(position, stored.setup_step),
        Phase::SetupTrail => {
            setup::prompts_from(position, stored.setup_step).into_iter().skip(1).collect()
        }
        Phase::Discard | Phase::Warden => {
            owed(PromptKind::Discard, |player| player.discard_owed).chain(warden).collect()
        }
        Phase::FreeTrails => {
            vec![Prompt::new(seat, PromptKind::FreeLink, stored.turn.free_trails)]
        }
        Phase::Roll | Phase::Gold | Phase::Choice | Phase::Main | Phase::Over => Vec::new(),
    };
    prompts.extend(owed(PromptKind::Gold, |player| player.gold_owed));
    prompts
}
