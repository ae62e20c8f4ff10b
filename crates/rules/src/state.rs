//! What a match is made of.

use std::{ops::RangeInclusive, sync::Arc};

use arrayvec::ArrayVec;
use hexmoot_board::{Board, HexId, Topology};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Award, Card, Cards, Chance, Dice, Event, Illegal, Move, Offer, OfferId, SEATS_MAX, Seat,
    Supplies,
    pieces::{Occupancy, Pieces},
};

const SEATS: RangeInclusive<usize> = 2..=SEATS_MAX;
const POINTS_TO_WIN: RangeInclusive<u8> = 3..=20;
const DISCARD_ABOVE: RangeInclusive<u8> = 5..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub points_to_win: u8,
    pub discard_above: u8,
}

impl Default for Options {
    fn default() -> Options {
        Options { points_to_win: 10, discard_above: 7 }
    }
}

impl Options {
    pub fn check(&self) -> Result<(), Unplayable> {
        if !POINTS_TO_WIN.contains(&self.points_to_win) {
            return Err(Unplayable::PointsToWin);
        }
        if !DISCARD_ABOVE.contains(&self.discard_above) {
            return Err(Unplayable::DiscardAbove);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("A match has {} to {} seats.", SEATS.start(), SEATS.end())]
    Seats,
    #[error("The points to win must be {} to {}.", POINTS_TO_WIN.start(), POINTS_TO_WIN.end())]
    PointsToWin,
    #[error("The discard limit must be {} to {}.", DISCARD_ABOVE.start(), DISCARD_ABOVE.end())]
    DiscardAbove,
}

/// What the match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SetupCamp,
    SetupTrail,
    Roll,
    Discard,
    Warden,
    FreeTrails,
    Main,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Points,
    LastOneLeft,
    TurnLimit,
    Abandoned,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) supplies: Supplies,
    /// Unplayed cards, those bought this turn included.
    pub(crate) cards: Cards,
    pub(crate) played: Cards,
    pub(crate) pieces: Pieces,
    pub(crate) trail_length: u8,
    pub(crate) discard_owed: u8,
    pub(crate) shuts_out: ArrayVec<Seat, SEATS_MAX>,
    pub(crate) times_relented: u8,
    pub(crate) forfeited: bool,
}

/// All that is forgotten when a turn ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// From 1; setup is turn 0.
    pub(crate) number: u16,
    pub(crate) seat: Seat,
    pub(crate) rolled: bool,
    pub(crate) card_played: bool,
    pub(crate) cards_bought: Cards,
    pub(crate) free_trails: u8,
    pub(crate) offers_made: u8,
}

impl Turn {
    pub(crate) fn new(number: u16, seat: Seat) -> Turn {
        Turn {
            number,
            seat,
            rolled: false,
            card_played: false,
            cards_bought: Cards::default(),
            free_trails: 0,
            offers_made: 0,
        }
    }
}

/// All of a match that changes, secrets included: for storing, never for sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(crate) options: Options,
    pub(crate) players: Vec<Player>,
    pub(crate) phase: Phase,
    pub(crate) turn: Turn,
    /// Counts through the seats, there and back.
    pub(crate) setup_step: u8,
    pub(crate) dice: Option<Dice>,
    pub(crate) bank: Supplies,
    pub(crate) deck: Cards,
    pub(crate) warden: Option<HexId>,
    pub(crate) longest_trail: Option<Seat>,
    pub(crate) largest_army: Option<Seat>,
    pub(crate) offers: Vec<Offer>,
    pub(crate) next_offer: OfferId,
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Match {
    pub(crate) board: Arc<Board>,
    pub(crate) state: State,
    pub(crate) occupancy: Occupancy,
}

/// How many of each supply there are, and the whole deck.
pub(crate) fn box_contents(seats: usize) -> (u8, Cards) {
    if seats <= 4 { (19, Cards([14, 2, 2, 2, 5])) } else { (24, Cards([20, 3, 3, 3, 5])) }
}

impl Match {
    pub fn new(board: Arc<Board>, seats: usize, options: Options) -> Result<Match, Unplayable> {
        if !SEATS.contains(&seats) {
            return Err(Unplayable::Seats);
        }
        options.check()?;
        let (per_supply, deck) = box_contents(seats);
        let state = State {
            options,
            players: vec![Player::default(); seats],
            phase: Phase::SetupCamp,
            turn: Turn::new(0, Seat(0)),
            setup_step: 0,
            dice: None,
            bank: Supplies([per_supply; 5]),
            deck,
            warden: board.warden_start(),
            longest_trail: None,
            largest_army: None,
            offers: Vec::new(),
            next_offer: OfferId(0),
            outcome: None,
        };
        Ok(Match { occupancy: Occupancy::empty(board.topology()), board, state })
    }

    /// A refused move changes nothing and uses no chance.
    pub fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        chance: &mut impl Chance,
    ) -> Result<Vec<Event>, Illegal> {
        let legal = self.check(seat, chosen)?;
        Ok(self.apply(seat, legal, chance))
    }

    /// Ends a running match with no winner.
    pub fn abandon(&mut self) {
        if self.state.outcome.is_none() {
            self.end(None, Ending::Abandoned, &mut Vec::new());
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// The seats without whose move the match cannot go on.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| match self.state.phase {
            Phase::Over => false,
            Phase::Discard => self.player(seat).discard_owed > 0,
            _ => seat == self.state.turn.seat,
        })
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.board.topology()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.state.players.len() as u8).map(Seat)
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.state.players.get(seat.index()).is_some_and(|player| !player.forfeited)
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.is_playing(seat))
    }

    pub(crate) fn rivals_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.playing().filter(move |&other| other != seat)
    }

    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.state.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.state.players[seat.index()]
    }

    pub(crate) fn public_points(&self, seat: Seat) -> u8 {
        let pieces = &self.player(seat).pieces;
        let awards = Award::ALL.into_iter().filter(|&award| self.holder(award) == Some(seat));
        (pieces.camps.len() + 2 * pieces.strongholds.len() + 2 * awards.count()) as u8
    }

    pub(crate) fn total_points(&self, seat: Seat) -> u8 {
        self.public_points(seat) + self.player(seat).cards[Card::VictoryPoint]
    }

    pub(crate) fn pay_bank(&mut self, seat: Seat, supplies: Supplies) {
        self.player_mut(seat).supplies -= supplies;
        self.state.bank += supplies;
    }

    pub(crate) fn take_from_bank(&mut self, seat: Seat, supplies: Supplies) {
        self.state.bank -= supplies;
        self.player_mut(seat).supplies += supplies;
    }

    pub(crate) fn hand_over(&mut self, from: Seat, to: Seat, supplies: Supplies) {
        self.player_mut(from).supplies -= supplies;
        self.player_mut(to).supplies += supplies;
    }
}
