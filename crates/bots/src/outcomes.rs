//! All that chance could make of a move.

use fastrand::Rng;
use hexmoot_board::{Supply, Terrain};
use hexmoot_protocol::SwingCause;
use hexmoot_rules::{
    Boon, Card, Cards, Chance, Dice, EventFace, Match, Move, Rolls, Seat, Supplies,
};

pub(crate) struct Outcomes {
    /// What decides between them, unless there is nothing to decide.
    pub(crate) cause: Option<SwingCause>,
    /// Each with its odds, the likeliest first.
    pub(crate) each: Vec<(f32, Match)>,
}

/// One for each way that the move's first use of chance can go. Any later use is drawn at random.
/// `None` if the rules refuse the move.
pub(crate) fn outcomes(from: &Match, seat: Seat, chosen: &Move, rng: &mut Rng) -> Option<Outcomes> {
    let mut play = |way| {
        let (mut game, mut chance) = (from.clone(), GuidedChance { way, fork: None, rng });
        game.play(seat, chosen, &mut chance).ok().map(|_| (game, chance.fork))
    };
    let (first, fork) = play(0)?;
    let Some(Fork { cause, odds }) = fork else {
        return Some(Outcomes { cause: None, each: vec![(1.0, first)] });
    };
    let others = (1..odds.len()).filter_map(|way| Some(play(way)?.0));
    let mut each: Vec<_> = odds.iter().copied().zip([first].into_iter().chain(others)).collect();
    each.sort_by(|one, other| other.0.total_cmp(&one.0));
    Some(Outcomes { cause: Some(cause), each })
}

struct Fork {
    cause: SwingCause,
    /// By way.
    odds: Vec<f32>,
}

/// Goes the given way at its first use, and notes which ways there were.
struct GuidedChance<'a> {
    way: usize,
    fork: Option<Fork>,
    rng: &'a mut Rng,
}

impl GuidedChance<'_> {
    /// One of these, which are equally likely. Those with the same key are one way.
    fn pick<T: Copy, K: PartialEq>(
        &mut self,
        cause: SwingCause,
        items: impl IntoIterator<Item = T>,
        key: impl Fn(T) -> K,
    ) -> T {
        let mut items: Vec<T> = items.into_iter().collect();
        if self.fork.is_none() {
            let mut ways: Vec<(K, f32)> = Vec::new();
            let share = 1.0 / items.len() as f32;
            for key in items.iter().map(|&item| key(item)) {
                match ways.iter_mut().find(|(known, _)| *known == key) {
                    Some((_, odds)) => *odds += share,
                    None => ways.push((key, share)),
                }
            }
            items.retain(|&item| key(item) == ways[self.way].0);
            self.fork = Some(Fork { cause, odds: ways.iter().map(|way| way.1).collect() });
        }
        items[self.rng.usize(..items.len())]
    }
}

impl Chance for GuidedChance<'_> {
    fn roll(&mut self, rolls: Rolls) -> Dice {
        self.pick(SwingCause::Dice, rolls.each(), Dice::total)
    }

    fn draw(&mut self, deck: Cards) -> Card {
        self.pick(SwingCause::Draw, deck.cards(), |card| card)
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        self.pick(SwingCause::Steal, hand.cards(), |supply| supply)
    }

    fn roll_event(&mut self) -> EventFace {
        self.pick(SwingCause::Dice, EventFace::DIE, |face| face)
    }

    fn draw_boon(&mut self, deck: &[Boon]) -> Boon {
        self.pick(SwingCause::Draw, deck.iter().copied(), |boon| boon)
    }

    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>) {
        let found = self.pick(SwingCause::Draw, terrain.iter().copied(), |terrain| terrain);
        (found, found.yields().then(|| numbers[self.rng.usize(..numbers.len())]))
    }

    fn roll_battle(&mut self) -> u8 {
        self.pick(SwingCause::Dice, 1..=6, |die| die)
    }
}
