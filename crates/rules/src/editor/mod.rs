//! Changes that no move could make, for developer tools. Each keeps the match whole and playable.

mod siege;

use hexmoot_board::{EdgeId, Hex, Scenario, Supply};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    chance::SecretChance,
    modules::base::setup,
    position::{Occupancy, Tracked},
    turn::Match,
    values::{
        Boon, Card, Cards, Dice, Ending, PromptKind, Rolls, Seat, Supplies, TurnKind, require,
    },
};

const POINTS_MAX: u8 = 30;

/// A running match, open to changes.
pub struct Editor<'a> {
    game: &'a mut Match,
    /// A change can end a prompt, and what follows that may need it.
    chance: &'a mut SecretChance,
}

/// Why a change is refused. The match is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum InvalidEdit {
    #[error("That seat is not playing.")]
    NotPlaying,
    #[error("The bank has too little {supply} for that.")]
    BankShort { supply: Supply },
    #[error("The deck has too few {card} cards for that.")]
    DeckShort { card: Card },
    #[error("The deck is empty.")]
    DeckEmpty,
    #[error("A seat can be given up to {POINTS_MAX} points.")]
    TooManyPoints,
    #[error("A die shows 1 to 6.")]
    NoSuchDice,
    #[error("The Warden stands only on land.")]
    NotLand,
    #[error("The setup is over. Restart the match to go back to it.")]
    SetupIsOver,
    #[error("The setup has steps 0 to {last}.")]
    NoSuchStep { last: u8 },
    #[error("Finish or skip the setup first.")]
    StillInSetup,
    #[error("An extra turn has no roll.")]
    ExtraTurn,
    #[error("This is the last turn that a match may have.")]
    LastTurn,
    #[error("This match is played without Siege.")]
    NoSiege,
    #[error("The decks have too few of {boon} for that.")]
    BoonShort { boon: Boon },
    #[error("A seat can be given up to {most} Boons, and no Point.")]
    BadBoons { most: u8 },
    #[error("A level is 0 to {most}.")]
    NoSuchLevel { most: u8 },
    #[error("The Horde is 1 to {most} steps away.")]
    NoSuchDistance { most: u8 },
    #[error("A choice must be made first.")]
    ChoiceFirst,
    #[error("The setup of a scenario cannot be taken back. Restart the match instead.")]
    SetupOfScenario,
    #[error("This scenario has no Warden.")]
    NoWarden,
}

type Edited = Result<(), InvalidEdit>;

impl Match {
    /// `None` once the match is over.
    pub fn editor<'a>(&'a mut self, chance: &'a mut SecretChance) -> Option<Editor<'a>> {
        self.undo.last = None;
        self.outcome().is_none().then_some(Editor { game: self, chance })
    }
}

