//! Whether a move is legal. Nothing here changes the match, or reads a rival's secrets.

use hexmoot_board::{CornerId, Edge, EdgeId, Supply};

use crate::{
    Action, Card, Illegal, LinkKind, Match, Move, Phase, Seat, Supplies, cost, illegal::require,
    offers::LegalTrade, raids::Raid,
};

/// A move that has been checked, and so cannot fail.
pub(crate) enum Legal {
    Link(LinkKind, EdgeId),
    MoveShip { from: EdgeId, to: EdgeId },
    Camp(CornerId),
    Stronghold(CornerId),
    Roll,
    Discard(Supplies),
    Raid(Raid, Option<Seat>),
    Gold(Supplies),
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty(Supplies),
    Monopoly(Supply),
    BankTrade { give: Supplies, get: Supplies },
    Trade(LegalTrade),
    EndTurn,
    Flag(bool),
    Forfeit,
}

impl Match {
    pub(crate) fn check(&self, seat: Seat, chosen: &Move) -> Result<Legal, Illegal> {
        self.check_in_play(seat)?;
        let open = |action| self.check_open(seat, action);
        match *chosen {
            Move::Trail { at, free } => {
                open(Action::Trail)?;
                self.check_link(seat, LinkKind::Trail, at, free)
            }
            Move::Ship { at, free } => {
                open(Action::Ship)?;
                self.check_link(seat, LinkKind::Ship, at, free)
            }
            Move::MoveShip { from, to } => {
                open(Action::MoveShip)?;
                self.check_ship_move(seat, from, to).map(|(from, to)| Legal::MoveShip { from, to })
            }
            Move::Camp { at, free } => {
                open(Action::Camp)?;
                self.check_price(free)?;
                let corner = self.topology().corner_id(at).ok_or(Illegal::OffBoard)?;
                self.check_camp_site(seat, corner).map(|()| Legal::Camp(corner))
            }
            Move::Stronghold { at } => {
                open(Action::Stronghold)?;
                let corner = self.topology().corner_id(at).ok_or(Illegal::OffBoard)?;
                require(self.player(seat).pieces.camps.contains(&corner), Illegal::NotYourCamp)?;
                Ok(Legal::Stronghold(corner))
            }
            Move::Roll => open(Action::Roll).map(|()| Legal::Roll),
            Move::Discard { supplies } => self.check_discard(seat, supplies),
            Move::Warden { to, victim } | Move::Pirate { to, victim } => {
                self.check_raid_due(seat)?;
                let raid = match chosen {
                    Move::Pirate { .. } => self.check_pirate_hex(to)?,
                    _ => self.check_warden_hex(to)?,
                };
                self.check_raid(seat, raid, victim).map(|()| Legal::Raid(raid, victim))
            }
            Move::Gold { supplies } => self.check_gold(seat, supplies),
            Move::BuyCard => open(Action::BuyCard).map(|()| Legal::BuyCard),
            Move::Knight => open(Action::Knight).map(|()| Legal::Knight),
            Move::RoadBuilding => open(Action::RoadBuilding).map(|()| Legal::RoadBuilding),
            Move::YearOfPlenty { ref take } => {
                open(Action::YearOfPlenty)?;
                self.check_plenty(take.iter().copied().collect())
            }
            Move::Monopoly { supply } => open(Action::Monopoly).map(|()| Legal::Monopoly(supply)),
            Move::BankTrade { give, count, get } => {
                open(Action::BankTrade)?;
                self.check_bank_trade(seat, give, count, get)
            }
            Move::Offer { to, give, get } => {
                open(Action::Offer)?;
                self.check_offer(seat, to, give, get).map(Legal::Trade)
            }
            Move::Accept { offer } => self.check_accept(seat, offer).map(Legal::Trade),
            Move::Decline { offer } => self.check_decline(seat, offer).map(Legal::Trade),
            Move::Counter { offer, give, get } => {
                self.check_counter(seat, offer, give, get).map(Legal::Trade)
            }
            Move::CloseDeal { offer, with } => self.check_deal(seat, offer, with).map(Legal::Trade),
            Move::CancelOffer { offer } => self.check_cancel(seat, offer).map(Legal::Trade),
            Move::ShutOut { rival, shut } => {
                self.check_shut_out(seat, rival, shut).map(Legal::Trade)
            }
            Move::EndTurn => open(Action::EndTurn).map(|()| Legal::EndTurn),
            Move::Flag { raised } => self.check_flag(seat, raised).map(|()| Legal::Flag(raised)),
            Move::Forfeit => Ok(Legal::Forfeit),
        }
    }

    fn check_link(
        &self,
        seat: Seat,
        kind: LinkKind,
        at: Edge,
        free: bool,
    ) -> Result<Legal, Illegal> {
        self.check_price(free)?;
        let edge = self.topology().edge_id(at).ok_or(Illegal::OffBoard)?;
        self.check_link_site(seat, kind, edge, None).map(|()| Legal::Link(kind, edge))
    }

    pub(crate) fn has_action(&self, action: Action) -> bool {
        !matches!(action, Action::Ship | Action::MoveShip) || self.board.geography().has_sea()
    }

    pub(crate) fn check_in_play(&self, seat: Seat) -> Result<(), Illegal> {
        require(self.state.phase != Phase::Over, Illegal::MatchOver)?;
        require(self.is_playing(seat), Illegal::NotPlaying)
    }

