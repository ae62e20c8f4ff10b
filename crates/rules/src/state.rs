//! What a match is made of.

use std::sync::Arc;

use arrayvec::ArrayVec;
use hexmoot_board::{Board, EdgeId, Hex, HexId, Topology};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Answer, Award, Card, Cards, Chance, Dice, Event, Illegal, Move, Offer, OfferId, Options, Rolls,
    SEATS_MAX, Seat, Supplies, Tracked, TurnKind, Unplayable,
    options::per_supply,
    pieces::{Occupancy, Pieces},
    snapshot::is_default,
};

/// What the match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SetupCamp,
    SetupTrail,
    Roll,
    Discard,
    /// The Warden, or on a sea map the Pirate.
    Warden,
    Gold,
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

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) supplies: Supplies,
    /// Unplayed cards, those bought this turn included.
    pub(crate) cards: Cards,
    pub(crate) played: Cards,
    pub(crate) pieces: Pieces,
    pub(crate) trail_length: u8,
    pub(crate) discard_owed: u8,
    pub(crate) gold_owed: u8,
    pub(crate) flag: bool,
    pub(crate) tracked: Tracked,
    pub(crate) shuts_out: ArrayVec<Seat, SEATS_MAX>,
    pub(crate) times_relented: u8,
    pub(crate) forfeited: bool,
    /// By a developer tool.
    pub(crate) points_granted: i8,
}

impl Player {
    fn gain(&mut self, supplies: Supplies) {
        self.supplies += supplies;
        self.tracked.gain(supplies);
    }

    fn lose(&mut self, supplies: Supplies) {
        self.supplies -= supplies;
        self.tracked.lose(supplies);
    }
}

/// All that is forgotten when a turn ends.
#[serde_with::apply(
    bool => #[serde(default, skip_serializing_if = "is_default")],
    u8 => #[serde(default, skip_serializing_if = "is_default")],
    Cards => #[serde(default, skip_serializing_if = "is_default")],
    Vec => #[serde(default, skip_serializing_if = "is_default")],
    ArrayVec => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// From 1; setup is turn 0. An extra turn has the number of the full one before it.
    pub(crate) number: u16,
    pub(crate) seat: Seat,
    pub(crate) kind: TurnKind,
    /// The seat that had that full turn.
    pub(crate) roller: Seat,
    pub(crate) rolled: bool,
    pub(crate) card_played: bool,
    pub(crate) cards_bought: Cards,
    pub(crate) free_trails: u8,
    pub(crate) offers_made: u8,
    /// What each cancelled offer would have given and got.
    pub(crate) withdrawn: Vec<(Supplies, Supplies)>,
    pub(crate) ships_built: Vec<EdgeId>,
    pub(crate) ship_moved: bool,
    pub(crate) flags_lowered: ArrayVec<Seat, SEATS_MAX>,
}

impl Turn {
    pub(crate) fn new(number: u16, seat: Seat) -> Turn {
        Turn {
            number,
            seat,
            kind: TurnKind::Full,
            roller: seat,
            rolled: false,
            card_played: false,
            cards_bought: Cards::default(),
            free_trails: 0,
            offers_made: 0,
            withdrawn: Vec::new(),
            ships_built: Vec::new(),
            ship_moved: false,
            flags_lowered: ArrayVec::new(),
        }
    }
}

/// All of a match that changes, secrets included: for storing, never for sending.
#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(crate) options: Options,
    pub(crate) players: Vec<Player>,
    pub(crate) phase: Phase,
    pub(crate) turn: Turn,
    /// Counts through the seats, there and back.
    pub(crate) setup_step: u8,
    pub(crate) dice: Option<Dice>,
    /// What the next roll may be.
    pub(crate) rolls: Rolls,
    /// By a developer tool.
    pub(crate) forced_dice: Option<Dice>,
    pub(crate) bank: Supplies,
    pub(crate) deck: Cards,
    pub(crate) warden: Option<HexId>,
    pub(crate) pirate: Option<Hex>,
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

impl Match {
    pub fn new(board: Arc<Board>, seats: usize, options: Options) -> Result<Match, Unplayable> {
        options.check(board.geography(), seats)?;
        Ok(Match::set_up(board, seats, options))
    }

    /// A match of one seat, for developers. It is checked as a duel.
    pub fn alone(board: Arc<Board>, options: Options) -> Result<Match, Unplayable> {
        options.check(board.geography(), 2)?;
        Ok(Match::set_up(board, 1, options))
    }

    fn set_up(board: Arc<Board>, seats: usize, options: Options) -> Match {
        let state = State {
            players: vec![Player::default(); seats],
            phase: Phase::SetupCamp,
            turn: Turn::new(0, Seat(0)),
            setup_step: 0,
            dice: None,
            rolls: Rolls::under(options.dice),
            forced_dice: None,
            bank: Supplies([per_supply(seats); 5]),
            deck: options.whole_deck(seats),
            warden: board.warden_start(),
            pirate: board.layout().pirate,
            longest_trail: None,
            largest_army: None,
            offers: Vec::new(),
            next_offer: OfferId(0),
            outcome: None,
            options,
        };
        let mut game = Match { occupancy: Occupancy::empty(board.topology()), board, state };
        for (seat, bundle) in game.seats().zip(game.state.options.starting_supplies.clone()) {
            game.take_from_bank(seat, bundle);
        }
        game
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
            Phase::Gold => self.player(seat).gold_owed > 0,
            _ => seat == self.state.turn.seat,
        })
    }

    /// Those with an offer to answer, and then the awaited. A seat may come twice.
    pub fn to_act(&self) -> impl Iterator<Item = Seat> {
        let replies = self.state.offers.iter().flat_map(|offer| &offer.replies);
        let asked = replies
            .filter(|reply| self.state.phase == Phase::Main && reply.answer == Answer::Waiting);
        asked.map(|reply| reply.seat).chain(self.awaited())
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
        self.points_earned(seat).saturating_add_signed(self.player(seat).points_granted)
    }

    pub(crate) fn points_earned(&self, seat: Seat) -> u8 {
        let pieces = &self.player(seat).pieces;
        let awards = Award::ALL.into_iter().filter(|&award| self.holder(award) == Some(seat));
        (pieces.camps.len() + 2 * pieces.strongholds.len() + 2 * awards.count()) as u8
            + self.island_points(seat)
    }

    pub(crate) fn total_points(&self, seat: Seat) -> u8 {
        self.public_points(seat) + self.player(seat).cards[Card::VictoryPoint]
    }

    pub(crate) fn pay_bank(&mut self, seat: Seat, supplies: Supplies) {
        self.player_mut(seat).lose(supplies);
        self.state.bank += supplies;
    }

    pub(crate) fn take_from_bank(&mut self, seat: Seat, supplies: Supplies) {
        self.state.bank -= supplies;
        self.player_mut(seat).gain(supplies);
    }

    /// In sight of all.
    pub(crate) fn hand_over(&mut self, from: Seat, to: Seat, supplies: Supplies) {
        self.player_mut(from).lose(supplies);
        self.player_mut(to).gain(supplies);
    }
}
