//! Changes that no move could make, for developer tools. Each keeps the match whole and playable.

use hexmoot_board::{Hex, Supply};

use crate::{
    Card, Cards, Chance, Dice, Ending, Match, Phase, Rolls, Seat, Supplies, Tracked, TurnKind,
    snapshot::occupancy, turns::TURNS_MAX,
};

const POINTS_MAX: u8 = 30;

/// A running match, open to changes.
pub struct Workbench<'a>(&'a mut Match);

/// Why a change is refused. The match is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unworkable {
    #[error("That seat is not playing.")]
    NotPlaying,
    #[error("The bank has too little {0} for that.")]
    BankShort(Supply),
    #[error("The deck has too few {0} cards for that.")]
    DeckShort(Card),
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
    #[error("The setup has steps 0 to {0}.")]
    NoSuchStep(u8),
    #[error("Finish or skip the setup first.")]
    StillInSetup,
    #[error("An extra turn has no roll.")]
    ExtraTurn,
    #[error("This is the last turn that a match may have.")]
    LastTurn,
}

type Worked = Result<(), Unworkable>;

fn require(holds: bool, otherwise: Unworkable) -> Worked {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Match {
    /// `None` once the match is over.
    pub fn workbench(&mut self) -> Option<Workbench<'_>> {
        self.outcome().is_none().then_some(Workbench(self))
    }
}

