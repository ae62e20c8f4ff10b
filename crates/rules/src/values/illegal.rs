use hexmoot_board::Supply;
use serde::Serialize;
use ts_rs::TS;

use super::{boon::Boon, card::Card, counts::Supplies};

/// Why a move is refused. The sentence is fit to show a player, and tells no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[derive(Serialize, TS)]
#[derive(strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "code", content = "values", rename_all = "snake_case")]
pub enum Illegal {
    #[error("The match is over.")]
    MatchOver,
    #[error("You are not playing in this match.")]
    NotPlaying,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Place your Camp first.")]
    PlaceCampFirst,
    #[error("Place your free Trail first.")]
    PlaceTrailFirst,
    #[error("Roll the dice first.")]
    RollFirst,
    #[error("You have already rolled this turn.")]
    AlreadyRolled,
    #[error("The discards come first.")]
    DiscardsFirst,
    #[error("Move the Warden first.")]
    WardenFirst,
    #[error("The picks from the bank come first.")]
    GoldFirst,
    #[error("In a special build you may only build and buy.")]
    SpecialBuildOnly,
    #[error("A paired turn has no roll, and no trade with players.")]
    NotInPairedTurn,
    #[error("This match has no special builds.")]
    NoSpecialBuilds,
    #[error("A flag is raised during another's turn.")]
    FlagOutOfTurn,
    #[error("You have already lowered your flag this turn.")]
    FlagStaysUp,
    #[error("The active player must finish a card first.")]
    CardInPlay,
    #[error("You are short of {short}.")]
    CannotAfford { short: Supplies },
    #[error("All your pieces of that kind are on the board.")]
    NoPiecesLeft,
    #[error("There is no place where you could build that.")]
    NoSite,
    #[error("That place is not on the land.")]
    OffBoard,
    #[error("That place is taken.")]
    Occupied,
    #[error("That is next to another building.")]
    TooClose,
    #[error("That does not join your pieces.")]
    NotConnected,
    #[error("This piece must touch the Camp that you just placed.")]
    AwayFromCamp,
    #[error("A Stronghold replaces one of your own Camps.")]
    NotYourCamp,
    #[error("This piece is free, and the move must say so.")]
    PieceIsFree,
    #[error("You have no free piece to place.")]
    PieceIsNotFree,
    #[error("This map has no sea.")]
    NoSea,
    #[error("That place is not on the water.")]
    NotWater,
    #[error("A starting Camp goes on the main island.")]
    OffMainIsland,
    #[error("No Ship comes or goes beside the Pirate.")]
    PirateThere,
    #[error("You have no Ship there.")]
    NotYourShip,
    #[error("A Ship cannot move in the turn that it was built.")]
    ShipTooNew,
    #[error("Only a Ship at the open end of a line can move.")]
    ShipClosed,
    #[error("You have already moved a Ship this turn.")]
    ShipAlreadyMoved,
    #[error("None of your Ships can move.")]
    NoShipToMove,
    #[error("You have nothing to pick from the bank.")]
    NoGoldOwed,
    #[error("You have nothing to discard.")]
    NoDiscardOwed,
    #[error("You must discard exactly {count}.")]
    DiscardCount { count: u8 },
    #[error("The Warden moves only after a 7 or a Knight.")]
    WardenNotDue,
    #[error("The Warden must move to another hex.")]
    WardenMustMove,
    #[error("The Pirate must move to another hex.")]
    PirateMustMove,
    #[error("In this match, rivals with under {below} points are spared.")]
    Spared { below: u8 },
    #[error("Choose a rival there to take a card from.")]
    VictimNeeded,
    #[error("You can take only from a rival who has a piece there and holds a supply.")]
    BadVictim,
    #[error("No Development Cards are left.")]
    DeckEmpty,
    #[error("You hold no {card} card.")]
    CardNotHeld { card: Card },
    #[error("A card cannot be played in the turn that it was bought.")]
    CardTooNew,
    #[error("You have already played a card this turn.")]
    CardAlreadyPlayed,
    #[error("Take exactly {count} from the bank.")]
    TakeCount { count: u8 },
    #[error("The bank is short of {short}.")]
    BankShort { short: Supplies },
    #[error("The bank has nothing that you could take.")]
    BankEmpty,
    #[error("Your rate for {supply} is {rate} for 1.")]
    WrongRate { supply: Supply, rate: u8 },
    #[error("You hold too few of any one supply to trade with the bank.")]
    NoBankTrade,
    #[error("No supply may be on both sides of a trade.")]
    SameSupply,
    #[error("Both sides of a trade must give something.")]
    OneSidedTrade,
    #[error("That asks for more of a supply than there is in the match.")]
    MoreThanExists,
    #[error("You have nothing to offer.")]
    EmptyHand,
    #[error("That seat is not one of your rivals.")]
    NotARival,
    #[error("Your offers have been shut out.")]
    ShutOut,
    #[error("That is so already.")]
    NoChange,
    #[error("You have changed your mind about offers too often in this match.")]
    ShutOutForGood,
    #[error("You have made your {most} offers for this turn.")]
    OfferLimit { most: u8 },
    #[error("That offer is no longer open.")]
    OfferGone,
    #[error("That offer was not made to you.")]
    NotAddressed,
    #[error("You have already answered that offer.")]
    AlreadyAnswered,
    #[error("That rival has neither accepted nor countered.")]
    NoDeal,
    #[error("An open offer names what you give or what you get, and not both.")]
    NotOpenEnded,
    #[error("A trade can be proposed in a rival's turn, after their roll.")]
    ProposalNotDue,
    #[error("There is no move that you can take back.")]
    NothingToUndo,

