//! Lists what `check` would accept.

use super::state::Match;
use crate::{
    modules::{
        base::{bank, warden},
        teams,
    },
    ruleset::CardTiming,
    values::{Action, Card, Illegal, LinkKind, Move, Piece, Prompt, PromptKind, Seat},
};

const MOVES_USUAL_MAX: usize = 24;

impl Match {
    /// All but picks of cards, offers, counter-offers and the moves that may be made at any time.
    pub(crate) fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.check_in_play(seat).is_err() {
            return Vec::new();
        }
        let mut moves = Vec::with_capacity(MOVES_USUAL_MAX);
        if let Some(prompt) = self.position.prompts.open_for(seat) {
            self.list_answers(prompt, &mut moves);
        } else if seat == self.position.turn.seat && self.position.prompts.kind().is_none() {
            self.list_turn(seat, &mut moves);
        }
        for open in &self.modules.base.offers.open {
            let offer = open.id;
            let deals =
                open.replies.iter().map(|reply| Move::CloseDeal { offer, with: reply.seat });
            let others =
                [Move::Accept { offer }, Move::Decline { offer }, Move::CancelOffer { offer }];
            moves.extend(deals.chain(others).filter(|trade| self.check(seat, trade).is_ok()));
        }
        moves
    }

    fn list_answers(&self, prompt @ Prompt { seat, kind, .. }: Prompt, moves: &mut Vec<Move>) {
        for &piece in kind.row().pieces {
            self.list_if_open(seat, Action::Build(piece), moves);
        }
        if kind == PromptKind::Warden {
            let movable = self.movable();
            if movable.warden {
                warden::list_moves(&self.position, self.modules.base.warden, moves);
            }
            let may_sail = |_: &_| movable.pirate && self.check_may_move_pirate(seat).is_ok();
            if let Some(sea) = self.modules.sea.as_ref().filter(may_sail) {
                sea.list_pirate_moves(&self.position, moves);
                self.list_bolt_steals(moves);
            }
        } else if kind.is_choice() {
            moves.extend(self.choices(prompt).into_iter().map(|target| Move::Choose { target }));
        }
    }

    /// Bots search through this, so it names each action for the compiler to fold its checks.
    fn list_turn(&self, seat: Seat, moves: &mut Vec<Move>) {
        if !self.position.turn.rolled {
            self.list_if_open(seat, Action::Roll, moves);
            return self.list_cards(seat, moves);
        }
        self.list_if_open(seat, Action::Build(Piece::Trail), moves);
        self.list_if_open(seat, Action::Build(Piece::Ship), moves);
        self.list_if_open(seat, Action::MoveShip, moves);
        self.list_if_open(seat, Action::Build(Piece::Camp), moves);
        self.list_if_open(seat, Action::Build(Piece::Stronghold), moves);
        self.list_if_open(seat, Action::BuyCard, moves);
        self.list_cards(seat, moves);
        if self.modules.scenario.is_some() || self.ruleset().teams.is_some() {
            self.list_variants(seat, moves);
        }
        self.list_if_open(seat, Action::BankTrade, moves);
        self.list_if_open(seat, Action::EndTurn, moves);
    }

    /// And all that Siege has in their place.
    fn list_cards(&self, seat: Seat, moves: &mut Vec<Move>) {
        if self.modules.siege.is_some() {
            return self.list_siege(seat, moves);
        }
        let held = self.modules.development.held[seat];
        if !self.modules.development.has_played_one {
            for card in held.kinds().filter(|&card| self.is_playable(card)) {
                self.list_if_open(seat, Action::Play(card), moves);
            }
        }
    }

    #[inline(never)]
    fn list_siege(&self, seat: Seat, moves: &mut Vec<Move>) {
        for action in self.siege_actions(Some(seat)) {
            self.list_if_open(seat, action, moves);
        }
    }

    #[inline(never)]
    fn list_variants(&self, seat: Seat, moves: &mut Vec<Move>) {
        self.variant_actions().for_each(|action| self.list_if_open(seat, action, moves));
    }

    /// Those of the scenario, and of teams.
    fn variant_actions(&self) -> impl Iterator<Item = Action> {
        self.scenario_actions().iter().copied().chain(self.ruleset().teams.map(|_| Action::Share))
    }

    /// A card that counts only while it is held is never played.
    pub(super) fn is_playable(&self, card: Card) -> bool {
        self.ruleset().card(card).is_some_and(|rule| rule.timing != CardTiming::Held)
    }

    /// Those that this match has. Of the Boons, only those that the seat holds.
    pub(crate) fn actions(&self, seat: Option<Seat>) -> impl Iterator<Item = Action> {
        use Action::{BankTrade, Build, BuyCard, EndTurn, MoveShip, Offer, Roll};
        let cards = self.ruleset().cards.iter().map(|rule| rule.card);
        let at_sea = self.modules.sea.iter().flat_map(|_| [Build(Piece::Ship), MoveShip]);
        let at_sea = at_sea.filter(|&action| action != MoveShip || self.ships_may_move());
        [Roll, Build(Piece::Trail)]
            .into_iter()
            .chain(at_sea)
            .chain([Build(Piece::Camp), Build(Piece::Stronghold)])
            .chain(self.modules.siege.is_none().then_some(BuyCard))
            .chain(cards.filter(|&card| self.is_playable(card)).map(Action::Play))
            .chain(self.siege_actions(seat))
            .chain(self.variant_actions())
            .chain([BankTrade, Offer, EndTurn])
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
            Action::Build(_) => Illegal::NoSite,
            Action::MoveShip => Illegal::NoShipToMove,
            Action::BankTrade if bank::lots(&self.position, seat).count() == 0 => {
                Illegal::NoBankTrade
            }
            Action::BankTrade => Illegal::BankEmpty,
            Action::Claim => Illegal::NeedNotMet,
            Action::Share | Action::Stage | Action::Battle => return None,
            Action::Roll | Action::BuyCard | Action::Play(_) | Action::Offer | Action::EndTurn => {
                return None;
            }
            _ => return self.list_siege_action(seat, action, &mut Vec::new()).err(),
        };
        let mut moves = Vec::new();
        self.list_action(seat, action, &mut moves);
        moves.is_empty().then_some(if_none_listed)
    }

    #[inline(always)]
    fn list_action(&self, seat: Seat, action: Action, moves: &mut Vec<Move>) {
        let (position, topology, free) =
            (&self.position, self.position.topology(), self.pieces_are_free());
        let links = |kind| {
            let sites = self.link_sites(seat, kind).into_places();
            sites.map(move |at| Move::link(kind, topology.edge(at), free))
        };
        match action {
            Action::Build(Piece::Trail) => links(LinkKind::Trail).for_each(|link| moves.push(link)),
            Action::Build(Piece::Ship) => links(LinkKind::Ship).for_each(|link| moves.push(link)),
            Action::Build(Piece::Camp) => {
                let sites = position.camp_sites(seat).into_places();
                sites.for_each(|at| moves.push(Move::Camp { at: topology.corner(at), free }));
            }
            Action::Build(Piece::Stronghold) => {
                let camps = position.player(seat).pieces.upgradable().iter();
                moves.extend(camps.map(|&at| Move::Stronghold { at: topology.corner(at) }));
            }
            Action::MoveShip => self.modules.sea.iter().for_each(|sea| {
                sea.list_ship_moves(position, seat, self.modules.villages(seat), moves)
            }),
            Action::Play(card) => self.list_plays(card, moves),
            Action::BankTrade => bank::list_trades(position, seat, moves),
            Action::Roll => moves.push(Move::Roll),
            Action::BuyCard => moves.push(Move::BuyCard),
            Action::EndTurn => moves.push(Move::EndTurn),
            Action::Share => teams::list_shares(position, seat, moves),
            Action::Claim => self.list_claims(seat, moves),
            Action::Stage => moves.push(Move::Stage),
            Action::Battle => moves.push(Move::Battle),
            // Too many to list: the view gives their bounds.
            Action::Offer => {}
            _ => drop(self.list_siege_action(seat, action, moves)),
        }
    }
}
