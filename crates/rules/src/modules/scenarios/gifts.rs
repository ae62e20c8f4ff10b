//! Gifts: points, cards and harbors that Ships fetch from the islets.

use hexmoot_board::{Edge, EdgeId, Gift, GiftKind, Harbor, HarborKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    chance::Chance,
    modules::development_cards::DevelopmentCards,
    position::Position,
    ruleset::{GiftsRules, Ruleset, ScenarioRules},
    values::{Event, Prompt, PromptKind, ScenarioEvent, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GiftsState {
    /// Those that have yet to be taken.
    pub left: Vec<Gift>,
    /// Those that have been placed. The board stays as it was dealt.
    pub harbors: Vec<Harbor>,
    /// By seat.
    pub seats: Vec<GiftsSeat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GiftsSeat {
    /// In the order taken.
    pub taken: Vec<GiftKind>,
    /// The harbors that it has no place for yet. The first is placed first.
    pub waiting: Vec<HarborKind>,
}

pub(super) fn amend(ruleset: &mut Ruleset) {
    ruleset.scenario = Some(ScenarioRules::Gifts(GiftsRules { points: 1 }));
}

impl GiftsState {
    pub(super) fn new(gifts: &[Gift], seats: usize) -> GiftsState {
        GiftsState {
            left: gifts.into(),
            harbors: Vec::new(),
            seats: vec![GiftsSeat::default(); seats],
        }
    }

    /// Taken or not.
    pub(super) fn count(&self) -> usize {
        self.left.len() + self.seats.iter().map(|seat| seat.taken.len()).sum::<usize>()
    }

    pub(super) fn points(&self, position: &Position, seat: Seat) -> u8 {
        let Some(ScenarioRules::Gifts(rules)) = position.ruleset.scenario else { return 0 };
        let taken = self.seats[seat.index()].taken.iter();
        rules.points * taken.filter(|&&kind| kind == GiftKind::Point).count() as u8
    }

    /// How many cards the deck keeps back.
    pub(crate) fn cards_left(&self) -> u16 {
        self.left.iter().filter(|gift| gift.kind == GiftKind::Card).count() as u16
    }

    /// For a Ship that has just come to the edge.
    pub(crate) fn take(
        &mut self,
        position: &mut Position,
        (seat, edge): (Seat, EdgeId),
        (development, chance): (&mut DevelopmentCards, &mut impl Chance),
        events: &mut Vec<Event>,
    ) {
        let edge = position.topology().edge(edge);
        let Some(place) = self.left.iter().position(|gift| gift.edge == edge) else { return };
        let (gift, own) = (self.left.remove(place), &mut self.seats[seat.index()]);
        own.taken.push(gift.kind);
        events.push(Event::Scenario(ScenarioEvent::GiftTaken { seat, gift }));
        match gift.kind {
            GiftKind::Harbor(kind) => {
                own.waiting.push(kind);
                self.ask_for_harbor(position, seat);
            }
            // A host's deck can have fewer cards than there are gifts.
            GiftKind::Card if !development.deck.is_empty() => {
                events.push(Event::CardDrawn {
                    seat,
                    card: development.draw_as_bought(seat, chance),
                });
            }
            GiftKind::Card | GiftKind::Point => {}
        }
    }

    /// A prompt that has no answer is passed over, and the harbor waits.
    pub(crate) fn ask_for_harbor(&self, position: &mut Position, seat: Seat) {
        if !self.seats[seat.index()].waiting.is_empty() {
            position.prompts.push_first(Prompt::once(seat, PromptKind::Harbor));
        }
    }

    /// In the order of the seat's buildings.
    pub(crate) fn harbor_sites(position: &Position, seat: Seat) -> impl Iterator<Item = EdgeId> {
        let (board, topology) = (&position.board, position.topology());
        let buildings = position.player(seat).pieces.buildings();
        let edges = buildings.flat_map(|at| topology.links_from(at)).map(|&(edge, _)| edge);
        edges.filter(|&edge| {
            board.geography().is_coast(edge)
                && topology.ends_of(edge).iter().all(|&end| board.harbor_at(end).is_none())
        })
    }

    /// On one of the seat's sites.
    pub(crate) fn place_harbor(
        &mut self,
        position: &mut Position,
        seat: Seat,
        edge: Edge,
    ) -> Event {
        let harbor = Harbor { kind: self.seats[seat.index()].waiting.remove(0), edge };
        self.harbors.push(harbor);
        position
            .change_board(position.board.with_harbors(&[harbor]).expect("the site was checked"));
        position.measure_rates(seat);
        self.ask_for_harbor(position, seat);
        Event::Scenario(ScenarioEvent::HarborPlaced { seat, harbor })
    }
}
