//! What the parts of a move cost: `cargo bench --bench costs`.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fastrand::Rng;
use hexmoot_board::{MapName, Recipe, StartRule};
use hexmoot_bots::Bot;
use hexmoot_protocol::{BotLevel, Command, Encoding, RoomOptions};
use hexmoot_room::{Change, Digest, Input, NewMember, NewRoom, Policy, Room, SharedParts, Socket};
use hexmoot_rules::{Match, Move, Seat, Secret, SecretChance, Viewer};

const SEATS: u8 = 4;
/// Far enough in for a full board and full hands.
const MIDDLE_OF_A_MATCH: u32 = 200;

fn rules(criterion: &mut Criterion) {
    let map = MapName::Classic.map().unwrap();
    let board = map.deal(Recipe::for_seats(SEATS), "bench").unwrap().board;
    let start = Match::new(board, SEATS.into(), RoomOptions::default().rules(map)).unwrap();
    let chance = || SecretChance::new(&Secret([1; 32]), &[]);

    let (mut game, mut dice, mut rng) = (start.clone(), chance(), Rng::with_seed(1));
    let mut played: Vec<(Seat, Move, Match)> = Vec::new();
    while let Some(seat) = { game.to_act().next() } {
        let view = game.view(Viewer::Seat(seat));
        let chosen = Bot::from(BotLevel::Random).choose(view, &mut rng).unwrap();
        played.push((seat, chosen.clone(), game.clone()));
        game.play(seat, &chosen, &mut dice).unwrap();
    }

    let mut group = criterion.benchmark_group("rules");
    group.throughput(Throughput::Elements(played.len() as u64));
    group.bench_function("play a whole match", |bencher| {
        bencher.iter(|| {
            let (mut game, mut dice) = (start.clone(), chance());
            for (seat, chosen, _) in &played {
                black_box(game.play(*seat, chosen, &mut dice).unwrap());
            }
        });
    });
    group.bench_function("list its legal moves", |bencher| {
        bencher.iter(|| {
            for (seat, _, before) in &played {
                black_box(before.view(Viewer::Seat(*seat)).moves());
            }
        });
    });
}

fn socket(number: u8) -> Socket {
    Socket { gateway: 1, number: number.into(), encoding: Encoding::MessagePack }
}

/// Four people in the middle of a match, and the change that their last move made.
fn busy_room() -> Change {
    let policy = Policy::default();
    let token = |number: u8| Digest::of_text(&number.to_string());
    let person = |number| NewMember::new(format!("Player {number}"), token(number));
    let party = Some((1..SEATS).map(person).collect());
    let new_room = NewRoom { party, ..NewRoom::new(person(0), RoomOptions::default()) };
    let code = "K7QM2X".parse().unwrap();
    let mut change = Room::create(code, new_room, Secret([1; 32]), 0, &policy).unwrap();
    for number in 0..SEATS {
        let (socket, client) = (socket(number), "0123456789ab".to_owned().try_into().unwrap());
        let ready = Command::Ready { ready: true, nonce: Some(format!("{number:032}")) };
        for input in [
            Input::Connect { token: token(number), socket, client, fresh: true, modules: None },
            Input::Command { socket, seq: 1, command: ready },
        ] {
            change = change.room.apply(input, 0, &policy).unwrap();
        }
    }
    let mut rng = Rng::with_seed(1);
    while change.room.step_count() < MIDDLE_OF_A_MATCH {
        let room = &change.room;
        let legal = |number| Some((number, room.own_half(socket(number), &[])?.legal?));
        let (number, chosen) = (0..SEATS)
            .filter_map(legal)
            .find_map(|(number, legal)| {
                let owed = legal.discard.map(|owed| owed.from.cards().take(owed.count.into()));
                let discard = owed.map(|cards| Move::Discard { supplies: cards.collect() });
                Some((number, discard.or(rng.choice(legal.moves))?))
            })
            .unwrap();
        let turn = room.shared_half(SharedParts::default()).state.game.unwrap().turn;
        let (seq, command) = (room.step_count() + 2, Command::Move { turn, chosen });
        change = room
            .apply(Input::Command { socket: socket(number), seq, command }, 0, &policy)
            .unwrap();
    }
    change
}

fn views(criterion: &mut Criterion) {
    let Change { room, steps, .. } = busy_room();
    let mut group = criterion.benchmark_group("views");
    for encoding in Encoding::ALL {
        group.bench_function(format!("the shared half in {encoding:?}"), |bencher| {
            bencher.iter(|| room.shared_half(SharedParts::default()).encode(encoding));
        });
        group.bench_function(format!("four own halves in {encoding:?}"), |bencher| {
            let own = |number| room.own_half(socket(number), &steps).unwrap().encode(encoding);
            bencher.iter(|| [0, 1, 2, 3].map(own));
        });
    }
}

fn snapshots(criterion: &mut Criterion) {
    let room = busy_room().room;
    let (setup, state) = (room.save_setup(), room.save_state());
    let mut group = criterion.benchmark_group("snapshots");
    group.bench_function("save a state", |bencher| bencher.iter(|| room.save_state()));
    group.bench_function("load a state", |bencher| {
        bencher.iter(|| room.with_state(&state).unwrap())
    });
    group.bench_function("load a room", |bencher| {
        bencher.iter(|| Room::load(&setup, &state).unwrap())
    });
}

fn generator(criterion: &mut Criterion) {
    let map = MapName::Classic.map().unwrap();
    let mut group = criterion.benchmark_group("generator");
    for start in [StartRule::Draft, StartRule::Fair] {
        let recipe = Recipe { start, ..Recipe::for_seats(SEATS) };
        let mut seeds = (0_u64..).map(|seed| seed.to_string());
        group.bench_function(format!("a classic board, {start:?}"), |bencher| {
            bencher.iter(|| map.deal(recipe, &seeds.next().unwrap()).unwrap());
        });
    }
}

criterion_group!(costs, rules, views, snapshots, generator);
criterion_main!(costs);
