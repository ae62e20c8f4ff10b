//! Sets up any position on a wide, plain island.

use std::sync::Arc;

use hexmoot_board::*;

use crate::{position::Turn, *};

/// What the rules page says that things cost.
pub(super) mod cost {
    pub(crate) const TRAIL: [u8; 5] = [1, 1, 0, 0, 0];
    pub(crate) const SHIP: [u8; 5] = [1, 0, 1, 0, 0];
    pub(crate) const CAMP: [u8; 5] = [1, 1, 1, 1, 0];
    pub(crate) const STRONGHOLD: [u8; 5] = [0, 0, 0, 2, 3];
    pub(crate) const CARD: [u8; 5] = [0, 0, 1, 1, 1];
}

pub(super) const A: Seat = Seat(0);
pub(super) const B: Seat = Seat(1);
pub(super) const C: Seat = Seat(2);
pub(super) const D: Seat = Seat(3);
pub(super) const E: Seat = Seat(4);
pub(super) const F: Seat = Seat(5);

/// Nothing is built on it unless a test says so.
pub(super) const FAR_HEX: Hex = Hex(9, 7);
/// These two share the corner `SIX_AND_NINE`. Every other hex is a Stone 12, but for one.
pub(super) const WOOD_SIX: Hex = Hex(2, 7);
pub(super) const GRAIN_NINE: Hex = Hex(3, 7);
pub(super) const WOOL_FOUR: Hex = Hex(6, 7);
pub(super) const SIX_AND_NINE: &str = "3,6,S";
pub(super) const SIX_ONLY: &str = "2,6,S";
pub(super) const WOOD_HARBOR: &str = "9,0,N";

// These are on the map with sea.
pub(super) const COASTAL_DESERT: Hex = Hex(8, 3);
pub(super) const INLAND_GOLD: Hex = Hex(8, 1);
pub(super) const GOLD_ISLAND: Hex = Hex(2, 7);
pub(super) const WOOL_ISLAND: Hex = Hex(6, 7);

/// Gives the dice it is told to, and the first card of any deck or hand.
pub(super) struct FixedChance {
    pub(super) dice: Dice,
    pub(super) card: Option<Card>,
    pub(super) face: EventFace,
    pub(super) boon: Option<Boon>,
    pub(super) mist: Option<Terrain>,
    pub(super) battle: u8,
}

impl Chance for FixedChance {
    fn roll(&mut self, _: Rolls) -> Dice {
        self.dice
    }

    fn draw(&mut self, deck: Cards) -> Card {
        self.card.take().unwrap_or_else(|| deck.cards().next().unwrap())
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        hand.cards().next().unwrap()
    }

    fn roll_event(&mut self) -> EventFace {
        self.face
    }

    fn draw_boon(&mut self, deck: &[Boon]) -> Boon {
        self.boon.take().unwrap_or(deck[0])
    }

    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>) {
        let found = self.mist.take().unwrap_or(terrain[0]);
        (found, found.yields().then(|| numbers[0]))
    }

    fn roll_battle(&mut self) -> u8 {
        self.battle
    }
}

pub(super) struct Fixture {
    pub(super) game: Match,
    pub(super) chance: FixedChance,
}

/// Corner `n` of the zigzag along the top of a row.
pub(super) fn corner(row: i16, n: i16) -> Corner {
    Hex(n / 2, row).corners()[if n % 2 == 0 { 5 } else { 0 }]
}

/// The edge from corner `n` of that zigzag to the next.
pub(super) fn edge(row: i16, n: i16) -> Edge {
    Hex(n / 2, row).edges()[if n % 2 == 0 { 5 } else { 0 }]
}

pub(super) fn with_modules(modules: &[Module]) -> Options {
    Options { modules: modules.into(), ..Options::default() }
}

pub(super) fn trail(at: Edge) -> Move {
    Move::Trail { at, free: false }
}

pub(super) fn free_trail(at: Edge) -> Move {
    Move::Trail { at, free: true }
}

pub(super) fn camp(at: Corner) -> Move {
    Move::Camp { at, free: false }
}

