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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PromptKind {
    StartingCamp,
    /// A Trail or a Ship by the Camp that was just placed.
    StartingLink,
    Discard,
    Gold,
    /// The Warden, or on a sea map the Pirate.
    Warden,
    /// A Trail or a Ship.
    FreeLink,
}

/// Where cards are picked from.
#[derive(Clone, Copy)]
pub(crate) enum Pile {
    Hand,
    Bank,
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
        }
    }

    pub fn is_simultaneous(self) -> bool {
        self.row().is_simultaneous
    }

    /// The move that answers with these cards, if cards are asked for. It is named as the kind is.
    pub fn answer_with(self, supplies: Supplies) -> Option<Move> {
        match self {
            PromptKind::Discard => Some(Move::Discard { supplies }),
            PromptKind::Gold => Some(Move::Gold { supplies }),
            _ => None,
        }
    }
}

impl Prompt {
    pub(crate) fn once(seat: Seat, kind: PromptKind) -> Prompt {
        Prompt { seat, kind, count: 1 }
    }
}
