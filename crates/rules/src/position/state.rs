use std::sync::Arc;

use hexmoot_board::{Board, BoardError, CornerId, HexId, Topology};
use strum::EnumCount;

use super::{
    agenda::Agenda,
    pieces::{Occupancy, Pieces},
    prompts::Prompts,
    tracked::Tracked,
};
use crate::{
    ruleset::Ruleset,
    values::{Award, Guard, Outcome, Phase, Seat, Seats, Supplies, TurnKind},
};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Arc<Board>,
    /// The board as it was dealt, once play has changed it.
    pub(crate) dealt_board: Option<Arc<Board>>,
    pub(crate) ruleset: Arc<Ruleset>,
    pub(crate) players: Vec<Player>,
    pub(crate) occupancy: Occupancy,
    /// In board order.
    pub(crate) guards: Vec<Guard>,
    pub(crate) bank: Supplies,
    pub(crate) turn: Turn,
    /// Bank rates that cards have given the active seat for this turn. 0 means none.
    pub(crate) turn_rates: Supplies,
    pub(crate) prompts: Prompts,
    pub(crate) agenda: Agenda,
    pub(super) holders: [Option<Seat>; Award::COUNT],
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub(crate) supplies: Supplies,
    pub(crate) tracked: Tracked,
    pub(crate) pieces: Pieces,
    pub(crate) trail_length: u8,
    /// How many of each supply it gives the bank for one other.
    pub(crate) bank_rates: Supplies,
    /// Bank rates from Siege. 0 means none.
    pub(crate) module_rates: Supplies,
    pub(crate) award_points: u8,
    /// The public points that the modules last counted.
    pub(crate) module_points: u8,
    /// By a developer tool.
    pub(crate) points_granted: i8,
    pub(crate) forfeited: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// From 1; setup is turn 0. An extra turn has the number of the full one before it.
    pub(crate) number: u16,
    pub(crate) seat: Seat,
    pub(crate) kind: TurnKind,
    /// The seat that had that full turn.
    pub(crate) roller: Seat,
    pub(crate) rolled: bool,
}

impl Turn {
    pub(crate) fn new(number: u16, seat: Seat) -> Turn {
        Turn { number, seat, kind: TurnKind::Full, roller: seat, rolled: false }
    }
}

impl Position {
    pub(crate) fn new(board: Arc<Board>, ruleset: Arc<Ruleset>) -> Position {
        let mut position = Position {
            players: vec![Player::default(); ruleset.seats.into()],
            occupancy: Occupancy::empty(board.topology()),
            guards: Vec::new(),
            bank: ruleset.bank,
            turn_rates: Supplies::NONE,
            agenda: Agenda::default(),
            dealt_board: None,
            turn: Turn::new(0, Seat(0)),
            prompts: Prompts::default(),
            holders: [None; Award::COUNT],
            outcome: None,
            board,
            ruleset,
        };
        position.seats().for_each(|seat| position.measure_rates(seat));
        position
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.prompts.kind() {
            Some(kind) => kind.row().phase,
            None if self.outcome.is_some() => Phase::Over,
            None if self.turn.rolled => Phase::Main,
            None => Phase::Roll,
        }
    }

    /// The seats without whose move the match cannot go on.
    pub(crate) fn awaited(&self) -> Seats {
        match self.prompts.open() {
            [] => self.outcome.is_none().then_some(self.turn.seat).into_iter().collect(),
            open => open.iter().map(|prompt| prompt.seat).collect(),
        }
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.board.topology()
    }

    /// Gives these hexes these numbers.
    pub(crate) fn renumber(&mut self, numbers: &[(HexId, u8)]) -> Result<(), BoardError> {
        self.board.renumbered(numbers).map(|board| self.change_board(board))
    }

    pub(crate) fn change_board(&mut self, board: Board) {
        let before = std::mem::replace(&mut self.board, board.into());
        self.dealt_board.get_or_insert(before);
    }

    pub(crate) fn board_as_dealt(&self) -> &Arc<Board> {
        self.dealt_board.as_ref().unwrap_or(&self.board)
    }

    pub(crate) fn owner_at(&self, corner: CornerId) -> Option<Seat> {
        self.occupancy.buildings[corner].map(|building| building.owner)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| !player.forfeited)
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.is_playing(seat))
    }

    /// Those who play, from the one whose turn it is.
    pub(crate) fn in_order(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.playing().collect();
        seats.sort_by_key(|&seat| seat < self.turn.seat);
        seats
    }

    pub(crate) fn rivals_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.playing().filter(move |&other| other != seat)
    }

    /// The rivals that are not its partners. Only they can be robbed.
    pub(crate) fn opponents_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.rivals_of(seat).filter(move |&rival| !self.ruleset.are_partners(seat, rival))
    }

    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
