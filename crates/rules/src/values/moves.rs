use arrayvec::ArrayVec;
use hexmoot_board::{Corner, Edge, Hex, SEATS_MAX, Supply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    boon::Boon,
    card::Card,
    counts::Supplies,
    offer::OfferId,
    piece::LinkKind,
    scenario::Work,
    seat::Seat,
    siege::Track,
    target::{Focus, Target},
};

/// What a seat chooses. It holds no chance outcome.
///
/// In trades, `give` and `get` are always from the side of the seat that moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    Trail {
        at: Edge,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    Ship {
        at: Edge,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    MoveShip {
        from: Edge,
        to: Edge,
    },
    Camp {
        at: Corner,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    Stronghold {
        at: Corner,
    },
    Roll,
    Discard {
        supplies: Supplies,
    },
    Warden {
        to: Hex,
        victim: Option<Seat>,
    },
    Pirate {
        to: Hex,
        victim: Option<Seat>,
    },
    /// Takes the supplies that gold, or anything else, lets the seat pick from the bank.
    Gold {
        supplies: Supplies,
    },
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty {
        #[ts(as = "Vec<Supply>")]
        #[schema(value_type = Vec<Supply>, max_items = 2)]
        take: ArrayVec<Supply, 2>,
    },
    Monopoly {
        supply: Supply,
    },
    BankTrade {
        give: Supply,
        count: u8,
        get: Supply,
    },
    /// Without `to`, it goes to all rivals.
    Offer {
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    },
    /// An offer with one side empty, which rivals fill in with counter-offers.
    OpenOffer {
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    },
    /// Out of turn, to the seat whose turn it is.
    Propose {
        give: Supplies,
        get: Supplies,
    },
    Accept {
        offer: OfferId,
    },
    /// Also takes back an acceptance or a counter-offer.
    Decline {
        offer: OfferId,
    },
    Counter {
        offer: OfferId,
        give: Supplies,
        get: Supplies,
    },
    /// The proposer picks a rival's acceptance or counter-offer.
    CloseDeal {
        offer: OfferId,
        with: Seat,
    },
    CancelOffer {
        offer: OfferId,
    },
    EndTurn,
    /// Takes back the seat's build or bank trade, if it was the last move of the match.
    Undo,
    /// Stops a rival's offers from reaching this seat, or lets them in again.
    ShutOut {
        rival: Seat,
        shut: bool,
    },
    /// Asks for a special build after the current turn, or takes that back.
    Flag {
        raised: bool,
    },
    Forfeit,

    /// Plays a card of a host's own deck. Whatever it needs to know comes as prompts.
    Play {
        card: Card,
    },
    /// Answers a prompt that lists its answers. Without a target, it declines.
    Choose {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<Target>,
    },
    /// To the prompt's rival.
    Give {
        supplies: Supplies,
    },
    GiveGood {
        supplies: Supplies,
    },
    /// From the prompt's rival.
    Take {
        supplies: Supplies,
    },
    /// Stands for a move that the viewer may not see. It is never legal.
    Hidden,

    Guard {
        at: Corner,
    },
    Promote {
        at: Corner,
    },
    Activate {
        at: Corner,
    },
    /// It displaces a rival's Guard that stands at `to`.
    MoveGuard {
        from: Corner,
        to: Corner,
    },
    /// The Guard at this corner chases the Warden or the Pirate, and a prompt asks where to.
    Chase {
        at: Corner,
    },
    Palisade {
        at: Corner,
    },
    /// Buys the next level. If that takes the Capital, `capital` is the Stronghold that gets it.
    Level {
        track: Track,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        capital: Option<Corner>,
    },
    Boon {
        boon: Boon,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<Target>,
    },
    /// One that is over the limit, in the seat's own turn.
    DiscardBoon {
        boon: Boon,
    },
    /// After a Forced Trade. Each offer is listed as a move of its own, and one move may hold several.
    ForceTrade {
        #[ts(as = "Vec<ForcedOffer>")]
        #[schema(value_type = Vec<ForcedOffer>)]
        offers: ArrayVec<ForcedOffer, SEATS_MAX>,
    },
    /// Gives a partner one supply.
    Share {
        to: Seat,
        supply: Supply,
    },
    /// Moves the Pirate, which takes a bolt in place of a card.
    TakeBolt {
        to: Hex,
        victim: Seat,
    },
    /// It takes a Ship from stock.
    Claim {
        work: Work,
    },
    /// Builds the next stage of the seat's Work.
    Stage,
    /// Attacks the seat's Fort, and ends the turn.
    Battle,
}

/// The rival must give a Good for the supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ForcedOffer {
    pub rival: Seat,
    pub supply: Supply,
}

