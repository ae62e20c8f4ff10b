use crate::{
    ruleset::{AwardRule, CardRule, CardTiming, Effect, Options, OwnCard, Ruleset},
    values::{Award, Card, Supplies},
};

/// Each card, how many there are for each size of table, its timing and its effects.
const DECK: &[(Card, [u8; 3], CardTiming, &[Effect])] = &[
    (Card::Knight, [14, 20, 26], CardTiming::OwnTurn, &[Effect::MoveWarden]),
    (Card::RoadBuilding, [2, 3, 4], CardTiming::OwnTurn, &[Effect::FreeLinks { count: 2 }]),
    (Card::YearOfPlenty, [2, 3, 4], CardTiming::OwnTurn, &[Effect::TakeFromBank { count: 2 }]),
    (Card::Monopoly, [2, 3, 4], CardTiming::OwnTurn, &[Effect::Levy { most: None }]),
    (Card::VictoryPoint, [5, 5, 5], CardTiming::Held, &[Effect::Points { points: 1 }]),
];
const COST: Supplies = Supplies::new([0, 0, 1, 1, 1]);
const LARGEST_ARMY: AwardRule = AwardRule { award: Award::LargestArmy, points: 2, least: 3 };

pub(crate) fn amend(ruleset: &mut Ruleset, options: &Options) {
    ruleset.card_cost = COST;
    let chosen = options.own_deck.as_ref().map(|deck| deck.standard).or(options.deck);
    for &(card, counts, timing, effects) in DECK {
        let usual = counts[Ruleset::table_size(ruleset.seats)];
        let (count, effects) = (chosen.map_or(usual, |deck| deck[card]), effects.into());
        ruleset.cards.push(CardRule { card, count, timing, effects, name: None, picture: None });
    }
    let own = options.own_deck.iter().flat_map(|deck| deck.cards.iter().cloned());
    for (&card, OwnCard { name, count, picture, timing, effects }) in Card::OWN.iter().zip(own) {
        let (name, picture) = (Some(name), Some(picture));
        ruleset.cards.push(CardRule { card, count, timing, effects, name, picture });
    }
    let knights =
        ruleset.cards.iter().map(|rule| u16::from(rule.count) * u16::from(rule.knights()));
    if knights.sum::<u16>() >= LARGEST_ARMY.least.into() {
        ruleset.awards.push(LARGEST_ARMY);
    }
}
