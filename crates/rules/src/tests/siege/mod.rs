//! Siege. The tests named `case_NN` are the sixty cases that its rules were specified by.

mod attack;
mod boons;
mod guards;
mod options;
mod roll;
mod tracks;

use hexmoot_board::{Corner, CornerId, Hex, Supply};

use super::fixture::*;
use crate::*;

const NINE_ONLY: &str = "4,6,S";
const FOUR_ONLY: &str = "6,6,S";
/// For a Guard, and for a promotion.
const WOOL_AND_STONE: [u8; 5] = [0, 0, 1, 0, 1];
const GRAIN: [u8; 5] = [0, 0, 0, 1, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Inactive,
    Active,
    Ready,
}

fn options() -> Options {
    Options { modules: vec![Module::Siege], points_to_win: 13, ..Options::default() }
}

/// Three seats, before A's roll.
fn before_roll() -> Fixture {
    Fixture::on_land(3, options()).at_turn_of(A)
}

fn after_roll() -> Fixture {
    before_roll().rolled()
}

/// Corners that touch only Stone 12, and are far enough apart to build on. A seat has five.
fn site(seat: Seat, nth: i16) -> Corner {
    corner(2 + i16::from(seat.0), 8 + 2 * nth)
}

fn boon(boon: Boon, target: impl Into<Option<Target>>) -> Move {
    Move::Boon { boon, target: target.into() }
}

fn choose(target: Target) -> Move {
    Move::Choose { target: Some(target) }
}

fn level(track: Track) -> Move {
    Move::Level { track, capital: None }
}

fn cards<const KINDS: usize>(counts: [u8; KINDS]) -> Supplies {
    Supplies::new(counts)
}

impl Fixture {
    fn siege(&self) -> SiegeView<'_> {
        self.game.view(Viewer::Public).siege().unwrap()
    }

    fn id(&self, at: Corner) -> CornerId {
        self.game.position.topology().corner_id(at).unwrap()
    }

    fn cards(&self, seat: Seat) -> Supplies {
        self.view(seat).hand(seat).unwrap().supplies
    }

    fn boons(&self, seat: Seat) -> Vec<Boon> {
        self.view(seat).hand(seat).unwrap().boons.to_vec()
    }

    fn points(&self, seat: Seat) -> u8 {
        self.view(seat).points(seat)
    }

    fn asked(&self) -> Vec<(Seat, PromptKind)> {
        self.view(A).prompts().map(|prompt| (prompt.seat, prompt.kind)).collect()
    }

    fn guard(&self, at: Corner) -> Option<(Seat, u8, State)> {
        let guard = self.view(A).guard_at(self.id(at))?;
        let state = match (guard.active, guard.ready) {
            (_, true) => State::Ready,
            (true, _) => State::Active,
            _ => State::Inactive,
        };
        Some((guard.owner, guard.rank, state))
    }

    fn editor(&mut self, edit: impl FnOnce(Editor<'_>) -> Result<(), InvalidEdit>) -> &mut Fixture {
        edit(self.game.editor(&mut SecretChance::new(&Secret([0; 32]), &[])).unwrap()).unwrap();
        self
    }

    fn set_level(&mut self, seat: Seat, track: Track, level: u8) -> &mut Fixture {
        self.editor(|editor| editor.set_level(seat, track, level))
    }

    fn set_boons(&mut self, seat: Seat, boons: &[Boon]) -> &mut Fixture {
        self.editor(|editor| editor.set_boons(seat, boons))
    }

    fn give_kind(&mut self, seat: Seat, kind: Supply, count: u8) -> &mut Fixture {
        self.game.position.take_from_bank(seat, Supplies::of(kind, count));
        self
    }

    fn put_guard(&mut self, seat: Seat, at: Corner, rank: u8, state: State) -> &mut Fixture {
        let (active, ready) = (state != State::Inactive, state == State::Ready);
        self.game.position.place_guard(Guard {
            active,
            ready,
            ..Guard::new(seat, self.id(at), rank)
        });
        self.game.recount_all(&mut vec![]);
        self
    }

    /// One active Guard of this rank, out of everybody's way.
    fn defend(&mut self, seat: Seat, rank: u8) -> &mut Fixture {
        self.put_guard(seat, corner(1, 12 + 2 * i16::from(seat.0)), rank, State::Active)
    }

    fn put_palisade(&mut self, seat: Seat, at: Corner) -> &mut Fixture {
        let at = self.id(at);
        self.game.position.player_mut(seat).pieces.palisades.push(at);
        self
    }

    /// With a Stronghold there, and level 4.
    fn put_capital(&mut self, seat: Seat, track: Track, at: Corner) -> &mut Fixture {
        let id = self.put_stronghold(seat, at).set_level(seat, track, 4).id(at);
        self.game.siege_parts().0.capitals[track] = Some(id);
        self.game.recount_all(&mut vec![]);
        self
    }

    /// As after an attack.
    fn put_warden(&mut self, at: Hex) -> &mut Fixture {
        self.game.siege_parts().0.attacks = 1;
        self.editor(|editor| editor.move_warden(Some(at)))
    }

    fn roll_with(&mut self, face: EventFace, dice: Dice) -> Vec<Event> {
        (self.chance.face, self.chance.dice) = (face, dice);
        let events = self.play(self.game.position.turn.seat, Move::Roll);
        self.chance.face = EventFace::Barter;
        events
    }

    /// The Horde arrives with this number.
    fn attack(&mut self, total: u8) -> Vec<Event> {
        self.editor(|editor| editor.set_horde(1));
        self.roll_with(EventFace::Horde, Dice(total / 2, total - total / 2))
    }

    /// Gives A the Boon, and plays it.
    #[track_caller]
    fn play_boon(&mut self, played: Boon, target: impl Into<Option<Target>>) -> Vec<Event> {
        self.set_boons(A, &[played]).play(A, boon(played, target))
    }

    #[track_caller]
    fn boon_refusal(&mut self, played: Boon, target: impl Into<Option<Target>>) -> Illegal {
        self.set_boons(A, &[played]).refusal(A, boon(played, target))
    }
}
