//! Trades between players.

use arrayvec::ArrayVec;

use crate::{
    position::Position,
    values::{
        Answer, BySeat, Event, Illegal, Offer, OfferId, Phase, PromptKind, Reply, SEATS_MAX, Seat,
        Supplies, require,
    },
};

/// How often a seat may let a rival in again. It bounds the length of a match's history.
const TIMES_LET_IN_MAX: u8 = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Offers {
    pub(crate) open: Vec<Offer>,
    pub(crate) next_id: u16,
    /// In this turn.
    pub(crate) made: u8,
    /// What each offer that was cancelled in this turn would have given and got.
    pub(crate) withdrawn: Vec<(Supplies, Supplies)>,
    /// The rivals whose offers each seat does not take.
    pub(crate) shut_out_by: BySeat<ArrayVec<Seat, SEATS_MAX>>,
    pub(crate) times_let_in: BySeat<u8>,
    /// The seat of each proposal that was made in this turn.
    pub(crate) proposed_by: Vec<Seat>,
}

/// `place` is that of an offer among the open ones.
pub(crate) enum CheckedTrade {
    Make(Offer),
    Propose(Offer),
    Answer { place: usize, answer: Answer },
    Deal { place: usize, partner: Seat, gave: Supplies, got: Supplies },
    Cancel { place: usize },
    ShutOut { rival: Seat, shut: bool },
}

fn check_rival(position: &Position, seat: Seat, other: Seat) -> Result<(), Illegal> {
    require(other != seat && position.is_playing(other), Illegal::NotARival)
}

pub(super) fn check_trade_is_on(position: &Position) -> Result<(), Illegal> {
    require(position.ruleset.offers_per_turn > 0, Illegal::NoPlayerTrade)
}

pub(super) fn check_terms(
    position: &Position,
    seat: Seat,
    give: Supplies,
    get: Supplies,
) -> Result<(), Illegal> {
    require(!give.is_empty() && !get.is_empty(), Illegal::OneSidedTrade)?;
    require(give.kinds().all(|supply| get[supply] == 0), Illegal::SameSupply)?;
    check_amounts(position, seat, give, get)
}

fn check_amounts(
    position: &Position,
    seat: Seat,
    give: Supplies,
    get: Supplies,
) -> Result<(), Illegal> {
    require(position.ruleset.bank.covers(get), Illegal::MoreThanExists)?;
    position.check_funds(seat, give)
}

impl Offers {
    pub(crate) fn on_turn_start(&mut self) {
        self.made = 0;
        self.withdrawn.clear();
        self.proposed_by.clear();
    }

    /// The rivals who take this seat's offers.
    pub(crate) fn partners_of(
        &self,
        position: &Position,
        seat: Seat,
    ) -> impl Iterator<Item = Seat> {
        position.rivals_of(seat).filter(move |&rival| !self.shut_out_by[rival].contains(&seat))
    }

    pub(crate) fn check_may_offer(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        check_trade_is_on(position)?;
        let most = position.ruleset.offers_per_turn;
        require(self.made < most, Illegal::OfferLimit { most })?;
        require(!position.player(seat).supplies.is_empty(), Illegal::EmptyHand)?;
        require(self.partners_of(position, seat).next().is_some(), Illegal::ShutOut)
    }

    pub(crate) fn check_offer(
        &self,
        position: &Position,
        seat: Seat,
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    ) -> Result<CheckedTrade, Illegal> {
        to.map_or(Ok(()), |rival| check_rival(position, seat, rival))?;
        check_terms(position, seat, give, get)?;
        self.address(position, seat, to, (give, get))
    }

    pub(crate) fn check_open_offer(
        &self,
        position: &Position,
        seat: Seat,
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    ) -> Result<CheckedTrade, Illegal> {
        to.map_or(Ok(()), |rival| check_rival(position, seat, rival))?;
        require(give.is_empty() != get.is_empty(), Illegal::NotOpenEnded)?;
        check_amounts(position, seat, give, get)?;
        self.address(position, seat, to, (give, get))
    }

