//! Whether a move is legal. Nothing here changes the match, or reads a rival's secrets.

use hexmoot_board::{CornerId, Edge, EdgeId, Hex, HexId, PlaceSet, Supply};

use super::{scenario_check::CheckedScenarioMove, siege_check::CheckedSiegeMove, state::Match};
use crate::{
    modules::{
        base::{bank, offers::CheckedTrade, warden, yields},
        extra_turns, teams,
    },
    ruleset::CardTiming,
    values::{
        Action, Boon, Card, Illegal, Link, LinkKind, Move, Piece, Prompt, PromptKind, Seat,
        Supplies, Target, require,
    },
};

/// A move that has been checked, and so cannot fail.
pub(crate) enum CheckedMove {
    Link(LinkKind, EdgeId),
    MoveShip(EdgeId, EdgeId),
    Camp(CornerId),
    Stronghold(CornerId),
    Roll,
    Discard(Supplies),
    Warden(HexId, Option<Seat>),
    Pirate(Hex, Option<Seat>),
    Gold(Supplies),
    BuyCard,
    /// With the supplies that the move names.
    Card(Card, Supplies),
    BankTrade {
        give: Supplies,
        get: Supplies,
    },
    Trade(CheckedTrade),
    EndTurn,
    Undo,
    Flag(bool),
    Forfeit,
    Choose(Prompt, Option<Target>),
    Pick(Prompt, Supplies),
    Siege(CheckedSiegeMove),
    Share(Seat, Supply),
    Scenario(CheckedScenarioMove),
}