pub(super) fn at(name: &str) -> Corner {
    name.parse().unwrap()
}

impl Fixture {
    pub(super) fn in_setup() -> Fixture {
        Fixture::on_land(4, Options::default())
    }

    pub(super) fn on_land(seats: usize, options: Options) -> Fixture {
        let tile = |hex: Hex| {
            let (terrain, number) = match hex {
                WOOD_SIX => (Terrain::Wood, 6),
                GRAIN_NINE => (Terrain::Grain, 9),
                WOOL_FOUR => (Terrain::Wool, 4),
                _ => (Terrain::Stone, 12),
            };
            Tile { q: hex.0, r: hex.1, terrain, number: Some(number) }
        };
        let hexes = (0..10).flat_map(|q| (0..8).map(move |r| tile(Hex(q, r)))).collect();
        let harbors = vec![Harbor { kind: HarborKind::Wood, edge: "9,0,NE".parse().unwrap() }];
        Fixture::on(Layout { hexes, harbors, ..Layout::default() }, seats, options)
    }

    /// Rows 0 to 3 are the main island, all Stone 12 but for a desert and gold. The rest is sea,
    /// but for two islands.
    pub(super) fn at_sea(seats: usize, options: Options) -> Fixture {
        let tile = |hex: Hex| {
            let (terrain, number) = match hex {
                COASTAL_DESERT => (Terrain::Desert, None),
                INLAND_GOLD | GOLD_ISLAND => (Terrain::Gold, Some(5)),
                WOOL_ISLAND => (Terrain::Wool, Some(5)),
                Hex(_, 0..4) => (Terrain::Stone, Some(12)),
                _ => (Terrain::Sea, None),
            };
            Tile { q: hex.0, r: hex.1, terrain, number }
        };
        let hexes = (0..10).flat_map(|q| (0..8).map(move |r| tile(Hex(q, r)))).collect();
        Fixture::on(Layout { hexes, ..Layout::default() }, seats, options)
    }

    pub(super) fn on(layout: Layout, seats: usize, options: Options) -> Fixture {
        let game = Match::new(Arc::new(Board::new(layout).unwrap()), seats, options).unwrap();
        Fixture {
            game,
            chance: FixedChance {
                dice: Dice(1, 1),
                card: None,
                face: EventFace::Barter,
                boon: None,
                mist: None,
                battle: 1,
            },
        }
    }

    pub(super) fn before_roll_of(seat: Seat) -> Fixture {
        Fixture::in_setup().at_turn_of(seat)
    }

    pub(super) fn after_roll_of(seat: Seat) -> Fixture {
        Fixture::before_roll_of(seat).rolled()
    }

    pub(super) fn at_turn_of(mut self, seat: Seat) -> Fixture {
        self.game.position.turn = Turn::new(1, seat);
        self.game.position.prompts.0.clear();
        self
    }

    pub(super) fn rolled(mut self) -> Fixture {
        self.roll(2);
        self
    }

    pub(super) fn give<const KINDS: usize>(
        &mut self,
        seat: Seat,
        supplies: [u8; KINDS],
    ) -> &mut Fixture {
        self.game.position.take_from_bank(seat, Supplies::new(supplies));
        self
    }

    pub(super) fn give_card(&mut self, seat: Seat, card: Card) -> &mut Fixture {
        self.game.modules.development.deck[card] -= 1;
        self.game.modules.development.held[seat][card] += 1;
        self
    }

    pub(super) fn put_camp(&mut self, seat: Seat, at: Corner) -> &mut Fixture {
        self.game.position.place_camp(seat, self.game.position.topology().corner_id(at).unwrap());
        self.game.recount(seat, &mut vec![]);
        self
    }

    pub(super) fn put_stronghold(&mut self, seat: Seat, at: Corner) -> &mut Fixture {
        self.game
            .position
            .place_stronghold(seat, self.game.position.topology().corner_id(at).unwrap());
        self.game.recount(seat, &mut vec![]);
        self
    }

    pub(super) fn put_trails(
        &mut self,
        seat: Seat,
        edges: impl IntoIterator<Item = Edge>,
    ) -> &mut Fixture {
        self.put_links(seat, LinkKind::Trail, edges)
    }