impl Move {
    /// Whether the move may be made in any phase of any turn.
    pub fn is_anytime(&self) -> bool {
        matches!(self, Move::ShutOut { .. } | Move::Flag { .. } | Move::Forfeit)
    }

    /// Whether it is a build, a move of a Ship or a trade with the bank.
    pub fn is_undoable(&self) -> bool {
        use Move::*;
        matches!(
            self,
            Trail { .. }
                | Ship { .. }
                | MoveShip { .. }
                | Camp { .. }
                | Stronghold { .. }
                | BankTrade { .. }
                | Guard { .. }
                | Promote { .. }
                | Activate { .. }
                | Palisade { .. }
                | Level { .. }
                | Claim { .. }
                | Stage
        )
    }

    pub fn ends_turn(&self) -> bool {
        matches!(self, Move::EndTurn | Move::Battle)
    }

    /// The lowest format of rooms and records that can hold it.
    pub fn format(&self) -> u32 {
        use Move::*;
        match self {
            OpenOffer { .. } | Propose { .. } | Undo => 2,
            Play { .. } | Choose { .. } | Give { .. } | GiveGood { .. } | Take { .. } | Hidden => 2,
            Share { .. } | TakeBolt { .. } | Claim { .. } | Stage | Battle => 2,
            _ if self.is_of_siege() => 2,
            _ => 1,
        }
    }

    pub(crate) fn is_of_siege(&self) -> bool {
        use Move::*;
        matches!(
            self,
            Guard { .. }
                | Promote { .. }
                | Activate { .. }
                | MoveGuard { .. }
                | Chase { .. }
                | Palisade { .. }
                | Level { .. }
                | Boon { .. }
                | DiscardBoon { .. }
                | ForceTrade { .. }
        )
    }

    pub fn focus(&self) -> Focus {
        use Move::*;
        match *self {
            Camp { at, .. }
            | Stronghold { at }
            | Guard { at }
            | Promote { at }
            | Activate { at }
            | MoveGuard { to: at, .. }
            | Chase { at }
            | Palisade { at } => Target::Corner(at).into(),
            Trail { at, .. } | Ship { at, .. } => Target::Edge(at).into(),
            Warden { to, victim } | Pirate { to, victim } => {
                Focus { rival: victim, ..Target::Hex(to).into() }
            }
            TakeBolt { to, victim } => Focus { rival: Some(victim), ..Target::Hex(to).into() },
            Level { track, capital } => Target::Level { track, capital }.into(),
            Choose { target: Some(target) } | Boon { target: Some(target), .. } => target.into(),
            _ => Focus::default(),
        }
    }

    pub fn link(kind: LinkKind, at: Edge, free: bool) -> Move {
        match kind {
            LinkKind::Trail => Move::Trail { at, free },
            LinkKind::Ship => Move::Ship { at, free },
        }
    }

    /// The move that plays a card and names these supplies, if it is a card that is played.
    pub(crate) fn playing(card: Card, named: Supplies) -> Option<Move> {
        match card {
            Card::Knight => Some(Move::Knight),
            Card::RoadBuilding => Some(Move::RoadBuilding),
            Card::YearOfPlenty => Some(Move::YearOfPlenty { take: named.cards().collect() }),
            Card::Monopoly => Some(Move::Monopoly { supply: named.kinds().next()? }),
            Card::VictoryPoint => None,
            _ => Some(Move::Play { card }),
        }
    }

    /// The card that it plays, and the supplies that it names.
    pub fn card(&self) -> Option<(Card, Supplies)> {
        match self {
            Move::Knight => Some((Card::Knight, Supplies::NONE)),
            Move::RoadBuilding => Some((Card::RoadBuilding, Supplies::NONE)),
            Move::YearOfPlenty { take } => {
                Some((Card::YearOfPlenty, take.iter().copied().collect()))
            }
            Move::Monopoly { supply } => Some((Card::Monopoly, Supplies::of(*supply, 1))),
            Move::Play { card } => Some((*card, Supplies::NONE)),
            _ => None,
        }
    }
}
