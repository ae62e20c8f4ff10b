//! Which of the server's bots take a party's empty seats.

use hexmoot_protocol::BotLevel;

/// How much further from the rating a second level may be than the nearest.
const SECOND_WITHIN: u32 = 200;

/// For a rated match: the level nearest to the rating, in turn with the next nearest if that is close too.
pub(crate) fn nearest_to(rating: i32, seats: usize) -> Vec<BotLevel> {
    let gap = |level: &BotLevel| level.rating().abs_diff(rating);
    let mut levels = BotLevel::ALL;
    levels.sort_by_key(gap);
    let close = levels[..2].iter().filter(|level| gap(level) <= gap(&levels[0]) + SECOND_WITHIN);
    close.copied().cycle().take(seats).collect()
}

#[cfg(test)]
mod tests {
    use BotLevel::*;

    use super::*;

    #[test]
    fn the_nearest_level_comes_first_and_a_far_one_never() {
        for level in BotLevel::ALL {
            assert_eq!(nearest_to(level.rating(), 1), [level]);
        }
        let between = (2 * Normal.rating() + Strong.rating()) / 3;
        assert_eq!(nearest_to(between, 3), [Normal, Strong, Normal]);
        assert_eq!(nearest_to(Random.rating(), 3), [Random; 3]);
    }
}