impl Editor<'_> {
    fn require_playing(&self, seat: Seat) -> Edited {
        require(self.game.position.is_playing(seat), InvalidEdit::NotPlaying)
    }

    /// The difference comes from the bank, or goes to it.
    pub fn set_supplies(self, seat: Seat, supplies: Supplies) -> Edited {
        self.require_playing(seat)?;
        let game = self.game;
        let position = &mut game.position;
        let held = position.player(seat).supplies;
        if let Some(supply) = (position.bank + held).missing_for(supplies).kinds().next() {
            return Err(InvalidEdit::BankShort { supply });
        }
        position.pay_bank(seat, held);
        position.take_from_bank(seat, supplies);
        position.player_mut(seat).tracked = Tracked { at_least: supplies, at_most: supplies };
        for prompt in &mut position.prompts.0 {
            if (prompt.seat, prompt.kind) == (seat, PromptKind::Discard) {
                prompt.count = prompt.count.min(supplies.total() as u8 / 2);
            }
        }
        game.modules.base.offers.lapse_stale(position, &mut Vec::new());
        game.run_automatic_steps(self.chance, &mut Vec::new());
        Ok(())
    }

    /// The difference comes from the deck, or goes to it. All can be played at once.
    pub fn set_cards(self, seat: Seat, cards: Cards) -> Edited {
        self.require_playing(seat)?;
        let game = self.game;
        let development = &mut game.modules.development;
        let all = development.deck + development.held[seat];
        if let Some(card) = all.missing_for(cards).kinds().next() {
            return Err(InvalidEdit::DeckShort { card });
        }
        (development.deck, development.held[seat]) = (cards.missing_for(all), cards);
        if seat == game.position.turn.seat {
            development.bought = Cards::NONE;
        }
        Ok(())
    }

    /// The public ones. What the seat gains or loses later counts from there.
    pub fn set_points(self, seat: Seat, points: u8) -> Edited {
        self.require_playing(seat)?;
        require(points <= POINTS_MAX, InvalidEdit::TooManyPoints)?;
        self.game.position.player_mut(seat).points_granted =
            points as i8 - self.game.position.points_earned(seat) as i8;
        Ok(())
    }

    /// For the next roll. `None` leaves it to chance again.
    pub fn force_dice(self, dice: Option<Dice>) -> Edited {
        require(dice.is_none_or(|dice| Rolls::ANY.contains(dice)), InvalidEdit::NoSuchDice)?;
        self.game.modules.base.dice.forced = dice;
        Ok(())
    }

    pub fn give_turn(mut self, seat: Seat) -> Edited {
        self.require_playing(seat)?;
        require(self.game.position.turn.number > 0, InvalidEdit::StillInSetup)?;
        require(
            self.game.position.turn.number < self.game.ruleset().turns_max,
            InvalidEdit::LastTurn,
        )?;
        self.drop_what_is_pending();
        self.game.begin_full_turn(seat.0, &mut Vec::new());
        Ok(())
    }

    /// Pieces of this step and later ones are taken back. Steps that are jumped over place nothing.
    pub fn set_setup_step(self, step: u8) -> Edited {
        let order: Vec<Seat> = setup::order(self.game.ruleset()).collect();
        require(self.game.position.turn.number == 0, InvalidEdit::SetupIsOver)?;
        require(self.game.modules.scenario.is_none(), InvalidEdit::SetupOfScenario)?;
        let &seat = order
            .get(usize::from(step))
            .ok_or(InvalidEdit::NoSuchStep { last: order.len() as u8 - 1 })?;
        self.require_playing(seat)?;
        let Match { position, modules, .. } = self.game;
        let (board, placed) = (position.board.clone(), &order[..step.into()]);
        let starting_camps = usize::from(position.ruleset.starting_camps);
        let kept = |seat| placed.iter().filter(|&&each| each == seat).count();
        for seat in position.seats() {
            let pieces = &mut position.player_mut(seat).pieces;
            // In Siege, the last starting building is a Stronghold.
            pieces.strongholds.retain(|_| kept(seat) == starting_camps);
            pieces.camps.truncate(kept(seat));
            let buildings: Vec<_> = pieces.buildings().collect();
            let touches_camp = |at: &mut EdgeId| {
                board.topology().ends_of(*at).iter().any(|end| buildings.contains(end))
            };
            pieces.trails.retain(touches_camp);
            pieces.ships.retain(touches_camp);
        }
        let occupancy =
            Occupancy::of(board.topology(), position.players.iter().map(|player| &player.pieces));
        position.occupancy = occupancy.expect("pieces were only taken away");
        for seat in position.seats() {
            position.measure_trails(seat);
            position.measure_rates(seat);
        }

        let mut gold = std::mem::take(&mut position.prompts.0);
        gold.retain(|prompt| {
            prompt.kind == PromptKind::Gold && kept(prompt.seat) == starting_camps
        });
        position.prompts.0 = [setup::prompts_from(position, step), gold].concat();
        position.turn.seat = seat;
        modules.on_turn_start(position);
        Ok(())
    }

    /// It robs nobody. `None` takes it off the board.
    pub fn move_warden(self, to: Option<Hex>) -> Edited {
        let is_land = |hex: &_| self.game.position.board.geography().is_land(*hex);
        let scenario = self.game.position.board.layout().scenario.as_ref();
        require(to.is_none() || scenario.is_none_or(Scenario::has_warden), InvalidEdit::NoWarden)?;
        let find = |to| {
            self.game.position.topology().hex_id(to).filter(is_land).ok_or(InvalidEdit::NotLand)
        };
        self.game.modules.base.warden = to.map(find).transpose()?;
        Ok(())
    }

    /// What the last roll has already paid or cost stays.
    pub fn reset_roll(mut self) -> Edited {
        require(self.game.position.turn.number > 0, InvalidEdit::StillInSetup)?;
        require(self.game.position.turn.kind == TurnKind::Full, InvalidEdit::ExtraTurn)?;
        self.require_playing(self.game.position.turn.seat)?;
        self.drop_what_is_pending();
        self.game.position.turn.rolled = false;
        Ok(())
    }

    /// Another card may be played in this turn, even one that was bought in it.
    pub fn reset_card_limit(self) {
        let development = &mut self.game.modules.development;
        (development.has_played_one, development.bought) = (false, Cards::NONE);
    }

    /// For nothing.
    pub fn draw_card(self, seat: Seat) -> Result<Card, InvalidEdit> {
        self.require_playing(seat)?;
        require(!self.game.modules.development.deck.is_empty(), InvalidEdit::DeckEmpty)?;
        Ok(self.game.modules.development.draw(seat, self.chance))
    }

    /// Ends the match if anybody has the points, whoever's turn it is. Gives the winner.
    pub fn check_win(self) -> Option<Seat> {
        let game = self.game;
        let has_enough = |&seat: &Seat| game.position.is_playing(seat) && game.meets_goal(seat);
        let winner =
            [game.position.turn.seat].into_iter().chain(game.position.seats()).find(has_enough)?;
        game.end(Some(winner), Ending::Points, &mut Vec::new());
        Some(winner)
    }

    fn drop_what_is_pending(&mut self) {
        self.game.modules.base.offers.lapse_all(&mut Vec::new());
        self.game.drop_what_is_pending(&mut Vec::new());
    }
}
