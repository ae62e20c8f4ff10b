//! Plays a match at random, with trades, shut-outs and the odd forfeit.

use std::sync::Arc;

use fastrand::Rng;
use hexmoot_board::{Board, Hex, MapName, Recipe, ScenarioName, Supply};
use hexmoot_protocol::Legal;
use hexmoot_rules::*;

const MOVES_MAX: u32 = 800;

pub(crate) struct Table {
    pub(crate) board: Arc<Board>,
    pub(crate) game: Match,
    pub(crate) chance: SecretChance,
    pub(crate) rng: Rng,
    moves: u32,
}

impl Table {
    pub(crate) fn new(seed: u64, seats: usize) -> Table {
        let mut rng = Rng::with_seed(seed);
        let map = match (seats, rng.bool()) {
            (..=4, true) => MapName::Classic,
            (..=4, false) => MapName::Shores4,
            (_, true) => MapName::Large,
            (_, false) => MapName::Shores56,
        };
        let deal = map.map().unwrap().deal(Recipe::for_seats(seats as u8), &seed.to_string());
        let board = deal.unwrap().board;
        let (has_siege, has_own_deck) = (seed % 3 == 1, seed % 3 == 2);
        let modules = [(Module::BusiestHarbors, rng.bool()), (Module::Siege, has_siege)];
        let options = Options {
            points_to_win: if has_siege { 10 } else { 7 },
            friendly_warden: rng.bool(),
            card_tracker: rng.bool(),
            extra_turns: if rng.bool() { ExtraTurns::Paired } else { ExtraTurns::SpecialBuild },
            modules: modules
                .into_iter()
                .filter_map(|(module, is_on)| is_on.then_some(module))
                .collect(),
            own_deck: rng.choice(Deck::built_in()).filter(|_| has_own_deck).map(Arc::new),
            ..Options::default()
        };
        Table::on(board, seats, options, seed, rng)
    }

    /// The seed picks a scenario or a large table, and whatever else goes with that.
    pub(crate) fn of_variant(seed: u64) -> Table {
        use ScenarioName::*;
        let mut rng = Rng::with_seed(seed);
        let scenario = [Mist, Archipelago, Dunes, Gifts, Weavers, GreatWorks, SeaForts]
            .get(seed as usize % 8)
            .copied();
        let (map, seats) = scenario.map_or((MapName::Huge, 8), |name| {
            (MapName::Scenario(name), [4, 6, 3][seed as usize / 8 % 3])
        });
        let board = map
            .map_for(seats)
            .unwrap()
            .deal(Recipe::for_seats(seats), &seed.to_string())
            .unwrap()
            .board;
        let with_map = scenario.map_or(Module::EightSeats, Module::from);
        let wanted = [
            (Module::HiddenBank, seed % 16 < 8),
            (Module::Teams, seats % 2 == 0 && rng.bool()),
            (Module::Siege, rng.u8(..4) == 0),
        ];
        let modules = wanted
            .into_iter()
            .filter(|&(module, is_wanted)| is_wanted && module.combines_with(with_map));
        let options =
            Options { modules: modules.map(|(module, _)| module).collect(), ..Options::default() };
        Table::on(board, seats.into(), options, seed, rng)
    }

    fn on(board: Arc<Board>, seats: usize, options: Options, seed: u64, rng: Rng) -> Table {
        let game = Match::new(board.clone(), seats, options).unwrap();
        let chance = SecretChance::new(&Secret([0; 32]), &[seed.to_string()]);
        Table { board, game, chance, rng, moves: 0 }
    }

    /// Makes one move, unless the match is over or long enough.
    pub(crate) fn advance(&mut self) -> bool {
        if self.game.outcome().is_some() || self.moves == MOVES_MAX {
            return false;
        }
        self.moves += 1;
        if self.moves.is_multiple_of(12) {
            self.enrich();
        }
        let seats = self.game.view(Viewer::Public).seats().count() as u8;
        loop {
            let seat = Seat(self.rng.u8(..seats));
            let legal = Legal::from(self.game.view(Viewer::Seat(seat)));
            let chosen = match self.rng.u32(..4_000) {
                0 => Some(Move::Forfeit),
                1..20 => self.rng.choice(legal.anytime).filter(|chosen| *chosen != Move::Forfeit),
                20..3_000 => self.rng.choice(legal.moves),
                _ => {
                    let free_choices = self.free_choices(seat);
                    self.rng.choice(free_choices)
                }
            };
            if chosen.is_some_and(|chosen| {
                self.game.play_undoably(seat, &chosen, &mut self.chance).is_ok()
            }) {
                return true;
            }
        }
    }

