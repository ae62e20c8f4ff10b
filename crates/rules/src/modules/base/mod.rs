//! The base game: setup, dice and yields, the Warden, and trade.

pub(crate) mod bank;
pub(crate) mod dice;
pub(crate) mod offers;
mod proposals;
pub(crate) mod raids;
pub(crate) mod setup;
pub(crate) mod warden;
pub(crate) mod yields;

use hexmoot_board::{EdgeId, HexId, Supply};

use self::{dice::DiceState, offers::Offers};
use crate::{
    position::Position,
    ruleset::{AwardRule, ExtraTurns, Options, PieceRule, PieceRules, REVISION, Ruleset},
    values::{Award, Illegal, Supplies, require},
};

const fn piece(cost: Supplies, stock: u8, size: u8) -> PieceRule {
    PieceRule { cost, stock, points: size, yields: size }
}

const PIECES: PieceRules = PieceRules {
    trail: piece(Supplies::new([1, 1, 0, 0, 0]), 15, 0),
    ship: piece(Supplies::new([1, 0, 1, 0, 0]), 15, 0),
    camp: piece(Supplies::new([1, 1, 1, 1, 0]), 5, 1),
    stronghold: piece(Supplies::new([0, 0, 0, 2, 3]), 4, 2),
};

#[derive(Clone, Debug)]
pub(crate) struct Base {
    pub(crate) dice: DiceState,
    pub(crate) warden: Option<HexId>,
    pub(crate) offers: Offers,
}

impl Base {
    pub(super) fn new(position: &Position) -> Base {
        let (dice, warden) = (DiceState::new(&position.ruleset), position.board.warden_start());
        Base { dice, warden, offers: Offers::default() }
    }
}

pub(super) fn ruleset(options: &Options, seats: u8) -> Ruleset {
    let per_supply = [19, 24, 29][Ruleset::table_size(seats)];
    Ruleset {
        revision: REVISION,
        modules: Vec::new(),
        seats,
        points_to_win: options.points_to_win,
        turns_max: 1_000,
        starting_camps: 2,
        bank: Supplies::new([per_supply; Supply::BASIC_COUNT]),
        bank_rate: 4,
        dice: options.dice,
        discard_above: options.discard_above,
        spared_below: if options.friendly_warden { 3 } else { 0 },
        offers_per_turn: 6,
        card_tracker: options.card_tracker,
        pieces: PIECES,
        card_cost: Supplies::NONE,
        cards: Vec::new(),
        awards: vec![AwardRule { award: Award::LongestTrail, points: 2, least: 5 }],
        island_points: 0,
        extra_turns: ExtraTurns::None,
        siege: None,
        scenario: None,
        teams: None,
        hidden_bank: false,
        rolls_per_cycle: None,
    }
}

/// For a Trail.
pub(super) fn check_ground(position: &Position, edge: EdgeId) -> Result<(), Illegal> {
    require(position.board.geography().takes_trail(edge), Illegal::OffBoard)
}
