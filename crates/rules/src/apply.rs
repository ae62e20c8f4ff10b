//! What a legal move does. Nothing here can fail.

use hexmoot_board::{CornerId, EdgeId, HexId, Supply};

use crate::{Award, Card, Chance, Event, Match, Phase, Seat, Supplies, check::Legal, cost};

impl Match {
    pub(crate) fn apply(
        &mut self,
        seat: Seat,
        legal: Legal,
        chance: &mut impl Chance,
    ) -> Vec<Event> {
        let mut happened = Vec::new();
        let events = &mut happened;
        match legal {
            Legal::Trail(edge) => self.build_trail(seat, edge, events),
            Legal::Camp(corner) => self.build_camp(seat, corner, events),
            Legal::Stronghold(corner) => {
                self.pay_bank(seat, cost::STRONGHOLD);
                self.place_stronghold(seat, corner);
            }
            Legal::Roll => self.roll(chance, events),
            Legal::Discard(supplies) => {
                self.pay_bank(seat, supplies);
                self.player_mut(seat).discard_owed = 0;
                self.call_warden_once_discards_are_in();
            }
            Legal::Warden { hex, victim } => self.move_warden(seat, hex, victim, chance, events),
            Legal::BuyCard => self.buy_card(seat, chance, events),
            Legal::Knight => {
                self.spend_card(seat, Card::Knight);
                self.judge(Award::LargestArmy, events);
                self.state.phase = Phase::Warden;
            }
            Legal::RoadBuilding => {
                self.spend_card(seat, Card::RoadBuilding);
                self.state.turn.free_trails = 2;
                self.state.phase = Phase::FreeTrails;
            }
            Legal::YearOfPlenty(supplies) => {
                self.spend_card(seat, Card::YearOfPlenty);
                self.take_from_bank(seat, supplies);
            }
            Legal::Monopoly(supply) => self.monopolize(seat, supply, events),
            Legal::BankTrade { give, get } => {
                self.pay_bank(seat, give);
                self.take_from_bank(seat, get);
            }
            Legal::Trade(trade) => self.apply_trade(seat, trade, events),
            Legal::EndTurn => self.pass_turn(events),
            Legal::Forfeit => self.forfeit(seat, events),
        }
        self.settle(events);
        happened
    }

    fn build_trail(&mut self, seat: Seat, edge: EdgeId, events: &mut Vec<Event>) {
        self.place_trail(seat, edge);
        self.judge(Award::LongestTrail, events);
        match self.state.phase {
            Phase::SetupTrail => self.pass_turn(events),
            Phase::FreeTrails => {
                self.state.turn.free_trails -= 1;
                if self.state.turn.free_trails == 0 || self.check_a_trail_fits(seat).is_err() {
                    self.state.turn.free_trails = 0;
                    self.resume_turn();
                }
            }
            _ => self.pay_bank(seat, cost::TRAIL),
        }
    }

    fn build_camp(&mut self, seat: Seat, corner: CornerId, events: &mut Vec<Event>) {
        self.place_camp(seat, corner);
        self.judge(Award::LongestTrail, events);
        if self.state.phase != Phase::SetupCamp {
            return self.pay_bank(seat, cost::CAMP);
        }
        self.state.phase = Phase::SetupTrail;
        if self.player(seat).pieces.camps.len() == 2 {
            self.yield_for_second_camp(seat, corner, events);
        }
    }

    fn roll(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) {
        let dice = chance.roll();
        events.push(Event::Rolled { dice });
        self.state.dice = Some(dice);
        self.state.turn.rolled = true;
        if dice.total() != 7 {
            self.state.phase = Phase::Main;
            return self.yield_for_roll(dice.total(), events);
        }
        for player in &mut self.state.players {
            let held = player.supplies.total();
            if held > self.state.options.discard_above.into() {
                player.discard_owed = (held / 2) as u8;
            }
        }
        self.state.phase = Phase::Discard;
        self.call_warden_once_discards_are_in();
    }

    fn call_warden_once_discards_are_in(&mut self) {
        if self.state.phase == Phase::Discard && self.awaited().next().is_none() {
            self.state.phase = Phase::Warden;
        }
    }

    fn move_warden(
        &mut self,
        thief: Seat,
        hex: HexId,
        victim: Option<Seat>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        self.state.warden = Some(hex);
        if let Some(victim) = victim {
            let supply = chance.steal(self.player(victim).supplies);
            self.hand_over(victim, thief, Supplies::of(supply, 1));
            events.push(Event::Stole { thief, victim, supply });
        }
        self.resume_turn();
    }

    fn buy_card(&mut self, seat: Seat, chance: &mut impl Chance, events: &mut Vec<Event>) {
        self.pay_bank(seat, cost::CARD);
        let card = chance.draw(self.state.deck);
        self.state.deck[card] -= 1;
        self.state.turn.cards_bought[card] += 1;
        self.player_mut(seat).cards[card] += 1;
        events.push(Event::Bought { seat, card });
    }

    fn spend_card(&mut self, seat: Seat, card: Card) {
        self.state.turn.card_played = true;
        let player = self.player_mut(seat);
        player.cards[card] -= 1;
        player.played[card] += 1;
    }

    fn monopolize(&mut self, seat: Seat, supply: Supply, events: &mut Vec<Event>) {
        self.spend_card(seat, Card::Monopoly);
        for rival in self.seats().filter(|&other| other != seat) {
            let supplies = Supplies::of(supply, self.player(rival).supplies[supply]);
            if !supplies.is_empty() {
                self.hand_over(rival, seat, supplies);
                events.push(Event::Surrendered { seat: rival, supplies });
            }
        }
    }

    fn forfeit(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.pay_bank(seat, self.player(seat).supplies);
        let player = self.player_mut(seat);
        player.forfeited = true;
        player.discard_owed = 0;
        Award::ALL.into_iter().for_each(|award| self.judge(award, events));
        self.call_warden_once_discards_are_in();
    }
}