    pub(super) fn put_ships(
        &mut self,
        seat: Seat,
        edges: impl IntoIterator<Item = Edge>,
    ) -> &mut Fixture {
        self.put_links(seat, LinkKind::Ship, edges)
    }

    fn put_links(
        &mut self,
        seat: Seat,
        kind: LinkKind,
        edges: impl IntoIterator<Item = Edge>,
    ) -> &mut Fixture {
        for edge in edges {
            let edge = self.game.position.topology().edge_id(edge).unwrap();
            self.game.position.place_link(seat, kind, edge);
            self.game.recount(seat, &mut vec![]);
        }
        self
    }

    pub(super) fn set_points(&mut self, seat: Seat, points: u8) -> &mut Fixture {
        let mut unused = SecretChance::new(&Secret([0; 32]), &[]);
        self.game.editor(&mut unused).unwrap().set_points(seat, points).unwrap();
        self
    }

    /// From corner 0 of the row to corner `length`.
    pub(super) fn put_line(&mut self, seat: Seat, row: i16, length: i16) -> &mut Fixture {
        self.put_trails(seat, (0..length).map(|n| edge(row, n)))
    }

    /// Eight points, far from all else.
    pub(super) fn put_four_strongholds(&mut self, seat: Seat) -> &mut Fixture {
        for n in [12, 14, 16, 18] {
            self.put_stronghold(seat, corner(5, n));
        }
        self
    }

    /// Builds a Camp by a real move, from a Trail that leaves the corner off its zigzag.
    pub(super) fn cut(&mut self, seat: Seat, at: Corner) -> Vec<Event> {
        let topology = self.game.position.topology();
        let links = topology.links_from(topology.corner_id(at).unwrap());
        let &(spur, _) = links
            .iter()
            .find(|&&(edge, _)| self.game.position.occupancy.links[edge].is_none())
            .unwrap();
        let spur = topology.edge(spur);
        self.put_trails(seat, [spur]).give(seat, cost::CAMP).play(seat, camp(at))
    }

    #[track_caller]
    pub(super) fn play(&mut self, seat: Seat, chosen: Move) -> Vec<Event> {
        let events = self.game.play(seat, &chosen, &mut self.chance).unwrap();
        Match::restore(self.game.position.board_as_dealt().clone(), self.game.snapshot()).unwrap();
        events
    }

    /// Also shows that the move was not offered, and that nothing changed.
    #[track_caller]
    pub(super) fn refusal(&mut self, seat: Seat, chosen: Move) -> Illegal {
        let before = self.game.snapshot();
        assert!(!self.view(seat).moves().contains(&chosen));
        let illegal = self.game.play(seat, &chosen, &mut self.chance).unwrap_err();
        assert_eq!(self.game.snapshot(), before);
        illegal
    }

    pub(super) fn roll(&mut self, total: u8) -> Vec<Event> {
        self.chance.dice = Dice(total / 2, total - total / 2);
        self.play(self.game.position.turn.seat, Move::Roll)
    }

    /// Ends this turn and plays empty ones until `seat` has rolled.
    pub(super) fn pass_to(&mut self, seat: Seat) {
        loop {
            self.play(self.game.position.turn.seat, Move::EndTurn);
            self.roll(2);
            if self.game.position.turn.seat == seat {
                return;
            }
        }
    }

    pub(super) fn view(&self, seat: Seat) -> View<'_> {
        self.game.view(Viewer::Seat(seat))
    }

    pub(super) fn hand(&self, seat: Seat) -> [u8; 5] {
        Supply::BASIC.map(|supply| self.view(seat).hand(seat).unwrap().supplies[supply])
    }

    pub(super) fn standing(&self, seat: Seat) -> Standing {
        self.view(seat).standing(seat)
    }

    pub(super) fn phase(&self) -> Phase {
        self.game.position.phase()
    }

    pub(super) fn longest(&self) -> Option<Seat> {
        self.game.position.holder(Award::LongestTrail)
    }
}