impl Match {
    pub(crate) fn check(&self, seat: Seat, chosen: &Move) -> Result<CheckedMove, Illegal> {
        use CheckedMove::Trade;
        self.check_in_play(seat)?;
        let (position, modules, offers) =
            (&self.position, &self.modules, &self.modules.base.offers);
        let open = |action| self.check_open(seat, action);
        let corner_id = |at| position.topology().corner_id(at).ok_or(Illegal::OffBoard);
        let pick = |kind, supplies| {
            self.check_pick(seat, kind, supplies).map(|prompt| CheckedMove::Pick(prompt, supplies))
        };
        match *chosen {
            Move::Trail { at, free } => self.check_link(seat, LinkKind::Trail, at, free),
            Move::Ship { at, free } => self.check_link(seat, LinkKind::Ship, at, free),
            Move::MoveShip { from, to } => {
                open(Action::MoveShip)?;
                let (from, to) = modules.sea()?.check_ship_move(
                    position,
                    seat,
                    (from, to),
                    modules.villages(seat),
                )?;
                Ok(CheckedMove::MoveShip(from, to))
            }
            Move::Camp { at, free } => {
                open(Action::Build(Piece::Camp))?;
                self.check_price(free)?;
                let corner = corner_id(at)?;
                position.check_camp_site(seat, corner).map(|()| CheckedMove::Camp(corner))
            }
            Move::Stronghold { at } => {
                open(Action::Build(Piece::Stronghold))?;
                let corner = corner_id(at)?;
                let pieces = &position.player(seat).pieces;
                require(pieces.camps.contains(&corner), Illegal::NotYourCamp)?;
                require(pieces.upgradable().contains(&corner), Illegal::RuinFirst)?;
                Ok(CheckedMove::Stronghold(corner))
            }
            Move::Roll => open(Action::Roll).map(|()| CheckedMove::Roll),
            Move::Discard { supplies } => warden::check_discard(position, seat, supplies)
                .map(|()| CheckedMove::Discard(supplies)),
            Move::Warden { to, victim } => {
                warden::check_due(position, seat)?;
                require(self.movable().warden, Illegal::NothingToChase)?;
                let hex = warden::check_move(position, modules.base.warden, to, victim)?;
                Ok(CheckedMove::Warden(hex, victim))
            }
            Move::Pirate { to, victim } => {
                warden::check_due(position, seat)?;
                require(self.movable().pirate, Illegal::NothingToChase)?;
                self.check_may_move_pirate(seat)?;
                modules.sea()?.check_pirate_move(position, to, victim)?;
                Ok(CheckedMove::Pirate(to, victim))
            }
            Move::Gold { supplies } => {
                yields::check_gold(position, seat, supplies).map(|()| CheckedMove::Gold(supplies))
            }
            Move::BuyCard => open(Action::BuyCard).map(|()| CheckedMove::BuyCard),
            Move::BankTrade { give, count, get } => {
                open(Action::BankTrade)?;
                let (give, get) = bank::check_trade(position, seat, (give, count), get)?;
                Ok(CheckedMove::BankTrade { give, get })
            }
            Move::Offer { to, give, get } => {
                open(Action::Offer)?;
                offers.check_offer(position, seat, to, give, get).map(Trade)
            }
            Move::OpenOffer { to, give, get } => {
                open(Action::Offer)?;
                offers.check_open_offer(position, seat, to, give, get).map(Trade)
            }
            Move::Propose { give, get } => {
                offers.check_proposal(position, seat, give, get).map(Trade)
            }
            Move::Undo => self.undo.check(seat).map(|()| CheckedMove::Undo),
            Move::Accept { offer } => offers.check_accept(position, seat, offer).map(Trade),
            Move::Decline { offer } => offers.check_decline(position, seat, offer).map(Trade),
            Move::Counter { offer, give, get } => {
                offers.check_counter(position, seat, offer, give, get).map(Trade)
            }
            Move::CloseDeal { offer, with } => {
                self.check_timing(seat, Action::Offer)?;
                offers.check_deal(position, seat, offer, with).map(Trade)
            }
            Move::CancelOffer { offer } => {
                self.check_timing(seat, Action::Offer)?;
                offers.check_cancel(position, offer).map(Trade)
            }
            Move::ShutOut { rival, shut } => {
                offers.check_shut_out(position, seat, rival, shut).map(Trade)
            }
            Move::EndTurn => open(Action::EndTurn).map(|()| CheckedMove::EndTurn),
            Move::Flag { raised } => {
                modules.flags.check(position, seat, raised).map(|()| CheckedMove::Flag(raised))
            }
            Move::Forfeit => require(position.ruleset.teams.is_none(), Illegal::TeamPlaysOn)
                .map(|()| CheckedMove::Forfeit),
            Move::Share { to, supply } => {
                open(Action::Share)?;
                teams::check_share(position, (seat, to), supply)
                    .map(|()| CheckedMove::Share(to, supply))
            }
            Move::TakeBolt { .. } | Move::Claim { .. } | Move::Stage | Move::Battle => {
                self.check_in_scenario(seat, chosen).map(CheckedMove::Scenario)
            }
            Move::Choose { target } => {
                self.check_choice(seat, target).map(|prompt| CheckedMove::Choose(prompt, target))
            }
            Move::Give { supplies } => pick(PromptKind::Give, supplies),
            Move::GiveGood { supplies } => pick(PromptKind::GiveGood, supplies),
            Move::Take { supplies } => pick(PromptKind::Take, supplies),
            Move::Hidden => Err(Illegal::BadChoice),
            Move::Play { card } if !card.is_own() => Err(Illegal::BadChoice),
            _ if chosen.is_of_siege() => self.check_in_siege(seat, chosen).map(CheckedMove::Siege),
            _ => {
                let (card, named) = chosen.card().expect("every other move plays a card");
                open(Action::Play(card))?;
                self.check_named(card, named).map(|()| CheckedMove::Card(card, named))
            }
        }
    }

    pub(crate) fn link_sites(&self, seat: Seat, kind: LinkKind) -> PlaceSet<EdgeId> {
        let check_ground = |edge| self.modules.check_ground(&self.position, kind, edge);
        self.position.link_sites(Link { owner: seat, kind }, None, check_ground)
    }

    /// Whether the seat has a Trail or a Ship in stock, and a place for it.
    pub(super) fn check_a_link_fits(&self, seat: Seat) -> Result<(), Illegal> {
        let kinds =
            [LinkKind::Trail].into_iter().chain(self.modules.sea.as_ref().map(|_| LinkKind::Ship));
        let mut in_stock =
            kinds.filter(|&kind| self.position.in_stock(seat, kind.into()) > 0).peekable();
        require(in_stock.peek().is_some(), Illegal::NoPiecesLeft)?;
        require(in_stock.any(|kind| !self.link_sites(seat, kind).is_empty()), Illegal::NoSite)
    }