    /// All that an action needs, apart from the details that a move of it names.
    #[inline(always)]
    pub(crate) fn check_open(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        require(self.has_action(action), Illegal::NoSea)?;
        self.check_timing(seat, action)?;
        let stock = self.player(seat).pieces.stock();
        let build = |left: u8, price| {
            require(left > 0, Illegal::NoPiecesLeft)?;
            if self.pieces_are_free() { Ok(()) } else { self.check_funds(seat, price) }
        };
        match action {
            Action::Trail => build(stock.trails, cost::TRAIL),
            Action::Ship => build(stock.ships, cost::SHIP),
            Action::MoveShip => require(!self.state.turn.ship_moved, Illegal::ShipAlreadyMoved),
            Action::Camp => build(stock.camps, cost::CAMP),
            Action::Stronghold => build(stock.strongholds, cost::STRONGHOLD),
            Action::BuyCard => {
                require(self.state.deck.total() > 0, Illegal::DeckEmpty)?;
                self.check_funds(seat, cost::CARD)
            }
            Action::Knight => self.check_card(seat, Card::Knight),
            Action::RoadBuilding => {
                self.check_card(seat, Card::RoadBuilding)?;
                self.check_a_link_fits(seat)
            }
            Action::YearOfPlenty => {
                self.check_card(seat, Card::YearOfPlenty)?;
                require(!self.state.bank.is_empty(), Illegal::BankEmpty)
            }
            Action::Monopoly => self.check_card(seat, Card::Monopoly),
            Action::Offer => self.check_may_offer(seat),
            Action::Roll | Action::BankTrade | Action::EndTurn => Ok(()),
        }
    }

    #[inline(always)]
    pub(crate) fn check_timing(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        use Action::{Camp, Knight, Monopoly, RoadBuilding, Roll, Ship, Trail, YearOfPlenty};
        require(seat == self.state.turn.seat, Illegal::NotYourTurn)?;
        self.state.turn.kind.check(action)?;
        match (self.state.phase, action) {
            (Phase::Over, _) => Err(Illegal::MatchOver),
            (Phase::SetupCamp, Camp) | (Phase::SetupTrail | Phase::FreeTrails, Trail | Ship) => {
                Ok(())
            }
            (Phase::SetupCamp, _) => Err(Illegal::PlaceCampFirst),
            (Phase::SetupTrail | Phase::FreeTrails, _) => Err(Illegal::PlaceTrailFirst),
            (Phase::Discard, _) => Err(Illegal::DiscardsFirst),
            (Phase::Warden, _) => Err(Illegal::WardenFirst),
            (Phase::Gold, _) => Err(Illegal::GoldFirst),
            (Phase::Roll, Roll | Knight | RoadBuilding | YearOfPlenty | Monopoly) => Ok(()),
            (Phase::Roll, _) => Err(Illegal::RollFirst),
            (Phase::Main, Roll) => Err(Illegal::AlreadyRolled),
            (Phase::Main, _) => Ok(()),
        }
    }

    pub(crate) fn pieces_are_free(&self) -> bool {
        matches!(self.state.phase, Phase::SetupCamp | Phase::SetupTrail | Phase::FreeTrails)
    }

    /// Nobody is charged other than what they confirmed.
    fn check_price(&self, free: bool) -> Result<(), Illegal> {
        let otherwise = if free { Illegal::PieceIsNotFree } else { Illegal::PieceIsFree };
        require(free == self.pieces_are_free(), otherwise)
    }

    pub(crate) fn check_funds(&self, seat: Seat, price: Supplies) -> Result<(), Illegal> {
        let missing = self.player(seat).supplies.missing_for(price);
        require(missing.is_empty(), Illegal::CannotAfford(missing))
    }

    fn check_bank_has(&self, wanted: Supplies) -> Result<(), Illegal> {
        let missing = self.state.bank.missing_for(wanted);
        require(missing.is_empty(), Illegal::BankShort(missing))
    }

    fn check_card(&self, seat: Seat, card: Card) -> Result<(), Illegal> {
        let held = self.player(seat).cards[card];
        require(held > 0, Illegal::CardNotHeld(card))?;
        require(!self.state.turn.card_played, Illegal::CardAlreadyPlayed)?;
        require(held > self.state.turn.cards_bought[card], Illegal::CardTooNew)
    }

    fn check_discard(&self, seat: Seat, supplies: Supplies) -> Result<Legal, Illegal> {
        let owed = self.player(seat).discard_owed;
        require(owed > 0, Illegal::NoDiscardOwed)?;
        require(supplies.total() == u16::from(owed), Illegal::DiscardCount(owed))?;
        self.check_funds(seat, supplies).map(|()| Legal::Discard(supplies))
    }

    fn check_gold(&self, seat: Seat, supplies: Supplies) -> Result<Legal, Illegal> {
        let due = self.gold_due(seat);
        require(due > 0, Illegal::NoGoldOwed)?;
        require(supplies.total() == u16::from(due), Illegal::TakeCount(due))?;
        self.check_bank_has(supplies).map(|()| Legal::Gold(supplies))
    }

    pub(crate) fn check_plenty(&self, take: Supplies) -> Result<Legal, Illegal> {
        let due = self.state.bank.total().min(2);
        require(take.total() == due, Illegal::TakeCount(due as u8))?;
        self.check_bank_has(take).map(|()| Legal::YearOfPlenty(take))
    }

    fn check_bank_trade(
        &self,
        seat: Seat,
        give: Supply,
        count: u8,
        get: Supply,
    ) -> Result<Legal, Illegal> {
        require(give != get, Illegal::SameSupply)?;
        let rate = self.bank_rates(seat)[give as usize];
        require(count == rate, Illegal::WrongRate(give, rate))?;
        let (give, get) = (Supplies::of(give, rate), Supplies::of(get, 1));
        self.check_funds(seat, give)?;
        self.check_bank_has(get).map(|()| Legal::BankTrade { give, get })
    }
}
