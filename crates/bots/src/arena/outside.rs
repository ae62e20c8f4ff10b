//! A player in the arena that is not one of our bots. It is told what a client at its seat would be.

use std::fmt::Debug;

use hexmoot_board::Layout;
use hexmoot_protocol::{Legal, MatchView, PartnersHand, SeenStep};
use hexmoot_rules::{Event, Hand, Match, Move, Ruleset, Seat, Viewer};
use serde::Serialize;

pub trait OutsidePlayer: Debug + Send + Sync {
    /// For one match. Several are played at once. An error is a sentence for its author.
    fn start_match(&self) -> Result<Box<dyn OutsideSeat + '_>, String>;
}

pub trait OutsideSeat {
    fn choose(&mut self, view: &OutsideView<'_>) -> Result<Move, String>;

    fn end_match(self: Box<Self>, view: &OutsideView<'_>);
}

#[derive(Serialize)]
pub struct OutsideView<'a> {
    seat: Seat,
    /// This and the next come with the first view of a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a Layout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruleset: Option<&'a Ruleset>,
    #[serde(rename = "match")]
    game: MatchView,
    hand: Option<Hand>,
    partners: Vec<PartnersHand>,
    legal: Legal,
    /// Those since the last view.
    steps: Vec<SeenStep>,
}

/// An outside player in a match, with what it has yet to be told.
pub(super) struct SeatedOutsider<'a> {
    pub(super) seat: Seat,
    player: Box<dyn OutsideSeat + 'a>,
    has_board: bool,
    steps: Vec<SeenStep>,
}

impl<'a> SeatedOutsider<'a> {
    pub(super) fn new(
        seat: Seat,
        player: &'a dyn OutsidePlayer,
    ) -> Result<SeatedOutsider<'a>, String> {
        Ok(SeatedOutsider {
            seat,
            player: player.start_match()?,
            has_board: false,
            steps: Vec::new(),
        })
    }

    pub(super) fn note(
        &mut self,
        game: &Match,
        number: u32,
        mover: Seat,
        played: &Move,
        events: &[Event],
    ) {
        let viewer = Viewer::Seat(self.seat).under(game.ruleset());
        self.steps.push(SeenStep::new(number, mover, played, events, viewer));
    }

    fn next_view<'g>(&mut self, game: &'g Match) -> OutsideView<'g> {
        let (own, public) = (game.view(Viewer::Seat(self.seat)), game.view(Viewer::Public));
        let is_first = !std::mem::replace(&mut self.has_board, true);
        OutsideView {
            seat: self.seat,
            board: is_first.then(|| public.layout()),
            ruleset: is_first.then(|| &**game.ruleset()),
            game: public.into(),
            hand: own.hand(self.seat),
            partners: PartnersHand::all(own),
            legal: own.into(),
            steps: std::mem::take(&mut self.steps),
        }
    }

    pub(super) fn choose(&mut self, game: &Match) -> Result<Move, String> {
        let view = self.next_view(game);
        self.player.choose(&view)
    }

    pub(super) fn end_match(mut self, game: &Match) {
        let view = self.next_view(game);
        self.player.end_match(&view);
    }
}
