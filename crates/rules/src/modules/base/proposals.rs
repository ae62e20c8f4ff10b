//! Trades that a seat proposes out of turn. Each is an offer with no terms of its own, which the
//! proposing seat has countered, so it is closed, cancelled and withdrawn as any other is.

use super::offers::{CheckedTrade, Offers, check_terms, check_trade_is_on};
use crate::{
    position::Position,
    values::{Answer, Illegal, Offer, OfferId, Phase, Reply, Seat, Supplies, TurnKind, require},
};

const PROPOSALS_PER_TURN: u8 = 2;

impl Offers {
    pub(crate) fn check_may_propose(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        check_trade_is_on(position)?;
        let turn = position.turn;
        let is_due =
            seat != turn.seat && turn.kind == TurnKind::Full && position.phase() == Phase::Main;
        require(is_due, Illegal::ProposalNotDue)?;
        let made = self.proposed_by.iter().filter(|&&by| by == seat).count();
        require(
            made < PROPOSALS_PER_TURN.into(),
            Illegal::OfferLimit { most: PROPOSALS_PER_TURN },
        )?;
        require(!position.player(seat).supplies.is_empty(), Illegal::EmptyHand)?;
        require(!self.shut_out_by[turn.seat].contains(&seat), Illegal::ShutOut)
    }

    pub(crate) fn check_proposal(
        &self,
        position: &Position,
        seat: Seat,
        give: Supplies,
        get: Supplies,
    ) -> Result<CheckedTrade, Illegal> {
        self.check_may_propose(position, seat)?;
        check_terms(position, seat, give, get)?;
        Ok(CheckedTrade::Propose(Offer {
            id: OfferId(self.next_id),
            to: Some(seat),
            give: Supplies::NONE,
            get: Supplies::NONE,
            replies: vec![Reply { seat, answer: Answer::Countered { give, get } }],
        }))
    }

    pub(super) fn add_proposal(&mut self, position: &mut Position, seat: Seat, proposal: Offer) {
        if let Some((_, promised)) = proposal.terms(proposal.replies[0].answer) {
            position.player_mut(seat).tracked.show(promised);
        }
        self.next_id += 1;
        self.proposed_by.push(seat);
        self.open.push(proposal);
    }
}
