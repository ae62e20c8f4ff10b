use hexmoot_board::Supply;

use crate::*;

fn chance(nonces: &[&str]) -> SecretChance {
    SecretChance::new(
        &Secret([1; 32]),
        &nonces.iter().map(|&nonce| nonce.into()).collect::<Vec<_>>(),
    )
}

fn rolls(chance: &mut SecretChance) -> Vec<(u8, u8)> {
    (0..6).map(|_| chance.roll(Rolls::ANY)).map(|Dice(one, other)| (one, other)).collect()
}

/// The values come from a separate program that follows `docs/players/chance.md`.
#[test]
fn an_old_proof_keeps_its_outcomes() {
    let mut chance = chance(&["b", "a"]);
    assert_eq!(rolls(&mut chance), [(6, 6), (1, 3), (2, 3), (6, 2), (2, 6), (3, 1)]);
    assert_eq!(
        [(); 4].map(|()| chance.draw(Cards::new([14, 2, 2, 2, 5]))),
        [Card::Knight, Card::Knight, Card::VictoryPoint, Card::Knight]
    );
    assert_eq!(
        [(); 4].map(|()| chance.steal(Supplies::new([1, 2, 0, 3, 1]))),
        [Supply::Clay, Supply::Wood, Supply::Stone, Supply::Grain]
    );
    let mut seats = [0, 1, 2, 3];
    chance.shuffle_seats(&mut seats);
    assert_eq!(seats, [1, 3, 0, 2]);
}

#[test]
fn every_nonce_changes_the_dice_and_their_order_does_not() {
    assert_eq!(rolls(&mut chance(&["a", "b"])), rolls(&mut chance(&["b", "a"])));
    assert_ne!(rolls(&mut chance(&["a", "b"])), rolls(&mut chance(&["a", "c"])));
    assert_ne!(rolls(&mut chance(&["a", "b"])), rolls(&mut chance(&["ab"])));
}

#[test]
fn draws_and_steals_do_not_move_the_dice() {
    let mut busy = chance(&[]);
    busy.draw(Cards::new([1; 5]));
    busy.steal(Supplies::new([1; 5]));
    assert_eq!(rolls(&mut busy), rolls(&mut chance(&[])));
}

#[test]
fn a_steal_is_even_by_card_not_by_kind() {
    let mut chance = chance(&[]);
    let stone = (0..10_000)
        .filter(|_| chance.steal(Supplies::new([9, 0, 0, 0, 1])) == Supply::Stone)
        .count();
    assert!((900..1_100).contains(&stone), "{stone}");
}
