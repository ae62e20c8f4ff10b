//! The wire form of a match, made from a [`View`] and nothing else.

use hexmoot_board::{Corner, Edge, Hex};
use hexmoot_rules::{
    Award, Dice, Effect, ExtraTurns, Hand, Offer, Outcome, Phase, Piece, Prompt, PromptKind,
    Ruleset, ScenarioState, Seat, Standing, Supplies, Tracked, TurnKind, View, Work,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SiegeView;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct MatchView {
    pub phase: Phase,
    /// From 1; setup is turn 0.
    pub turn: u16,
    pub turn_kind: TurnKind,
    /// The rule in force.
    pub extra_turns: ExtraTurns,
    pub points_to_win: u8,
    /// The seat whose turn it is.
    pub active: Seat,
    /// The seats without whose move the match cannot go on.
    pub awaited: Vec<Seat>,
    /// What they are asked for, if it is more than to take their turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Prompt>>", optional)]
    pub prompts: Vec<Prompt>,
    /// While a prompt asks for its target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub effect: Option<Effect>,
    /// The latest roll, which may be from the turn before.
    pub dice: Option<Dice>,
    /// How many Trails or Ships are still to come from a card.
    pub free_trails: u8,
    pub warden: Option<Hex>,
    pub pirate: Option<Hex>,
    /// With a hidden bank, until the end: 1 of each kind that has not run out.
    pub bank: Supplies,
    pub deck_size: u16,
    pub costs: Costs,
    pub longest_trail: Option<Seat>,
    pub largest_army: Option<Seat>,
    /// Those that the match has besides these two.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<AwardView>>", optional)]
    pub other_awards: Vec<AwardView>,
    /// By seat.
    pub seats: Vec<SeatView>,
    pub offers: Vec<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub siege: Option<Box<SiegeView>>,

    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scenario: Option<ScenarioState>,
    pub outcome: Option<Outcome>,
    /// Once the match is over, the seats from first to last.
    pub ranking: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Costs {
    pub trail: Supplies,
    pub ship: Supplies,
    pub camp: Supplies,
    pub stronghold: Supplies,
    pub buy_card: Supplies,
}

impl From<&Ruleset> for Costs {
    fn from(ruleset: &Ruleset) -> Costs {
        Costs {
            trail: ruleset.cost(Piece::Trail),
            ship: ruleset.cost(Piece::Ship),
            camp: ruleset.cost(Piece::Camp),
            stronghold: ruleset.cost(Piece::Stronghold),
            buy_card: ruleset.card_cost,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct AwardView {
    pub award: Award,
    pub holder: Option<Seat>,
    /// By seat.
    pub scores: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatView {
    pub standing: Standing,
    /// Everybody's once the match is over. Before that, only those that a spectator or a replay may see.
    pub hand: Option<Hand>,
    /// With the card tracker: what public events imply of the hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tracked: Option<Tracked>,
    /// Each in the order built.
    pub trails: Vec<Edge>,
    pub ships: Vec<Edge>,
    pub camps: Vec<Corner>,
    pub strongholds: Vec<Corner>,
    /// The rivals whose offers this seat does not take.
    pub shuts_out: Vec<Seat>,
    /// In Great Works: those whose need it meets, whether they are free or not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Work>>", optional)]
    pub needs_met: Vec<Work>,
}

impl From<View<'_>> for MatchView {
    fn from(view: View<'_>) -> MatchView {
        let tracked = view.ruleset().card_tracker.then(|| view.tracked());
        let tracked_of = |seat: Seat| Some(tracked.as_ref()?[seat.index()]);
        MatchView {
            phase: view.phase(),
            turn: view.turn(),
            turn_kind: view.turn_kind(),
            extra_turns: view.ruleset().extra_turns,
            points_to_win: view.ruleset().points_to_win,
            active: view.active(),
            awaited: view.awaited().collect(),
            prompts: view.prompts().collect(),
            effect: view.effect(),
            dice: view.dice(),
            free_trails: view.owed(view.active(), PromptKind::FreeLink),
            warden: view.warden().map(|hex| view.board().topology().hex(hex)),
            pirate: view.pirate(),
            bank: view.bank(),
            deck_size: view.deck_size(),
            costs: view.ruleset().into(),
            longest_trail: view.holder(Award::LongestTrail),
            largest_army: view.holder(Award::LargestArmy),
            other_awards: other_awards(view),
            seats: view.seats().map(|seat| seat_view(view, seat, tracked_of(seat))).collect(),
            offers: view.offers().to_vec(),
            siege: SiegeView::of(view),

            scenario: view.scenario().cloned(),
            outcome: view.outcome(),
            ranking: view.ranking(),
        }
    }
}

fn other_awards(view: View<'_>) -> Vec<AwardView> {
    let awards = view.ruleset().awards.iter().map(|rule| rule.award);
    let shown = |award| AwardView {
        award,
        holder: view.holder(award),
        scores: view.seats().map(|seat| view.score(award, seat)).collect(),
    };
    awards
        .filter(|award| ![Award::LongestTrail, Award::LargestArmy].contains(award))
        .map(shown)
        .collect()
}

fn seat_view(view: View<'_>, seat: Seat, tracked: Option<Tracked>) -> SeatView {
    let topology = view.board().topology();
    SeatView {
        standing: view.standing(seat),
        hand: view.hand(seat),
        tracked,
        trails: view.trails(seat).iter().map(|&at| topology.edge(at)).collect(),
        ships: view.ships(seat).iter().map(|&at| topology.edge(at)).collect(),
        camps: view.camps(seat).iter().map(|&at| topology.corner(at)).collect(),
        strongholds: view.strongholds(seat).iter().map(|&at| topology.corner(at)).collect(),
        shuts_out: view.shut_out_by(seat).to_vec(),
        needs_met: view.needs_met(seat).collect(),
    }
}