    #[error("A choice must be made first.")]
    ChoiceFirst,
    #[error("You have nothing to choose now.")]
    NoChoiceOwed,
    #[error("That is not one of your choices.")]
    BadChoice,
    #[error("Pick exactly {count}.")]
    PickCount { count: u8 },
    #[error("That must be a supply, and not a Good.")]
    SuppliesOnly,
    #[error("This match has no {supply}.")]
    NotInMatch { supply: Supply },
    #[error("No rival has a card.")]
    RivalsEmptyHanded,
    #[error("No rival with more points than you has a card to lose.")]
    NobodyAhead,
    #[error("No rival with at least your points has a card to lose.")]
    NobodyLevelOrAhead,
    #[error("That would bring you no {supply}.")]
    NothingToHarvest { supply: Supply },
    #[error("You already trade everything at that rate.")]
    NoBetterRate,

    #[error("This match is played without Siege.")]
    NoSiege,
    #[error("Rebuild your Ruin first.")]
    RuinFirst,
    #[error("Levels are bought only while you own a Stronghold.")]
    NoStronghold,
    #[error("This level needs a Stronghold that is not a Capital.")]
    NoPlainStronghold,
    #[error("You have reached the top of that track.")]
    TopLevel,
    #[error("This level takes the Capital: name a Stronghold of yours that is not one yet.")]
    CapitalSiteNeeded,
    #[error("This level takes no Capital.")]
    NoCapitalDue,
    #[error("You can buy no level, even at this price.")]
    NoLevelToBuy,
    #[error("A Palisade goes round a Stronghold of yours that has none.")]
    BadPalisadeSite,
    #[error("You have no Guard there.")]
    NotYourGuard,
    #[error("You have no Guard on the board.")]
    NoGuards,
    #[error("A Guard acts only if it has been active since your turn began.")]
    GuardNotReady,
    #[error("That Guard is active already.")]
    AlreadyActive,
    #[error("You have no inactive Guard.")]
    NoInactiveGuard,
    #[error("A Guard is promoted only once in a turn.")]
    AlreadyPromoted,
    #[error("That Guard has the highest rank.")]
    TopRank,
    #[error("The highest rank needs Arms level {level}.")]
    NeedsArms { level: u8 },
    #[error("Your Trails do not lead there from that Guard.")]
    OutOfReach,
    #[error("A Guard displaces only a rival's Guard of lower rank.")]
    CannotDisplace,
    #[error("None of your ready Guards has anywhere to go.")]
    NowhereToGo,
    #[error("A Guard chases only the Warden or the Pirate on a hex that it touches.")]
    NothingToChase,
    #[error("You do not hold {boon}.")]
    BoonNotHeld { boon: Boon },
    #[error("You hold more than {most} Boons: play or discard one first.")]
    TooManyBoons { most: u8 },
    #[error("Only Boons over the limit may be discarded.")]
    NoExcessBoon,
    #[error("The Warden does not enter until the Horde has attacked.")]
    NoAttackYet,
    #[error("No two hexes have numbers that could be swapped.")]
    NoNumbersToSwap,
    #[error("The Peddler has nowhere new to go.")]
    PeddlerStays,
    #[error("You have already played a Forced Trade this turn.")]
    ForcedTradePlayed,
    #[error("Play a Forced Trade first.")]
    NoForcedTrade,
    #[error("You have no supply to offer.")]
    NoSupplyToOffer,
    #[error("A rival can be forced to trade once in a turn, and only if they have a card.")]
    CannotForce,
    #[error("No rival's Guard touches your Trails.")]
    NoGuardToRout,
    #[error("No rival has a Guard.")]
    NoRivalGuard,
    #[error("No Trail is open at an end.")]
    NoOpenTrail,
    #[error("No rival has a Boon.")]
    NoRivalBoon,
    #[error("This match has no trade between players.")]
    NoPlayerTrade,
    #[error("That seat is not your partner.")]
    NotAPartner,
    #[error("You have given your partners {most} supplies in this turn already.")]
    ShareLimit { most: u8 },
    #[error("A team's seat is never given up. If you leave the room, a bot plays on for you.")]
    TeamPlaysOn,
    #[error("That is not part of this match.")]
    NotInScenario,
    #[error("Nothing of that kind may be built there on this map.")]
    ClosedGround,
    #[error("No starting Camp may go there on this map.")]
    NoStartThere,
    #[error("The last Development Cards are kept for the gifts.")]
    DeckKeptForGifts,
    #[error("Only a seat that is linked to a village may move the Pirate.")]
    NoVillageLinked,
    #[error("A bolt can be taken only from a rival who has a Ship there and holds one.")]
    NoBoltToTake,
    #[error("You have claimed your Work already.")]
    WorkClaimed,
    #[error("That Work has been claimed.")]
    WorkTaken,
    #[error("You do not yet have what a free Work needs.")]
    NeedNotMet,
    #[error("Claim a Work first.")]
    NoWork,
    #[error("Your Work has all its stages.")]
    WorkFinished,
    #[error("A Ship goes only on the next edge of your lane.")]
    OffLane,
    #[error("Ships never move in this scenario.")]
    ShipsStay,
    #[error("You have no Ship that is not a Warship already.")]
    NoPlainShip,
    #[error("Your Ships must reach your Fort first.")]
    LaneNotFull,
    #[error("You have taken your Fort already.")]
    FortTaken,
}

impl Illegal {
    /// Stable, for programs.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