    /// Random play would seldom come to hold a Boon, a Guard or a host's own card.
    fn enrich(&mut self) {
        let view = self.game.view(Viewer::Public);
        let (seat, ruleset) = (view.active(), view.ruleset().clone());
        if view.phase() != Phase::Main || ruleset.modules.iter().all(|each| each.is_classic()) {
            return;
        }
        // A sack is a choice only for a seat with several Strongholds.
        let supplies = match ruleset.siege.is_none() || self.rng.bool() {
            true => self.some_of(ruleset.bank, 9),
            false => ruleset.cost(Piece::Stronghold),
        };
        let Table { game, chance, rng, .. } = self;
        // An edit that the bank or a deck is too short for changes nothing.
        let _ = game.editor(chance).unwrap().set_supplies(seat, supplies);
        let _ = game.editor(chance).unwrap().draw_card(seat);
        let Some(siege) = &ruleset.siege else { return };
        let boons = [(); 4].map(|()| rng.choice(&siege.boons).unwrap().boon);
        let _ = game.editor(chance).unwrap().set_boons(seat, &boons);
        let track = rng.choice(Track::ALL).unwrap();
        game.editor(chance).unwrap().set_level(seat, track, rng.u8(..5)).unwrap();
        game.editor(chance).unwrap().set_horde(rng.u8(1..=4)).unwrap();
    }

    pub(crate) fn some_of(&mut self, hand: Supplies, count: usize) -> Supplies {
        let mut cards: Vec<Supply> = hand.cards().collect();
        self.rng.shuffle(&mut cards);
        cards.into_iter().take(count).collect()
    }

    /// Discards, offers and counter-offers, near enough to legal that many are.
    fn free_choices(&mut self, seat: Seat) -> Vec<Move> {
        let view = self.game.view(Viewer::Seat(seat));
        let hand = view.seat().map_or(Supplies::NONE, |seat| view.hand(seat).unwrap().supplies);
        let latest = view.offers().last().map_or(OfferId(0), |offer| offer.id);
        let mut moves = vec![];
        for source in [hand, hand, Supplies::new([20; 5])] {
            let [given, got] = [(); 2].map(|()| self.rng.choice([0, 1, 1, 1, 2, 90]).unwrap());
            let (give, get) = (
                self.some_of(source, given),
                self.some_of(Supplies::new([20, 20, 20, 20, 20, 3, 3, 3]), got),
            );
            let to = self.rng.bool().then(|| Seat(self.rng.u8(..9)));
            let half = usize::from(hand.total() / 2) + self.rng.choice([0, 0, 0, 1]).unwrap();
            moves.push(Move::Discard { supplies: self.some_of(source, half) });
            moves.push(Move::Offer { to, give, get });
            moves.push(Move::OpenOffer { to, give, get });
            moves.push(Move::Propose { give, get });
            moves.push(Move::Gold { supplies: get });
            moves.push(Move::Counter { offer: latest, give, get });
        }
        let pick = self.game.view(Viewer::Seat(seat)).card_pick();
        let (count, from) = pick.map_or((1, hand), |pick| (pick.count.into(), pick.from));
        for (from, count) in [(from, count), (hand, count), (from, count + 1)] {
            let supplies = self.some_of(from, count);
            moves.extend([
                Move::Give { supplies },
                Move::GiveGood { supplies },
                Move::Take { supplies },
            ]);
            moves.extend([Move::Discard { supplies }, Move::Gold { supplies }]);
        }
        moves
    }

