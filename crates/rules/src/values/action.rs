use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Object, OneOf, RefOr, Schema, Type},
};

use super::{boon::Boon, card::Card, piece::Piece, siege::Track};

/// A kind of move that has its own button, and so a reason whenever it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll,
    MoveShip,
    BuyCard,
    BankTrade,
    Offer,
    EndTurn,
    Guard,
    Promote,
    Activate,
    MoveGuard,
    Chase,
    Palisade,
    ForceTrade,
    DiscardBoon,
    Share,
    Claim,
    Stage,
    Battle,
    #[serde(untagged)]
    Build(Piece),
    #[serde(untagged)]
    Play(#[ts(type = "Exclude<Card, \"victory_point\">")] Card),
    /// Buying the next level.
    #[serde(untagged)]
    Level(Track),
    #[serde(untagged)]
    Boon(Boon),
}

impl ToSchema for Action {}

/// The derive would tag the last four variants.
impl PartialSchema for Action {
    fn schema() -> RefOr<Schema> {
        use Action::{
            Activate, BankTrade, BuyCard, Chase, DiscardBoon, EndTurn, ForceTrade, Guard,
            MoveGuard, MoveShip, Offer, Palisade, Promote, Roll,
        };
        let classic = [Roll, MoveShip, BuyCard, BankTrade, Offer, EndTurn];
        let siege = [Guard, Promote, Activate, MoveGuard, Chase, Palisade, ForceTrade, DiscardBoon];
        let others = [Action::Share, Action::Claim, Action::Stage, Action::Battle];
        let names = classic.into_iter().chain(siege).chain(others).map(|action| json!(action));
        let own = Object::builder().schema_type(Type::String).enum_values(Some(names));
        let untagged = [Piece::schema(), Card::schema(), Track::schema(), Boon::schema()];
        untagged.into_iter().fold(OneOf::builder().item(own), |all, next| all.item(next)).into()
    }
}
