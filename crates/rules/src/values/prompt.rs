//! Whatever a match waits for, apart from the turn itself, is a prompt.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    counts::Supplies, illegal::Illegal, moves::Move, piece::Piece, seat::Seat, stage::Phase,
};

/// A seat is asked for something, and the turn waits for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Prompt {
    pub seat: Seat,
    pub kind: PromptKind,
    /// How many cards or pieces are asked for.
    pub count: u8,
    /// The one who gets what is given, or loses what is taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rival: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PromptKind {
    StartingCamp,
    /// A Trail or a Ship by the Camp that was just placed.
    StartingLink,
    Discard,
    /// Supplies from the bank, for gold or for anything else.
    Gold,
    /// The Warden, or on a sea map the Pirate.
    Warden,
    /// A Trail or a Ship.
    FreeLink,
    /// The target of a card's effect.
    Effect,
    /// Any cards, to the rival.
    Give,
    /// A Good, to the rival, in a Forced Trade.
    GiveGood,
    /// Cards of the rival's hand, which the prompt shows.
    Take,
    /// The Stronghold that the Horde sacks.
    Sack,
    /// The deck to draw a Boon from, after a tie for the best defence.
    Deck,
    /// A Boon to discard.
    BoonLimit,
    /// Where a Guard retreats to.
    Retreat,
    /// The Guard that is lost to a Turncoat.
    Desert,
    /// The Guard to place for it, or none.
    Recruit,
    /// One of the rival's Boons, or none.
    StealBoon,
    /// Where a lifted Trail or Ship is built again, or nowhere.
    Rebuild,
    /// The second hex of Swap Numbers.
    Swap,
    /// The Stronghold that gets the Capital of a seat that has forfeited.
    Capital,
    /// The coast edge for a harbor that was a gift.
    Harbor,
    /// After a 7 in Sea Forts: the rival to take a card from, or none.
    Steal,
}

/// Where cards are picked from.
#[derive(Clone, Copy)]
pub(crate) enum Pile {
    Hand,
    /// Without its Goods.
    Bank,
    OwnGoods,
    RivalsHand,
}

pub(crate) struct Row {
    pub(crate) phase: Phase,
    /// What any other move is refused with meanwhile.
    pub(crate) comes_first: Illegal,
    /// Whether the seats that are next in the queue with this kind are all asked at once.
    pub(crate) is_simultaneous: bool,
    /// The pieces that answer it. They are free.
    pub(crate) pieces: &'static [Piece],
    /// For a prompt that is answered by picking cards.
    pub(crate) pile: Option<Pile>,
}

impl Row {
    const fn listed(phase: Phase, comes_first: Illegal, pieces: &'static [Piece]) -> Row {
        Row { phase, comes_first, is_simultaneous: false, pieces, pile: None }
    }

    const fn cards(phase: Phase, comes_first: Illegal, pile: Pile) -> Row {
        Row { phase, comes_first, is_simultaneous: true, pieces: &[], pile: Some(pile) }
    }

    /// Answered by [`Move::Choose`].
    const fn choice(is_simultaneous: bool) -> Row {
        Row { is_simultaneous, ..Row::listed(Phase::Choice, Illegal::ChoiceFirst, &[]) }
    }
}

impl PromptKind {
    pub(crate) fn row(self) -> &'static Row {
        use {Illegal::*, PromptKind::*};
        const LINKS: &[Piece] = &[Piece::Trail, Piece::Ship];
        match self {
            StartingCamp => {
                &const { Row::listed(Phase::SetupCamp, PlaceCampFirst, &[Piece::Camp]) }
            }
            StartingLink => &const { Row::listed(Phase::SetupTrail, PlaceTrailFirst, LINKS) },
            Discard => &const { Row::cards(Phase::Discard, DiscardsFirst, Pile::Hand) },
            Gold => &const { Row::cards(Phase::Gold, GoldFirst, Pile::Bank) },
            Warden => &const { Row::listed(Phase::Warden, WardenFirst, &[]) },
            FreeLink => &const { Row::listed(Phase::FreeTrails, PlaceTrailFirst, LINKS) },
            Give => &const { Row::cards(Phase::Choice, ChoiceFirst, Pile::Hand) },
            GiveGood => &const { Row::cards(Phase::Choice, ChoiceFirst, Pile::OwnGoods) },
            Take => &const { Row::cards(Phase::Choice, ChoiceFirst, Pile::RivalsHand) },
            Sack | Deck | BoonLimit => &const { Row::choice(true) },
            Effect | Retreat | Desert | Recruit | StealBoon | Rebuild | Swap | Capital | Harbor
            | Steal => &const { Row::choice(false) },
        }
    }

    /// Whether it is answered by [`Move::Choose`].
    pub fn is_choice(self) -> bool {
        self.row().phase == Phase::Choice && self.row().pile.is_none()
    }

    pub fn is_simultaneous(self) -> bool {
        self.row().is_simultaneous
    }

    /// The move that answers with these cards, if cards are asked for. It is named as the kind is.
    pub fn answer_with(self, supplies: Supplies) -> Option<Move> {
        match self {
            PromptKind::Discard => Some(Move::Discard { supplies }),
            PromptKind::Gold => Some(Move::Gold { supplies }),
            PromptKind::Give => Some(Move::Give { supplies }),
            PromptKind::GiveGood => Some(Move::GiveGood { supplies }),
            PromptKind::Take => Some(Move::Take { supplies }),
            _ => None,
        }
    }
}

impl Prompt {
    pub(crate) fn new(seat: Seat, kind: PromptKind, count: u8) -> Prompt {
        Prompt { seat, kind, count, rival: None }
    }

    pub(crate) fn once(seat: Seat, kind: PromptKind) -> Prompt {
        Prompt::new(seat, kind, 1)
    }

    pub(crate) fn with(self, rival: Seat) -> Prompt {
        Prompt { rival: Some(rival), ..self }
    }
}