    /// Moves of every kind at every place, on the board and off it, legal or not.
    pub(crate) fn candidates(&mut self, seat: Seat) -> Vec<Move> {
        let mut moves = self.free_choices(seat);
        moves.extend([
            Move::Roll,
            Move::BuyCard,
            Move::Knight,
            Move::RoadBuilding,
            Move::EndTurn,
            Move::Forfeit,
            Move::Undo,
            Move::Stage,
            Move::Battle,
            Move::Flag { raised: true },
            Move::Flag { raised: false },
        ]);
        let view = self.game.view(Viewer::Seat(seat));
        let ships = view.seat().map_or(&[][..], |seat| view.ships(seat));
        let ship = self.rng.choice(ships).map(|&ship| self.board.topology().edge(ship));
        let seats = || (0..9).map(Seat);
        for hex in (-7..=7).flat_map(|q| (-6..=5).map(move |r| Hex(q, r))) {
            let ([top, _, _, bottom, ..], [north_east, _, _, _, west, north_west]) =
                (hex.corners(), hex.edges());
            for free in [false, true] {
                moves.extend([top, bottom].map(|at| Move::Camp { at, free }));
                moves.extend([north_east, west, north_west].map(|at| Move::Trail { at, free }));
                moves.extend([north_east, west, north_west].map(|at| Move::Ship { at, free }));
            }
            moves.extend(ship.iter().flat_map(|&from| {
                [north_east, west, north_west].map(|to| Move::MoveShip { from, to })
            }));
            moves.extend(
                seats().map(Some).chain([None]).map(|victim| Move::Pirate { to: hex, victim }),
            );
            moves.extend([top, bottom].map(|at| Move::Stronghold { at }));
            moves.extend(
                seats()
                    .filter(|_| view.scenario().is_some())
                    .map(|victim| Move::TakeBolt { to: hex, victim }),
            );
            moves.extend(
                seats().map(Some).chain([None]).map(|victim| Move::Warden { to: hex, victim }),
            );
        }
        for supply in Supply::ALL {
            moves.push(Move::Monopoly { supply });
            moves.extend(seats().map(|to| Move::Share { to, supply }));
            moves.push(Move::YearOfPlenty { take: [supply].into_iter().collect() });
            for other in Supply::ALL {
                moves.push(Move::YearOfPlenty { take: [supply, other].into() });
                moves.extend((0..=5).map(|count| Move::BankTrade {
                    give: supply,
                    count,
                    get: other,
                }));
            }
        }
        let open = self.game.view(Viewer::Public).offers().iter().map(|offer| offer.id);
        for offer in open.chain([OfferId(u16::MAX)]) {
            moves.extend([
                Move::Accept { offer },
                Move::Decline { offer },
                Move::CancelOffer { offer },
            ]);
            moves.extend(seats().map(|with| Move::CloseDeal { offer, with }));
        }
        moves.extend(
            seats().flat_map(|rival| [true, false].map(|shut| Move::ShutOut { rival, shut })),
        );
        moves.extend(Card::ALL.iter().map(|&card| Move::Play { card }).chain([Move::Hidden]));
        moves.extend(
            [Work::MootHall, Work::Causeway, Work::Rampart, Work::Beacon, Work::Observatory]
                .map(|work| Move::Claim { work }),
        );
        moves.extend(self.siege_candidates(seat));
        moves
    }

    fn siege_candidates(&mut self, seat: Seat) -> Vec<Move> {
        let (view, topology, rng) =
            (self.game.view(Viewer::AllHands), self.board.topology(), &mut self.rng);
        let all_guards = topology.corners().filter(|&at| view.guard_at(at).is_some());
        let from = rng.choice(Vec::from_iter(all_guards)).map(|at| topology.corner(at));
        let (track, supply) = (rng.choice(Track::ALL).unwrap(), rng.choice(Supply::ALL).unwrap());
        let boons = view
            .seats()
            .filter(|&each| each == seat)
            .flat_map(|seat| view.hand(seat).unwrap().boons);
        let boons = Vec::from_iter(boons.chain([Boon::Turncoat, Boon::LorePoint]));
        let mut moves = vec![Move::Level { track, capital: None }];
        let mut targets =
            vec![Target::Supply(supply), Target::Track(track), Target::Dice(Dice(rng.u8(..8), 3))];
        for at in topology.corners().map(|at| topology.corner(at)) {
            moves.extend([
                Move::Guard { at },
                Move::Promote { at },
                Move::Activate { at },
                Move::Chase { at },
            ]);
            moves.extend([Move::Palisade { at }, Move::Level { track, capital: Some(at) }]);
            moves.extend(from.map(|from| Move::MoveGuard { from, to: at }));
        }
        let corner = topology.corner(rng.choice(topology.corners()).unwrap());
        targets.extend([from.unwrap_or(corner), corner].map(Target::Corner));
        targets.push(Target::Hex(topology.hex(rng.choice(topology.hexes()).unwrap())));
        targets.push(Target::Edge(topology.edge(rng.choice(topology.edges()).unwrap())));
        for rival in (0..7).map(Seat) {
            targets.push(Target::Rival(rival));
            moves.push(Move::ForceTrade {
                offers: [ForcedOffer { rival, supply }].into_iter().collect(),
            });
        }
        targets.extend(boons.iter().copied().map(Target::Boon));
        for target in targets.into_iter().map(Some).chain([None]) {
            moves.push(Move::Choose { target });
            moves.extend(boons.iter().map(|&boon| Move::Boon { boon, target }));
        }
        moves.extend(boons.into_iter().map(|boon| Move::DiscardBoon { boon }));
        moves
    }
}
