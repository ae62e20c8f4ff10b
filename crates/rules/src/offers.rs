//! Trades between players.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Action, Event, Illegal, Match, Phase, Seat, Supplies, illegal::require, options::per_supply,
};

pub(crate) const OFFERS_PER_TURN: u8 = 6;
/// How often a seat may let a rival in again. It bounds the length of a match's history.
const RELENTINGS_MAX: u8 = 30;

/// Unique within a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct OfferId(pub u16);

/// An open offer of the seat whose turn it is, which gives `give` and gets `get`. It is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Offer {
    pub id: OfferId,
    /// The sole addressee, whose acceptance closes the deal.
    pub to: Option<Seat>,
    pub give: Supplies,
    pub get: Supplies,
    /// One for each addressee.
    pub replies: Vec<Reply>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Reply {
    pub seat: Seat,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Waiting,
    Accepted,
    Declined,
    /// `give` and `get` are from the side of the seat that counters.
    Countered {
        give: Supplies,
        get: Supplies,
    },
    /// It accepted or countered, and can no longer pay.
    Lapsed,
}

impl Offer {
    pub fn answer_of(&self, seat: Seat) -> Option<Answer> {
        self.replies.iter().find(|reply| reply.seat == seat).map(|reply| reply.answer)
    }

    /// What the proposer would give and get in a deal on this answer.
    pub fn terms(&self, answer: Answer) -> Option<(Supplies, Supplies)> {
        match answer {
            Answer::Accepted => Some((self.give, self.get)),
            Answer::Countered { give, get } => Some((get, give)),
            Answer::Waiting | Answer::Declined | Answer::Lapsed => None,
        }
    }

    fn record(&mut self, seat: Seat, answer: Answer) {
        if let Some(reply) = self.replies.iter_mut().find(|reply| reply.seat == seat) {
            reply.answer = answer;
        }
    }
}

/// `place` is that of an offer among the open ones.
pub(crate) enum LegalTrade {
    Open(Offer),
    Answer { place: usize, answer: Answer },
    Deal { place: usize, partner: Seat, gave: Supplies, got: Supplies },
    Cancel { place: usize },
    ShutOut { rival: Seat, shut: bool },
}

