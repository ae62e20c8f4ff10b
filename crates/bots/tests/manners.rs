//! What bots choose, in the positions that whole matches reach.

use std::sync::Arc;

use fastrand::Rng;
use hexmoot_board::{Board, MapName, Recipe, ScenarioName};
use hexmoot_bots::{Bot, arena::Series};
use hexmoot_protocol::BotLevel::{Easy, Normal, Random, Strong};
use hexmoot_rules::*;

/// Shows each position of a match between normal bots, with the seat to act and its move.
fn each_position(map: MapName, seed: u8, look: impl FnMut(&Match, Seat, &Move)) {
    each_position_with(&[], map, seed, look)
}

fn each_position_with(
    modules: &[Module],
    map: MapName,
    seed: u8,
    mut look: impl FnMut(&Match, Seat, &Move),
) {
    let board: Arc<Board> =
        map.map_for(4).unwrap().deal(Recipe::for_seats(4), "manners").unwrap().board;
    let mut game =
        Match::new(board, 4, Options { modules: modules.into(), ..Options::default() }).unwrap();
    let (mut chance, mut rng) =
        (SecretChance::new(&Secret([seed; 32]), &[]), Rng::with_seed(seed.into()));
    loop {
        let Some(seat) = game.to_act().next() else { return };
        let chosen = Bot::from(Normal).choose(game.view(Viewer::Seat(seat)), &mut rng).unwrap();
        look(&game, seat, &chosen);
        game.play(seat, &chosen, &mut chance).unwrap();
    }
}

#[test]
fn a_choice_does_not_change_with_secrets_that_the_bot_cannot_see() {
    let (mut shuffler, mut twins_that_differed) = (Rng::with_seed(1), 0);
    let (mist, forts) =
        (MapName::Scenario(ScenarioName::Mist), MapName::Scenario(ScenarioName::SeaForts));
    for (map, modules) in [
        (MapName::Classic, &[][..]),
        (MapName::Shores4, &[]),
        (mist, &[Module::Teams]),
        (forts, &[]),
    ] {
        each_position_with(modules, map, 1, |game, seat, _| {
            let twin =
                game.view(Viewer::Seat(seat)).determinize(&mut |count| shuffler.usize(..count));
            twins_that_differed += u32::from(twin.snapshot() != game.snapshot());
            let own = |game: &Match| {
                (game.view(Viewer::Seat(seat)).hand(seat), game.view(Viewer::Public).bank())
            };
            assert_eq!(own(&twin), own(game));
            for level in [Random, Easy, Normal, Strong] {
                let choice = |game: &Match| {
                    Bot::from(level).choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(7))
                };
                assert_eq!(choice(game), choice(&twin), "{level:?}");
            }
        });
    }
    assert!(twins_that_differed > 200, "{twins_that_differed}");
}

#[test]
fn no_deal_feeds_a_player_about_to_win() {
    let mut refused = 0;
    for seed in 0..6 {
        each_position(MapName::Classic, seed, |game, seat, chosen| {
            let view = game.view(Viewer::Seat(seat));
            let hand = view.hand(seat).unwrap().supplies;
            if *chosen != Move::EndTurn || view.points(seat) < 8 || hand.is_empty() {
                return;
            }
            // It offers its whole hand for any one card.
            for wanted in Supplies::new([1; 5]).kinds().filter(|&supply| hand[supply] == 0) {
                let mut game = game.clone();
                let offer = Move::Offer { to: None, give: hand, get: Supplies::of(wanted, 1) };
                game.play(seat, &offer, &mut SecretChance::new(&Secret([0; 32]), &[])).unwrap();
                for (rival, level) in game.to_act().zip([Easy, Normal, Strong]) {
                    let answer = Bot::from(level)
                        .choose(game.view(Viewer::Seat(rival)), &mut Rng::with_seed(0));
                    assert!(matches!(answer, Some(Move::Decline { .. })), "{level:?}: {answer:?}");
                    refused += 1;
                }
            }
        });
    }
    assert!(refused > 0);
}

#[test]
fn the_warden_mostly_goes_to_a_clear_leader() {
    let (mut raids, mut on_leader) = (0, 0);
    for seed in 0..20 {
        each_position(MapName::Classic, seed, |game, seat, chosen| {
            let view = game.view(Viewer::Seat(seat));
            let is_well_ahead = |one: &Seat| {
                view.seats().all(|other| {
                    [*one, seat].contains(&other) || view.points(*one) >= view.points(other) + 2
                })
            };
            let leader = view.seats().filter(|&other| other != seat).find(is_well_ahead);
            if let (&Move::Warden { to, .. }, Some(leader)) = (chosen, leader) {
                let topology = view.board().topology();
                let mut buildings = topology
                    .corners_of(topology.hex_id(to).unwrap())
                    .into_iter()
                    .filter_map(|at| view.building_at(at));
                raids += 1;
                on_leader += u32::from(buildings.any(|building| building.owner == leader));
            }
        });
    }
    assert!(raids > 30 && on_leader * 10 >= raids * 8, "{on_leader} of {raids}");
}

#[test]
fn offers_are_fewer_than_turns_and_can_be_switched_off() {
    let mut series = Series::new(&[Strong, Normal, Strong, Normal], "offers");
    series.bots[2..].iter_mut().for_each(|bot| bot.makes_offers = false);
    let played: Vec<_> = (0..10).map(|number| series.play(number).unwrap().bots).collect();
    for (nth, bot) in series.bots.iter().enumerate() {
        let (offers, turns) = played.iter().fold((0, 0), |(offers, turns), bots| {
            (offers + bots[nth].offers, turns + bots[nth].turns)
        });
        assert!(offers < turns && (offers > 0) == bot.makes_offers, "{offers} in {turns}");
    }
}

#[test]
fn open_offers_are_countered_and_proposals_are_answered() {
    let mut chance = SecretChance::new(&Secret([0; 32]), &[]);
    for level in [Easy, Normal, Strong] {
        let choose = |game: &Match, seat| {
            Bot::from(level).choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(0)).unwrap()
        };
        let (mut counters, mut deals, mut refusals) = (0, 0, 0);
        each_position(MapName::Classic, 1, |game, seat, chosen| {
            let held = game.view(Viewer::AllHands).hand(seat).unwrap().supplies.kinds().next();
            let Some(one) =
                held.filter(|_| *chosen == Move::EndTurn).map(|supply| Supplies::of(supply, 1))
            else {
                return;
            };
            for (give, get) in [(one, Supplies::NONE), (Supplies::NONE, one)] {
                let mut asked = game.clone();
                asked.play(seat, &Move::OpenOffer { to: None, give, get }, &mut chance).unwrap();
                let rival = asked.to_act().next().unwrap();
                let answer = choose(&asked, rival);
                asked.play(rival, &answer, &mut chance).unwrap();
                let Move::Counter { give, get, .. } = answer else { continue };
                counters += 1;

                let mut proposed = game.clone();
                proposed.play(rival, &Move::Propose { give, get }, &mut chance).unwrap();
                match choose(&proposed, seat) {
                    Move::CloseDeal { .. } => deals += 1,
                    Move::CancelOffer { .. } => refusals += 1,
                    other => panic!("{level:?} passed over a proposal with {other:?}"),
                }
            }
        });
        assert!(
            counters > 5 && deals > 0 && refusals > 0,
            "{level:?}: {counters}, {deals}, {refusals}"
        );
    }
}