impl Workbench<'_> {
    fn require_playing(&self, seat: Seat) -> Worked {
        require(self.0.is_playing(seat), Unworkable::NotPlaying)
    }

    /// The difference comes from the bank, or goes to it.
    pub fn set_supplies(self, seat: Seat, supplies: Supplies) -> Worked {
        self.require_playing(seat)?;
        let Workbench(game) = self;
        let held = game.player(seat).supplies;
        if let Some(supply) = (game.state.bank + held).missing_for(supplies).kinds().next() {
            return Err(Unworkable::BankShort(supply));
        }
        game.pay_bank(seat, held);
        game.take_from_bank(seat, supplies);
        let player = game.player_mut(seat);
        player.tracked = Tracked { at_least: supplies, at_most: supplies };
        player.discard_owed = player.discard_owed.min(supplies.total() as u8 / 2);
        game.lapse_stale_offers(&mut Vec::new());
        game.call_warden_once_discards_are_in();
        if game.state.phase == Phase::Gold {
            game.await_gold();
        }
        game.pass_forfeited_turn(&mut Vec::new());
        Ok(())
    }

    /// The difference comes from the deck, or goes to it. All can be played at once.
    pub fn set_cards(self, seat: Seat, cards: Cards) -> Worked {
        self.require_playing(seat)?;
        let Workbench(game) = self;
        let mut deck = game.state.deck;
        for card in Card::ALL {
            let all = deck[card] + game.player(seat).cards[card];
            deck[card] = all.checked_sub(cards[card]).ok_or(Unworkable::DeckShort(card))?;
        }
        (game.state.deck, game.player_mut(seat).cards) = (deck, cards);
        if seat == game.state.turn.seat {
            game.state.turn.cards_bought = Cards::default();
        }
        Ok(())
    }

    /// The public ones. What the seat gains or loses later counts from there.
    pub fn set_points(self, seat: Seat, points: u8) -> Worked {
        self.require_playing(seat)?;
        require(points <= POINTS_MAX, Unworkable::TooManyPoints)?;
        self.0.player_mut(seat).points_granted = points as i8 - self.0.points_earned(seat) as i8;
        Ok(())
    }

    /// For the next roll. `None` leaves it to chance again.
    pub fn force_dice(self, dice: Option<Dice>) -> Worked {
        require(dice.is_none_or(|dice| Rolls::ANY.contains(dice)), Unworkable::NoSuchDice)?;
        self.0.state.forced_dice = dice;
        Ok(())
    }

    pub fn give_turn(mut self, seat: Seat) -> Worked {
        self.require_playing(seat)?;
        require(self.0.state.turn.number > 0, Unworkable::StillInSetup)?;
        require(self.0.state.turn.number < TURNS_MAX, Unworkable::LastTurn)?;
        self.drop_what_is_pending();
        self.0.begin_turn(seat.0, &mut Vec::new());
        Ok(())
    }

    /// Pieces of this step and later ones are taken back. Steps that are jumped over place nothing.
    pub fn set_setup_step(self, step: u8) -> Worked {
        let last = 2 * self.0.state.players.len() as u8 - 1;
        require(self.0.state.turn.number == 0, Unworkable::SetupIsOver)?;
        let seat = Seat(step.min(last.checked_sub(step).ok_or(Unworkable::NoSuchStep(last))?));
        self.require_playing(seat)?;
        let Workbench(game) = self;
        for (player, first) in game.state.players.iter_mut().zip(0..) {
            let (pieces, topology) = (&mut player.pieces, game.board.topology());
            let kept = [first, last - first].into_iter().filter(|&own| own < step).count();
            pieces.camps.truncate(kept);
            for links in [&mut pieces.trails, &mut pieces.ships] {
                links.retain(|at| {
                    topology.ends_of(*at).iter().any(|end| pieces.camps.contains(end))
                });
            }
            if kept < 2 {
                player.gold_owed = 0;
            }
        }
        game.occupancy = occupancy(&game.board, &game.state).expect("pieces were only taken away");
        game.seats().for_each(|seat| game.measure_trails(seat));
        (game.state.setup_step, game.state.turn.seat) = (step, seat);
        game.state.turn.ships_built.clear();
        game.state.phase = Phase::SetupCamp;
        Ok(())
    }

    /// It robs nobody. `None` takes it off the board.
    pub fn move_warden(self, to: Option<Hex>) -> Worked {
        let is_land = |hex: &_| self.0.board.geography().is_land(*hex);
        let find = |to| self.0.topology().hex_id(to).filter(is_land).ok_or(Unworkable::NotLand);
        self.0.state.warden = to.map(find).transpose()?;
        Ok(())
    }

    /// What the last roll has already paid or cost stays.
    pub fn reset_roll(mut self) -> Worked {
        require(self.0.state.turn.number > 0, Unworkable::StillInSetup)?;
        require(self.0.state.turn.kind == TurnKind::Full, Unworkable::ExtraTurn)?;
        self.require_playing(self.0.state.turn.seat)?;
        self.drop_what_is_pending();
        (self.0.state.turn.rolled, self.0.state.phase) = (false, Phase::Roll);
        Ok(())
    }

    /// Another card may be played in this turn, even one that was bought in it.
    pub fn reset_card_limit(self) {
        let turn = &mut self.0.state.turn;
        (turn.card_played, turn.cards_bought) = (false, Cards::default());
    }

    /// For nothing.
    pub fn draw_card(self, seat: Seat, chance: &mut impl Chance) -> Result<Card, Unworkable> {
        self.require_playing(seat)?;
        require(self.0.state.deck.total() > 0, Unworkable::DeckEmpty)?;
        Ok(self.0.draw(seat, chance))
    }

    /// Ends the match if anybody has the points, whoever's turn it is. Gives the winner.
    pub fn check_win(self) -> Option<Seat> {
        let Workbench(game) = self;
        let has_enough = |&seat: &Seat| {
            game.is_playing(seat) && game.total_points(seat) >= game.state.options.points_to_win
        };
        let winner = [game.state.turn.seat].into_iter().chain(game.seats()).find(has_enough)?;
        game.end(Some(winner), Ending::Points, &mut Vec::new());
        Some(winner)
    }

    fn drop_what_is_pending(&mut self) {
        self.0.lapse_all_offers(&mut Vec::new());
        self.0.state.turn.free_trails = 0;
        for player in &mut self.0.state.players {
            (player.discard_owed, player.gold_owed) = (0, 0);
        }
    }
}
