//! Makes a twin of a match that differs only in what one viewer may not know.

use fastrand::Rng;
use hexmoot_protocol::{Encoding, Legal, MatchView, patch};
use hexmoot_rules::{
    Boon, Match, Move, PromptKind, Seat, Secret, SecretChance, SeenEvent, Supplies, Target, Track,
    Viewer,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::table::Table;

/// Deals the cards of these piles again, leaving each pile its size.
fn redeal(state: &mut Value, piles: &[String], rng: &mut Rng) {
    let counts = |pile: &String| {
        serde_json::from_value::<Vec<usize>>(state.pointer(pile).cloned().unwrap_or(json!([])))
            .unwrap()
    };
    let before: Vec<Vec<usize>> = piles.iter().map(counts).collect();
    let kinds = before.iter().map(Vec::len).fold(5, usize::max);
    let each = |(kind, &count): (usize, &usize)| vec![kind; count];
    let mut cards: Vec<usize> =
        before.iter().flat_map(|pile| pile.iter().enumerate().flat_map(each)).collect();
    rng.shuffle(&mut cards);
    for (pile, before) in piles.iter().zip(before) {
        let mut after = vec![0; kinds];
        cards.drain(..before.iter().sum::<usize>()).for_each(|kind: usize| after[kind] += 1);
        // An empty pile is not stored.
        let (owner, name) = pile.rsplit_once('/').unwrap();
        state.pointer_mut(owner).unwrap()[name] = json!(after);
    }
}

/// Shuffles the Boons of each deck among these hands and what is left of that deck.
fn redeal_boons(siege: &mut Value, hidden: &[Seat], rng: &mut Rng) {
    let hands = hidden.iter().map(|seat| format!("/seats/{}/boons", seat.0));
    let decks = (0..3)
        .flat_map(|deck| ["never_drawn", "under"].map(|pile| format!("/decks/{deck}/{pile}")));
    let places = hands.chain(decks).flat_map(|pile| {
        let count = siege.pointer(&pile).unwrap().as_array().unwrap().len();
        (0..count).map(move |place| format!("{pile}/{place}"))
    });
    let read = |place: String| (Boon::deserialize(siege.pointer(&place).unwrap()).unwrap(), place);
    let all: Vec<(Boon, String)> = places.map(read).filter(|(boon, _)| !boon.is_point()).collect();
    for track in Track::ALL {
        let (mut boons, places): (Vec<_>, Vec<_>) =
            all.iter().filter(|(boon, _)| Track::of(*boon) == track).cloned().unzip();
        rng.shuffle(&mut boons);
        places
            .iter()
            .zip(boons)
            .for_each(|(place, boon)| *siege.pointer_mut(place).unwrap() = json!(boon));
    }
}

fn twin(table: &mut Table, viewer: Viewer) -> Match {
    let view = table.game.view(viewer);
    let hidden: Vec<Seat> = view.seats().filter(|&seat| !viewer.knows_hand_of(seat)).collect();
    let shown_by = |kind| view.prompt().filter(|prompt| prompt.kind == kind)?.rival;
    let unshown =
        |kind| Vec::from_iter(hidden.iter().copied().filter(|&seat| Some(seat) != shown_by(kind)));
    let is_asked = |kind| view.prompts().any(|prompt| prompt.kind == kind);
    let piles = |field| {
        unshown(PromptKind::Take)
            .iter()
            .map(|seat| format!("/players/{}/{field}", seat.0))
            .collect::<Vec<_>>()
    };
    let mut state = serde_json::to_value(table.game.snapshot()).unwrap();
    // A Boon that has been picked for discarding must stay in its hand.
    if view.siege().is_some() && state["siege"]["picks"].is_null() {
        redeal_boons(&mut state["siege"], &unshown(PromptKind::StealBoon), &mut table.rng);
    }
    // An open offer is public word that its makers can pay, and so is a Forced Trade.
    if view.offers().is_empty() && !is_asked(PromptKind::GiveGood) {
        redeal(&mut state, &piles("supplies"), &mut table.rng);
    }
    redeal(&mut state, &[piles("cards"), vec!["/deck".into()]].concat(), &mut table.rng);
    if hidden.contains(&view.active()) {
        redeal(&mut state, &["/turn/cards_bought".into()], &mut table.rng);
    }
    Match::restore(table.board.clone(), serde_json::from_value(state).unwrap()).unwrap()
}

fn bytes(game: &Match, viewer: Viewer) -> [Vec<u8>; 2] {
    let view = game.view(viewer);
    Encoding::ALL.map(|encoding| encoding.encode(&(MatchView::from(view), Legal::from(view))))
}

/// A hidden seat's card changes places with one of the bank's. Says whether there was such a pair.
pub(crate) fn compare_with_other_bank(table: &mut Table, viewer: Viewer) -> bool {
    let (view, all) = (table.game.view(viewer), table.game.view(Viewer::AllHands));
    let mut state = serde_json::to_value(table.game.snapshot()).unwrap();
    let bank = Supplies::deserialize(&state["bank"]).unwrap();
    let plentiful = || bank.basic().kinds().filter(|&kind| Some(bank[kind]) > view.bank_sight());
    let mut hidden = view.seats().filter(|&seat| !viewer.knows_hand_of(seat));
    let swap = hidden.find_map(|seat| {
        let held = all.hand(seat).unwrap().supplies;
        let given = plentiful().find(|&kind| held[kind] > 0)?;
        Some((seat, held, given, plentiful().find(|&kind| kind != given)?))
    });
    // An open offer, and a prompt that shows a hand, tell something of it.
    let is_quiet = view.offers().is_empty() && view.prompts().all(|prompt| prompt.rival.is_none());
    let Some((seat, held, given, taken)) = swap.filter(|_| is_quiet) else { return false };
    let [given, taken] = [given, taken].map(|kind| Supplies::of(kind, 1));
    state["bank"] = json!(taken.missing_for(bank + given));
    state["players"][seat.index()]["supplies"] = json!(given.missing_for(held + taken));
    let twin = Match::restore(table.board.clone(), serde_json::from_value(state).unwrap()).unwrap();
    assert_eq!(bytes(&table.game, viewer), bytes(&twin, viewer));
    assert_eq!(view.tracked(), twin.view(viewer).tracked());
    true
}

fn assert_may_see(viewer: Viewer, event: &SeenEvent) {
    let concerned = match *event {
        SeenEvent::Stole { hand: Some(_), .. } | SeenEvent::Plundered { hand: Some(_), .. } => {
            return assert_eq!(viewer, Viewer::AllHands);
        }
        SeenEvent::Stole { thief, victim, supply: Some(_), .. }
        | SeenEvent::BoonStolen { thief, victim, boon: Some(_), .. } => [thief, victim],
        SeenEvent::Handed { from, to, supplies: Some(_), .. } => [from, to],
        SeenEvent::TradeForced { seat, rival, supply: Some(_) } => [seat, rival],
        SeenEvent::BoonDrawn { seat, boon: Some(boon), .. } if !boon.is_point() => [seat; 2],
        SeenEvent::BoonDiscarded { seat, boon: Some(_), .. }
        | SeenEvent::CardDrawn { seat, card: Some(_) }
        | SeenEvent::Bought { seat, card: Some(_) } => [seat; 2],
        _ => return,
    };
    assert!(concerned.into_iter().any(|seat| viewer.knows_hand_of(seat)), "{event:?}");
}

/// What the viewer is sent of a move: its events, and the patch in each encoding.
fn seen(
    game: &Match,
    seat: Seat,
    chosen: &Move,
    secret: u8,
    viewer: Viewer,
) -> Option<(Vec<SeenEvent>, [Vec<u8>; 2])> {
    let (before, mut game) = (bytes(game, viewer), game.clone());
    let events =
        game.play(seat, chosen, &mut SecretChance::new(&Secret([secret; 32]), &[])).ok()?;
    let events: Vec<_> = events.iter().map(|event| event.seen_by(viewer)).collect();
    events.iter().for_each(|event| assert_may_see(viewer, event));
    let after = bytes(&game, viewer);
    let patches = [0, 1].map(|encoding| patch::first_part(&before[encoding], &after[encoding]));
    game.outcome().is_none().then_some((events, patches))
}

/// Says whether the twin differed at all.
pub(crate) fn compare_with_twin(table: &mut Table, viewer: Viewer) -> bool {
    let twin = twin(table, viewer);
    assert_eq!(bytes(&table.game, viewer), bytes(&twin, viewer));

    if let Viewer::Seat(seat) | Viewer::Teammate(seat) = viewer {
        let candidates = table.candidates(seat);
        let refusals = |game: &Match| {
            let mut copy = game.clone();
            let refusal = |chosen| {
                let played = copy.play(seat, chosen, &mut table.chance.clone());
                played.inspect(|_| copy = game.clone()).err()
            };
            candidates.iter().map(refusal).collect::<Vec<_>>()
        };
        assert_eq!(refusals(&table.game), refusals(&twin));
    }

    // A rival's purchase, or a steal between two rivals, looks the same however chance falls.
    let actor = table.game.view(viewer).active();
    let is_hidden = |chosen: &Move| match *chosen {
        Move::BuyCard => true,
        Move::Warden { victim: Some(victim), .. } | Move::Pirate { victim: Some(victim), .. } => {
            !viewer.knows_hand_of(victim)
        }
        _ => false,
    };
    let moves = table.game.view(Viewer::Seat(actor)).moves();
    for chosen in moves.iter().filter(|chosen| !viewer.knows_hand_of(actor) && is_hidden(chosen)) {
        let outcomes: Vec<_> =
            (0..4).filter_map(|secret| seen(&table.game, actor, chosen, secret, viewer)).collect();
        assert!(outcomes.windows(2).all(|pair| pair[0] == pair[1]), "{chosen:?}");
    }
    // Any move whose events look the same in both gives the same patch.
    let shows_a_hand = |chosen: &&Move| {
        matches!(chosen, Move::Boon { boon: Boon::StealABoon | Boon::PickTwo, .. })
            && viewer.knows_hand_of(actor)
    };
    for chosen in table.rng.choose_multiple(moves.iter().filter(|chosen| !shows_a_hand(chosen)), 4)
    {
        let [real, other] = [&table.game, &twin].map(|game| seen(game, actor, chosen, 0, viewer));
        if let Some((real, other)) = real.zip(other).filter(|(real, other)| real.0 == other.0) {
            assert_eq!(real.1, other.1, "{chosen:?}");
        }
    }
    twin.snapshot() != table.game.snapshot()
}

/// Two moves of a hidden seat that differ only in a secret must look the same. Names what it compared.
pub(crate) fn compare_secret_answers(table: &mut Table, viewer: Viewer) -> Option<String> {
    let actor = table.game.awaited().next().filter(|&actor| !viewer.knows_hand_of(actor))?;
    let view = table.game.view(Viewer::Seat(actor));
    let (prompt, pick, mut moves) = (view.prompt(), view.card_pick(), view.moves());
    let is_last = view.prompts().count() == 1;
    let is_party = |rival: Option<Seat>| rival.is_some_and(|rival| viewer.knows_hand_of(rival));
    for pick in pick.into_iter().cycle().take(3) {
        moves.extend(pick.kind.answer_with(table.some_of(pick.from, pick.count.into())));
    }
    let kind =
        prompt.filter(|prompt| !is_party(prompt.rival)).map(|prompt| format!("{:?}", prompt.kind));
    // Its name, and all that is public of it.
    let public = |chosen: &Move| match *chosen {
        Move::Give { .. } | Move::GiveGood { .. } | Move::Take { .. } => Some((kind.clone()?, 0)),
        Move::Choose { target: Some(Target::Boon(boon)) } => {
            Some((kind.clone()?, Track::of(boon) as u8))
        }
        Move::Choose { .. } if !is_last => Some((kind.clone()?, 0)),
        Move::DiscardBoon { boon } => Some(("DiscardBoon".into(), Track::of(boon) as u8)),
        Move::ForceTrade { ref offers } if !is_party(Some(offers[0].rival)) => {
            Some(("ForceTrade".into(), offers[0].rival.0))
        }
        _ => None,
    };
    let mut pairs = moves.iter().flat_map(|one| moves.iter().map(move |other| [one, other]));
    let pair = pairs.find(|[one, other]| {
        one != other && public(one).is_some() && public(one) == public(other)
    })?;
    let [one, other] = pair
        .map(|chosen| (chosen.seen_by(actor, viewer), seen(&table.game, actor, chosen, 0, viewer)));
    assert_eq!(one, other, "{pair:?}");
    public(pair[0]).map(|(name, _)| name)
}
