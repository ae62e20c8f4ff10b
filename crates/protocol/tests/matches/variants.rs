//! The same properties in the scenarios, at eight seats, in teams and with a hidden bank.

use hexmoot_protocol::{Legal, MatchView, PartnersHand};
use hexmoot_rules::{Move, Seat, Viewer};

use crate::{check_offered_moves, secrets, table::Table, undo};

#[test]
fn a_move_is_accepted_exactly_when_offered() {
    (0..8).for_each(|seed| check_offered_moves(Table::of_variant(seed)).unwrap());
}

#[test]
fn every_invariant_holds_and_a_move_that_is_taken_back_used_no_chance() {
    // These have no hidden bank, which a guess at the secrets would not keep whole.
    for seed in (8..16).chain(24..32) {
        let mut table = Table::of_variant(seed);
        while table.advance() {
            assert_eq!(table.game.audit(), Ok(()));
            let seat = table.game.view(Viewer::Public).active();
            if let Some(chosen) = table.rng.choice(table.game.view(Viewer::Seat(seat)).moves()) {
                undo::try_and_take_back(&mut table, seat, &chosen);
            }
        }
    }
}

#[test]
fn no_viewers_bytes_depend_on_a_rivals_secrets_or_on_a_hidden_banks_counts() {
    let (mut teams, mut other_banks) = (0, 0);
    for seed in 0..16 {
        let mut table = Table::of_variant(seed);
        let ruleset = table.game.ruleset().clone();
        teams += u32::from(ruleset.teams.is_some());
        while table.advance() && table.game.outcome().is_none() {
            let seat = table.rng.u8(..=ruleset.seats);
            let viewer =
                if seat < ruleset.seats { Viewer::Seat(Seat(seat)) } else { Viewer::Public };
            let view = table.game.view(viewer);
            assert!(PartnersHand::all(view).iter().all(|partner| partner.seat.team() == seat % 2));
            if ruleset.hidden_bank {
                let (legal, sight) = (Legal::from(view), view.bank_sight().unwrap());
                let may_choose = legal.gold.is_some()
                    || legal.moves.iter().any(|each| matches!(each, Move::YearOfPlenty { .. }));
                let shown = [
                    Some(MatchView::from(view).bank),
                    legal.bank,
                    legal.gold.map(|gold| gold.from),
                ];
                assert!(
                    shown.iter().flatten().all(|bank| bank.kinds().all(|kind| bank[kind] <= sight))
                );
                assert!(may_choose || sight == 1);
                other_banks +=
                    u32::from(secrets::compare_with_other_bank(&mut table, viewer.under(&ruleset)));
            }
            if table.rng.u8(..8) == 0 {
                secrets::compare_with_twin(&mut table, viewer.under(&ruleset));
            }
        }
    }
    assert!(teams >= 2 && other_banks > 500, "{teams} {other_banks}");
}