    fn address(
        &self,
        position: &Position,
        seat: Seat,
        to: Option<Seat>,
        (give, get): (Supplies, Supplies),
    ) -> Result<CheckedTrade, Illegal> {
        let replies: Vec<Reply> = self
            .partners_of(position, seat)
            .filter(|&partner| to.is_none_or(|rival| rival == partner))
            .map(|seat| Reply { seat, answer: Answer::Waiting })
            .collect();
        require(!replies.is_empty(), Illegal::ShutOut)?;
        Ok(CheckedTrade::Make(Offer { id: OfferId(self.next_id), to, give, get, replies }))
    }

    fn find(&self, position: &Position, id: OfferId) -> Result<(usize, &Offer), Illegal> {
        let mut offers = self.open.iter().enumerate();
        let found = offers.find(|(_, offer)| offer.id == id).ok_or(Illegal::OfferGone)?;
        require(position.phase() == Phase::Main, Illegal::CardInPlay)?;
        Ok(found)
    }

    pub(crate) fn unanswered_offer(
        &self,
        position: &Position,
        seat: Seat,
        id: OfferId,
    ) -> Result<(usize, &Offer), Illegal> {
        let (place, offer) = self.find(position, id)?;
        let answer = offer.answer_of(seat).ok_or(Illegal::NotAddressed)?;
        require(answer == Answer::Waiting, Illegal::AlreadyAnswered)?;
        Ok((place, offer))
    }

    pub(crate) fn check_accept(
        &self,
        position: &Position,
        seat: Seat,
        id: OfferId,
    ) -> Result<CheckedTrade, Illegal> {
        let (place, offer) = self.unanswered_offer(position, seat, id)?;
        require(offer.is_complete(), Illegal::OneSidedTrade)?;
        position.check_funds(seat, offer.get)?;
        Ok(match offer.to {
            Some(partner) => {
                CheckedTrade::Deal { place, partner, gave: offer.give, got: offer.get }
            }
            None => CheckedTrade::Answer { place, answer: Answer::Accepted },
        })
    }

    pub(crate) fn check_decline(
        &self,
        position: &Position,
        seat: Seat,
        id: OfferId,
    ) -> Result<CheckedTrade, Illegal> {
        let (place, offer) = self.find(position, id)?;
        let answer = offer.answer_of(seat).ok_or(Illegal::NotAddressed)?;
        require(!matches!(answer, Answer::Declined | Answer::Lapsed), Illegal::AlreadyAnswered)?;
        Ok(CheckedTrade::Answer { place, answer: Answer::Declined })
    }

    pub(crate) fn check_counter(
        &self,
        position: &Position,
        seat: Seat,
        id: OfferId,
        give: Supplies,
        get: Supplies,
    ) -> Result<CheckedTrade, Illegal> {
        let (place, _) = self.unanswered_offer(position, seat, id)?;
        check_terms(position, seat, give, get)?;
        Ok(CheckedTrade::Answer { place, answer: Answer::Countered { give, get } })
    }

    /// The partner's hand needs no check here: an answer that it could not pay has lapsed.
    pub(crate) fn check_deal(
        &self,
        position: &Position,
        seat: Seat,
        id: OfferId,
        partner: Seat,
    ) -> Result<CheckedTrade, Illegal> {
        let (place, offer) = self.find(position, id)?;
        let terms = offer.answer_of(partner).and_then(|answer| offer.terms(answer));
        let (gave, got) = terms.ok_or(Illegal::NoDeal)?;
        position.check_funds(seat, gave)?;
        Ok(CheckedTrade::Deal { place, partner, gave, got })
    }

    pub(crate) fn check_cancel(
        &self,
        position: &Position,
        id: OfferId,
    ) -> Result<CheckedTrade, Illegal> {
        self.find(position, id).map(|(place, _)| CheckedTrade::Cancel { place })
    }

