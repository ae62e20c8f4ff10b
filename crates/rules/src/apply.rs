//! What a legal move does. Nothing here can fail.

use hexmoot_board::{CornerId, EdgeId, Supply};

use crate::{
    Award, Card, Chance, Event, LinkKind, Match, Phase, Seat, Supplies, check::Legal, cost,
};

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
            Legal::Link(kind, edge) => self.build_link(seat, kind, edge, events),
            Legal::MoveShip { from, to } => {
                self.sail(seat, from, to);
                self.judge(Award::LongestTrail, events);
            }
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
            Legal::Raid(raid, victim) => self.raid(seat, raid, victim, chance, events),
            Legal::Gold(supplies) => {
                self.take_from_bank(seat, supplies);
                self.player_mut(seat).gold_owed = 0;
                self.await_gold();
            }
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
            Legal::Flag(raised) => self.set_flag(seat, raised),
            Legal::Forfeit => self.forfeit(seat, events),
        }
        self.settle(events);
        happened
    }

    fn build_link(&mut self, seat: Seat, kind: LinkKind, edge: EdgeId, events: &mut Vec<Event>) {
        self.place_link(seat, kind, edge);
        self.state.turn.ships_built.extend((kind == LinkKind::Ship).then_some(edge));
        self.judge(Award::LongestTrail, events);
        match self.state.phase {
            Phase::SetupTrail => self.pass_turn(events),
            Phase::FreeTrails => {
                self.state.turn.free_trails -= 1;
                if self.state.turn.free_trails == 0 || self.check_a_link_fits(seat).is_err() {
                    self.state.turn.free_trails = 0;
                    self.resume_turn();
                }
            }
            _ => self.pay_bank(seat, kind.price()),
        }
    }

    fn build_camp(&mut self, seat: Seat, corner: CornerId, events: &mut Vec<Event>) {
        let points_before = self.island_points(seat);
        self.place_camp(seat, corner);
        let points = self.island_points(seat) - points_before;
        events.extend((points > 0).then_some(Event::IslandSettled { seat, points }));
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
        let dice = self.state.forced_dice.take().unwrap_or_else(|| chance.roll(self.state.rolls));
        self.state.rolls = self.state.rolls.after(dice, self.state.options.dice);
        events.push(Event::Rolled { dice });
        self.state.dice = Some(dice);
        self.state.turn.rolled = true;
        if dice.total() != 7 {
            self.yield_for_roll(dice.total(), events);
            return self.await_gold();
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

    pub(crate) fn call_warden_once_discards_are_in(&mut self) {
        if self.state.phase == Phase::Discard && self.awaited().next().is_none() {
            self.state.phase = Phase::Warden;
        }
    }

    fn buy_card(&mut self, seat: Seat, chance: &mut impl Chance, events: &mut Vec<Event>) {
        self.pay_bank(seat, cost::CARD);
        let card = self.draw(seat, chance);
        self.state.turn.cards_bought[card] += 1;
        events.push(Event::Bought { seat, card });
    }

    pub(crate) fn draw(&mut self, seat: Seat, chance: &mut impl Chance) -> Card {
        let card = chance.draw(self.state.deck);
        self.state.deck[card] -= 1;
        self.player_mut(seat).cards[card] += 1;
        card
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
            self.player_mut(rival).tracked.at_most[supply] = 0;
        }
    }

    fn forfeit(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.pay_bank(seat, self.player(seat).supplies);
        let player = self.player_mut(seat);
        player.forfeited = true;
        (player.discard_owed, player.gold_owed, player.flag) = (0, 0, false);
        Award::ALL.into_iter().for_each(|award| self.judge(award, events));
        if self.state.phase == Phase::Gold {
            self.await_gold();
        }
        self.call_warden_once_discards_are_in();
    }
}