impl Match {
    /// The rivals who take this seat's offers.
    pub(crate) fn partners_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.rivals_of(seat).filter(move |&rival| !self.player(rival).shuts_out.contains(&seat))
    }

    /// The most that a trade may ask for: all that there is.
    pub(crate) fn most_to_ask(&self) -> Supplies {
        Supplies([per_supply(self.state.players.len()); 5])
    }

    pub(crate) fn check_may_offer(&self, seat: Seat) -> Result<(), Illegal> {
        require(self.state.turn.offers_made < OFFERS_PER_TURN, Illegal::OfferLimit)?;
        require(!self.player(seat).supplies.is_empty(), Illegal::EmptyHand)?;
        require(self.partners_of(seat).next().is_some(), Illegal::ShutOut)
    }

    fn check_rival(&self, seat: Seat, other: Seat) -> Result<(), Illegal> {
        require(other != seat && self.is_playing(other), Illegal::NotARival)
    }

    fn check_terms(&self, seat: Seat, give: Supplies, get: Supplies) -> Result<(), Illegal> {
        require(!give.is_empty() && !get.is_empty(), Illegal::OneSidedTrade)?;
        require(give.kinds().all(|supply| get[supply] == 0), Illegal::SameSupply)?;
        require(self.most_to_ask().covers(get), Illegal::MoreThanExists)?;
        self.check_funds(seat, give)
    }

    pub(crate) fn check_offer(
        &self,
        seat: Seat,
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    ) -> Result<LegalTrade, Illegal> {
        to.map_or(Ok(()), |rival| self.check_rival(seat, rival))?;
        self.check_terms(seat, give, get)?;
        let replies: Vec<Reply> = self
            .partners_of(seat)
            .filter(|&partner| to.is_none_or(|rival| rival == partner))
            .map(|seat| Reply { seat, answer: Answer::Waiting })
            .collect();
        require(!replies.is_empty(), Illegal::ShutOut)?;
        Ok(LegalTrade::Open(Offer { id: self.state.next_offer, to, give, get, replies }))
    }

    fn open_offer(&self, id: OfferId) -> Result<(usize, &Offer), Illegal> {
        let mut offers = self.state.offers.iter().enumerate();
        let found = offers.find(|(_, offer)| offer.id == id).ok_or(Illegal::OfferGone)?;
        require(self.state.phase == Phase::Main, Illegal::CardInPlay)?;
        Ok(found)
    }

    pub(crate) fn unanswered_offer(
        &self,
        seat: Seat,
        id: OfferId,
    ) -> Result<(usize, &Offer), Illegal> {
        let (place, offer) = self.open_offer(id)?;
        let answer = offer.answer_of(seat).ok_or(Illegal::NotAddressed)?;
        require(answer == Answer::Waiting, Illegal::AlreadyAnswered)?;
        Ok((place, offer))
    }

    pub(crate) fn check_accept(&self, seat: Seat, id: OfferId) -> Result<LegalTrade, Illegal> {
        let (place, offer) = self.unanswered_offer(seat, id)?;
        self.check_funds(seat, offer.get)?;
        Ok(match offer.to {
            Some(partner) => LegalTrade::Deal { place, partner, gave: offer.give, got: offer.get },
            None => LegalTrade::Answer { place, answer: Answer::Accepted },
        })
    }

    pub(crate) fn check_decline(&self, seat: Seat, id: OfferId) -> Result<LegalTrade, Illegal> {
        let (place, offer) = self.open_offer(id)?;
        let answer = offer.answer_of(seat).ok_or(Illegal::NotAddressed)?;
        require(!matches!(answer, Answer::Declined | Answer::Lapsed), Illegal::AlreadyAnswered)?;
        Ok(LegalTrade::Answer { place, answer: Answer::Declined })
    }

    pub(crate) fn check_counter(
        &self,
        seat: Seat,
        id: OfferId,
        give: Supplies,
        get: Supplies,
    ) -> Result<LegalTrade, Illegal> {
        let (place, _) = self.unanswered_offer(seat, id)?;
        self.check_terms(seat, give, get)?;
        Ok(LegalTrade::Answer { place, answer: Answer::Countered { give, get } })
    }

    /// The partner's hand needs no check here: an answer that it could not pay has lapsed.
    pub(crate) fn check_deal(
        &self,
        seat: Seat,
        id: OfferId,
        partner: Seat,
    ) -> Result<LegalTrade, Illegal> {
        self.check_timing(seat, Action::Offer)?;
        let (place, offer) = self.open_offer(id)?;
        let terms = offer.answer_of(partner).and_then(|answer| offer.terms(answer));
        let (gave, got) = terms.ok_or(Illegal::NoDeal)?;
        self.check_funds(seat, gave)?;
        Ok(LegalTrade::Deal { place, partner, gave, got })
    }

    pub(crate) fn check_cancel(&self, seat: Seat, id: OfferId) -> Result<LegalTrade, Illegal> {
        self.check_timing(seat, Action::Offer)?;
        self.open_offer(id).map(|(place, _)| LegalTrade::Cancel { place })
    }

    pub(crate) fn check_shut_out(
        &self,
        seat: Seat,
        rival: Seat,
        shut: bool,
    ) -> Result<LegalTrade, Illegal> {
        self.check_rival(seat, rival)?;
        require(self.player(seat).shuts_out.contains(&rival) != shut, Illegal::NoChange)?;
        require(
            shut || self.player(seat).times_relented < RELENTINGS_MAX,
            Illegal::ShutOutForGood,
        )?;
        Ok(LegalTrade::ShutOut { rival, shut })
    }

    pub(crate) fn apply_trade(&mut self, seat: Seat, trade: LegalTrade, events: &mut Vec<Event>) {
        let proposer = self.state.turn.seat;
        match trade {
            LegalTrade::Open(offer) => {
                self.player_mut(seat).tracked.show(offer.give);
                self.state.next_offer.0 += 1;
                self.state.turn.offers_made += 1;
                self.state.offers.push(offer);
            }
            LegalTrade::Answer { place, answer } => {
                if let Some((_, promised)) = self.state.offers[place].terms(answer) {
                    self.player_mut(seat).tracked.show(promised);
                }
                self.state.offers[place].record(seat, answer);
            }
            LegalTrade::Deal { place, partner, gave, got } => {
                self.state.offers.remove(place);
                self.hand_over(proposer, partner, gave);
                self.hand_over(partner, proposer, got);
                events.push(Event::Traded { proposer, partner, gave, got });
            }
            LegalTrade::Cancel { place } => {
                let Offer { give, get, .. } = self.state.offers.remove(place);
                self.state.turn.withdrawn.push((give, get));
            }
            LegalTrade::ShutOut { rival, shut: true } => {
                self.player_mut(seat).shuts_out.push(rival);
                if rival == proposer {
                    let offers = self.state.offers.iter_mut();
                    offers.for_each(|offer| offer.record(seat, Answer::Declined));
                }
            }
            LegalTrade::ShutOut { rival, shut: false } => {
                self.player_mut(seat).times_relented += 1;
                self.player_mut(seat).shuts_out.retain(|shut_out| *shut_out != rival);
            }
        }
    }

    pub(crate) fn lapse_all_offers(&mut self, events: &mut Vec<Event>) {
        events.extend(
            self.state.offers.drain(..).map(|offer| Event::OfferLapsed { offer: offer.id }),
        );
    }

    /// Drops what can no longer be paid, or is between seats that no longer play.
    pub(crate) fn lapse_stale_offers(&mut self, events: &mut Vec<Event>) {
        if self.state.phase == Phase::Warden {
            return self.lapse_all_offers(events);
        }
        let players = &self.state.players;
        let proposer = &players[self.state.turn.seat.index()];
        self.state.offers.retain_mut(|offer| {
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
            true
        });
    }
}