    pub(crate) fn check_shut_out(
        &self,
        position: &Position,
        seat: Seat,
        rival: Seat,
        shut: bool,
    ) -> Result<CheckedTrade, Illegal> {
        check_trade_is_on(position)?;
        check_rival(position, seat, rival)?;
        require(self.shut_out_by[seat].contains(&rival) != shut, Illegal::NoChange)?;
        require(shut || self.times_let_in[seat] < TIMES_LET_IN_MAX, Illegal::ShutOutForGood)?;
        Ok(CheckedTrade::ShutOut { rival, shut })
    }

    pub(crate) fn apply(
        &mut self,
        position: &mut Position,
        seat: Seat,
        trade: CheckedTrade,
        events: &mut Vec<Event>,
    ) {
        let proposer = position.turn.seat;
        match trade {
            CheckedTrade::Propose(offer) => self.add_proposal(position, seat, offer),
            CheckedTrade::Make(offer) => {
                position.player_mut(seat).tracked.show(offer.give);
                self.next_id += 1;
                self.made += 1;
                self.open.push(offer);
            }
            CheckedTrade::Answer { place, answer } => {
                if let Some((_, promised)) = self.open[place].terms(answer) {
                    position.player_mut(seat).tracked.show(promised);
                }
                self.open[place].record(seat, answer);
            }
            CheckedTrade::Deal { place, partner, gave, got } => {
                self.open.remove(place);
                position.hand_over(proposer, partner, gave);
                position.hand_over(partner, proposer, got);
                events.push(Event::Traded { proposer, partner, gave, got });
            }
            CheckedTrade::Cancel { place } => {
                let offer = self.open.remove(place);
                self.withdrawn.extend((!offer.is_proposal()).then_some((offer.give, offer.get)));
            }
            CheckedTrade::ShutOut { rival, shut: true } => {
                self.shut_out_by[seat].push(rival);
                if rival == proposer {
                    let offers = self.open.iter_mut();
                    offers.for_each(|offer| offer.record(seat, Answer::Declined));
                } else if seat == proposer {
                    let proposals = self.open.iter_mut().filter(|offer| offer.is_proposal());
                    proposals.for_each(|proposal| proposal.record(rival, Answer::Declined));
                }
            }
            CheckedTrade::ShutOut { rival, shut: false } => {
                self.times_let_in[seat] += 1;
                self.shut_out_by[seat].retain(|shut_out| *shut_out != rival);
            }
        }
    }

    pub(crate) fn lapse_all(&mut self, events: &mut Vec<Event>) {
        if !self.open.is_empty() {
            events.extend(self.open.drain(..).map(|offer| Event::OfferLapsed { offer: offer.id }));
        }
    }

    /// Drops what can no longer be paid, or is between seats that no longer play.
    pub(crate) fn lapse_stale(&mut self, position: &Position, events: &mut Vec<Event>) {
        if self.open.is_empty() || position.prompts.kind() == Some(PromptKind::Warden) {
            return self.lapse_all(events);
        }
        let players = &position.players;
        let proposer = &players[position.turn.seat.index()];
        self.open.retain_mut(|offer| {
            offer.replies.retain(|reply| !players[reply.seat.index()].forfeited);
            if offer.replies.is_empty() || !proposer.supplies.covers(offer.give) {
                events.push(Event::OfferLapsed { offer: offer.id });
                return false;
            }
            for place in 0..offer.replies.len() {
                let Reply { seat, answer } = offer.replies[place];
                let hand = players[seat.index()].supplies;
                if offer.terms(answer).is_some_and(|(_, owed)| !hand.covers(owed)) {
                    offer.replies[place].answer = Answer::Lapsed;
                    events.push(Event::AnswerLapsed { offer: offer.id, seat });
                }
            }
            let stands = !offer.is_proposal() || offer.terms(offer.replies[0].answer).is_some();
            events.extend((!stands).then_some(Event::OfferLapsed { offer: offer.id }));
            stands
        });
    }
}
