//! Properties of whole seeded matches, checked on what is really sent.

mod offered;
mod prompts;
mod secrets;
mod table;
mod undo;
mod variants;

use std::collections::BTreeSet;

use hexmoot_protocol::{Legal, MatchView, TradeBounds};
use hexmoot_rules::{Action, Module, Move, Phase, Seat, Viewer};
use proptest::{prelude::*, test_runner::RngSeed};

use table::Table;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn supplies_cards_and_pieces_are_conserved(seed: u64, seats in 2..=6_usize) {
        let mut table = Table::new(seed, seats);
        let (per_supply, per_good, cards) = if seats <= 4 { (19, 12, 25) } else { (24, 18, 34) };
        let (per_good, cards) = match table.game.ruleset() {
            ruleset if ruleset.siege.is_some() => (per_good, 0),
            ruleset if ruleset.modules.contains(&Module::OwnCards) => (0, ruleset.deck().total()),
            _ => (0, cards),
        };
        while table.advance() {
            prop_assert_eq!(table.game.audit(), Ok(()));
            let all = MatchView::from(table.game.view(Viewer::AllHands));
            let hands = || all.seats.iter().map(|seat| seat.hand.unwrap());
            for supply in hexmoot_board::Supply::ALL {
                let held: u8 = hands().map(|hand| hand.supplies[supply]).sum();
                prop_assert_eq!(held + all.bank[supply], if supply.is_good() { per_good } else { per_supply });
            }
            let drawn: u16 = all.seats.iter().map(|seat| seat.standing.card_count + seat.standing.played.total()).sum();
            prop_assert_eq!(drawn + all.deck_size, cards);
            if let Some(siege) = &all.siege {
                let held = siege.seats.iter().map(|seat| seat.boon_counts.iter().sum::<u8>() + seat.point_boons.len() as u8);
                prop_assert_eq!(held.chain(siege.tracks.iter().map(|track| track.deck_size)).sum::<u8>(), 54);
                for seat in &siege.seats {
                    prop_assert_eq!(seat.guards.len() as u8 + seat.guard_stock.iter().sum::<u8>(), 6);
                    prop_assert_eq!(seat.palisades.len() as u8 + seat.palisade_stock, 3);
                }
            }
            let view = table.game.view(Viewer::Public);
            let topology = view.board().topology();
            for seat in view.seats() {
                let stock = view.standing(seat).stock;
                let links = topology.edges().filter_map(|at| view.link_at(at)).filter(|link| link.owner == seat).count();
                let buildings = topology.corners().filter_map(|at| view.building_at(at)).filter(|b| b.owner == seat).count();
                prop_assert_eq!(links as u8 + stock.trails + stock.ships, 15 + 15);
                prop_assert_eq!(buildings as u8 + stock.camps + stock.strongholds, 5 + 4);
            }
            for edge in topology.edges() {
                prop_assert!(topology.ends_of(edge).iter().any(|&end| view.building_at(end).is_none()));
            }
            prop_assert_eq!(all.awaited.is_empty(), all.phase == Phase::Over);
        }
    }
}

fn check_offered_moves(mut table: Table) -> Result<(), TestCaseError> {
    let seats = table.game.ruleset().seats;
    loop {
        // A seat that is not in the match is tried too.
        for seat in [table.game.view(Viewer::Public).active(), Seat(table.rng.u8(..=seats))] {
            let legal = Legal::from(table.game.view(Viewer::Seat(seat)));
            let view = table.game.view(Viewer::Seat(seat));
            let own = TradeBounds {
                give_at_most: view
                    .seat()
                    .and_then(|seat| view.hand(seat))
                    .map(|hand| hand.supplies)
                    .unwrap_or_default(),
                get_at_most: view.ruleset().bank,
                offer_to: vec![],
                counter: vec![],
            };
            let mut open = vec![];
            // All refusals are made on this copy, so a change by any of them shows at the end.
            let (mut game, mut chance) = (table.game.clone(), table.chance.clone());
            for chosen in table.candidates(seat).into_iter().chain(legal.moves.clone()) {
                let is_offered = offered::is_offered(&legal, &own, &chosen);
                let played = if is_offered {
                    open.extend(offered::action_of(&chosen));
                    table.game.clone().play(seat, &chosen, &mut table.chance.clone())
                } else {
                    game.play(seat, &chosen, &mut chance)
                };
                prop_assert_eq!(played.is_ok(), is_offered, "{:?} by {}", chosen, seat);
            }
            prop_assert!(game.snapshot() == table.game.snapshot() && chance == table.chance);
            open.extend(
                legal
                    .trade
                    .as_ref()
                    .filter(|trade| !trade.offer_to.is_empty())
                    .map(|_| Action::Offer),
            );
            for action in table.game.view(Viewer::Seat(seat)).actions() {
                let has_reason = legal.closed.iter().any(|closed| closed.actions.contains(&action));
                prop_assert_ne!(open.contains(&action), has_reason, "{:?}", action);
            }
            prop_assert!(!legal.moves.iter().any(Move::is_anytime));
        }
        if !table.advance() {
            return Ok(());
        }
    }
}

proptest! {
    #![proptest_config(config(9))]

    #[test]
    fn a_move_is_accepted_exactly_when_offered_and_a_refusal_changes_nothing(seed: u64, seats in 2..=6_usize) {
        check_offered_moves(Table::new(seed, seats))?;
    }

    #[test]
    fn a_move_that_is_taken_back_shows_no_secret_and_changes_no_later_chance(seed: u64, seats in 2..=6_usize) {
        let (mut table, mut undone) = (Table::new(seed, seats), 0);
        while table.advance() {
            let seat = table.game.view(Viewer::Public).active();
            let moves = table.game.view(Viewer::Seat(seat)).moves();
            let Some(chosen) = table.rng.choice(moves) else { continue };
            undone += u32::from(undo::try_and_take_back(&mut table, seat, &chosen));
        }
        prop_assert!(undone > 0);
    }
}

#[test]
fn no_viewers_bytes_depend_on_what_it_may_not_know() {
    let mut compared = BTreeSet::new();
    // Of each three seeds in a row, one has Siege and one a host's own deck.
    for seed in (0..9).chain((10..40).step_by(3)) {
        let seats = 3 + seed as u8 % 4;
        let (mut table, mut twins_that_differed) = (Table::new(seed, seats.into()), 0);
        while table.advance() && table.game.outcome().is_none() {
            let seat = table.rng.u8(..=seats);
            let viewer = if seat < seats { Viewer::Seat(Seat(seat)) } else { Viewer::Public };
            // The later seeds are only there to come to the rarer prompts.
            if seed < 9 || table.game.view(viewer).phase() == Phase::Choice {
                twins_that_differed += u32::from(secrets::compare_with_twin(&mut table, viewer));
            }
            compared.extend(secrets::compare_secret_answers(&mut table, viewer));
        }
        assert!(twins_that_differed > 0);
    }
    let all = "BoonLimit, Deck, DiscardBoon, ForceTrade, Give, GiveGood, Sack, StealBoon, Take";
    assert_eq!(Vec::from_iter(compared).join(", "), all);
}
