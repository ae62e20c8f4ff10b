//! How bots deal with each other, and with somebody who tries to milk them.

use hexmoot_board::MapName;
use hexmoot_bots::arena::Series;
use hexmoot_protocol::BotLevel::{Easy, Master, Normal, Strong};
use hexmoot_rules::{Move, Supplies, Viewer};
use serde_json::json;

use crate::fixture::{any_chance, choice, each_position, each_position_in, series};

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
                game.play(seat, &offer, &mut any_chance()).unwrap();
                let rival = game.to_act().next().unwrap();
                for level in [Easy, Normal, Strong, Master] {
                    let answer = choice(level, &game, rival);
                    assert!(matches!(answer, Move::Decline { .. }), "{level:?}: {answer:?}");
                    refused += 1;
                }
            }
        });
    }
    assert!(refused > 0);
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
    let mut chance = any_chance();
    for level in [Easy, Normal, Strong, Master] {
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
                let answer = choice(level, &asked, rival);
                asked.play(rival, &answer, &mut chance).unwrap();
                let Move::Counter { give, get, .. } = answer else { continue };
                counters += 1;

                let mut proposed = game.clone();
                proposed.play(rival, &Move::Propose { give, get }, &mut chance).unwrap();
                match choice(level, &proposed, seat) {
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

#[test]
fn a_lopsided_offer_is_countered_once_and_never_taken() {
    for level in [Normal, Strong, Master] {
        let mut counters = 0;
        each_position(MapName::Classic, 2, |game, seat, chosen| {
            let all = game.view(Viewer::AllHands);
            let rival = all.seats().find(|&other| other != seat).unwrap();
            let [own, theirs] = [seat, rival].map(|seat| all.hand(seat).unwrap().supplies);
            let wanted = theirs.kinds().find(|&supply| theirs[supply] >= 2);
            let bait = own.kinds().find(|&supply| Some(supply) != wanted);
            let Some((bait, wanted)) = bait.zip(wanted).filter(|_| *chosen == Move::EndTurn) else {
                return;
            };
            let offer = Move::Offer {
                to: Some(rival),
                give: Supplies::of(bait, 1),
                get: Supplies::of(wanted, 2),
            };
            let mut game = game.clone();
            game.play(seat, &offer, &mut any_chance()).unwrap();
            match choice(level, &game, rival) {
                Move::Counter { offer: id, give, get } => {
                    assert!(
                        give == Supplies::of(wanted, give[wanted]) && give.total() <= get.total()
                    );
                    assert!(own.covers(get));
                    counters += 1;
                    for again in [Move::CancelOffer { offer: id }, offer] {
                        game.play(seat, &again, &mut any_chance()).unwrap();
                    }
                    assert!(matches!(choice(level, &game, rival), Move::Decline { .. }));
                }
                answer => assert!(matches!(answer, Move::Decline { .. }), "{level:?}: {answer:?}"),
            }
        });
        assert!(counters >= 3, "{level:?} countered {counters} times");
    }
}

#[test]
fn a_refused_offer_is_not_made_again_in_its_turn() {
    let mut after_a_refusal = 0;
    for seed in 0..4 {
        let series = series(&[Master, Strong, Master, Normal], MapName::Classic, json!({}));
        each_position_in(&series, seed, |game, _, chosen| {
            if let Move::Offer { give, get, .. } = *chosen {
                let refused = game.view(Viewer::Public).withdrawn_offers();
                assert!(!refused.contains(&(give, get)));
                after_a_refusal += refused.len();
            }
        });
    }
    assert!(after_a_refusal > 10, "{after_a_refusal}");
}

/// The small version of `hexmoot arena --exploit`. Only `strong` and `master` ever offer two for one.
#[test]
fn an_exploiter_gets_no_extra_card_on_its_own_terms() {
    for level in [Easy, Normal, Strong, Master] {
        let mut series = Series {
            has_exploiter: true,
            ..series(&[Easy, level, level, level], MapName::Classic, json!({}))
        };
        series.bots.iter_mut().for_each(|bot| bot.makes_offers = level == Normal);
        let results: Vec<_> =
            (0..5).map(|number| series.play(number).unwrap().bots.swap_remove(0)).collect();
        for result in results {
            assert!(result.offers > 2 * result.turns, "{result:?}");
            assert!(result.cards_by_trade <= 0, "{level:?}: {result:?}");
        }
    }
}