    fn check_link(
        &self,
        seat: Seat,
        kind: LinkKind,
        at: Edge,
        free: bool,
    ) -> Result<CheckedMove, Illegal> {
        let position = &self.position;
        self.check_open(seat, Action::Build(kind.into()))?;
        self.check_price(free)?;
        let edge = position.topology().edge_id(at).ok_or(Illegal::OffBoard)?;
        let check_ground = |edge| self.modules.check_ground(position, kind, edge);
        let site = position.check_link_site(Link { owner: seat, kind }, edge, None, check_ground);
        site.map_err(|why| self.explain_ground(kind, edge, why))?;
        Ok(CheckedMove::Link(kind, edge))
    }

    pub(crate) fn check_in_play(&self, seat: Seat) -> Result<(), Illegal> {
        require(self.outcome().is_none(), Illegal::MatchOver)?;
        require(self.position.is_playing(seat), Illegal::NotPlaying)
    }

    /// All that an action needs, apart from the details that a move of it names.
    #[inline(always)]
    pub(super) fn check_open(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let (position, modules) = (&self.position, &self.modules);
        if let Action::Build(Piece::Ship) | Action::MoveShip = action {
            modules.sea()?;
        }
        self.check_timing(seat, action)?;
        match action {
            Action::Build(piece) => {
                require(position.has_piece(seat, piece), Illegal::NoPiecesLeft)?;
                match self.pieces_are_free() {
                    true => Ok(()),
                    false => position.check_funds(seat, position.ruleset.cost(piece)),
                }
            }
            Action::MoveShip => {
                require(self.ships_may_move(), Illegal::ShipsStay)?;
                require(!modules.sea()?.has_moved_ship, Illegal::ShipAlreadyMoved)
            }
            Action::BuyCard => {
                let is_kept_back = modules.scenario.is_some() && modules.cards_for_sale() == 0;
                require(
                    !is_kept_back || modules.development.deck.is_empty(),
                    Illegal::DeckKeptForGifts,
                )?;
                modules.development.check_buy(position, seat)
            }
            Action::Share => modules.shares.check_open(position, seat),
            Action::Claim | Action::Stage | Action::Battle => {
                self.check_scenario_action(seat, action)
            }
            Action::Play(card) => {
                modules.development.check_play(seat, card)?;
                require(self.is_playable(card), Illegal::BadChoice)?;
                self.check_effects(seat, card)
            }
            Action::Offer => modules.base.offers.check_may_offer(position, seat),
            Action::Roll | Action::BankTrade => Ok(()),
            Action::EndTurn => self.check_boon_limit(seat),
            _ => self.check_siege_action(seat, action),
        }
    }

    #[inline(always)]
    fn check_timing(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let (turn, ruleset) = (&self.position.turn, &self.position.ruleset);
        let prompt = self.position.prompts.0.first();
        let answers = |prompt: &Prompt| {
            prompt.seat == seat
                && matches!(action, Action::Build(piece) if prompt.kind.row().pieces.contains(&piece))
        };
        if prompt.is_some_and(answers) {
            return Ok(());
        }
        require(seat == turn.seat, Illegal::NotYourTurn)?;
        extra_turns::check_action(turn.kind, action)?;
        if let Some(prompt) = prompt {
            return Err(prompt.kind.row().comes_first);
        }
        let timing = |card| ruleset.card(card).map(|rule| rule.timing);
        match action {
            Action::Roll | Action::Boon(Boon::SetTheDice) => {
                require(!turn.rolled, Illegal::AlreadyRolled)
            }
            Action::Play(card) if timing(card) == Some(CardTiming::OwnTurn) => Ok(()),
            _ => require(turn.rolled, Illegal::RollFirst),
        }
    }

    /// While a prompt is open, the only pieces that can be built are those that answer it.
    pub(super) fn pieces_are_free(&self) -> bool {
        self.position.prompts.kind().is_some()
    }

    /// Nobody is charged other than what they confirmed.
    fn check_price(&self, free: bool) -> Result<(), Illegal> {
        let otherwise = if free { Illegal::PieceIsNotFree } else { Illegal::PieceIsFree };
        require(free == self.pieces_are_free(), otherwise)
    }
}
