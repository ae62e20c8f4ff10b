//! Lists what `check` would accept.

use arrayvec::ArrayVec;
use hexmoot_board::Supply;

use crate::{Action, Card, Illegal, LinkKind, Match, Move, Phase, Seat};

const MOVES_USUAL_MAX: usize = 24;

impl Match {
    pub(crate) fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.check_in_play(seat).is_err() {
            return moves;
        }
        if seat == self.state.turn.seat {
            moves.reserve(MOVES_USUAL_MAX);
            self.list_turn(seat, &mut moves);
        }
        for open in &self.state.offers {
            let offer = open.id;
            let deals =
                open.replies.iter().map(|reply| Move::CloseDeal { offer, with: reply.seat });
            let others =
                [Move::Accept { offer }, Move::Decline { offer }, Move::CancelOffer { offer }];
            moves.extend(deals.chain(others).filter(|trade| self.check(seat, trade).is_ok()));
        }
        moves
    }

    /// Bots search through this, so it asks only about what the phase could allow, and names each
    /// action for the compiler to fold its checks.
    fn list_turn(&self, seat: Seat, moves: &mut Vec<Move>) {
        match self.state.phase {
            Phase::SetupCamp => self.list_if_open(seat, Action::Camp, moves),
            Phase::SetupTrail | Phase::FreeTrails => self.list_links(seat, moves),
            Phase::Warden => self.list_raids(seat, moves),
            Phase::Roll => {
                self.list_if_open(seat, Action::Roll, moves);
                self.list_cards(seat, moves);
            }
            Phase::Main => {
                self.list_links(seat, moves);
                self.list_if_open(seat, Action::MoveShip, moves);
                self.list_if_open(seat, Action::Camp, moves);
                self.list_if_open(seat, Action::Stronghold, moves);
                self.list_if_open(seat, Action::BuyCard, moves);
                self.list_cards(seat, moves);
                self.list_if_open(seat, Action::BankTrade, moves);
                self.list_if_open(seat, Action::EndTurn, moves);
            }
            Phase::Discard | Phase::Gold | Phase::Over => {}
        }
    }

    fn list_links(&self, seat: Seat, moves: &mut Vec<Move>) {
        self.list_if_open(seat, Action::Trail, moves);
        self.list_if_open(seat, Action::Ship, moves);
    }

    fn list_cards(&self, seat: Seat, moves: &mut Vec<Move>) {
        let held = self.player(seat).cards;
        if held.total() > held[Card::VictoryPoint].into() {
            for action in
                [Action::Knight, Action::RoadBuilding, Action::YearOfPlenty, Action::Monopoly]
            {
                self.list_if_open(seat, action, moves);
            }
        }
    }

    #[inline(always)]
    fn list_if_open(&self, seat: Seat, action: Action, moves: &mut Vec<Move>) {
        if self.check_open(seat, action).is_ok() {
            self.list_action(seat, action, moves);
        }
    }

    pub(crate) fn why_closed(&self, seat: Seat, action: Action) -> Option<Illegal> {
        if let Err(reason) = self.check_in_play(seat).and_then(|()| self.check_open(seat, action)) {
            return Some(reason);
        }
        let if_none_listed = match action {
            Action::Trail | Action::Ship | Action::Camp | Action::Stronghold => Illegal::NoSite,
            Action::MoveShip => Illegal::NoShipToMove,
            Action::BankTrade if self.supplies_for_bank(seat).count() == 0 => Illegal::NoBankTrade,
            Action::BankTrade => Illegal::BankEmpty,
            _ => return None,
        };
        let mut moves = Vec::new();
        self.list_action(seat, action, &mut moves);
        moves.is_empty().then_some(if_none_listed)
    }

    #[inline(always)]
    fn list_action(&self, seat: Seat, action: Action, moves: &mut Vec<Move>) {
        let topology = self.topology();
        let free = self.pieces_are_free();
        let edges = |kind, moving| {
            self.link_sites(seat, kind, moving).into_iter().map(|at| topology.edge(at))
        };
        match action {
            Action::Trail => {
                moves.extend(edges(LinkKind::Trail, None).map(|at| Move::Trail { at, free }))
            }
            Action::Ship => {
                moves.extend(edges(LinkKind::Ship, None).map(|at| Move::Ship { at, free }))
            }
            Action::MoveShip => {
                let ships = self.player(seat).pieces.ships.iter().copied();
                for ship in ships.filter(|&ship| self.check_may_sail(seat, ship).is_ok()) {
                    let from = topology.edge(ship);
                    moves.extend(
                        edges(LinkKind::Ship, Some(ship)).map(|to| Move::MoveShip { from, to }),
                    );
                }
            }
            Action::Camp => {
                let sites = self.camp_sites(seat).into_iter();
                moves.extend(sites.map(|at| Move::Camp { at: topology.corner(at), free }));
            }
            Action::Stronghold => {
                let camps = self.player(seat).pieces.camps.iter();
                moves.extend(camps.map(|&at| Move::Stronghold { at: topology.corner(at) }));
            }
            Action::YearOfPlenty => self.list_plenty(moves),
            Action::Monopoly => moves.extend(Supply::ALL.map(|supply| Move::Monopoly { supply })),
            Action::BankTrade => {
                for (give, count) in self.supplies_for_bank(seat) {
                    let wanted = self.state.bank.kinds().filter(|&get| get != give);
                    moves.extend(wanted.map(|get| Move::BankTrade { give, count, get }));
                }
            }
            Action::Roll => moves.push(Move::Roll),
            Action::BuyCard => moves.push(Move::BuyCard),
            Action::Knight => moves.push(Move::Knight),
            Action::RoadBuilding => moves.push(Move::RoadBuilding),
            Action::EndTurn => moves.push(Move::EndTurn),
            // Too many to list: the view gives their bounds.
            Action::Offer => {}
        }
    }

    /// Each supply that the seat holds enough of to trade with the bank, and its rate.
    fn supplies_for_bank(&self, seat: Seat) -> impl Iterator<Item = (Supply, u8)> {
        let hand = self.player(seat).supplies;
        let rates = Supply::ALL.into_iter().zip(self.bank_rates(seat));
        rates.filter(move |&(supply, rate)| hand[supply] >= rate)
    }

    fn list_plenty(&self, moves: &mut Vec<Move>) {
        for (place, first) in Supply::ALL.into_iter().enumerate() {
            for second in Supply::ALL[place..].iter().copied().map(Some).chain([None]) {
                let take: ArrayVec<Supply, 2> = [first].into_iter().chain(second).collect();
                if self.check_plenty(take.iter().copied().collect()).is_ok() {
                    moves.push(Move::YearOfPlenty { take });
                }
            }
        }
    }
}
